//! Versions, names, and buffer sizes that always suffice.

use hexad::Reason;
use libc::c_char;

use crate::marshal::c_name;

/// A program built against this header works with any library of the same ABI version that is no
/// older. It is the number in the SONAME.
pub const HEXAD_ABI_VERSION: u32 = 1;

/// A player.
pub const HEXAD_WHITE: i32 = 0;
/// A player.
pub const HEXAD_BLACK: i32 = 1;
/// In place of a player: nobody.
pub const HEXAD_NO_PLAYER: i32 = -1;
/// In place of a cell: none.
pub const HEXAD_NO_CELL: i32 = -1;

/// A kind of game.
pub const HEXAD_GAME_SIXMAKING: i32 = 1;
/// A kind of game.
pub const HEXAD_GAME_HATSZOG: i32 = 2;

/// A result: none yet.
pub const HEXAD_RESULT_RUNNING: i32 = 0;
/// A result: White won.
pub const HEXAD_RESULT_WHITE: i32 = 1;
/// A result: Black won.
pub const HEXAD_RESULT_BLACK: i32 = 2;
/// A result: drawn.
pub const HEXAD_RESULT_DRAW: i32 = 3;

/// A reason: none, since the game runs. More reasons may come.
pub const HEXAD_REASON_NONE: i32 = 0;
/// A king scored the last point needed.
pub const HEXAD_REASON_KING: i32 = 1;
/// The loser had no legal move.
pub const HEXAD_REASON_NO_MOVE: i32 = 2;
/// The winner's remaining dice have the lower sum.
pub const HEXAD_REASON_SUM: i32 = 3;
/// At equal sums, the winner has fewer dice.
pub const HEXAD_REASON_DICE: i32 = 4;
/// The winner holds the lowest number that only one player holds.
pub const HEXAD_REASON_UNIQUE: i32 = 5;
/// No tie-break separates the hands.
pub const HEXAD_REASON_EQUAL: i32 = 6;
/// House rule: one position arose too often.
pub const HEXAD_REASON_REPETITION: i32 = 7;
/// House rule: the plies ran out.
pub const HEXAD_REASON_MOVE_LIMIT: i32 = 8;
/// A resignation, a loss on time or an agreed draw.
pub const HEXAD_REASON_DECLARED: i32 = 9;

/// Why a result was declared: it was not, or that was not said.
pub const HEXAD_DECLARED_NONE: i32 = 0;
/// The loser gave up.
pub const HEXAD_DECLARED_RESIGNATION: i32 = 1;
/// A clock ran out.
pub const HEXAD_DECLARED_TIME: i32 = 2;
/// The players agreed on it.
pub const HEXAD_DECLARED_AGREEMENT: i32 = 3;

/// The legal moves in any position of Six MaKING.
pub const HEXAD_SIXMAKING_MAX_MOVES: usize = 281;
/// The legal moves in any position of Hatszog.
pub const HEXAD_HATSZOG_MAX_MOVES: usize = 8028;
/// The legal moves in any position of either game.
pub const HEXAD_MAX_MOVES: usize = 8028;
/// The cells of any Six MaKING board.
pub const HEXAD_SIXMAKING_MAX_CELLS: usize = 25;
/// The cells of any Hatszog board.
pub const HEXAD_HATSZOG_MAX_CELLS: usize = 91;
/// The bytes of any Six MaKING position, with its NUL.
pub const HEXAD_SIXMAKING_MAX_POSITION_TEXT: usize = 128;
/// The bytes of any Hatszog position, with its NUL.
pub const HEXAD_HATSZOG_MAX_POSITION_TEXT: usize = 256;
/// The bytes of any position of either game, with its NUL.
pub const HEXAD_MAX_POSITION_TEXT: usize = 256;
/// The bytes of any move of either game, with its NUL.
pub const HEXAD_MAX_MOVE_TEXT: usize = 16;
/// The bytes of any canonical rules string of either game, with its NUL.
pub const HEXAD_MAX_RULES_TEXT: usize = 128;
/// The discs in any tower. Play builds 10 at most, but a composed king may hold them all.
pub const HEXAD_MAX_TOWER: usize = 32;
/// The groups in any hand.
pub const HEXAD_MAX_GROUPS: usize = 10;
/// The arrangements of any group.
pub const HEXAD_MAX_ARRANGEMENTS: usize = 24;
/// The changes that any move of either game makes.
pub const HEXAD_MAX_CHANGES: usize = 5;
/// The plies in any game.
pub const HEXAD_MAX_PLIES: usize = 1000000;

/// The library's version, such as "0.1.0". It lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The `HEXAD_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_abi_version() -> u32 {
    HEXAD_ABI_VERSION
}

/// A reason's name, such as "no-move", or "unknown". Never NULL, and it lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reason_name(reason: i32) -> *const c_char {
    c_name(if reason == HEXAD_REASON_NONE {
        Some("none\0")
    } else {
        Reason::numbered(reason).map(Reason::c_name)
    })
}
