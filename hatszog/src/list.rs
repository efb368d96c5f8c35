//! Listing the legal moves in the order of [`movegen`](crate::movegen), with few branches to guess.

use boardcore::internal::{Runs, with_fast_bits};

use crate::layout::used_words;
use crate::movegen::MAX_ARRANGEMENTS;
use crate::words::{four_at_a_time, is_empty, with_words};
use crate::{Dice, Line, Move, Position};

impl Position {
    #[inline(always)]
    pub(crate) fn list(&self, visit: impl FnMut(&[Move])) {
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            Runs::gather(Move::Pass, visit, #[inline(always)] |runs| self.list_in::<N>(runs));
        }));
    }

    #[inline(always)]
    fn list_in<const N: usize>(&self, runs: &mut Runs<'_, Move, impl FnMut(&[Move])>) {
        // About half of the arrangements fit nowhere, and are dropped first.
        let fits = self.fits::<N>();
        let (mut fitting, mut found) = ([(Dice(0), 0_u16); MAX_ARRANGEMENTS], 0);
        for group in self.hands[self.turn].distinct_groups() {
            let arrangements = self.rules.order().look_up(group);
            for &dice in arrangements.all {
                fitting[found] = (dice, arrangements.length as u16);
                found += usize::from(!is_empty(fits.ends(dice, arrangements.length)));
            }
        }
        for &(dice, length) in &fitting[..found] {
            let ends = fits.ends(dice, length.into());
            for (word, ends) in ends.into_iter().enumerate().take(used_words(N)) {
                let cells = &self.layout().cells[64 * word..][..=64];
                let line = |(first, axis)| Move::Lay(Line { first, axis, dice });
                four_at_a_time(
                    ends >> (length - 1),
                    #[inline(always)]
                    |firsts, count| {
                        runs.room()[..4].copy_from_slice(&firsts.map(|bit| line(cells[bit])));
                        runs.keep(count);
                    },
                );
            }
        }
        if found == 0 && !self.is_over() {
            runs.room()[0] = Move::Pass;
            runs.keep(1);
        }
    }
}
