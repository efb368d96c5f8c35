//! Listing the legal moves in the order of [`movegen`](crate::movegen), with few branches to guess.

use boardcore::internal::{Listed, Runs};

use crate::arrangements::{CountedDice, MOST_PER_GROUP};
use crate::layout::used_words;
use crate::movegen::MAX_ARRANGEMENTS;
use crate::words::{four_at_a_time, is_empty, with_words};
use crate::{Line, Move, Position};

/// How many arrangements are tested at a time. Arrays for a whole hand would take too long to clear.
const BATCH: usize = 16;

impl Listed for Move {
    const BLANK: Self = Self::Pass;
}

impl Position {
    /// `listed` turns a move into what the list holds.
    #[inline(always)]
    pub(crate) fn list<M: Copy>(&self, listed: impl Fn(Move) -> M, runs: &mut impl Runs<M>) {
        let layout = self.layout();
        let must_pass = with_words!(self, N => self.for_each_fitting::<N>(#[inline(always)] |counted, ends| {
            // This is `Position::line`, without counting the dice again, which is slower.
            let dice = counted.dice();
            let firsts = &layout.firsts[counted.count() - 1];
            let ending_at = |bit: usize| {
                let (first, axis) = firsts[bit];
                listed(Move::Lay(Line { first, axis, dice }))
            };
            match write_few(ends, ending_at, runs.room()) {
                Some(count) => runs.keep(count),
                None => write_many(ends, ending_at, runs),
            }
        }));
        runs.room()[0] = listed(Move::Pass);
        runs.keep(must_pass.into());
    }

    /// Calls `visit` with each arrangement that fits, and the ends of its lines. It returns whether
    /// the mover must pass.
    #[inline(always)]
    pub(crate) fn for_each_fitting<const N: usize>(
        &self,
        mut visit: impl FnMut(CountedDice, &[u64]),
    ) -> bool {
        let fits = self.fits::<N>();
        let mut held = [CountedDice::NONE; MAX_ARRANGEMENTS + MOST_PER_GROUP];
        let count = self.write_arrangements(&mut held);
        let mut fitting = [CountedDice::NONE; BATCH];
        let mut their_ends = [[0; N]; BATCH];
        let mut must_pass = !self.is_over();
        for batch in held[..count].chunks(BATCH) {
            // About half of the arrangements fit nowhere, and are dropped first.
            let mut found = 0;
            for &counted in batch {
                let ends = fits.ends(counted.dice(), counted.count());
                fitting[found] = counted;
                their_ends[found] = ends;
                found += usize::from(!is_empty(ends));
            }
            for (&counted, ends) in fitting[..found].iter().zip(&their_ends) {
                visit(counted, &ends[..used_words(N)]);
            }
            must_pass &= found == 0;
        }
        must_pass
    }

    /// Writes the arrangements of all the mover's distinct groups, and counts them.
    #[inline(always)]
    fn write_arrangements(&self, held: &mut [CountedDice]) -> usize {
        let mut count = 0;
        // `distinct_groups` would branch on each repeat. Here the next group overwrites it.
        let mut previous = None;
        for group in self.hands[self.turn].groups() {
            let own = self.rules.order().look_up(group);
            held[count..count + MOST_PER_GROUP].copy_from_slice(own.run);
            count += own.all.len() * usize::from(Some(group) != previous);
            previous = Some(group);
        }
        count
    }
}

/// Writes a move for each bit of `ends`, and counts them. `None` if a word has more than four bits,
/// which is rare. It is faster than `write_many`, since it asks for room only once.
#[inline(always)]
fn write_few<M>(ends: &[u64], ending_at: impl Fn(usize) -> M, room: &mut [M]) -> Option<usize> {
    let mut count = 0;
    for (word, &bits) in ends.iter().enumerate() {
        let lines = bits.count_ones() as usize;
        if lines > 4 {
            return None;
        }
        let mut rest = bits;
        for slot in &mut room[count..count + 4] {
            *slot = ending_at(64 * word + rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
        }
        count += lines;
    }
    Some(count)
}

#[inline(always)]
fn write_many<M: Copy>(ends: &[u64], ending_at: impl Fn(usize) -> M, runs: &mut impl Runs<M>) {
    for (word, &bits) in ends.iter().enumerate() {
        four_at_a_time(
            bits,
            #[inline(always)]
            |four, count| {
                runs.room()[..4].copy_from_slice(&four.map(|bit| ending_at(64 * word + bit)));
                runs.keep(count);
            },
        );
    }
}
