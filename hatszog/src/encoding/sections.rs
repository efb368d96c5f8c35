//! How the action space is divided.

use crate::arrangements::Arrangements;
use crate::layout::Layout;
use crate::{Dice, HexBoard, Mode, Order, Rules};

/// The actions for the groups of one length: by slot, then arrangement, then line.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub(super) length: usize,
    pub(super) first_action: usize,
    pub(super) end: usize,
    /// The arrangements that pair up with their reverse. Palindromes have numbers of their own
    /// after these, so that reversing a line changes its number whatever the hand holds.
    pub(super) paired: usize,
    arrangements: usize,
    lines: usize,
}

impl Section {
    #[inline(always)]
    pub(super) fn action(&self, slot: usize, arrangement: usize, line: usize) -> usize {
        self.first_action + (slot * self.arrangements + arrangement) * self.lines + line
    }

    /// The slot, the arrangement and the line.
    #[inline(always)]
    pub(super) fn parts(&self, action: usize) -> (usize, usize, usize) {
        let (within, arrangements, lines) =
            ((action - self.first_action) as u32, self.arrangements as u32, self.lines as u32);
        (
            (within / lines / arrangements) as usize,
            (within / lines % arrangements) as usize,
            (within % lines) as usize,
        )
    }

    /// The number of a group's arrangement at `index`.
    #[inline(always)]
    pub(super) fn number(&self, arrangements: Arrangements, index: usize) -> usize {
        if index < arrangements.paired { index } else { index - arrangements.paired + self.paired }
    }

    /// A group's arrangement with the number `arrangement`, if it has one.
    #[inline(always)]
    pub(super) fn arrangement(
        &self,
        arrangements: Arrangements,
        arrangement: usize,
    ) -> Option<Dice> {
        let (paired, palindromes) = arrangements.all.split_at(arrangements.paired);
        match arrangement.checked_sub(self.paired) {
            None => paired.get(arrangement).copied(),
            Some(palindrome) => palindromes.get(palindrome).copied(),
        }
    }
}

/// A section for each length, the longest first. The pass follows them.
#[derive(Clone, Copy)]
pub(super) struct Sections(pub(super) [Section; Dice::MAX]);

impl Sections {
    #[inline(always)]
    pub(super) fn of(rules: Rules) -> &'static Self {
        const fn by_order(side: u8, mode: Mode) -> [Sections; 2] {
            [Sections::new(side, mode, Order::Free), Sections::new(side, mode, Order::Rolled)]
        }
        const fn by_mode(side: u8) -> [[Sections; 2]; 2] {
            [by_order(side, Mode::Standard), by_order(side, Mode::Advanced)]
        }
        static BY_SIDE: [[[Sections; 2]; 2]; 3] = [by_mode(4), by_mode(5), by_mode(6)];
        let side = usize::from(rules.board().side());
        &BY_SIDE[side - 4][rules.mode() as usize][rules.order() as usize]
    }

    const fn new(side: u8, mode: Mode, order: Order) -> Self {
        let layout = Layout::of(HexBoard::new(side).unwrap());
        let paired_and_palindromes = match order {
            Order::Free => [(24, 2), (6, 1), (2, 1), (0, 1)],
            Order::Rolled => [(2, 1), (2, 1), (2, 1), (0, 1)],
        };
        let mut section =
            Section { length: 0, first_action: 0, end: 0, paired: 0, arrangements: 0, lines: 0 };
        let (mut sections, mut index) = ([section; Dice::MAX], 0);
        while index < Dice::MAX {
            let (length, first_action) = (Dice::MAX - index, section.end);
            let (paired, palindromes) = paired_and_palindromes[index];
            let (arrangements, lines) = (paired + palindromes, layout.line_count(length));
            let end = first_action + mode.groups_of(length) * arrangements * lines;
            section = Section { length, first_action, end, paired, arrangements, lines };
            sections[index] = section;
            index += 1;
        }
        Self(sections)
    }

    #[inline(always)]
    pub(super) fn of_length(&self, length: usize) -> &Section {
        &self.0[Dice::MAX.wrapping_sub(length) % Dice::MAX]
    }

    /// The section that holds `action`.
    #[inline(always)]
    pub(super) fn holding(&self, action: usize) -> Option<&Section> {
        self.0.get(self.0.iter().filter(|section| section.end <= action).count())
    }

    #[inline(always)]
    pub(super) fn pass(&self) -> usize {
        self.of_length(1).end
    }
}
