use boardcore::internal::with_fast_bits;

use super::group_set::NUMBERS;
use super::{Future, GroupSet, Groups};
use crate::movegen::MAX_ARRANGEMENTS;
use crate::words::{for_each_bit, with_words};
use crate::{Dice, Move, Order, Position};

/// The arrangements of both hands fit, with one to spare for a pass.
const ARRANGEMENTS: usize = 2 * MAX_ARRANGEMENTS;
/// More than the bits of any layout.
const BITS: usize = 512;

/// One order in which to lay a group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrangement {
    pub(super) dice: Dice,
    /// The number of its group.
    pub(super) group: u8,
}

/// The arrangements of every group, one group after the other.
#[derive(Clone, Debug)]
pub(super) struct NumberedArrangements {
    all: [Arrangement; ARRANGEMENTS],
    /// By a group's number: where its own begin.
    firsts: [u8; NUMBERS],
}

impl NumberedArrangements {
    pub(super) fn new(order: Order, groups: &[Dice; NUMBERS]) -> Self {
        let pass = Arrangement { dice: Dice(0), group: NUMBERS as u8 - 1 };
        let mut all = [pass; ARRANGEMENTS];
        let mut firsts = [0; NUMBERS];
        let mut used = 0;
        for (number, &group) in groups.iter().enumerate() {
            firsts[number] = used as u8;
            for &dice in order.arrangements(group) {
                all[used] = Arrangement { dice, group: number as u8 };
                used += 1;
            }
        }
        Self { all, firsts }
    }

    #[inline(always)]
    pub(super) fn of(&self, step: Step) -> Arrangement {
        self.all[usize::from(step.0) / BITS]
    }
}

/// A legal move, as an arrangement's number and the last bit of its line. That is quicker to list
/// than a [`Move`], but means something only beside its [`Groups`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(u16);

impl Step {
    /// The pass, which is the same step in every position.
    pub const PASS: Self = Self::new(ARRANGEMENTS - 1, 0);

    #[inline(always)]
    const fn new(arrangement: usize, last_bit: usize) -> Self {
        Self((arrangement * BITS + last_bit) as u16)
    }

    #[inline(always)]
    pub(super) fn last_bit(self) -> usize {
        usize::from(self.0) % BITS
    }
}

impl Groups {
    /// The move that a step in `position` stands for.
    #[inline(always)]
    pub fn move_of(&self, position: &Position, step: Step) -> Move {
        if step == Step::PASS {
            return Move::Pass;
        }
        Move::Lay(position.line(self.arrangements.of(step).dice, step.last_bit()))
    }

    /// Calls `visit` with each legal move of a running game. The longest lines come first.
    #[inline(always)]
    pub fn for_each_step(&self, position: &Position, future: &Future, mut visit: impl FnMut(Step)) {
        let playable = future.playable.of(position.turn);
        if playable == GroupSet::EMPTY {
            return visit(Step::PASS);
        }
        let distinct = playable - (playable.successors() & self.repeats);
        with_words!(position, N => with_fast_bits(#[inline(always)] || {
            let fits = position.fits::<N>();
            for number in distinct.numbers() {
                let shape = self.shape(number);
                let first = usize::from(self.arrangements.firsts[number]);
                for index in first..first + usize::from(shape.arrangements) {
                    let ends = fits.ends(self.arrangements.all[index].dice, shape.length.into());
                    for_each_bit(ends, #[inline(always)] |bit| visit(Step::new(index, bit)));
                }
            }
        }));
    }
}
