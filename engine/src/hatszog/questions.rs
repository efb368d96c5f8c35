//! What the solver is asked: a position's value, its margin, or whether that is close.

use hatszog::{Hand, Move, Position};

use super::look::{LOSS, Stake, WIN};
use super::solver::Solver;
use crate::budget::{Meter, Stopped};
use crate::strategy::Strategy;
use crate::table::Table;
use crate::{Solution, Value};

/// Every group after a pass, and two passes to end.
const LONGEST_GAME: u32 = 4 * Hand::MAX_GROUPS as u32 + 2;

pub(super) fn solve(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
    helper: usize,
) -> Result<Solution<Move>, Stopped> {
    let mut solver = Solver::new(root, table, meter, helper, Stake::Result);
    let mut solve = |horizon| {
        solver.horizon = horizon;
        // Each question alone is cut far more often than both at once, and the first mostly decides.
        match solver.prove((0, WIN))? {
            (0, _) => solver.prove((LOSS, 0)),
            decided => Ok(decided),
        }
    };
    let horizon = |value| (most_plies < LONGEST_GAME).then_some((most_plies as usize, value));
    // With a horizon, the value is proven if it is the same whoever wins beyond it.
    let (value, best) = solve(horizon(LOSS))?;
    let is_proven = value == WIN || horizon(WIN).is_none() || solve(horizon(WIN))?.0 == value;
    let value = [Value::Loss, Value::Draw, Value::Win][(value - LOSS) as usize];
    Ok(Solution::new(if is_proven { value } else { Value::Unknown }, best, None))
}

/// The margin, and a move that keeps it. Each search asks whether it reaches some number, which
/// at least halves what it can be.
pub(super) fn margin(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    helper: usize,
) -> Result<(i32, Option<Move>), Stopped> {
    let mut solver = Solver::new(root, table, meter, helper, Stake::Margin);
    let (least, mut most) = root.survey().margin_bounds();
    // One less than is certain, so that some search succeeds and shows its move.
    let (mut least, mut best) = (least - 1, None);
    while least < most {
        let goal = (least + most + 1).div_euclid(2);
        match solver.prove((goal - 1, goal))? {
            (found, mv) if found >= goal => (least, best) = (found, mv),
            (found, _) => most = found,
        }
    }
    Ok((least, best))
}

/// Whether the margin of a running game is within `pips` of 0.
pub(super) fn is_close(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    pips: i32,
) -> Result<bool, Stopped> {
    let mut solver = Solver::new(root, table, meter, 0, Stake::Margin);
    let mut reaches = |goal| Ok(solver.prove((goal - 1, goal))?.0 >= goal);
    Ok(!reaches(pips + 1)? && reaches(-pips)?)
}
