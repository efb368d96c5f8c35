use sixmaking::prelude::*;
use sixmaking::{Move, Player, Position, Rules};

use super::{Hosted, cell_numbered, number_of};
use crate::{AnyMove, Change, Error, ErrorKind, MoveFields, Result};

impl Hosted for Position {
    const IS_DEALT: bool = false;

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

    fn fields_of(&self, mv: Move) -> Result<MoveFields> {
        let to = number_of(self.board(), mv.target())?;
        Ok(match mv {
            Move::Place(_) => MoveFields::Place { to },
            Move::Lift { from, discs, .. } => {
                MoveFields::Lift { from: number_of(self.board(), from)?, to, discs }
            }
        })
    }

    fn move_from(&self, fields: &MoveFields) -> Result<Move> {
        let square = |number| cell_numbered(self.board(), number);
        match *fields {
            MoveFields::Place { to } => Ok(Move::Place(square(to)?)),
            MoveFields::Lift { from, to, discs } => {
                Ok(Move::Lift { from: square(from)?, to: square(to)?, discs })
            }
            _ => Err(Error::new(ErrorKind::MalformedMove, "in Six MaKING a move places or lifts")),
        }
    }

    fn changes_by(&self, mv: Move) -> Result<Vec<Change>> {
        let (player, cell) = (self.turn(), number_of(self.board(), mv.target())?);
        let Move::Lift { from, discs, .. } = mv else {
            return Ok(vec![Change::DiscPlaced { player, cell }]);
        };
        let from = number_of(self.board(), from)?;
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
