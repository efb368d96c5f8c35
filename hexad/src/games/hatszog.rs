use boardcore::{MoveError, PositionError, Refusal};
use hatszog::prelude::*;
use hatszog::{
    Deal, Dice, Die, Face, Game, GroupState, Hand, Hex, IllegalMove, InvalidPosition, Line, Move,
    Position, Rules, Setup,
};

use super::{Hosted, cell_numbered, numbers_of, refuse_move, refuse_position, wrong_game};
use crate::game::own_move;
use crate::moves::dice_of;
use crate::{
    AnyGame, AnyMove, AnyRules, Cause, Change, Error, ErrorKind, MoveFields, Player, Result,
};

impl AnyRules {
    fn as_hatszog(self) -> Result<Rules> {
        if let Self::Hatszog(rules) = self { Ok(rules) } else { Err(wrong_game::<Position>(self)) }
    }

    /// Hatszög: White's and Black's initiative dice for a seed: any ties, then the roll that
    /// decides. There are none if the rules say who starts.
    ///
    /// ```
    /// # use hexad::{AnyGame, AnyRules, Player};
    /// let rules: AnyRules = "hatszog".parse()?;
    /// let [white, black] = rules.initiative_rolls(7)?.pop().unwrap();
    /// assert_eq!(AnyGame::new(rules, 7).starter() == Player::White, white > black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn initiative_rolls(self, seed: u64) -> Result<Vec<[Face; 2]>> {
        Ok(Deal::new(self.as_hatszog()?, seed).initiative().collect())
    }
}

/// Hatszög's own views. In a game of Six MaKING each is refused as [`ErrorKind::WrongGame`].
///
/// A group goes by its index in the mover's hand.
impl AnyGame {
    /// A game with dice that were rolled elsewhere: White's and then Black's, each player's longest
    /// group first. `starter` won the initiative, and may be left out if the rules say who starts.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let white = [6, 1, 5, 3, 1, 2, 4, 2, 2, 6, 1, 6, 3, 3, 4, 5, 2, 6];
    /// let dice = [white, [4; 18]].concat();
    /// let game = AnyGame::from_dice("hatszog".parse()?, &dice, Some(Player::Black))?;
    /// assert_eq!(game.hand(Player::White)?.to_string(), "1356,124,226,16,33,45,2,6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_dice(rules: AnyRules, dice: &[i32], starter: Option<Player>) -> Result<Self> {
        let rules = rules.as_hatszog()?;
        let refuse = |cause: String| Error::new(ErrorKind::Argument, cause);
        let lengths = rules.mode().group_lengths();
        let (needed, mut rest) = (2 * lengths.iter().sum::<usize>(), dice);
        if dice.len() != needed {
            return Err(refuse(format!(
                "both hands together have {needed} dice, not {}",
                dice.len()
            )));
        }
        let mut setup = Setup::new(rules);
        for (player, &length) in
            Player::BOTH.into_iter().flat_map(|it| std::iter::repeat(it).zip(lengths))
        {
            let group = rest.split_off(..length).unwrap_or_default();
            let misfit =
                || refuse(format!("a die shows 1 to 6, but {player} has the group {group:?}"));
            setup.hands[player].push(dice_of(group).ok_or_else(misfit)?);
        }
        setup.turn = match (starter, rules.first()) {
            (Some(starter), Some(first)) if starter != first => {
                Err(refuse(format!("by these rules {first} starts")))
            }
            (starter, first) => {
                starter.or(first).ok_or_else(|| refuse("say who won the initiative".into()))
            }
        }?;
        let position = Position::try_from(&setup)
            .map_err(|why| refuse_position::<Position>(rules, PositionError::Invalid(why)))?;
        Ok(Game::from_position(rules, position).expect("the same rules").into())
    }

    /// The game as its own crate has it.
    ///
    /// ```
    /// # use hexad::{AnyGame, ErrorKind};
    /// let game = AnyGame::new("hatszog".parse()?, 7);
    /// assert_eq!(game.as_hatszog()?.rules().playable().len(), 61);
    /// assert_eq!(game.as_sixmaking().unwrap_err().kind(), ErrorKind::WrongGame);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn as_hatszog(&self) -> Result<&Game> {
        if let Self::Hatszog(game) = self {
            Ok(game)
        } else {
            Err(wrong_game::<Position>(self.rules()))
        }
    }

    /// The die on a cell.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// game.play_text("e5:3")?;
    /// assert_eq!(game.die(game.cell_named("e5")?)?, Some("w3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn die(&self, cell: usize) -> Result<Option<Die>> {
        let position = self.as_hatszog()?.position();
        Ok(position.die(cell_numbered(position.board(), cell)?))
    }

    /// The groups that `player` has not laid.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let mut game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// game.play_text("e5:3")?;
    /// assert_eq!(game.hand(Player::White)?.to_string(), "125");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hand(&self, player: Player) -> Result<Hand> {
        Ok(self.as_hatszog()?.position().hand(player))
    }

    /// The sum of `player`'s hand with any komi. The lower total wins at the end.
    pub fn hand_total(&self, player: Player) -> Result<i32> {
        Ok(self.as_hatszog()?.position().hand_total(player))
    }

    /// The cell that the marker blocks, in advanced mode.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("hatszog:mode=advanced".parse()?, 7);
    /// assert_eq!(game.marker()?, Some(game.cell_named("e5")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn marker(&self) -> Result<Option<usize>> {
        Ok(self.as_hatszog()?.rules().marker().and(self.centre()))
    }

    /// The passes just made: 0, 1 or 2.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// game.play_text("e5:3")?;
    /// game.play_text("pass")?; // Black holds no 3.
    /// assert_eq!(game.passes()?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn passes(&self) -> Result<u8> {
        Ok(self.as_hatszog()?.position().passes())
    }

    fn group(&self, index: usize) -> Result<Dice> {
        let groups = self.hand(self.turn())?.groups();
        groups.clone().nth(index).ok_or_else(|| Error::no_such("group", index, groups.count()))
    }

    /// The orders in which a group may be laid.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// assert_eq!(game.arrangements(0)?.len(), 6); // The orders of 1, 2 and 5.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arrangements(&self, group: usize) -> Result<&'static [Dice]> {
        Ok(self.as_hatszog()?.rules().order().arrangements(self.group(group)?))
    }

    /// The legal moves that lay a group. The pass is never among them.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// assert_eq!(game.moves_for_group(1)?, [game.parse_move("e5:3")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_for_group(&self, group: usize) -> Result<Vec<AnyMove>> {
        let arrangements = self.arrangements(group)?;
        let lays_it =
            |mv: &Move| matches!(mv, Move::Lay(line) if arrangements.contains(&line.dice()));
        Ok(self.as_hatszog()?.legal_moves().into_iter().filter(lays_it).map(Into::into).collect())
    }

    /// Whether each group in a player's hand is playable, waiting or dead, in the hand's order.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3")?;
    /// assert_eq!(game.group_states(Player::White)?[0].name(), "waiting");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn group_states(&self, player: Player) -> Result<Vec<GroupState>> {
        Ok(self.as_hatszog()?.position().group_states(player))
    }

    /// The group that a move takes from the mover's hand, and of equal groups the first. `None`
    /// for a pass, or for dice that the hand lacks.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// assert_eq!(game.group_of(game.parse_move("e5-g5:512")?)?, Some(0));
    /// assert_eq!(game.group_of(game.parse_move("e5:3")?)?, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn group_of(&self, mv: AnyMove) -> Result<Option<usize>> {
        let (order, mut groups) =
            (self.as_hatszog()?.rules().order(), self.hand(self.turn())?.groups());
        let Move::Lay(line) = own_move::<Position>(mv)? else { return Ok(None) };
        Ok(groups.position(|group| group == order.group_of(line.dice())))
    }
}

impl Hosted for Position {
    const MAX_MOVES: usize = hatszog::MAX_MOVES;
    const PASS: Option<Move> = Some(Move::Pass);

    fn usual_max_plies(rules: Rules) -> usize {
        rules.mode().longest_game()
    }

    #[inline]
    fn own_move(mv: AnyMove) -> Option<Move> {
        if let AnyMove::Hatszog(mv) = mv { Some(mv) } else { None }
    }

    fn cells_of(mv: Move) -> Vec<Hex> {
        let Move::Lay(line) = mv else { return Vec::new() };
        line.cells().map(|(cell, _)| cell).collect()
    }

    fn fields_of(mv: Move) -> MoveFields {
        let Move::Lay(line) = mv else { return MoveFields::Pass };
        MoveFields::Lay { from: 0, to: line.dice().count() - 1, dice: line.dice() }
    }

    fn off_board(cell: Hex) -> IllegalMove {
        IllegalMove::OffBoard(cell)
    }

    fn illegal(&self, text: String, why: IllegalMove) -> (Cause, Refusal<Hex>) {
        (Cause::HatszogMove { text, why }, why.refusal())
    }

    fn invalid(why: InvalidPosition) -> (Cause, Refusal<Hex>) {
        (Cause::HatszogPosition(why), why.refusal())
    }

    fn move_from(game: &Game, fields: &MoveFields) -> Result<Move> {
        let cell = |number| cell_numbered(game.position().board(), number);
        match *fields {
            MoveFields::Pass => Ok(Move::Pass),
            MoveFields::Lay { from, to, dice } => {
                let (from, to) = (cell(from)?, cell(to)?);
                let refuse = |why| {
                    refuse_move(game, MoveError::illegal(format_args!("{from}-{to}:{dice}"), why))
                };
                Line::new(from, to, dice).map(Move::Lay).map_err(refuse)
            }
            _ => Err(Error::new(ErrorKind::MalformedMove, "in Hatszög a move lays or passes")
                .not_a_move()),
        }
    }

    fn changes_by(&self, mv: Move) -> Result<Vec<Change>> {
        let player = self.turn();
        let Move::Lay(line) = mv else { return Ok(vec![Change::Passed { player }]) };
        let laid = numbers_of(self, mv)?.into_iter().zip(line.dice().faces());
        Ok(laid.map(|(cell, face)| Change::DieLaid { player, cell, face }).collect())
    }
}
