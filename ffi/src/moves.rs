//! Moves as text and as fields, and what they changed.

use std::mem::MaybeUninit;

use hexad::{AnyMove, MoveKind};
use libc::c_char;

use crate::dice::Group;
use crate::game::{Game, Move, read};
use crate::marshal::{
    Buffer, Items, Text, answer, cell, char_array, collect, given, numbers, out_of_range,
};
use crate::status::*;

/// Six MaKING: a disc from the reserve goes on `to`.
pub const HEXAD_MOVE_PLACE: i32 = 1;
/// Six MaKING: the top `discs` of the tower on `from` go on the tower on `to`.
pub const HEXAD_MOVE_LIFT: i32 = 2;
/// Hatszog: `dice` are laid in a line from `from` to `to`, which for one die are the same.
pub const HEXAD_MOVE_LAY: i32 = 3;
/// Hatszog: nothing is laid.
pub const HEXAD_MOVE_PASS: i32 = 4;

/// A disc came from `player`'s reserve to `to`. More kinds of change may come: skip unknown ones.
pub const HEXAD_CHANGE_DISC_PLACED: i32 = 1;
/// `player` moved `value` discs from `from` to `to`.
pub const HEXAD_CHANGE_DISCS_MOVED: i32 = 2;
/// A king of `value` discs on `to` scored for `player`.
pub const HEXAD_CHANGE_KING_SCORED: i32 = 3;
/// That king left the board from `from`.
pub const HEXAD_CHANGE_KING_REMOVED: i32 = 4;
/// `value` of its discs went from `from` to `player`'s reserve.
pub const HEXAD_CHANGE_DISCS_RETURNED: i32 = 5;
/// `player` laid a die that shows `value` on `to`.
pub const HEXAD_CHANGE_DIE_LAID: i32 = 6;
/// `player` passed.
pub const HEXAD_CHANGE_PASSED: i32 = 7;

/// A move taken apart. Fields that its kind does not use are `HEXAD_NO_CELL` or 0 when the library
/// fills them in, and are ignored when it reads them.
#[repr(C)]
#[derive(Debug)]
pub struct MoveFields {
    /// A `HEXAD_MOVE_*`.
    pub kind: i32,
    /// A cell.
    pub from: i32,
    /// A cell.
    pub to: i32,
    /// How many discs are lifted.
    pub discs: i32,
    /// The numbers in a line.
    pub dice: Group,
    /// The names of all the move's cells, with spaces between them and a NUL at the end. The
    /// library fills this in, and never reads it.
    pub cell_names: [c_char; 16],
}

/// One step of what a move did. Fields that its kind does not use are `HEXAD_NO_CELL` or 0.
#[repr(C)]
#[derive(Debug)]
pub struct Change {
    /// A `HEXAD_CHANGE_*`.
    pub kind: i32,
    /// A player.
    pub player: i32,
    /// A cell.
    pub from: i32,
    /// A cell.
    pub to: i32,
    /// A count of discs, or a die's number.
    pub value: i32,
}

impl From<hexad::Change> for Change {
    fn from(change: hexad::Change) -> Self {
        let (kind, player, from, to, value) = change.parts();
        Self {
            kind: kind as i32,
            player: player as i32,
            from: cell(from),
            to: cell(to),
            value: value.into(),
        }
    }
}

/// Reads a legal move, as people type it. Returns `HEXAD_ERROR_MALFORMED_MOVE` for text that is no
/// move. A move that cannot be played now gets the status that playing it would get.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_parse_move(
    game: Option<&Game>,
    text: *const c_char,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let text = unsafe { Text::new(text, "text") };
    answer(out, || Ok(read(game)?.parse_move(text.get()?)?.into()))
}

/// Reads a move as people type it, and gives it if it is among the `count` moves, or else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_moves_find(
    moves: *const Move,
    count: usize,
    text: *const c_char,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    // SAFETY: the caller vouches for the moves and the text.
    let (values, text) = unsafe { (Items::new(moves, count, "moves"), Text::new(text, "text")) };
    answer(out, || {
        let values = values.get(hexad::MAX_PLIES)?;
        let mut moves =
            collect(values.iter().map(|_| AnyMove::Hatszog(hexad::hatszog::Move::Pass)))?;
        for (mv, &value) in moves.iter_mut().zip(values) {
            *mv = value.try_into()?;
        }
        Ok(AnyMove::find(&moves, text.get()?).map_or(0, |index| values[index]))
    })
}

/// Takes apart any move on this game's board, legal now or not. If `game` is NULL, `from` and `to`
/// are indices into the names in `cell_names`, from 0. Returns `HEXAD_ERROR_MALFORMED_MOVE` for a
/// value that is no move, and `HEXAD_ERROR_ILLEGAL_MOVE` for a move of another game or board.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_move_fields(
    game: Option<&Game>,
    r#move: Move,
    out: Option<&mut MaybeUninit<MoveFields>>,
) -> Status {
    answer(out, || {
        let mv = AnyMove::try_from(r#move)?;
        let fields = match game {
            Some(game) => game.0.move_fields(mv)?,
            None => mv.fields(),
        };
        let (kind, from, to, discs, dice) = fields.parts();
        Ok(MoveFields {
            kind: kind as i32,
            from: cell(from),
            to: cell(to),
            discs: discs.into(),
            dice: dice.map(Group::from).unwrap_or_default(),
            cell_names: char_array(&mv.cells().join(" ")),
        })
    })
}

/// Lists the cells of any move on this game's board: a placement's square, a lift's source and
/// target, or every cell of a line. Returns `HEXAD_ERROR_MALFORMED_MOVE` for a value that is no
/// move, and `HEXAD_ERROR_ILLEGAL_MOVE` for a move of another game or board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_move_cells(
    game: Option<&Game>,
    r#move: Move,
    cells: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(cells, capacity, count) }
        .fill_from(|| Ok(numbers(read(game)?.move_cells(r#move.try_into()?)?)))
}

/// Writes a move's notation. Returns `HEXAD_ERROR_MALFORMED_MOVE` for a value that is no move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_move_format(
    r#move: Move,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(AnyMove::try_from(r#move)?.to_string()))
}

/// Builds a legal move from fields, without playing it. A line may come back from its other end. A
/// move that cannot be played now gets the status that playing it would get.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_build_move(
    game: Option<&Game>,
    fields: Option<&MoveFields>,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    answer(out, || {
        let &MoveFields { kind, from, to, discs, ref dice, .. } = given(fields, "fields")?;
        let kind = MoveKind::numbered(kind).ok_or_else(|| out_of_range("a move's kind", kind))?;
        let dice = dice.faces.get(..dice.count as usize).unwrap_or_default();
        let fields = hexad::MoveFields::from_parts(
            kind,
            from.try_into().ok(),
            to.try_into().ok(),
            discs,
            dice,
        )?;
        Ok(read(game)?.build_move(&fields)?.into())
    })
}

/// Lists what the move at index `ply` of the history did, in the order to animate it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_changes(
    game: Option<&Game>,
    ply: usize,
    changes: *mut Change,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(changes, capacity, count) }
        .fill_from(|| Ok(read(game)?.changes(ply)?.into_iter().map(Change::from)))
}
