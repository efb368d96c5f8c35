//! How the action space is divided.

use crate::arrangements::Ways;
use crate::layout::Layout;
use crate::{Dice, HexBoard, Mode, Order, Rules};

/// The actions for the groups of one length: by slot, then way, then line.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub(super) length: usize,
    pub(super) first_action: usize,
    pub(super) end: usize,
    /// The ways that pair up with their reverse. Palindromes have numbers of their own after
    /// these, so that reversing a line changes a way's number whatever the hand holds.
    pub(super) paired_ways: usize,
    ways: usize,
    lines: usize,
}

impl Section {
    #[inline(always)]
    pub(super) fn action(&self, slot: usize, way: usize, line: usize) -> usize {
        self.first_action + (slot * self.ways + way) * self.lines + line
    }

    /// The slot, the way and the line.
    #[inline(always)]
    pub(super) fn parts(&self, action: usize) -> (usize, usize, usize) {
        let (within, ways, lines) =
            ((action - self.first_action) as u32, self.ways as u32, self.lines as u32);
        (
            (within / lines / ways) as usize,
            (within / lines % ways) as usize,
            (within % lines) as usize,
        )
    }

    /// The way of a group's arrangement at `index`.
    #[inline(always)]
    pub(super) fn way(&self, ways: Ways, index: usize) -> usize {
        if index < ways.paired { index } else { index - ways.paired + self.paired_ways }
    }

    /// A group's arrangement with the number `way`, if it has one.
    #[inline(always)]
    pub(super) fn arrangement(&self, ways: Ways, way: usize) -> Option<Dice> {
        let (paired, palindromes) = ways.rows.split_at(ways.paired);
        match way.checked_sub(self.paired_ways) {
            None => paired.get(way).copied(),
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
        let paired_ways_and_palindromes = match order {
            Order::Free => [(24, 2), (6, 1), (2, 1), (0, 1)],
            Order::Rolled => [(2, 1), (2, 1), (2, 1), (0, 1)],
        };
        let mut section =
            Section { length: 0, first_action: 0, end: 0, paired_ways: 0, ways: 0, lines: 0 };
        let (mut sections, mut index) = ([section; Dice::MAX], 0);
        while index < Dice::MAX {
            let (length, first_action) = (Dice::MAX - index, section.end);
            let (paired_ways, palindromes) = paired_ways_and_palindromes[index];
            let (ways, lines) = (paired_ways + palindromes, layout.line_count(length));
            let end = first_action + mode.groups_of(length) * ways * lines;
            section = Section { length, first_action, end, paired_ways, ways, lines };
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
