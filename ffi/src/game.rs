//! A game's life: creating, playing, asking where it stands.

use std::mem::MaybeUninit;

use hexad::{AnyGame, Declaration, Player};
use libc::c_char;

use crate::constants::*;
use crate::marshal::{Buffer, Text, answer, create, given, out_of_range};
use crate::status::*;

/// A move. Its value is fixed for good, so it may be stored or sent over a network. 0 is no move.
pub type Move = u32;

/// A game of either kind, with its history.
#[derive(Debug)]
pub struct Game(pub(crate) AnyGame);

/// How a game stands.
#[repr(C)]
#[derive(Debug)]
pub struct Outcome {
    /// A `HEXAD_RESULT_*`.
    pub result: i32,
    /// A `HEXAD_REASON_*`.
    pub reason: i32,
}

#[inline]
pub(crate) fn read(game: Option<&Game>) -> Result<&AnyGame> {
    given(game, "game").map(|game| &game.0)
}

#[inline]
pub(crate) fn change(game: Option<&mut Game>) -> Result<&mut AnyGame> {
    given(game, "game").map(|game| &mut game.0)
}

#[inline]
pub(crate) fn outcome_of(game: &AnyGame) -> Outcome {
    let running = Outcome { result: HEXAD_RESULT_RUNNING, reason: HEXAD_REASON_NONE };
    game.outcome().map_or(running, |outcome| Outcome {
        result: outcome
            .winner
            .map_or(HEXAD_RESULT_DRAW, |winner| [HEXAD_RESULT_WHITE, HEXAD_RESULT_BLACK][winner]),
        reason: crate::library::reason_number(outcome.reason),
    })
}

fn winner_of(result: i32) -> Result<Option<Player>> {
    match result {
        HEXAD_RESULT_WHITE => Ok(Some(Player::White)),
        HEXAD_RESULT_BLACK => Ok(Some(Player::Black)),
        HEXAD_RESULT_DRAW => Ok(None),
        _ => Err(out_of_range("a declared result", result)),
    }
}

/// Starts a game from a rules string such as "sixmaking" or "hatszog:mode=advanced". The seed deals
/// Hatszog's dice, the same on every platform; pass `hexad_fresh_seed()` for new dice. Returns
/// `HEXAD_ERROR_RULES` for an invalid rules string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_new(
    rules: *const c_char,
    seed: u64,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let rules = unsafe { Text::new(rules, "rules") };
    create(out, || Ok(Game(AnyGame::new(rules.get()?.parse()?, seed))))
}

/// Starts a game in a position. Returns `HEXAD_ERROR_RULES` for an invalid rules string, and
/// `HEXAD_ERROR_POSITION` for an invalid position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_from_position(
    rules: *const c_char,
    position: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    // SAFETY: the caller vouches for the texts.
    let (rules, position) = unsafe { (Text::new(rules, "rules"), Text::new(position, "position")) };
    create(out, || Ok(Game(AnyGame::from_position(rules.get()?.parse()?, position.get()?)?)))
}

/// Copies a game with its history.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_clone(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    create(out, || Ok(Game(read(game)?.clone())))
}

/// Gives 1 if two games have the same rules, start, moves and declared result, and else 0.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_equal(
    game: Option<&Game>,
    other: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok((read(game)? == read(other)?).into()))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_free(game: Option<Box<Game>>) {
    drop(game);
}

/// Lists the legal moves. A finished game has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_legal_moves(
    game: Option<&Game>,
    moves: *mut Move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(moves, capacity, count) }.fill(|moves| {
        moves.used = read(game)?.write_move_values(moves.room(HEXAD_MAX_MOVES));
        Ok(())
    })
}

/// Plays a move. Any value may be passed. Returns `HEXAD_ERROR_MALFORMED_MOVE` for a value that is
/// no move, `HEXAD_ERROR_ILLEGAL_MOVE` for a move that breaks a rule, `HEXAD_ERROR_GAME_OVER` if
/// the game has ended, and `HEXAD_ERROR_LIMIT` after `HEXAD_MAX_PLIES` moves.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_play(game: Option<&mut Game>, r#move: Move) -> Status {
    guard(|| Ok(change(game)?.play_value(r#move)?))
}

/// Takes back the declared result if there is one, and else the last move. Returns
/// `HEXAD_ERROR_NOTHING_TO_UNDO` at the game's start.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_undo(game: Option<&mut Game>) -> Status {
    guard(|| Ok(change(game)?.undo().map(drop).ok_or_else(hexad::Error::nothing_to_undo)?))
}

/// Restores what was taken back last. Returns `HEXAD_ERROR_NOTHING_TO_REDO` if there is nothing,
/// which is also the case after a new move or declaration.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_redo(game: Option<&mut Game>) -> Status {
    guard(|| Ok(change(game)?.redo().map(drop).ok_or_else(hexad::Error::nothing_to_redo)?))
}

/// Gives 1 if there is anything to undo, and else 0.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_can_undo(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.can_undo().into()))
}

/// Gives 1 if there is anything to redo, and else 0.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_can_redo(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.can_redo().into()))
}

/// Gives how the game stands.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_outcome(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Outcome>>,
) -> Status {
    answer(out, || read(game).map(outcome_of))
}

/// Ends a running game with a `HEXAD_RESULT_*`. `by` is a `HEXAD_DECLARED_*` that says why, or
/// `HEXAD_DECLARED_NONE`. A resignation needs a winner. Returns `HEXAD_ERROR_GAME_OVER` if the game
/// has already ended.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_declare_by(game: Option<&mut Game>, result: i32, by: i32) -> Status {
    guard(|| {
        if by == HEXAD_DECLARED_NONE {
            return Ok(change(game)?.declare(winner_of(result)?)?);
        }
        let by = Declaration::numbered(by).ok_or_else(|| out_of_range("by", by))?;
        Ok(change(game)?.declare_by(winner_of(result)?, by)?)
    })
}

/// Gives why the result was declared, as a `HEXAD_DECLARED_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_declared_by(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.declared_by().map_or(HEXAD_DECLARED_NONE, |by| by as i32)))
}

/// Writes the position's notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_position(
    game: Option<&Game>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }.fill_text(|| Ok(read(game)?.position()))
}

/// Writes the notation of the position after `ply` moves; 0 gives the start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_position_at(
    game: Option<&Game>,
    ply: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| read(game)?.position_at(ply).ok_or_else(|| out_of_range("ply", ply)))
}

/// Writes the canonical rules string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_rules(
    game: Option<&Game>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(read(game)?.rules().to_string()))
}

/// Gives which game it is, as a `HEXAD_GAME_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_kind(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || match read(game)? {
        AnyGame::SixMaking(_) => Ok(HEXAD_GAME_SIXMAKING),
        AnyGame::Hatszog(_) => Ok(HEXAD_GAME_HATSZOG),
        _ => Err(fail(HEXAD_ERROR_INTERNAL, "this game has no number")),
    })
}

/// Gives whose turn it is. The turn passes on the last move of a game too.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_turn(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.turn() as i32))
}

/// Gives how many moves were played.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_ply(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(read(game)?.ply()))
}

/// Lists the moves played, oldest first, leaving out the first `ply` of them. Pass 0 for them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_history(
    game: Option<&Game>,
    ply: usize,
    moves: *mut Move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(moves, capacity, count) }.fill_from(|| {
        let game = read(game)?;
        Ok((ply..game.ply()).filter_map(|ply| game.move_at(ply)).map(u32::from))
    })
}

/// Gives the move played last, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_last_move(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    answer(out, || Ok(read(game)?.last_move().map_or(0, u32::from)))
}

/// Gives the position's hash, which is the same on every platform and in every release.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_hash(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    answer(out, || Ok(read(game)?.stable_hash()))
}
