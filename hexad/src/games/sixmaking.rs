use boardcore::Refusal;
use sixmaking::prelude::*;
use sixmaking::{Game, IllegalMove, InvalidPosition, Move, Player, Position, Rules, Square, Tower};

use super::{Hosted, cell_numbered, numbers_of, wrong_game};
use crate::{AnyGame, AnyMove, Cause, Change, Error, ErrorKind, MoveFields, Result};

/// Six MaKING's own views. In a game of Hatszög each is refused as [`ErrorKind::WrongGame`].
impl AnyGame {
    /// The game as its own crate has it.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert_eq!(game.as_sixmaking()?.rules().discs(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn as_sixmaking(&self) -> Result<&Game> {
        if let Self::SixMaking(game) = self {
            Ok(game)
        } else {
            Err(wrong_game::<Position>(self.rules()))
        }
    }

    /// The tower on a cell.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(game.tower(game.cell_named("a3")?)?, Some("ww".parse()?));
    /// assert_eq!(game.tower(game.cell_named("b3")?)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tower(&self, cell: usize) -> Result<Option<Tower>> {
        let position = self.as_sixmaking()?.position();
        Ok(position.tower(cell_numbered(position.board(), cell)?))
    }

    /// The discs that `player` can still place.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!((game.reserve(Player::White)?, game.reserve(Player::Black)?), (14, 15));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reserve(&self, player: Player) -> Result<u8> {
        Ok(self.as_sixmaking()?.position().reserve(player))
    }

    /// The kings that have scored for `player`.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let game = AnyGame::from_position("sixthmaking".parse()?, "5/5/5/5/5 w 2-3")?;
    /// assert_eq!(game.score(Player::Black)?, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(&self, player: Player) -> Result<u8> {
        Ok(self.as_sixmaking()?.position().score(player))
    }

    /// The kings needed to win.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// assert_eq!(AnyGame::new("sixthmaking".parse()?, 0).points_to_win()?, 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points_to_win(&self) -> Result<u8> {
        Ok(self.as_sixmaking()?.rules().points())
    }

    /// The move that ko forbids.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// game.play_text("a3-d3:1")?;
    /// assert_eq!(game.ko()?.unwrap().to_string(), "d3-a3:1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ko(&self) -> Result<Option<AnyMove>> {
        Ok(self.as_sixmaking()?.position().ko().map(Into::into))
    }

    /// The moves with which `player` would build a king of their own colour, if it were their turn.
    /// For the opponent, these are the threats. A finished game has none.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/wwbbw,b,3/5/5 b")?;
    /// assert_eq!(game.king_moves(Player::White)?[0].to_string(), "a3-b3:5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn king_moves(&self, player: Player) -> Result<Vec<AnyMove>> {
        let game = self.as_sixmaking()?;
        let moves = game.position().king_moves(player).into_iter();
        Ok(moves.filter(|_| game.outcome().is_none()).map(Into::into).collect())
    }

    /// The cells whose towers can land on the tower on a cell, whatever ko says.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(game.attackers(game.cell_named("d3")?)?, [game.cell_named("a3")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attackers(&self, cell: usize) -> Result<Vec<usize>> {
        let position = self.as_sixmaking()?.position();
        let board = position.board();
        let attackers = position.attackers(cell_numbered(board, cell)?);
        Ok(attackers.iter().filter_map(|square| board.number_of(square)).collect())
    }

    /// The legal moves of the tower on a cell, or the placement on an empty one.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// let moves = game.moves_from(game.cell_named("a3")?)?;
    /// assert!(moves.iter().map(|mv| mv.to_string()).eq(["a3-d3:1", "a3-d3:2"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_from(&self, cell: usize) -> Result<Vec<AnyMove>> {
        let game = self.as_sixmaking()?;
        let square = cell_numbered(game.position().board(), cell)?;
        Ok(game
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.source() == square)
            .map(Into::into)
            .collect())
    }
}

impl Hosted for Position {
    const MAX_MOVES: usize = sixmaking::MAX_MOVES;

    fn usual_max_plies(rules: Rules) -> usize {
        rules
            .house_rules()
            .max_plies()
            .map_or(500 * usize::from(rules.points()), |plies| plies as usize)
    }

    #[inline]
    fn own_move(mv: AnyMove) -> Option<Move> {
        if let AnyMove::SixMaking(mv) = mv { Some(mv) } else { None }
    }

    fn cells_of(mv: Move) -> Vec<Square> {
        match mv {
            Move::Place(to) => vec![to],
            Move::Lift { from, to, .. } => vec![from, to],
        }
    }

    fn fields_of(mv: Move) -> MoveFields {
        match mv {
            Move::Place(_) => MoveFields::Place { to: 0 },
            Move::Lift { discs, .. } => MoveFields::Lift { from: 0, to: 1, discs },
        }
    }

    fn off_board(square: Square) -> IllegalMove {
        IllegalMove::OffBoard(square)
    }

    fn illegal(&self, text: String, why: IllegalMove) -> (Cause, Refusal<Square>) {
        (Cause::SixMakingMove { text, why }, why.refusal(self))
    }

    fn invalid(why: InvalidPosition) -> (Cause, Refusal<Square>) {
        (Cause::SixMakingPosition(why), why.refusal())
    }

    fn move_from(game: &Game, fields: &MoveFields) -> Result<Move> {
        let square = |number| cell_numbered(game.position().board(), number);
        match *fields {
            MoveFields::Place { to } => Ok(Move::Place(square(to)?)),
            MoveFields::Lift { from, to, discs } => {
                Ok(Move::Lift { from: square(from)?, to: square(to)?, discs })
            }
            _ => Err(Error::new(ErrorKind::MalformedMove, "in Six MaKING a move places or lifts")
                .not_a_move()),
        }
    }

    fn changes_by(&self, mv: Move) -> Result<Vec<Change>> {
        let cells = numbers_of(self, mv)?;
        let (player, from, cell) = (self.turn(), cells[0], cells[cells.len() - 1]);
        let Move::Lift { discs, .. } = mv else {
            return Ok(vec![Change::DiscPlaced { player, cell }]);
        };
        let mut changes = vec![Change::DiscsMoved { player, from, to: cell, discs }];

        if let Some(king) = self.king_built_by(mv) {
            changes.push(Change::KingScored { player: king.top(), cell, discs: king.height() });
            let mut after = *self;
            after.play_unchecked(mv);
            if after.tower(mv.target()).is_none() {
                changes.push(Change::KingRemoved {
                    player: king.top(),
                    cell,
                    discs: king.height(),
                });
            }
            for player in Player::BOTH {
                let discs = after.reserve(player) - self.reserve(player);
                changes.extend((discs > 0).then_some(Change::DiscsReturned {
                    player,
                    cell,
                    discs,
                }));
            }
        }
        Ok(changes)
    }
}
