//! What the solver is asked: a position's value, its margin, or whether that is close.

use hatszog::{Hand, Move, Position};

use super::look::{LOSS, Stake, WIN};
use super::solver::{Solver, Window};
use super::survey::HandSurvey;
use crate::Score;
use crate::budget::{Meter, Stopped};
use crate::searchable::{Proving, Survey};
use crate::table::Table;

/// Every group after a pass, and two passes to end.
const LONGEST_GAME: u32 = 4 * Hand::MAX_GROUPS as u32 + 2;

/// More than any margin, either way.
const ANY_MARGIN: i32 = 1000;

/// The solver's horizon, unless every game ends before it.
fn horizon(most_plies: u32, value_beyond: i32) -> Option<(usize, i32)> {
    (most_plies < LONGEST_GAME).then_some((most_plies as usize, value_beyond))
}

pub(super) fn solve(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
) -> Proving<Score, Move> {
    let mut solver = Solver::new(root, table, meter, Stake::Result);
    let mut solve = |horizon| {
        solver.horizon = horizon;
        // Each question alone is cut far more often than both at once, and the first mostly decides.
        match solver.prove((0, WIN))? {
            (0, _) => solver.prove((LOSS, 0)),
            decided => Ok(decided),
        }
    };
    let horizon = |value| horizon(most_plies, value);
    // With a horizon, the value is proven if it is the same whoever wins beyond it.
    let (value, best) = solve(horizon(LOSS))?;
    let is_proven = value == WIN || horizon(WIN).is_none() || solve(horizon(WIN))?.0 == value;
    let score = match value {
        WIN => Score::Win { plies: None },
        LOSS => Score::Loss { plies: None },
        _ => Score::Draw,
    };
    Ok(is_proven.then_some((score, best)))
}

/// The margin, and a move that keeps it. Each search asks whether it reaches some number, which
/// at least halves what it can be.
pub(super) fn margin(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
) -> Proving<i32, Move> {
    let mut solver = Solver::new(root, table, meter, Stake::Margin);
    let (least, mut most) = HandSurvey::of(root).margin_bounds();
    // One less than is certain, so that some search succeeds and shows its move.
    let (mut least, mut best) = (least - 1, None);
    while least < most {
        let goal = (least + most + 1).div_euclid(2);
        // A goal is reached if it is with the worst beyond the horizon, and missed if it is with the best.
        solver.horizon = horizon(most_plies, -ANY_MARGIN);
        let (mut found, mv) = solver.prove((goal - 1, goal))?;
        if found >= goal {
            least = found;
            best = mv;
            continue;
        }
        if solver.horizon.is_some() {
            solver.horizon = horizon(most_plies, ANY_MARGIN);
            found = solver.prove((goal - 1, goal))?.0;
        }
        if found >= goal {
            return Ok(None);
        }
        most = found;
    }
    Ok(Some((least, best)))
}

/// Whether the margin of a running game is within `pips` of 0.
pub(super) fn is_close(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    pips: i32,
) -> Result<bool, Stopped> {
    let mut solver = Solver::new(root, table, meter, Stake::Margin);
    is_within(pips, |window| Ok(solver.prove(window)?.0))
}

/// A guess at [`is_close`], which trusts the network wherever that is fairly sure.
pub(super) fn seems_close(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    pips: i32,
) -> Result<bool, Stopped> {
    let mut solver = Solver::new(root, table, meter, Stake::Margin);
    is_within(pips, |window| solver.guess(window))
}

/// Whether the margin that `search` finds is within `pips` of 0.
fn is_within(
    pips: i32,
    mut search: impl FnMut(Window) -> Result<i32, Stopped>,
) -> Result<bool, Stopped> {
    let mut reaches = |goal| Ok(search((goal - 1, goal))? >= goal);
    Ok(!reaches(pips + 1)? && reaches(-pips)?)
}
