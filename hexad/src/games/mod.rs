//! What this crate needs from each game. A new game gets a file here, and a variant in
//! [`AnyRules`], [`AnyMove`], [`AnyGame`](crate::AnyGame) and `each_game!`.

mod hatszog;
mod sixmaking;

use boardcore::diagram::Draw;
use boardcore::geometry::Board;
use boardcore::{Encode, Position};

use crate::{AnyMove, AnyRules, Change, Error, ErrorKind, MoveFields, Result};

/// Evaluates `$body` on whichever game's value an `AnyGame`, `AnyRules` or `AnyMove` holds.
/// With `as P`, `P` names that game's position type.
macro_rules! each_game {
    ($any:ident, $value:expr, $inner:pat $(, as $position:ident)? => $body:expr) => {
        match $value {
            $any::SixMaking($inner) => {
                $(type $position = ::sixmaking::Position;)?
                $body
            }
            $any::Hatszog($inner) => {
                $(type $position = ::hatszog::Position;)?
                $body
            }
        }
    };
}
pub(crate) use each_game;

pub(crate) trait Hosted:
    Position<Rules: Into<AnyRules>, Move: Into<AnyMove>> + Draw + Encode
{
    /// The start depends on a seed, so a record must spell it out.
    const IS_DEALT: bool;

    /// A length that only a game going round in circles reaches.
    fn usual_max_plies(rules: Self::Rules) -> usize;

    /// `None` for another game's move.
    fn own_move(mv: AnyMove) -> Option<Self::Move>;

    fn fields_of(&self, mv: Self::Move) -> Result<MoveFields>;

    /// The move, legal or not.
    fn move_from(&self, fields: &MoveFields) -> Result<Self::Move>;

    /// What a legal move does.
    fn changes_by(&self, mv: Self::Move) -> Result<Vec<Change>>;
}

pub(crate) fn number_of<B: Board>(board: B, cell: B::Cell) -> Result<usize> {
    let off_board = || Error::new(ErrorKind::IllegalMove, format_args!("{cell} is off this board"));
    board.number_of(cell).ok_or_else(off_board)
}

pub(crate) fn cell_numbered<B: Board>(board: B, number: usize) -> Result<B::Cell> {
    board.cell(number).ok_or_else(|| {
        let last = board.cell_count() - 1;
        Error::new(
            ErrorKind::Argument,
            format_args!("there is no cell {number}: they run from 0 to {last}"),
        )
    })
}
