//! Searching and solving.

use std::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard, TryLockError};

use hexad::engine::{self, Analysis};
use libc::{c_char, c_void};

use crate::game::{Game, Move, read};
use crate::last_error::HEXAD_NO_NUMBER;
use crate::limits::Limits;
use crate::marshal::{Buffer, Text, answer, create, given, out_of_range};
use crate::status::*;

/// A value for the mover: not proven.
pub const HEXAD_VALUE_UNKNOWN: i32 = 0;
/// A value for the mover: a forced win.
pub const HEXAD_VALUE_WIN: i32 = 1;
/// A value for the mover: a forced loss.
pub const HEXAD_VALUE_LOSS: i32 = 2;
/// A value for the mover: a draw with best play.
pub const HEXAD_VALUE_DRAW: i32 = 3;

/// What ended a search: its answer, or nothing yet.
pub const HEXAD_LIMIT_NONE: i32 = 0;
/// The time ran out.
pub const HEXAD_LIMIT_TIME: i32 = 1;
/// So did the nodes, or a level's.
pub const HEXAD_LIMIT_NODES: i32 = 2;
/// The last depth was completed.
pub const HEXAD_LIMIT_DEPTH: i32 = 3;
/// It was stopped or interrupted.
pub const HEXAD_LIMIT_STOP: i32 = 4;

/// The threads that suit most programs.
pub const HEXAD_DEFAULT_THREADS: usize = 1;
/// The MiB of table that suit a search.
pub const HEXAD_DEFAULT_MEBIBYTES: usize = 16;

/// Searches and solves, one call at a time. Any other call meanwhile, from another thread, from a
/// callback or in a forked child, gets `HEXAD_ERROR_BUSY`.
#[derive(Debug)]
pub struct Engine(Mutex<engine::Engine>);

/// What a search or a solver has found.
#[derive(Debug)]
pub struct Report(Analysis);

/// Hears of each completed depth, on the searching thread. The report is the library's, and lasts
/// until the callback returns. It must not throw, jump out, or free the engine.
pub type ReportCallback = Option<unsafe extern "C" fn(report: *const Report, context: *mut c_void)>;

/// Makes an engine with 1 to 256 threads and a table of 1 to 1024 MiB.
/// `HEXAD_ERROR_LIMIT` if the memory is refused.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_engine_new(
    threads: usize,
    mebibytes: usize,
    out: Option<&mut MaybeUninit<Option<Box<Engine>>>>,
) -> Status {
    create(out, || {
        Ok(Engine(engine::Engine::with(threads, mebibytes).map_err(hexad::Error::from)?.into()))
    })
}

/// Frees an engine.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_engine_free(engine: Option<Box<Engine>>) {
    drop(engine);
}

/// Finds a legal move, however early it is stopped. It works on copies of the game and the limits,
/// made as the call begins. `on_depth` may be NULL. `HEXAD_ERROR_GAME_OVER`, `HEXAD_ERROR_LIMIT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_engine_search(
    engine: *mut Engine,
    game: *const Game,
    limits: *const Limits,
    on_depth: ReportCallback,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<Option<Box<Report>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the handles.
        let (mut engine, game, limits) = unsafe { begin(engine, game, limits) }?;
        let report = game.search_reporting(&mut engine, &limits, |report| {
            if let Some(on_depth) = on_depth {
                // SAFETY: the caller vouches for the callback, and the report outlives it.
                unsafe { on_depth(&Report(report.clone().into()), context) };
            }
        });
        Ok(Report(report?.into()))
    })
}

/// Proves the value for the mover, or gives `HEXAD_VALUE_UNKNOWN` at a limit. It works on copies,
/// as a search does. The line runs to the game's end. For a finished game there is the value and no move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_engine_solve(
    engine: *mut Engine,
    game: *const Game,
    limits: *const Limits,
    out: Option<&mut MaybeUninit<Option<Box<Report>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the handles.
        let (mut engine, game, limits) = unsafe { begin(engine, game, limits) }?;
        Ok(Report(game.prove(&mut engine, &limits)?.into()))
    })
}

/// These come as raw pointers, since a reference would promise that they last the whole search.
unsafe fn begin<'a>(
    engine: *mut Engine,
    game: *const Game,
    limits: *const Limits,
) -> Result<(MutexGuard<'a, engine::Engine>, hexad::AnyGame, engine::Limits)> {
    // SAFETY: each is NULL or a live handle, as the caller promises.
    let (engine, game, limits) = unsafe { (engine.as_ref(), game.as_ref(), limits.as_ref()) };
    let engine = match given(engine, "engine")?.0.try_lock() {
        Ok(engine) => engine,
        // No search depends on an earlier one, not even on one that panicked.
        Err(TryLockError::Poisoned(engine)) => engine.into_inner(),
        Err(TryLockError::WouldBlock) => {
            return Err(fail(HEXAD_ERROR_BUSY, "the engine is busy with another call"));
        }
    };
    Ok((engine, read(game)?.clone(), given(limits, "limits")?.0.clone()))
}

/// Starts a game with some plies by lot from the seed, after which neither player is clearly ahead.
/// That takes about a second. `is_proven` gets 1 if the margin is proven to be within 3 pips, and 0
/// if an estimate decided. `HEXAD_ERROR_RULES`, and `HEXAD_ERROR_ARGUMENT` if no start is even.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_even(
    rules: *const c_char,
    seed: u64,
    is_proven: Option<&mut MaybeUninit<i32>>,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let rules = unsafe { Text::new(rules, "rules") };
    create(out, || {
        let is_proven = given(is_proven, "is_proven")?;
        let even = hexad::AnyGame::even(rules.get()?.parse()?, seed)?;
        is_proven.write(even.is_proven.into());
        Ok(Game(even.game))
    })
}

/// Frees a report that a search or a solver returned.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_free(report: Option<Box<Report>>) {
    drop(report);
}

/// The best move, or 0 for a finished game.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_move(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.line.first().map_or(0, |&mv| mv.into())))
}

/// How the mover stands: a judgement below 10000 either way, where 200 is about a 73% chance to
/// win; or for a forced result, plus or minus 30000 less its plies.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_score(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.score))
}

/// What is proven: a `HEXAD_VALUE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_value(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.value as i32))
}

/// Six MaKING: the plies to a forced win or loss, which from a solver are the fewest. Otherwise -1.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_plies(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.plies.map_or(-1, |plies| plies as i32)))
}

/// The plies that a search completed; 0 from a solver.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_depth(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.depth as i32))
}

/// The positions visited.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_nodes(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.nodes))
}

/// What ended the work: a `HEXAD_LIMIT_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_limit(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || {
        Ok(given(report, "report")?.0.limit.map_or(HEXAD_LIMIT_NONE, |limit| limit as i32))
    })
}

/// The time taken.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_seconds(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.elapsed.as_secs_f64()))
}

/// Lists the expected moves, from the best one on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_report_line(
    report: Option<&Report>,
    moves: *mut Move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(moves, capacity, count) }
        .fill_from(|| Ok(given(report, "report")?.0.line.iter().map(|&mv| mv.into())))
}

/// Hatszog: the opponent's final sum less the mover's, komi included, with best play by both.
/// `HEXAD_NO_NUMBER` unless that was asked for and proven.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_margin(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.margin.unwrap_or(HEXAD_NO_NUMBER)))
}

/// How many moves have a report of their own.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_choice_count(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.lines.len()))
}

/// A new report on one of the best moves, from 0 for the best. It is for the same player.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_choice(
    report: Option<&Report>,
    index: usize,
    out: Option<&mut MaybeUninit<Option<Box<Report>>>>,
) -> Status {
    create(out, || {
        let line = given(report, "report")?.0.lines.get(index);
        Ok(Report(line.ok_or_else(|| out_of_range("index", index))?.clone()))
    })
}
