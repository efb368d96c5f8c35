//! What can still happen in a position, for a solver. Not part of the public interface.

use core::array;

use boardcore::internal::with_fast_bits;

use crate::arrangements::Arrangements;
use crate::layout::used_words;
use crate::survey::GroupSurvey;
use crate::words::{count, with_words};
use crate::{Dice, Hand, Player, Position};

const GROUPS: usize = 2 * Hand::MAX_GROUPS;

/// What is certain about the rest of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Future {
    /// Positions with the same key under the same rules have the same future.
    pub key: u64,
    /// For each player, the pips that can never be laid.
    pub dead: [u32; 2],
}

impl Position {
    /// Calls `visit` as [`survey_groups`](Self::survey_groups) does, except that a number of moves
    /// above 0 is an estimate.
    #[doc(hidden)]
    #[inline(always)]
    pub fn future(&self, visit: impl FnMut(GroupSurvey)) -> Future {
        with_words!(self, N => with_fast_bits(#[inline(always)] || self.future_in::<N>(visit)))
    }

    #[inline(always)]
    fn future_in<const N: usize>(&self, mut visit: impl FnMut(GroupSurvey)) -> Future {
        let fits = self.fits::<N>();
        let (mut reach, mut dead) = (Reach { faces: 0, cells: [0; N] }, [0; 2]);
        let (mut waiting, mut waiting_count) = ([(Player::White, Dice(0)); GROUPS], 0);
        let spaces_of = |group: Dice| {
            let Arrangements { all, length, .. } = self.rules.order().look_up(group);
            let lines = array::from_fn(|word| self.layout().ends[(length - 1) % Dice::MAX][word]);
            let mut spaces = [0; N];
            for &dice in all {
                let ends = fits.ends_among(dice, lines);
                spaces = array::from_fn(|word| spaces[word] | ends[word]);
            }
            (spaces, length, all.len())
        };
        for owner in Player::BOTH {
            for group in self.hands[owner].groups() {
                let (spaces, length, arrangements) = spaces_of(group);
                let anchored = fits.anchored(length);
                let lines = count::<N>(array::from_fn(|word| spaces[word] & anchored[word]));
                // A line that touches a die takes about a sixth of the other arrangements too.
                let moves = lines * (arrangements + 5) / 6;
                visit(GroupSurvey { owner, group, moves, spaces: count(spaces) });
                if lines > 0 {
                    reach.add(group, length, spaces);
                } else {
                    dead[owner] += group.sum();
                    waiting[waiting_count % GROUPS] = (owner, group);
                    waiting_count += usize::from(count(spaces) > 0);
                }
            }
        }
        // A group without a move gets one only beside a new die that shows one of its numbers.
        while let Some(index) = waiting[..waiting_count]
            .iter()
            .position(|(_, group)| group.face_set() & reach.faces != 0)
        {
            let (owner, group) = waiting[index];
            let (spaces, length, _) = spaces_of(group);
            reach.add(group, length, spaces);
            dead[owner] -= group.sum();
            waiting_count -= 1;
            waiting[index] = waiting[waiting_count];
        }
        Future { key: self.key_within(reach.cells), dead }
    }

    /// A key of the hands, the turn, and what these `cells` take. Its products do not wait for each
    /// other, as those of a hasher would.
    #[inline(always)]
    fn key_within<const N: usize>(&self, cells: [u64; N]) -> u64 {
        let (mut sum, mut salt) = (0_u64, 0x243f_6a88_85a3_08d3_u64);
        let mut salted = |word: u64| {
            salt = (salt ^ salt >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            u128::from(word ^ salt)
        };
        let mut add = |one: u64, other: u64| {
            let product = salted(one) * salted(other);
            sum = sum.wrapping_add(product as u64 ^ (product >> 64) as u64);
        };
        for [one, other] in self.room.within(cells).as_chunks().0 {
            one.iter().zip(other).take(used_words(N)).for_each(|(&one, &other)| add(one, other));
        }
        self.hands.iter().for_each(|hand| add(hand.0 as u64, (hand.0 >> 64) as u64));
        add(self.turn_word(), 0);
        sum
    }
}

/// The numbers that may yet be laid, and the cells that they may cover.
struct Reach<const N: usize> {
    faces: u8,
    cells: [u64; N],
}

impl<const N: usize> Reach<N> {
    #[inline(always)]
    fn add(&mut self, group: Dice, length: usize, ends: [u64; N]) {
        self.faces |= group.face_set();
        for place in 0..Dice::MAX {
            self.cells =
                array::from_fn(|word| self.cells[word] | ends[word] >> place.min(length - 1));
        }
    }
}
