//! Proves a position's value or margin by alpha-beta to the end of the game.
//!
//! The network only orders the moves. What is cut is cut by certain bounds, symmetry or the table.

use boardcore::geometry::Board;
use boardcore::{Position as _, Symmetric, hash_words};
use hatszog::{Hand, Move, Position};

use super::survey::HandSurvey;
use crate::budget::{Meter, Stopped};
use crate::ordering::{Candidate, Ordering, take_best};
use crate::strategy::{Strategy, Survey};
use crate::table::{Bound, Entry, Table};
use crate::{Solution, Value};

const WIN: i32 = 1;
const LOSS: i32 = -1;
/// From this many live groups, judging every move costs less than a poor order does.
const JUDGE_FROM: usize = 5;
/// Only the first few plies leave a position symmetric.
const SYMMETRIC_PLIES: usize = 3;
/// Every group after a pass, and two passes to end.
const LONGEST_GAME: u32 = 4 * Hand::MAX_GROUPS as u32 + 2;

pub(super) fn solve(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
    helper: usize,
) -> Result<Solution<Move>, Stopped> {
    let mut solver = Solver::new(table, meter, helper, Stake::Result);
    let mut solve = |horizon| {
        solver.horizon = horizon;
        solver.try_moves(root, &root.survey(), 0, (LOSS, WIN), 0)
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
    let (mut solver, survey) = (Solver::new(table, meter, helper, Stake::Margin), root.survey());
    let (least, mut most) = survey.margin_bounds();
    // One less than is certain, so that some search succeeds and shows its move.
    let (mut least, mut best) = (least - 1, None);
    while least < most {
        let goal = (least + most + 1).div_euclid(2);
        match solver.try_moves(root, &survey, 0, (goal - 1, goal), best.map_or(0, u32::from))? {
            (found, mv) if found >= goal => (least, best) = (found, mv),
            (found, _) => most = found,
        }
    }
    Ok((least, best))
}

/// Whether the margin is within `pips` of 0.
pub(super) fn is_close(
    root: &Position,
    table: &Table,
    meter: &mut Meter<'_>,
    pips: i32,
) -> Result<bool, Stopped> {
    let mut solver = Solver::new(table, meter, 0, Stake::Margin);
    let mut reaches = |goal| Ok(solver.value(root, 0, (goal - 1, goal))? >= goal);
    Ok(!reaches(pips + 1)? && reaches(-pips)?)
}

/// What both players make the most of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stake {
    /// A loss, a draw or a win.
    Result,
    Margin,
}

impl Stake {
    /// The least and the most that the mover can get.
    #[inline]
    fn bounds(self, position: &Position, survey: &HandSurvey) -> (i32, i32) {
        let value = |mover_wins| if mover_wins { WIN } else { LOSS };
        let exactly = |value| (value, value);
        match (self, position.outcome()) {
            (Self::Result, Some(outcome)) => {
                exactly(outcome.winner.map_or(0, |winner| value(winner == position.turn())))
            }
            (Self::Result, None) => survey.mover_wins().map(value).map_or((LOSS, WIN), exactly),
            (Self::Margin, Some(_)) => exactly(survey.margin()),
            (Self::Margin, None) => survey.margin_bounds(),
        }
    }
}

struct Solver<'a, 'b> {
    table: &'a Table,
    meter: &'a mut Meter<'b>,
    ordering: Ordering,
    candidates: Vec<Candidate<Move>>,
    helper: usize,
    stake: Stake,
    /// The last ply to look at, and what the root's mover is taken to get in a game still open there.
    horizon: Option<(usize, i32)>,
}

impl<'a, 'b> Solver<'a, 'b> {
    fn new(table: &'a Table, meter: &'a mut Meter<'b>, helper: usize, stake: Stake) -> Self {
        let ordering = Ordering::new(Position::HISTORY_SLOTS);
        Self { table, meter, ordering, candidates: Vec::new(), helper, stake, horizon: None }
    }

    fn value(
        &mut self,
        position: &Position,
        ply: usize,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        self.meter.tick()?;
        let survey = position.survey();
        match self.stake.bounds(position, &survey) {
            (least, most) if least >= beta || least == most => return Ok(least),
            (_, most) if most <= alpha => return Ok(most),
            _ => {}
        }
        // No key depends on the root, so that one table serves a whole line.
        let key = match self.horizon {
            None if self.stake == Stake::Margin => !position.key(),
            None => position.key(),
            Some((last, value)) => {
                let value = if ply.is_multiple_of(2) { value } else { -value };
                if ply >= last {
                    return Ok(value);
                }
                hash_words([position.key(), (last - ply) as u64, value as u64])
            }
        };
        let stored = self.table.probe(key);
        if let Some(entry) = stored
            && entry.bound.settles(entry.score.into(), alpha, beta)
        {
            return Ok(entry.score.into());
        }
        let first = stored.map_or(0, |entry| entry.best);
        let (value, best) = self.try_moves(position, &survey, ply, (alpha, beta), first)?;
        let is_extreme = self.stake == Stake::Result && value != 0;
        let bound = if is_extreme { Bound::Exact } else { Bound::of(value, alpha, beta) };
        let (best, depth) = (best.map_or(0, u32::from), survey.live_groups() as u8);
        self.table.store(key, Entry { best, score: value as i16, bound, depth });
        Ok(value)
    }

    fn try_moves(
        &mut self,
        position: &Position,
        survey: &HandSurvey,
        ply: usize,
        (alpha, beta): (i32, i32),
        first: u32,
    ) -> Result<(i32, Option<Move>), Stopped> {
        let (base, work) = (self.candidates.len(), survey.live_groups());
        self.list(position, ply, first);
        if ply < SYMMETRIC_PLIES {
            self.drop_mirror_images(position, base);
        }
        if work >= JUDGE_FROM && self.candidates.len() > base + 1 {
            self.judge(position, base, ply, (alpha, beta))?;
        }

        let (mut best_value, mut best) = (-i32::MAX, None);
        for index in base..self.candidates.len() {
            let mv = take_best(&mut self.candidates[index..]);
            let mut next = *position;
            next.play_unchecked(mv);
            let value = -self.value(&next, ply + 1, (-beta, -alpha.max(best_value)))?;
            if value > best_value {
                (best_value, best) = (value, Some(mv));
            }
            if value >= beta {
                self.ordering.reward(position, &self.candidates[base..=index], ply, work as i32);
                break;
            }
        }
        self.candidates.truncate(base);
        Ok((best_value, best))
    }

    /// Not inlined, like the other steps with large tables, so that the recursion's frames stay small.
    #[inline(never)]
    fn list(&mut self, position: &Position, ply: usize, first: u32) {
        position
            .for_each_move(|mv| self.candidates.push(self.ordering.rate(position, mv, ply, first)));
    }

    #[inline(never)]
    fn drop_mirror_images(&mut self, position: &Position, base: usize) {
        let symmetries = position.board().symmetries().skip(1);
        let own: Vec<_> = symmetries.filter(|&by| position.transformed(by) == *position).collect();
        let mut candidates = self.candidates.split_off(base);
        candidates.retain(|candidate| {
            let mut images = own.iter().filter_map(|&by| position.transform_move(candidate.mv, by));
            images.all(|image| u32::from(candidate.mv) <= u32::from(image))
        });
        self.candidates.append(&mut candidates);
    }

    /// Rates each move by the position after it, and stops at one that is evidently enough.
    #[inline(never)]
    fn judge(
        &mut self,
        position: &Position,
        base: usize,
        ply: usize,
        (alpha, beta): (i32, i32),
    ) -> Result<(), Stopped> {
        for candidate in &mut self.candidates[base..] {
            self.meter.tick()?;
            let mut next = *position;
            next.play_unchecked(candidate.mv);
            let survey = next.survey();
            let goal = if self.stake == Stake::Margin { beta } else { 0 };
            match self.stake.bounds(&next, &survey) {
                (_, most) if -most >= beta => {
                    candidate.rating = i32::MAX;
                    break;
                }
                (least, most) if least == most || -least <= alpha => candidate.rating = i32::MIN,
                _ => candidate.rating -= 128 * next.evaluate(&survey.ahead_by(goal)),
            }
            if self.helper > 0 && ply < 6 {
                let noise = hash_words([self.helper as u64, u32::from(candidate.mv).into()]) as i16;
                candidate.rating = candidate.rating.saturating_add(i32::from(noise) / 2);
            }
        }
        Ok(())
    }
}
