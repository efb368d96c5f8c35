//! What the engine wants to know beyond the legal moves. Not part of the public interface.

use core::array;
use core::hash::Hasher;

use boardcore::internal::with_fast_bits;

use crate::room::Fits;
use crate::words::{add_counts, count, with_words};
use crate::{Dice, Player, Position};

/// How one group in a hand stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupSurvey {
    /// Who holds it.
    pub owner: Player,
    /// The group.
    pub group: Dice,
    /// The moves that lay it, were it its owner's turn.
    pub moves: usize,
    /// The lines that take it, touching a die or not. This never grows, so a group with
    /// none stays in the hand.
    pub spaces: usize,
}

impl Position {
    /// Calls `visit` with each group of White's hand and then of Black's.
    #[doc(hidden)]
    #[inline(always)]
    pub fn survey_groups(&self, mut visit: impl FnMut(GroupSurvey)) {
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            let fits = self.fits::<N>();
            for owner in Player::BOTH {
                for group in self.hands[owner].groups() {
                    visit(self.survey_group(&fits, owner, group));
                }
            }
        }));
    }

    #[inline(always)]
    fn survey_group<const N: usize>(
        &self,
        fits: &Fits<N>,
        owner: Player,
        group: Dice,
    ) -> GroupSurvey {
        let (anchored, lines) =
            (fits.anchored(group.count()), &self.layout().ends[group.count() - 1]);
        let (mut moves, mut spaces) = ([0; N], [0; N]);
        for &dice in self.rules.order().arrangements(group) {
            let ends = fits.ends_among(dice, array::from_fn(|word| lines[word]));
            moves = add_counts(moves, array::from_fn(|word| ends[word] & anchored[word]));
            spaces = array::from_fn(|word| spaces[word] | ends[word]);
        }
        GroupSurvey {
            owner,
            group,
            moves: moves.iter().sum::<u64>() as usize,
            spaces: count(spaces),
        }
    }

    /// Feeds `state` what decides the rest of the game, for a search's table.
    ///
    /// It writes only 64-bit words, the same on every platform. Unlike [`Hash`], it leaves out
    /// whose dice lie where, and cells that want a number which nobody holds. Positions that feed
    /// the same under the same rules have the same value.
    #[doc(hidden)]
    #[inline]
    pub fn hash_future(&self, state: &mut impl Hasher) {
        let mut held = 0_u8;
        for group in self.hands[0].groups().chain(self.hands[1].groups()) {
            held |= group.face_set();
        }
        with_words!(self, N => {
            let planes = self.room.as_used_by::<N>(held);
            planes.iter().flatten().for_each(|&word| state.write_u64(word));
        });
        for hand in self.hands {
            state.write_u64(hand.0 as u64);
            state.write_u64((hand.0 >> 64) as u64);
        }
        state.write_u64(
            u64::from(self.passes) << 2 | u64::from(self.dice_laid) << 1 | self.turn as u64,
        );
    }
}
