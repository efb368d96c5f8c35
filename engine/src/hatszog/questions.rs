//! What the solver is asked: a position's value, its margin, or whether that is close.

use hatszog::{Move, Position};

use super::look::{DRAW, WIN, least_worth, margin_of};
use super::solver::{Found, LONGEST_GAME, Progress, Solver};
use super::survey::HandSurvey;
use crate::Score;
use crate::budget::{Meter, Stopped};
use crate::searchable::{Proving, Survey};
use crate::table::Table;

/// More than any worth, either way.
const ANY_WORTH: i32 = 1000;

/// The pips by which the question about a margin first moves. Each later move is half as far, down to 1.
const FIRST_STRIDE: i32 = 8;
/// The nodes for the first question about a margin.
const FIRST_SPELL: u64 = 3_000;
/// An open question moves up only if reaching its goal seems this many times cheaper than missing it.
/// A goal that is too high is costly, since every move then needs a proof.
const CAUTION: f32 = 50.0;

/// The nodes for each round of work on whether a margin is close. The first only asks the network.
const ROUNDS: [u64; 6] = [0, 2_000, 8_000, 40_000, 150_000, 400_000];
/// A close margin whose proof seems to cost more is passed over for an easier one.
const TOO_HARD: f32 = 1_000_000.0;

/// Works on `goal` for about so many nodes, or to the end if the plies are limited. `None` if the
/// answer depends on what comes after those plies.
fn ask(
    solver: &mut Solver<'_, '_>,
    goal: i32,
    nodes: u64,
    most_plies: u32,
) -> Result<Option<Progress>, Stopped> {
    if most_plies >= LONGEST_GAME {
        return solver.work_on(goal, nodes).map(Some);
    }
    // A goal is surely reached if the mover reaches it though every open game counts as lost.
    // It is surely missed if the mover misses it though every open game counts as won.
    let at_worst = solver.prove_within(goal, most_plies as usize, -ANY_WORTH)?;
    if at_worst.worth >= goal {
        return Ok(Some(Progress::Proven(at_worst)));
    }
    let at_best = solver.prove_within(goal, most_plies as usize, ANY_WORTH)?;
    Ok((at_best.worth < goal).then_some(Progress::Proven(at_best)))
}

pub(super) fn solve(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
) -> Proving<Score, Move> {
    let mut solver = Solver::new(root, table, meter);
    let mut answer = ask(&mut solver, WIN, u64::MAX, most_plies)?;
    if let Some(Progress::Proven(Found { worth: DRAW, .. })) = answer {
        answer = ask(&mut solver, DRAW, u64::MAX, most_plies)?;
    }
    let Some(Progress::Proven(Found { worth, best })) = answer else { return Ok(None) };
    let score = match worth {
        WIN.. => Score::Win { plies: None },
        DRAW => Score::Draw,
        _ => Score::Loss { plies: None },
    };
    Ok(Some((score, best.map(|step| solver.move_of(step)))))
}

/// The margin, and a move that keeps it.
///
/// It takes two proofs: that a margin is reached, and that the next is not. Any other proof is
/// wasted, so the question moves up and down between spells of work that grow longer.
pub(super) fn margin(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
) -> Proving<i32, Move> {
    let mut solver = Solver::new(root, table, meter);
    let (least, mut most) = HandSurvey::of(root).margin_bounds();
    // One less than is certain, so that some search succeeds and shows its move.
    let (mut least, mut best) = (least - 1, None);
    let mut margin = (least + most) / 2;
    let mut stride = FIRST_STRIDE;
    let mut nodes = FIRST_SPELL;
    while least < most {
        margin = margin.clamp(least + 1, most);
        let goal = least_worth(margin);
        let goes_up = match ask(&mut solver, goal, nodes, most_plies)? {
            Some(Progress::Proven(found)) if found.worth >= goal => {
                least = margin_of(found.worth);
                best = found.best;
                true
            }
            Some(Progress::Proven(found)) => {
                most = margin_of(found.worth);
                false
            }
            Some(Progress::Open(costs, _)) => {
                nodes = nodes.saturating_add(nodes / 4);
                costs.reach * CAUTION < costs.miss
            }
            None => return Ok(None),
        };
        margin += if goes_up { stride } else { -stride };
        stride = (stride / 2).max(1);
    }
    Ok(Some((least, best.map(|step| solver.move_of(step)))))
}

/// Whether the margin of a running game is within `pips` of 0, or `None` if that is too hard to
/// tell. A yes is proven, but a no may be a guess.
pub(super) fn is_close(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    pips: i32,
) -> Result<Option<bool>, Stopped> {
    let mut solver = Solver::new(root, table, meter);
    // Each goal, with whether a close margin reaches it.
    let goals = [(least_worth(pips + 1), false), (least_worth(-pips), true)];
    for nodes in ROUNDS {
        let mut cost_left = 0.0;
        for (goal, must_be_reached) in goals {
            let (is_reached, cost) = match solver.work_on(goal, nodes)? {
                Progress::Proven(found) => (found.worth >= goal, 0.0),
                Progress::Open(costs, _) => (costs.reach < costs.miss, costs.reach.min(costs.miss)),
            };
            if is_reached != must_be_reached {
                return Ok(Some(false));
            }
            cost_left += cost;
        }
        if cost_left == 0.0 {
            return Ok(Some(true));
        }
        if cost_left > TOO_HARD {
            break;
        }
    }
    Ok(None)
}
