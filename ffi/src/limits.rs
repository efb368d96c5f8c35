//! What the engine is asked, and when it stops.

use std::mem::MaybeUninit;
use std::time::Duration;

use hexad::engine::{self, EngineError, Level};

use crate::constants::HEXAD_NO_NUMBER;
use crate::game::Move;
use crate::marshal::{Items, create, given, narrow, out_of_range};
use crate::status::*;

/// The strongest level. The weakest is 1.
pub const HEXAD_MAX_LEVEL: i32 = 8;
const _: () = assert!(HEXAD_MAX_LEVEL == Level::MAX.number() as i32);

/// What the engine is asked, and when it stops. The work ends at the first limit that it meets.
///
/// Without seconds, a depth, nodes or a level, a search takes one second, and a solver or an even
/// start gives up after 60 seconds. Any call that takes limits accepts NULL for these defaults. A
/// call returns `HEXAD_ERROR_ARGUMENT` for an option that it cannot heed.
///
/// A library that was built without its engine has no functions for limits, stop tokens, engines,
/// reports, findings, reviews or even starts.
#[derive(Debug)]
pub struct Limits(engine::Limits);

/// A token that cancels the engine's work from any thread, even work that has not begun.
#[derive(Debug)]
pub struct Stop(engine::Stop);

/// A copy of the limits, or the defaults for NULL.
pub(crate) fn or_defaults(limits: Option<&Limits>) -> engine::Limits {
    limits.map(|limits| limits.0.clone()).unwrap_or_default()
}

fn update(
    limits: Option<&mut Limits>,
    set: impl FnOnce(engine::Limits) -> Result<engine::Limits>,
) -> Status {
    guard(|| {
        let limits = given(limits, "limits")?;
        limits.0 = set(limits.0.clone())?;
        Ok(())
    })
}

/// Makes limits with nothing set.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_new(out: Option<&mut MaybeUninit<Option<Box<Limits>>>>) -> Status {
    create(out, || Ok(Limits(engine::Limits::new())))
}

/// Frees limits.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_free(limits: Option<Box<Limits>>) {
    drop(limits);
}

/// Ends the work after so many seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_seconds(limits: Option<&mut Limits>, seconds: f64) -> Status {
    let time = Duration::try_from_secs_f64(seconds);
    update(limits, |limits| Ok(limits.time(time.map_err(|_| out_of_range("seconds", seconds))?)))
}

/// Looks so many plies ahead, at least 1. A solver leaves unknown what takes more plies to prove.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_depth(limits: Option<&mut Limits>, plies: i32) -> Status {
    update(limits, |limits| Ok(limits.depth(narrow(plies, "depth")?)))
}

/// Ends the work after so many positions. On one thread its result is then reproducible.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_nodes(limits: Option<&mut Limits>, nodes: u64) -> Status {
    update(limits, |limits| Ok(limits.nodes(nodes)))
}

/// Has a search play at a level from 1 to `HEXAD_MAX_LEVEL`, which is the same on any machine. The
/// seed varies the level's choices. Any other level is refused, and `HEXAD_NO_NUMBER` gets the
/// message that a seed needs a level. Only a search takes a level.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_level(
    limits: Option<&mut Limits>,
    level: i32,
    seed: u64,
) -> Status {
    let level = match level {
        HEXAD_NO_NUMBER => Err(EngineError::SeedWithoutLevel),
        level => Level::try_from(i64::from(level)),
    };
    update(limits, |limits| Ok(limits.level(level.map_err(hexad::Error::from)?, seed)))
}

/// Lifts the default limit, so that the engine thinks until the answer is certain or a stop token
/// cancels it. A call refuses this together with seconds, a depth, nodes or a level.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_infinite(limits: Option<&mut Limits>) -> Status {
    update(limits, |limits| Ok(limits.infinite()))
}

/// Asks for the best `count` moves, at least 1, each with a report of its own. `SIZE_MAX` gives
/// all.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_lines(limits: Option<&mut Limits>, count: usize) -> Status {
    update(limits, |limits| Ok(limits.lines(count)))
}

/// Chooses only among `count` moves, which must be legal when the engine is called. Each gets a
/// report of its own, unless fewer lines are asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_limits_set_moves(
    limits: Option<&mut Limits>,
    moves: *const Move,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the moves.
    let moves = unsafe { Items::new(moves, count, "moves") };
    update(limits, |limits| Ok(limits.moves(moves.get(1 << 16)?.iter().copied())))
}

/// Has Hatszog's solver prove the exact margin too. A search refuses this, and solving Six MaKING
/// with it returns `HEXAD_ERROR_WRONG_GAME`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_margin(limits: Option<&mut Limits>) -> Status {
    update(limits, |limits| Ok(limits.margin()))
}

/// Cancels the work when `stop` is set. It lifts no limit, not even the default one.
/// Either handle may be freed first.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_stop(
    limits: Option<&mut Limits>,
    stop: Option<&Stop>,
) -> Status {
    update(limits, |limits| Ok(limits.stop(&given(stop, "stop")?.0)))
}

/// Makes a stop token that is not set.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_stop_new(out: Option<&mut MaybeUninit<Option<Box<Stop>>>>) -> Status {
    create(out, || Ok(Stop(engine::Stop::new())))
}

/// Frees a stop token.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_stop_free(stop: Option<Box<Stop>>) {
    drop(stop);
}

/// Cancels every call that has this token, now and until it is reset. Any thread may call this.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_stop_set(stop: Option<&Stop>) -> Status {
    guard(|| given(stop, "stop").map(|stop| stop.0.set()))
}

/// Lets calls with this token run again.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_stop_reset(stop: Option<&Stop>) -> Status {
    guard(|| given(stop, "stop").map(|stop| stop.0.reset()))
}
