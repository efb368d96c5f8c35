//! Actions, observations and symmetries.

use std::mem::MaybeUninit;

use crate::game::{Game, Move, change, outcome_of, read};
use crate::marshal::{Buffer, answer, create, given, narrow, numbers, optional_player, too_small};
use crate::status::*;

/// Stands for no action: nothing is played.
pub const HEXAD_NO_ACTION: i32 = -1;
/// The numbers that `hexad_game_step` writes before the actions.
pub const HEXAD_STEP_HEADER: usize = 4;

/// The game goes on.
pub const HEXAD_ENDING_NONE: i32 = 0;
/// The game was played to its end.
pub const HEXAD_ENDING_TERMINATED: i32 = 1;
/// A cap on its plies cut the game off.
pub const HEXAD_ENDING_TRUNCATED: i32 = 2;

/// The largest number in an observation.
pub const HEXAD_MAX_OBSERVED: i32 = 100;

/// The dimensions of an observation, which is stored row by row with its channels last.
#[repr(C)]
#[derive(Debug)]
pub struct Shape {
    /// One for each rank, rank 1 first.
    pub rows: i32,
    /// One for each file, file a first.
    pub columns: i32,
    /// The bytes at each row and column.
    pub channels: i32,
}

/// A negative action is as unknown as a huge one.
#[inline]
fn index_of(action: i32) -> usize {
    usize::try_from(action).unwrap_or(usize::MAX)
}

/// Gives the size of the action space of this game's rules. Action numbers are fixed for good.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_action_count(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(read(game)?.rules().action_count()))
}

/// Gives the usual cap on plies for these rules. Only a game that goes round in circles reaches it.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_usual_max_plies(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(read(game)?.rules().usual_max_plies()))
}

/// Gives the `HEXAD_ENDING_*` that a batch with this `max_plies` would report for the game.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_ending(
    game: Option<&Game>,
    max_plies: usize,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.ending(max_plies).map_or(HEXAD_ENDING_NONE, |it| it as i32)))
}

/// Lists the legal actions, ascending, which is also the order of the legal moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_legal_actions(
    game: Option<&Game>,
    actions: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(actions, capacity, count) }.fill(|actions| {
        read(game)?.for_each_action(|action| actions.push(action as i32));
        Ok(())
    })
}

/// Plays an action. Returns `HEXAD_ERROR_ILLEGAL_MOVE` if it is not legal, `HEXAD_ERROR_GAME_OVER`
/// if the game has ended, and `HEXAD_ERROR_LIMIT` after `HEXAD_MAX_PLIES` moves.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_play_action(game: Option<&mut Game>, action: i32) -> Status {
    guard(|| Ok(change(game)?.play_action(index_of(action))?))
}

/// Plays an action and fetches all that the next one needs, for languages in which every call is
/// slow. With `HEXAD_NO_ACTION` it plays nothing.
///
/// `state` receives the count of legal actions, the result, the reason, the turn, and then the
/// actions. `HEXAD_STEP_HEADER + HEXAD_MAX_MOVES` numbers always suffice. If the action is refused
/// or `state` is too small, nothing is played or written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_step(
    game: Option<&mut Game>,
    action: i32,
    state: *mut i32,
    capacity: usize,
) -> Status {
    guard(|| {
        let (game, state) =
            (change(game)?, given(std::ptr::NonNull::new(state), "state")?.as_ptr());
        let played = (action != HEXAD_NO_ACTION).then(|| index_of(action));
        let most = game.max_moves();
        let room = match played {
            // Counting ahead means playing the action twice, so it is done only where it can matter.
            _ if capacity >= HEXAD_STEP_HEADER + most => most,
            Some(action) => game.count_after(action)?,
            None => game.count_moves(),
        };
        if capacity < HEXAD_STEP_HEADER + room {
            return Err(too_small(capacity, HEXAD_STEP_HEADER + room));
        }
        played.map_or(Ok(()), |action| game.play_action(action))?;
        // SAFETY: the caller vouches for the capacity, which has room for both parts.
        let (mut header, mut actions) = unsafe {
            (
                Buffer::new(state, HEXAD_STEP_HEADER, None),
                Buffer::new(state.add(HEXAD_STEP_HEADER), room, None),
            )
        };
        game.for_each_action(|action| actions.push(action as i32));
        let outcome = outcome_of(game);
        for number in [actions.used as i32, outcome.result, outcome.reason, game.turn() as i32] {
            header.push(number);
        }
        Ok(())
    })
}

/// Gives the action of a legal move. Any other move gets the status that playing it would get.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_action_of(
    game: Option<&Game>,
    r#move: Move,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.action_of(r#move.try_into()?)? as i32))
}

/// Gives the move of a legal action. Any other action gets the status that playing it would get.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_move_of(
    game: Option<&Game>,
    action: i32,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    answer(out, || Ok(read(game)?.move_of(index_of(action))?.into()))
}

/// Gives the dimensions of an observation under this game's rules.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_observation_shape(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Shape>>,
) -> Status {
    answer(out, || {
        let hexad::Shape { rows, columns, channels } = read(game)?.rules().observation_shape();
        Ok(Shape { rows: rows as i32, columns: columns as i32, channels: channels as i32 })
    })
}

/// Writes the game as `player` sees it, in numbers from 0 to 100. `HEXAD_NO_PLAYER` stands for the
/// mover. The layout is the same in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_observe(
    game: Option<&Game>,
    player: i32,
    observation: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(observation, capacity, count) }.fill_from(|| {
        let game = read(game)?;
        let mut bytes = vec![0; game.rules().observation_shape().size()];
        game.observe_as(optional_player(player)?.unwrap_or(game.turn()), &mut bytes)?;
        Ok(bytes)
    })
}

/// Gives how many symmetries the board has: 8 or 12. Symmetry 0 changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_symmetry_count(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.rules().symmetry_count() as i32))
}

/// Copies a game, history and all, turned or mirrored by a symmetry.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_transformed(
    game: Option<&Game>,
    symmetry: i32,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    create(out, || Ok(Game(read(game)?.transformed(narrow(symmetry, "symmetry")?)?)))
}

/// Lists, for each action, the one that it becomes under a symmetry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_action_map(
    game: Option<&Game>,
    symmetry: i32,
    map: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(map, capacity, count) }
        .fill_from(|| Ok(numbers(read(game)?.rules().action_map(narrow(symmetry, "symmetry")?)?)))
}

/// Lists, for each `row * columns + column` of an observation, where a symmetry takes its channels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_observation_map(
    game: Option<&Game>,
    symmetry: i32,
    map: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(map, capacity, count) }.fill_from(|| {
        Ok(numbers(read(game)?.rules().observation_map(narrow(symmetry, "symmetry")?)?))
    })
}
