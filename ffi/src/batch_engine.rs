//! The engine and the solvers, over many rows at once.

use std::mem::MaybeUninit;

use hexad::batch::Finding;

use crate::batch::{Batch, change};
use crate::batch_rows::rows;
use crate::engine::HEXAD_LIMIT_NONE;
use crate::last_error::HEXAD_NO_NUMBER;
use crate::limits::Limits;
use crate::marshal::{Buffer, create, given, out_of_range};
use crate::status::*;

/// The best action, or `HEXAD_NO_ACTION` if the game has ended or was cut off. From a solver that
/// has proven nothing, it is just a legal one.
pub const HEXAD_FINDING_ACTION: i32 = 0;
/// As `hexad_report_score`.
pub const HEXAD_FINDING_SCORE: i32 = 1;
/// As `hexad_report_value`. A game that has ended shows its result.
pub const HEXAD_FINDING_VALUE: i32 = 2;
/// As `hexad_report_plies`.
pub const HEXAD_FINDING_PLIES: i32 = 3;
/// As `hexad_report_margin`.
pub const HEXAD_FINDING_MARGIN: i32 = 4;
/// As `hexad_report_depth`.
pub const HEXAD_FINDING_DEPTH: i32 = 5;
/// As `hexad_report_limit`.
pub const HEXAD_FINDING_LIMIT: i32 = 6;

/// What a search or a solver has found in each of some rows.
#[derive(Debug)]
pub struct Findings(Vec<Finding>);

/// Finds a good action in each of these rows, on the batch's threads, and changes no game. Each row
/// has the limits to itself, and a level's seed is increased by the row's number. From here on, a
/// library that was built without its engine lacks the functions. `HEXAD_ERROR_LIMIT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_search(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    count: usize,
    limits: Option<&Limits>,
    out: Option<&mut MaybeUninit<Option<Box<Findings>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the numbers.
        let rows = unsafe { rows(numbers, count) }?;
        Ok(Findings(change(batch)?.search(Some(&rows), &given(limits, "limits")?.0)?))
    })
}

/// As `hexad_batch_search`, but it proves each value, and each margin if the limits ask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_solve(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    count: usize,
    limits: Option<&Limits>,
    out: Option<&mut MaybeUninit<Option<Box<Findings>>>>,
) -> Status {
    create(out, || {
        // SAFETY: the caller vouches for the numbers.
        let rows = unsafe { rows(numbers, count) }?;
        Ok(Findings(change(batch)?.solve(Some(&rows), &given(limits, "limits")?.0)?))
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
            HEXAD_FINDING_SCORE => |it| it.score.number(),
            HEXAD_FINDING_VALUE => |it| it.value as i32,
            HEXAD_FINDING_PLIES => |it| it.score.plies().map_or(-1, |plies| plies as i32),
            HEXAD_FINDING_MARGIN => |it| it.margin.unwrap_or(HEXAD_NO_NUMBER),
            HEXAD_FINDING_DEPTH => |it| it.depth as i32,
            HEXAD_FINDING_LIMIT => |it| it.limit.map_or(HEXAD_LIMIT_NONE, |limit| limit as i32),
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
        .fill_from(|| Ok(given(findings, "findings")?.0.iter().map(|it| it.nodes)))
}
