//! The engine and the solvers, over many rows at once.

use std::mem::MaybeUninit;

use hexad::batch::Finding;

use crate::batch::Batch;
use crate::batch_rows::choose_rows;
use crate::constants::HEXAD_NO_NUMBER;
use crate::engine::HEXAD_LIMIT_NONE;
use crate::limits::{Limits, or_defaults};
use crate::marshal::{Buffer, create, given, out_of_range};
use crate::status::*;

/// The best action. It is `HEXAD_NO_ACTION` if the game has ended or was cut off, or if a limit
/// came before a solver had proven any move.
pub const HEXAD_FINDING_ACTION: i32 = 0;
/// How the mover stands, on the scale of `hexad_report_score`.
pub const HEXAD_FINDING_SCORE: i32 = 1;
/// What is proven, as a `HEXAD_VALUE_*`. A game that has ended shows its result.
pub const HEXAD_FINDING_VALUE: i32 = 2;
/// The plies to a forced end in Six MaKING, or -1.
pub const HEXAD_FINDING_PLIES: i32 = 3;
/// Hatszog's proven margin, or `HEXAD_NO_NUMBER`.
pub const HEXAD_FINDING_MARGIN: i32 = 4;
/// The plies that a search completed. A solver gives 0.
pub const HEXAD_FINDING_DEPTH: i32 = 5;
/// What ended the work, as a `HEXAD_LIMIT_*`.
pub const HEXAD_FINDING_LIMIT: i32 = 6;

/// What a search or a solver has found in each of some rows.
#[derive(Debug)]
pub struct Findings(Vec<Finding>);

/// Finds a good action in each of the chosen rows, on the batch's threads, and changes no game.
/// The limits hold for each row separately, and the row's number is added to a level's seed. Limits
/// that ask for lines, given moves or a margin are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_search(
    batch: Option<&mut Batch>,
    rows: *const usize,
    count: usize,
    limits: Option<&Limits>,
    out: Option<&mut MaybeUninit<Option<Box<Findings>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the rows.
        let (batch, rows) = unsafe { choose_rows(batch, rows, count) }?;
        Ok(Findings(batch.search(rows.as_deref(), &or_defaults(limits))?))
    })
}

/// Proves the value of each of the chosen rows, and its margin if the limits ask for that. The
/// limits hold for each row separately. Limits with a level, lines or given moves are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_solve(
    batch: Option<&mut Batch>,
    rows: *const usize,
    count: usize,
    limits: Option<&Limits>,
    out: Option<&mut MaybeUninit<Option<Box<Findings>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the rows.
        let (batch, rows) = unsafe { choose_rows(batch, rows, count) }?;
        Ok(Findings(batch.solve(rows.as_deref(), &or_defaults(limits))?))
    })
}

/// Frees findings.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_findings_free(findings: Option<Box<Findings>>) {
    drop(findings);
}

/// Lists one `HEXAD_FINDING_*` for each row, in the order in which the rows were named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_findings_get(
    findings: Option<&Findings>,
    which: i32,
    items: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(items, capacity, count) }.fill_from(|| {
        let item: fn(&Finding) -> i32 = match which {
            HEXAD_FINDING_ACTION => |it| it.action,
            HEXAD_FINDING_SCORE => |it| it.report.score.number(),
            HEXAD_FINDING_VALUE => |it| it.report.value as i32,
            HEXAD_FINDING_PLIES => |it| it.report.score.plies().map_or(-1, |plies| plies as i32),
            HEXAD_FINDING_MARGIN => |it| it.report.margin.unwrap_or(HEXAD_NO_NUMBER),
            HEXAD_FINDING_DEPTH => |it| it.report.depth as i32,
            HEXAD_FINDING_LIMIT => {
                |it| it.report.limit.map_or(HEXAD_LIMIT_NONE, |limit| limit as i32)
            }
            _ => return Err(out_of_range("which", which)),
        };
        Ok(given(findings, "findings")?.0.iter().map(item))
    })
}

/// Lists the positions visited in each row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_findings_nodes(
    findings: Option<&Findings>,
    nodes: *mut u64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(nodes, capacity, count) }
        .fill_from(|| Ok(given(findings, "findings")?.0.iter().map(|it| it.report.nodes)))
}

/// Lists each row's chance, as `hexad_report_chance` gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_findings_chances(
    findings: Option<&Findings>,
    chances: *mut f64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(chances, capacity, count) }
        .fill_from(|| Ok(given(findings, "findings")?.0.iter().map(|it| it.report.chance)))
}
