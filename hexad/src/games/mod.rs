//! What this crate needs from each game, and each game's own views.
//!
//! A new game gets a file here, and a variant in
//! [`AnyRules`], [`AnyMove`], [`AnyGame`](crate::AnyGame) and `each_game!`.

mod hatszog;
mod sixmaking;

use boardcore::diagram::Draw;
use boardcore::geometry::Board;
use boardcore::{CellOf, Encode, Game, MoveError, Position, PositionError, Refusal, Scalar};

use crate::{AnyMove, AnyRules, Cause, Change, Error, ErrorKind, MoveFields, Result};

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
    /// No position has more legal moves.
    const MAX_MOVES: usize;

    /// The move of a player who has no other, in a game that has such a move.
    const PASS: Option<Self::Move> = None;

    /// A length that only a game going round in circles reaches.
    fn usual_max_plies(rules: Self::Rules) -> usize;

    /// `None` for another game's move.
    fn own_move(mv: AnyMove) -> Option<Self::Move>;

    fn cells_of(mv: Self::Move) -> Vec<CellOf<Self>>;

    /// With each cell as an index into [`cells_of`](Self::cells_of).
    fn fields_of(mv: Self::Move) -> MoveFields;

    /// The move, legal or not.
    fn move_from(game: &Game<Self>, fields: &MoveFields) -> Result<Self::Move>;

    /// What a legal move does.
    fn changes_by(&self, mv: Self::Move) -> Result<Vec<Change>>;

    fn off_board(cell: CellOf<Self>) -> Self::IllegalMove;

    /// Why the move written `text` is refused in this position, as a cause and as data.
    fn illegal(&self, text: String, why: Self::IllegalMove) -> (Cause, Refusal<CellOf<Self>>);

    fn invalid(why: Self::InvalidPosition) -> (Cause, Refusal<CellOf<Self>>);
}

/// A refused move. One offered to a game that is closed takes its kind from that.
#[cold]
pub(crate) fn refuse_move<P: Hosted>(game: &Game<P>, error: MoveError<P::IllegalMove>) -> Error {
    match error {
        MoveError::Malformed(why) => {
            Error::of(ErrorKind::MalformedMove, Cause::Syntax(why)).not_a_move()
        }
        MoveError::Illegal { text, why } => {
            let closed = game.check_open().err();
            let kind = closed.map_or(ErrorKind::IllegalMove, |closed| Error::from(closed).kind());
            let (cause, refusal) = game.position().illegal(text, closed.map_or(why, Into::into));
            Error::of(kind, cause).breaking_on(game.position().board(), refusal)
        }
    }
}

#[cold]
pub(crate) fn refuse_position<P: Hosted>(
    rules: P::Rules,
    error: PositionError<P::InvalidPosition>,
) -> Error {
    let (cause, refusal) = match error {
        PositionError::Malformed(why) => {
            let refusal = Refusal::new("malformed", []).with("field", Scalar::text(why.field()));
            (Cause::Syntax(why), refusal)
        }
        PositionError::Invalid(why) => P::invalid(why),
    };
    Error::of(ErrorKind::Position, cause).breaking_on(P::start(rules, 0).board(), refusal)
}

/// The numbers of a move's cells, which must be on this board.
pub(crate) fn numbers_of<P: Hosted>(position: &P, mv: P::Move) -> Result<Vec<usize>> {
    let board = position.board();
    let refuse = |cell| {
        let (cause, refusal) = position.illegal(mv.to_string(), P::off_board(cell));
        Error::of(ErrorKind::IllegalMove, cause).breaking_on(board, refusal)
    };
    P::cells_of(mv)
        .into_iter()
        .map(|cell| board.number_of(cell).ok_or_else(|| refuse(cell)))
        .collect()
}

pub(crate) fn cell_numbered<B: Board>(board: B, number: usize) -> Result<B::Cell> {
    board.cell(number).ok_or_else(|| Error::no_such("cell", number, board.cell_count()))
}

fn wrong_game<P: Hosted>(found: AnyRules) -> Error {
    let wanted = <P::Rules as boardcore::NamedRules>::NAME;
    Error::of(ErrorKind::WrongGame, Cause::WrongGame { wanted, found: found.name() })
}
