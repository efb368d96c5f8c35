//! When a search ends.

use std::mem::MaybeUninit;
use std::time::Duration;

use hexad::engine::{self, Level};

use crate::game::Move;
use crate::marshal::{Items, create, given, out_of_range};
use crate::status::*;

/// The strongest level. The weakest is 1.
pub const HEXAD_MAX_LEVEL: i32 = 8;
const _: () = assert!(HEXAD_MAX_LEVEL == Level::MAX.number() as i32);

/// When a search ends: at the first limit that it meets. With none and no stop token, a search
/// takes one second and a solver runs until it knows.
#[derive(Debug)]
pub struct Limits(pub(crate) engine::Limits);

/// Ends a search from any thread, even one that has not begun.
#[derive(Debug)]
pub struct Stop(engine::Stop);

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

fn depth(plies: i32) -> Result<u32> {
    u32::try_from(plies).ok().filter(|&depth| depth > 0).ok_or_else(|| out_of_range("depth", plies))
}

/// Makes limits with nothing set. From here to the learning calls, a library that was built
/// without its engine lacks the functions.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_new(out: Option<&mut MaybeUninit<Option<Box<Limits>>>>) -> Status {
    create(out, || Ok(Limits(engine::Limits::new())))
}

/// Frees limits.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_free(limits: Option<Box<Limits>>) {
    drop(limits);
}

/// Ends the search after so many seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_seconds(limits: Option<&mut Limits>, seconds: f64) -> Status {
    let time = Duration::try_from_secs_f64(seconds);
    update(limits, |limits| Ok(limits.time(time.map_err(|_| out_of_range("seconds", seconds))?)))
}

/// Ends the search once so many plies, at least 1, are complete. Hatszog's solver ignores it.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_depth(limits: Option<&mut Limits>, plies: i32) -> Status {
    update(limits, |limits| Ok(limits.depth(depth(plies)?)))
}

/// A depth that binds every solver too: what takes more plies to prove is unknown.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_horizon(limits: Option<&mut Limits>, plies: i32) -> Status {
    update(limits, |limits| Ok(limits.horizon(depth(plies)?)))
}

/// Ends the search after so many positions. On one thread its result is then reproducible.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_nodes(limits: Option<&mut Limits>, nodes: u64) -> Status {
    update(limits, |limits| Ok(limits.nodes(nodes)))
}

/// Plays at a level from 1 to `HEXAD_MAX_LEVEL`, the same on any machine. The seed varies its
/// choices. Solvers ignore it.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_level(
    limits: Option<&mut Limits>,
    level: i32,
    seed: u64,
) -> Status {
    let known = u8::try_from(level).ok().and_then(Level::new);
    update(limits, |limits| {
        let refusal =
            || out_of_range("level", format_args!("{level}, only 1 to {HEXAD_MAX_LEVEL}"));
        Ok(limits.level(known.ok_or_else(refusal)?, seed))
    })
}

/// Asks for the best `count` moves, at least 1, each with a report of its own. `SIZE_MAX` gives all.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_lines(limits: Option<&mut Limits>, count: usize) -> Status {
    update(limits, |limits| {
        if count == 0 { Err(out_of_range("lines", count)) } else { Ok(limits.lines(count)) }
    })
}

/// Chooses only among `count` moves, which a search refuses unless they are legal. Each gets a
/// line, unless fewer are asked for.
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

/// Has Hatszog's solver prove the exact margin too. Solving Six MaKING then gives
/// `HEXAD_ERROR_WRONG_GAME`, and a search ignores it.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_margin(limits: Option<&mut Limits>) -> Status {
    update(limits, |limits| Ok(limits.margin()))
}

/// Ends the search when `stop` is set. Either handle may be freed first.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_stop(
    limits: Option<&mut Limits>,
    stop: Option<&Stop>,
) -> Status {
    update(limits, |limits| Ok(limits.stop(&given(stop, "stop")?.0)))
}

/// As `hexad_limits_set_stop`, but this is no limit by itself: a search that has no other still
/// takes one second.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_limits_set_interrupt(
    limits: Option<&mut Limits>,
    stop: Option<&Stop>,
) -> Status {
    update(limits, |limits| Ok(limits.interrupt(&given(stop, "stop")?.0)))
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

/// Ends every search that has this token, now and until it is reset. Any thread may call it.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_stop_set(stop: Option<&Stop>) -> Status {
    guard(|| given(stop, "stop").map(|stop| stop.0.set()))
}

/// Lets searches with this token run again.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_stop_reset(stop: Option<&Stop>) -> Status {
    guard(|| given(stop, "stop").map(|stop| stop.0.reset()))
}
