//! What the groups in both hands can still do: bounds on the result, and what the network sees.

use hatszog::prelude::*;
use hatszog::{GroupSurvey, Hand, Position};

use super::pips::{Pips, head_start, margin_bounds};
use crate::searchable::Survey;

/// Counts are told apart on a roughly doubling scale.
const GRADES: usize = 8;
const LENGTHS: usize = 4;
const SUMS: usize = 25;
/// Leads beyond this many pips are alike.
const FAR: i32 = 30;
const LEADS: usize = 2 * FAR as usize + 1;
const HAND_SIZES: usize = Hand::MAX_GROUPS + 1;

const BY_ROOM: usize = 0;
const BY_MOVES: usize = BY_ROOM + 2 * LENGTHS * GRADES * GRADES;
const BY_SPACES: usize = BY_MOVES + 2 * SUMS * GRADES;
const BY_LEAD: usize = BY_SPACES + 2 * SUMS * GRADES;
const BY_HAND_SIZES: usize = BY_LEAD + 4 * LEADS;
pub(super) const FEATURES: usize = BY_HAND_SIZES + HAND_SIZES * HAND_SIZES;

#[derive(Clone, Copy, Debug)]
pub struct HandSurvey {
    /// The mover's, then the opponent's.
    sides: [Side; 2],
    /// What the komi adds to the mover's margin.
    head_start: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Side {
    groups: [Group; Hand::MAX_GROUPS],
    group_count: usize,
    pips: Pips,
    /// The pips of the groups that cannot be laid now.
    stuck: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Group {
    length: u8,
    sum: u8,
    moves: u8,
    spaces: u8,
}

#[inline(always)]
fn grade(count: usize) -> u8 {
    const BY_COUNT: [u8; 33] = [
        0, 1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6,
        6, 6, 7,
    ];
    BY_COUNT[count.min(32)]
}

impl HandSurvey {
    #[inline(always)]
    fn empty(position: &Position) -> Self {
        Self { sides: [Side::default(); 2], head_start: head_start(position) }
    }

    #[inline(always)]
    fn add(&mut self, position: &Position, surveyed: GroupSurvey) {
        let side = &mut self.sides[usize::from(surveyed.owner != position.turn())];
        let (length, sum) = (surveyed.group.count() as u8, surveyed.group.sum() as i32);
        let (moves, spaces) = (grade(surveyed.moves), grade(surveyed.spaces));
        side.groups[side.group_count] = Group { length, sum: sum as u8, moves, spaces };
        side.group_count += 1;
        side.pips.held += sum;
        side.stuck += sum * i32::from(moves == 0);
        side.pips.dead += sum * i32::from(spaces == 0);
        side.pips.best = side.pips.best.max(sum * i32::from(moves != 0));
    }

    /// The margin if no more dice were laid.
    pub(super) fn margin(&self) -> i32 {
        self.sides[1].pips.held - self.sides[0].pips.held + self.head_start
    }

    /// The least and the most that the margin can be.
    #[inline]
    pub(super) fn margin_bounds(&self) -> (i32, i32) {
        margin_bounds(self.sides[0].pips, self.sides[1].pips, self.head_start)
    }

    #[inline(always)]
    pub(super) fn for_each_feature(&self, mut visit: impl FnMut(usize)) {
        for (index, side) in self.sides.iter().enumerate() {
            for group in &side.groups[..side.group_count] {
                let [length, sum, moves, spaces] =
                    [group.length - 1, group.sum, group.moves, group.spaces].map(usize::from);
                visit(BY_ROOM + ((index * LENGTHS + length) * GRADES + moves) * GRADES + spaces);
                visit(BY_MOVES + (index * SUMS + sum) * GRADES + moves);
                visit(BY_SPACES + (index * SUMS + sum) * GRADES + spaces);
            }
        }
        let [mine, theirs] = &self.sides;
        let leads = [
            theirs.pips.held - mine.pips.held + mine.pips.best,
            theirs.stuck - mine.stuck,
            theirs.pips.dead - mine.pips.dead,
            theirs.pips.held - theirs.pips.best - mine.pips.held + mine.pips.best,
        ];
        for (index, lead) in leads.into_iter().enumerate() {
            visit(
                BY_LEAD
                    + index * LEADS
                    + ((lead + self.head_start).clamp(-FAR, FAR) + FAR) as usize,
            );
        }
        visit(BY_HAND_SIZES + mine.group_count * HAND_SIZES + theirs.group_count);
    }
}

impl Survey<Position> for HandSurvey {
    /// Inlined, its tables would swell every frame of a search's recursion.
    #[inline(never)]
    fn of(position: &Position) -> Self {
        let mut survey = Self::empty(position);
        position.survey_groups(
            #[inline(always)]
            |group| survey.add(position, group),
        );
        survey
    }

    #[inline]
    fn mover_wins(&self) -> Option<bool> {
        let (least, most) = self.margin_bounds();
        (least > 0 || most < 0).then_some(least > 0)
    }

    #[inline]
    fn is_forcing(&self) -> bool {
        self.sides[0].pips.best == 0
    }
}
