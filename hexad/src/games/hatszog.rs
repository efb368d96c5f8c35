use hatszog::prelude::*;
use hatszog::{Line, Move, Position, Rules};

use super::{Hosted, cell_numbered, number_of};
use crate::{AnyMove, Change, Error, ErrorKind, MoveFields, Result};

impl Hosted for Position {
    const IS_DEALT: bool = true;

    /// No game is longer: every group after a pass, and two passes to end.
    fn usual_max_plies(rules: Rules) -> usize {
        4 * rules.mode().group_lengths().len() + 2
    }

    #[inline]
    fn own_move(mv: AnyMove) -> Option<Move> {
        if let AnyMove::Hatszog(mv) = mv { Some(mv) } else { None }
    }

    fn fields_of(&self, mv: Move) -> Result<MoveFields> {
        let Move::Lay(line) = mv else { return Ok(MoveFields::Pass) };
        let (from, to) =
            (number_of(self.board(), line.first())?, number_of(self.board(), line.last())?);
        Ok(MoveFields::Lay { from, to, dice: line.dice() })
    }

    fn move_from(&self, fields: &MoveFields) -> Result<Move> {
        let cell = |number| cell_numbered(self.board(), number);
        match *fields {
            MoveFields::Pass => Ok(Move::Pass),
            MoveFields::Lay { from, to, dice } => Line::new(cell(from)?, cell(to)?, dice)
                .map(Move::Lay)
                .map_err(|why| Error::new(ErrorKind::IllegalMove, why)),
            _ => Err(Error::new(ErrorKind::MalformedMove, "in Hatszög a move lays or passes")),
        }
    }

    fn changes_by(&self, mv: Move) -> Result<Vec<Change>> {
        let player = self.turn();
        let Move::Lay(line) = mv else { return Ok(vec![Change::Passed { player }]) };
        let laid = |(cell, face)| {
            Ok(Change::DieLaid { player, cell: number_of(self.board(), cell)?, face })
        };
        line.cells().map(laid).collect()
    }
}
