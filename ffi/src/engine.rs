//! Searching and solving.

use std::mem::MaybeUninit;

use hexad::AnyMove;
use hexad::engine::{self, Solution};
use libc::{c_char, c_void};

use crate::constants::HEXAD_NO_NUMBER;
use crate::game::{Game, Move, read};
use crate::limits::{Limits, or_defaults};
use crate::marshal::{Buffer, Text, answer, create, given, out_of_range};
use crate::status::*;

/// Nothing is proven for the mover.
pub const HEXAD_VALUE_UNKNOWN: i32 = 0;
/// The mover has a forced win.
pub const HEXAD_VALUE_WIN: i32 = 1;
/// The mover loses against best play.
pub const HEXAD_VALUE_LOSS: i32 = 2;
/// Best play leads to a draw.
pub const HEXAD_VALUE_DRAW: i32 = 3;

/// No limit ended the work: it found all that was asked for, or it is still running.
pub const HEXAD_LIMIT_NONE: i32 = 0;
/// The time ran out.
pub const HEXAD_LIMIT_TIME: i32 = 1;
/// The nodes ran out, or those of the level did.
pub const HEXAD_LIMIT_NODES: i32 = 2;
/// The last depth was completed.
pub const HEXAD_LIMIT_DEPTH: i32 = 3;
/// The work was cancelled.
pub const HEXAD_LIMIT_STOP: i32 = 4;

/// The threads that suit most programs.
pub const HEXAD_DEFAULT_THREADS: usize = 1;
/// The MiB of table that suit a search.
pub const HEXAD_DEFAULT_MEBIBYTES: usize = 16;

/// Searches and solves. Threads may share an engine: a call that finds it busy does not wait, but
/// makes a table of its own for as long as it runs.
#[derive(Debug)]
pub struct Engine(engine::Engine);

/// What a search or a solver has found.
#[derive(Debug)]
pub struct Report(Solution<AnyMove>);

/// A function that a search calls on its own thread after each completed depth. The report is the
/// library's, and lasts until the function returns. It must not throw, jump out, or free the
/// engine.
pub type ReportCallback = Option<unsafe extern "C" fn(report: *const Report, context: *mut c_void)>;

/// Makes an engine with 1 to 256 threads and a table of 1 to 1024 MiB. Returns `HEXAD_ERROR_LIMIT`
/// if there is no memory for the table.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_engine_new(
    threads: usize,
    mebibytes: usize,
    out: Option<&mut MaybeUninit<Option<Box<Engine>>>>,
) -> Status {
    create(out, || {
        Ok(Engine(engine::Engine::with(threads, mebibytes).map_err(hexad::Error::from)?))
    })
}

/// Frees an engine.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_engine_free(engine: Option<Box<Engine>>) {
    drop(engine);
}

/// Finds a good move, which is legal however early the search ends. The search works on copies of
/// the game and the limits, made as the call begins. `on_depth` may be NULL. Returns
/// `HEXAD_ERROR_GAME_OVER` for a finished game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_engine_search(
    engine: *const Engine,
    game: *const Game,
    limits: *const Limits,
    on_depth: ReportCallback,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<Option<Box<Report>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the handles.
        let (engine, game, limits) = unsafe { begin(engine, game, limits) }?;
        let report = game.search_reporting(engine, &limits, |report| {
            if let Some(on_depth) = on_depth {
                // SAFETY: the caller vouches for the callback, and the report outlives it.
                unsafe { on_depth(&Report(report.clone().into()), context) };
            }
        });
        Ok(Report(report?.into()))
    })
}

/// Proves the value for the mover, with a line to the game's end. If a limit comes first, the value
/// is `HEXAD_VALUE_UNKNOWN` or the line is cut short. A finished game has its value and no move.
/// The solver works on copies of the game and the limits, made as the call begins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_engine_solve(
    engine: *const Engine,
    game: *const Game,
    limits: *const Limits,
    out: Option<&mut MaybeUninit<Option<Box<Report>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the handles.
        let (engine, game, limits) = unsafe { begin(engine, game, limits) }?;
        Ok(Report(game.solve(engine, &limits)?))
    })
}

/// These come as raw pointers, since a reference would promise that they last the whole search.
pub(crate) unsafe fn begin<'a>(
    engine: *const Engine,
    game: *const Game,
    limits: *const Limits,
) -> Result<(&'a engine::Engine, hexad::AnyGame, engine::Limits)> {
    // SAFETY: each is NULL or a live handle, as the caller promises.
    let (engine, game, limits) = unsafe { (engine.as_ref(), game.as_ref(), limits.as_ref()) };
    Ok((&given(engine, "engine")?.0, read(game)?.clone(), or_defaults(limits)))
}

/// Starts a game with some plies drawn by lot from the seed, after which neither player is clearly
/// ahead. That usually takes under a second. `is_proven` receives 1 if the margin is proven to be
/// within 3 pips, and 0 if an estimate decided.
///
/// The limits may hold seconds, nodes and a stop token. Returns `HEXAD_ERROR_STOPPED` if it is
/// cancelled, `HEXAD_ERROR_LIMIT` if another limit comes first, and `HEXAD_ERROR_ARGUMENT` if this
/// seed has no even start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_even(
    rules: *const c_char,
    seed: u64,
    limits: *const Limits,
    is_proven: Option<&mut MaybeUninit<i32>>,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text and the handle.
    let (rules, limits) = unsafe { (Text::new(rules, "rules"), or_defaults(limits.as_ref())) };
    create(out, || {
        let is_proven = given(is_proven, "is_proven")?;
        let even = hexad::AnyGame::even(rules.get()?.parse()?, seed, &limits)?;
        is_proven.write(even.is_proven.into());
        Ok(Game(even.game))
    })
}

/// Frees a report that a search or a solver returned.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_free(report: Option<Box<Report>>) {
    drop(report);
}

/// Gives the best move. A solver gives 0 for a finished game, or if a limit came before it had
/// proven any move.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_move(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.best.map_or(0, u32::from)))
}

/// Gives how the mover stands. An estimate is below 10000 either way. A forced win is 30000, less
/// its plies in Six MaKING. A forced loss is the negative of that.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_score(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.score.number()))
}

/// Gives the mover's expected result, from 0 for a loss to 1 for a win. Only a proof gives 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_chance(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.chance))
}

/// Gives what is proven, as a `HEXAD_VALUE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_value(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.value as i32))
}

/// Gives the plies to a forced win or loss in Six MaKING, or else -1. A solver's are the fewest.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_plies(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.score.plies().map_or(-1, |plies| plies as i32)))
}

/// Gives the plies that a search completed. A solver gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_depth(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.depth as i32))
}

/// Gives the positions visited.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_nodes(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.nodes))
}

/// Gives what ended the work, as a `HEXAD_LIMIT_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_limit(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || {
        Ok(given(report, "report")?.0.limit.map_or(HEXAD_LIMIT_NONE, |limit| limit as i32))
    })
}

/// Gives the time taken.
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

/// Gives Hatszog's margin: the opponent's final sum less the mover's, komi included, with best play
/// by both. It is `HEXAD_NO_NUMBER` unless that is proven.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_margin(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.margin.unwrap_or(HEXAD_NO_NUMBER)))
}

/// Gives how many moves have a report of their own.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_choice_count(
    report: Option<&Report>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(given(report, "report")?.0.lines.len()))
}

/// Makes a report on one of the best moves, from 0 for the best. Its figures are for the same
/// player.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_report_choice(
    report: Option<&Report>,
    index: usize,
    out: Option<&mut MaybeUninit<Option<Box<Report>>>>,
) -> Status {
    create(out, || {
        let line = given(report, "report")?.0.choice(index);
        Ok(Report(line.ok_or_else(|| out_of_range("index", index))?.into()))
    })
}
