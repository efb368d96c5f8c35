use core::iter;
use core::num::NonZero;
use core::ops::{BitAnd, BitOr, Sub};

use crate::Player;

/// The numbers that each player's groups can have. Some are spare, and the last stands for a pass.
const PER_PLAYER: usize = 16;
pub(super) const NUMBERS: usize = 2 * PER_PLAYER;

/// Some of the [`Groups`](super::Groups), by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GroupSet(u32);

impl GroupSet {
    /// No group.
    pub const EMPTY: Self = Self(0);

    /// The number of `owner`'s first group. The others follow it.
    #[inline(always)]
    pub(super) fn first_of(owner: Player) -> usize {
        PER_PLAYER * owner as usize
    }

    /// Those that `owner` holds.
    #[inline(always)]
    #[must_use]
    pub fn of(self, owner: Player) -> Self {
        Self(self.0 & u32::from(u16::MAX) << Self::first_of(owner))
    }

    /// `owner`'s groups as a table's index, with one bit for each of them.
    #[inline(always)]
    pub(super) fn subset_of(self, owner: Player) -> usize {
        usize::from((self.0 >> Self::first_of(owner)) as u16)
    }

    /// How many there are.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Their numbers, ascending.
    #[inline(always)]
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        iter::from_fn(
            #[inline(always)]
            move || {
                let number = NonZero::new(rest)?.trailing_zeros() as usize;
                rest &= rest - 1;
                Some(number)
            },
        )
    }

    #[inline(always)]
    pub(super) fn insert_if(&mut self, number: usize, condition: bool) {
        self.0 |= u32::from(condition) << number;
    }

    #[inline(always)]
    pub(super) fn without(self, number: usize) -> Self {
        Self(self.0 & !(1 << number))
    }

    /// The groups that stand right after these.
    #[inline(always)]
    pub(super) fn successors(self) -> Self {
        Self(self.0 << 1)
    }
}

impl BitAnd for GroupSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for GroupSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for GroupSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
