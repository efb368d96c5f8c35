//! Listing the legal moves in the order of [`movegen`](crate::movegen), with few branches to guess.

use boardcore::internal::{Runs, with_fast_bits};

use crate::arrangements::Arrangements;
use crate::layout::used_words;
use crate::movegen::MAX_ARRANGEMENTS;
use crate::words::{four_at_a_time, is_empty, with_words};
use crate::{Dice, Line, Move, Position};

/// An arrangement that fits somewhere.
#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    pub(crate) dice: Dice,
    pub(crate) length: u8,
    /// Where its group stands in the hand.
    #[cfg_attr(not(feature = "encoding"), allow(dead_code))]
    pub(crate) held_at: u8,
}

impl Position {
    #[inline(always)]
    pub(crate) fn list<M: Copy + From<Move>>(&self, visit: impl FnMut(&[M])) {
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            Runs::gather(Move::Pass.into(), visit, #[inline(always)] |runs| self.list_in::<N, M>(runs));
        }));
    }

    #[inline(always)]
    fn list_in<const N: usize, M: Copy + From<Move>>(
        &self,
        runs: &mut Runs<'_, M, impl FnMut(&[M])>,
    ) {
        let must_pass = self.for_each_word::<N>(
            #[inline(always)]
            |Fitting { dice, length, .. }, word, ends| {
                let cells = &self.layout().cells[64 * word..][..=64];
                let line = |(first, axis)| M::from(Move::Lay(Line { first, axis, dice }));
                four_at_a_time(
                    ends >> (length - 1),
                    #[inline(always)]
                    |firsts, count| {
                        runs.room()[..4].copy_from_slice(&firsts.map(|bit| line(cells[bit])));
                        runs.keep(count);
                    },
                );
            },
        );
        runs.room()[0] = Move::Pass.into();
        runs.keep(must_pass.into());
    }

    /// Calls `visit` with each arrangement that fits, and each word of the ends of its lines.
    /// It returns whether the mover must pass.
    #[inline(always)]
    pub(crate) fn for_each_word<const N: usize>(
        &self,
        mut visit: impl FnMut(Fitting, usize, u64),
    ) -> bool {
        // About half of the arrangements fit nowhere, and are dropped first.
        let fits = self.fits::<N>();
        let mut fitting = [Fitting { dice: Dice(0), length: 0, held_at: 0 }; MAX_ARRANGEMENTS];
        let mut their_ends = [[0; N]; MAX_ARRANGEMENTS];
        let mut found = 0;
        for (held_at, group) in self.hands[self.turn].distinct_places() {
            let Arrangements { all, length, .. } = self.rules.order().look_up(group);
            for &dice in all {
                let ends = fits.ends(dice, length);
                fitting[found] = Fitting { dice, length: length as u8, held_at: held_at as u8 };
                their_ends[found] = ends;
                found += usize::from(!is_empty(ends));
            }
        }
        for (&fitting, ends) in fitting[..found].iter().zip(&their_ends) {
            for (word, &ends) in ends[..used_words(N)].iter().enumerate() {
                visit(fitting, word, ends);
            }
        }
        found == 0 && !self.is_over()
    }
}
