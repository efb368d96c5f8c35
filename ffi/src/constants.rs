//! Numbers that many calls share, and buffer sizes that always suffice.

/// A program built against this header works with any library of the same ABI version that is no
/// older. It is the number in the SONAME.
pub const HEXAD_ABI_VERSION: u32 = 2;

/// The player with the light pieces.
pub const HEXAD_WHITE: i32 = 0;
/// The player with the dark pieces.
pub const HEXAD_BLACK: i32 = 1;
/// Stands for no player.
pub const HEXAD_NO_PLAYER: i32 = -1;
/// Stands for no cell.
pub const HEXAD_NO_CELL: i32 = -1;
/// Stands for no number.
pub const HEXAD_NO_NUMBER: i32 = -2147483647;

/// The game is Six MaKING.
pub const HEXAD_GAME_SIXMAKING: i32 = 1;
/// The game is Hatszog.
pub const HEXAD_GAME_HATSZOG: i32 = 2;

/// The game has no result yet.
pub const HEXAD_RESULT_RUNNING: i32 = 0;
/// White won.
pub const HEXAD_RESULT_WHITE: i32 = 1;
/// Black won.
pub const HEXAD_RESULT_BLACK: i32 = 2;
/// The game was drawn.
pub const HEXAD_RESULT_DRAW: i32 = 3;

/// The game has not ended. Later releases may add more reasons for an end.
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

/// The result was not declared, or nobody said why.
pub const HEXAD_DECLARED_NONE: i32 = 0;
/// The loser gave up.
pub const HEXAD_DECLARED_RESIGNATION: i32 = 1;
/// A clock ran out.
pub const HEXAD_DECLARED_TIME: i32 = 2;
/// The players agreed on it.
pub const HEXAD_DECLARED_AGREEMENT: i32 = 3;

/// The most legal moves in any position of Six MaKING.
pub const HEXAD_SIXMAKING_MAX_MOVES: usize = 281;
/// The most legal moves in any position of Hatszog.
pub const HEXAD_HATSZOG_MAX_MOVES: usize = 8028;
/// The most legal moves in any position of either game.
pub const HEXAD_MAX_MOVES: usize = 8028;
/// The most cells of any Six MaKING board.
pub const HEXAD_SIXMAKING_MAX_CELLS: usize = 25;
/// The most cells of any Hatszog board.
pub const HEXAD_HATSZOG_MAX_CELLS: usize = 91;
/// The most bytes of any Six MaKING position, with its NUL.
pub const HEXAD_SIXMAKING_MAX_POSITION_TEXT: usize = 128;
/// The most bytes of any Hatszog position, with its NUL.
pub const HEXAD_HATSZOG_MAX_POSITION_TEXT: usize = 256;
/// The most bytes of any position of either game, with its NUL.
pub const HEXAD_MAX_POSITION_TEXT: usize = 256;
/// The most bytes of any move of either game, with its NUL.
pub const HEXAD_MAX_MOVE_TEXT: usize = 16;
/// The most bytes of any canonical rules string of either game, with its NUL.
pub const HEXAD_MAX_RULES_TEXT: usize = 128;
/// The most discs in any tower. Play builds 10 at most, but a composed king may hold them all.
pub const HEXAD_MAX_TOWER: usize = 32;
/// The most groups in any hand.
pub const HEXAD_MAX_GROUPS: usize = 10;
/// The most arrangements of any group.
pub const HEXAD_MAX_ARRANGEMENTS: usize = 24;
/// The most changes that any move of either game makes.
pub const HEXAD_MAX_CHANGES: usize = 5;
/// The most plies in any game.
pub const HEXAD_MAX_PLIES: usize = 1000000;
