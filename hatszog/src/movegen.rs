//! Which moves are legal: by group, arrangement and line, or else a pass.

use core::array;

use boardcore::internal::with_fast_bits;

use crate::layout::Layout;
use crate::room::Fits;
use crate::words::{count, for_each_bit, nth, with_words};
use crate::{Dice, Line, Mode, Move, Player, Position};

/// The most arrangements of one hand, rounded up to whole vectors.
pub(crate) const MAX_ARRANGEMENTS: usize = (24 + 2 * 6 + 3 * 2 + 4_usize).next_multiple_of(16);

impl Position {
    #[inline(always)]
    pub(crate) fn is_over(&self) -> bool {
        self.passes == 2
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &'static Layout {
        Layout::of(self.rules.board())
    }

    /// The cells of which a line must cover one.
    #[inline(always)]
    pub(crate) fn anchors<const N: usize>(&self) -> [u64; N] {
        let layout = self.layout();
        let mut anchors = self.room.touched();
        match self.rules.mode() {
            _ if self.dice_laid => {}
            Mode::Standard => {
                let centre = layout.place(self.rules.board().middle());
                anchors = array::from_fn(|word| centre.map_or(0, |place| place.own[word]));
            }
            Mode::Advanced => anchors = [u64::MAX; N],
        }
        anchors
    }

    #[inline(always)]
    pub(crate) fn fits<const N: usize>(&self) -> Fits<N> {
        Fits::new(self.layout(), &self.room, self.anchors())
    }

    /// The line of `dice` that ends at `bit`.
    #[inline(always)]
    pub(crate) fn line(&self, dice: Dice, bit: usize) -> Line {
        let (first, axis) = self.layout().firsts[dice.count() - 1][bit];
        Line { first, axis, dice }
    }

    /// The bit at which `line` would end.
    #[inline(always)]
    pub(crate) fn end_of(&self, line: Line) -> Option<usize> {
        let first = self.layout().place(line.first)?.bit[line.axis as usize];
        Some(usize::from(first) + line.dice.count() - 1)
    }

    #[inline(always)]
    pub(crate) fn generate(&self, mut visit: impl FnMut(Move)) {
        let mut must_pass = !self.is_over();
        with_words!(self, N => {
            let fits = self.fits::<N>();
            for group in self.hands[self.turn].distinct_groups() {
                let arrangements = self.rules.order().look_up(group);
                for &dice in arrangements.all {
                    for_each_bit(fits.ends(dice, arrangements.length), #[inline(always)] |bit| {
                        must_pass = false;
                        visit(Move::Lay(self.line(dice, bit)));
                    });
                }
            }
        });
        if must_pass {
            visit(Move::Pass);
        }
    }

    #[inline(always)]
    pub(crate) fn count_lines(&self, player: Player) -> usize {
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            let (fits, mut lines) = (self.fits::<N>(), [0; N]);
            for group in self.hands[player].distinct_groups() {
                let arrangements = self.rules.order().look_up(group);
                lines = match arrangements.length {
                    1 => fits.add_lines::<1>(arrangements.all, lines),
                    2 => fits.add_lines::<2>(arrangements.all, lines),
                    3 => fits.add_lines::<3>(arrangements.all, lines),
                    _ => fits.add_lines::<4>(arrangements.all, lines),
                };
            }
            lines.iter().sum::<u64>() as usize
        }))
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        if self.is_over() { 0 } else { self.count_lines(self.turn).max(1) }
    }

    /// The move whose index `choose` gives for the number of moves.
    #[inline(always)]
    pub(crate) fn pick(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        if self.is_over() {
            return None;
        }
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            let fits = self.fits::<N>();
            let (mut arrangements, mut first_indices) = ([Dice(0); MAX_ARRANGEMENTS], [u16::MAX; MAX_ARRANGEMENTS]);
            let (mut used, mut lines) = (0, 0);
            for group in self.hands[self.turn].distinct_groups() {
                let own = self.rules.order().look_up(group);
                for &dice in own.all {
                    (arrangements[used], first_indices[used]) = (dice, lines as u16);
                    lines += count(fits.ends(dice, own.length));
                    used += 1;
                }
            }
            let index = choose(lines.max(1));
            if index >= lines {
                return (index == 0).then_some(Move::Pass);
            }
            let begun = first_indices.iter().map(|&first| u16::from(first <= index as u16));
            let chosen = usize::from(begun.sum::<u16>()) - 1;
            let ends = fits.ends(arrangements[chosen], arrangements[chosen].count());
            Some(Move::Lay(self.line(arrangements[chosen], nth(ends, index - usize::from(first_indices[chosen])))))
        }))
    }

    /// Whether `player` holds a group that fits anywhere.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// assert!(position.can_lay(Player::Black));
    /// assert!(!position.can_lay(Player::White)); // A 1 cannot touch the 6.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_lay(&self, player: Player) -> bool {
        self.count_lines(player) > 0
    }

    #[inline(always)]
    pub(crate) fn allows(&self, mv: Move) -> bool {
        let Move::Lay(line) = mv else { return !self.is_over() && !self.can_lay(self.turn) };
        let Some(bit) = self.end_of(line) else { return false };
        let fits = with_words!(self, N => {
            let ends = self.fits::<N>().ends(line.dice, line.dice.count());
            ends.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
        });
        fits && self.hands[self.turn].find(self.rules.order().group_of(line.dice)).is_some()
    }
}
