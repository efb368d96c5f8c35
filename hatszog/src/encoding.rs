//! Action numbers and observations. `docs/learning.md` lays both out.

use alloc::vec::Vec;

use boardcore::Encode;
use boardcore::geometry::Board;
use boardcore::internal::with_fast_bits;

use crate::layout::{Layout, WORDS};
use crate::words::{for_each_bit, nth, with_words};
use crate::{Dice, Face, Game, Hand, HexSymmetry, Line, Move, Order, Position, Rules};

/// The actions for the groups of one length: by slot, then way, then line.
#[derive(Clone, Copy, Default)]
struct Section {
    length: usize,
    first_action: usize,
    slots: usize,
    /// The ways that pair up with their reverse. Palindromes have numbers of their own after
    /// these, so that reversing a line changes a way's number whatever the hand holds.
    paired_ways: usize,
    ways: usize,
    lines: usize,
}

impl Section {
    #[inline(always)]
    fn action(&self, slot: usize, way: usize, line: usize) -> usize {
        self.first_action + (slot * self.ways + way) * self.lines + line
    }

    /// The slot, the way and the line.
    #[inline(always)]
    fn parts(&self, action: usize) -> (usize, usize, usize) {
        let (within, ways, lines) =
            ((action - self.first_action) as u32, self.ways as u32, self.lines as u32);
        (
            (within / lines / ways) as usize,
            (within / lines % ways) as usize,
            (within % lines) as usize,
        )
    }

    #[inline(always)]
    fn end(&self) -> usize {
        self.action(self.slots, 0, 0)
    }

    /// Each arrangement of `group`, with the number of its way.
    #[inline(always)]
    fn ways_of(&self, order: Order, group: Dice) -> impl Iterator<Item = (usize, Dice)> {
        let mut next = 0;
        order.arrangements(group).iter().map(move |&dice| {
            let way = if dice.is_palindrome() { next.max(self.paired_ways) } else { next };
            next = way + 1;
            (way, dice)
        })
    }
}

/// The sections, longest groups first. The pass follows them.
#[inline(always)]
fn sections(rules: Rules) -> [Section; Dice::MAX] {
    let ways = match rules.order() {
        Order::Free => [(24, 2), (6, 1), (2, 1), (0, 1)],
        Order::Rolled => [(2, 1), (2, 1), (2, 1), (0, 1)],
    };
    let (layout, mut first_action) = (Layout::of(rules.board()), 0);
    core::array::from_fn(|index| {
        let (length, (paired_ways, palindromes)) = (Dice::MAX - index, ways[index]);
        let (slots, lines) = (rules.mode().groups_of(length), layout.line_count(length));
        let ways = paired_ways + palindromes;
        let section = Section { length, first_action, slots, paired_ways, ways, lines };
        first_action = section.end();
        section
    })
}

#[inline(always)]
fn pass_action(sections: &[Section; Dice::MAX]) -> usize {
    sections[Dice::MAX - 1].end()
}

/// Each group with its slot: its rank among the hand's groups of that length.
#[inline(always)]
fn slots(hand: Hand) -> impl Iterator<Item = (usize, Dice)> {
    let (mut length, mut slot) = (0, 0);
    hand.groups().map(move |group| {
        slot = if group.count() == length { slot + 1 } else { 0 };
        length = group.count();
        (slot, group)
    })
}

const MOVERS_DIE: usize = 6;
const OPPONENTS_DIE: usize = 7;
const PLAYABLE: usize = 8;
/// From here on, the channels are the same everywhere.
const COLOUR: usize = 9;
const PASSES: usize = 10;
const HANDS: [usize; 2] = [11, 31];
/// By length less one: where a hand's first group of that length starts.
const GROUPS: [usize; Dice::MAX] = [16, 10, 4, 0];
const CHANNELS: usize = 51;

impl Position {
    /// The line with the number `line` among those as long as `dice`.
    #[inline(always)]
    fn numbered_line(&self, dice: Dice, line: usize) -> Line {
        self.line(dice, nth::<WORDS>(self.layout().ends[dice.count() - 1], line))
    }

    fn line_number(&self, line: Line) -> Option<usize> {
        Some(self.layout().lines_before(line.dice.count(), self.end_of(line)?))
    }
}

impl Encode for Position {
    #[inline]
    fn action_count(rules: Rules) -> usize {
        pass_action(&sections(rules)) + 1
    }

    #[inline]
    fn for_each_action(&self, mut visit: impl FnMut(usize)) {
        let (sections, layout) = (sections(self.rules), self.layout());
        let (mut must_pass, mut previous) = (!self.is_over(), None);
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            let fits = self.fits::<N>();
            for (slot, group) in slots(self.hands[self.turn]) {
                if previous.replace(group) == Some(group) {
                    continue;
                }
                let section = &sections[Dice::MAX - group.count()];
                for (way, dice) in section.ways_of(self.rules.order(), group) {
                    let first = section.action(slot, way, 0);
                    for_each_bit(fits.ends(dice, section.length), #[inline(always)] |bit| {
                        must_pass = false;
                        visit(first + layout.lines_before(section.length, bit));
                    });
                }
            }
        }));
        if must_pass {
            visit(pass_action(&sections));
        }
    }

    fn action_of(&self, mv: Move) -> Option<usize> {
        let sections = sections(self.rules);
        let Move::Lay(line) = self.allows(mv).then_some(mv)? else {
            return Some(pass_action(&sections));
        };
        let (order, section) = (self.rules.order(), &sections[Dice::MAX - line.dice.count()]);
        let (slot, group) =
            slots(self.hands[self.turn]).find(|&(_, group)| group == order.group_of(line.dice))?;
        let (way, _) = section.ways_of(order, group).find(|&(_, dice)| dice == line.dice)?;
        Some(section.action(slot, way, self.line_number(line)?))
    }

    #[inline]
    fn move_of(&self, action: usize) -> Option<Move> {
        let sections = sections(self.rules);
        let Some(section) = sections.iter().find(|section| action < section.end()) else {
            return (action == pass_action(&sections)).then_some(Move::Pass);
        };
        let (slot, way, line) = section.parts(action);
        let groups = self.hands[self.turn].groups().filter(|group| group.count() == section.length);
        let group = groups.clone().nth(slot)?;
        // Equal groups are one move, which belongs to the first of their slots.
        if groups.take(slot).any(|earlier| earlier == group) {
            return None;
        }
        let (_, dice) = section.ways_of(self.rules.order(), group).find(|&(its, _)| its == way)?;
        Some(Move::Lay(with_fast_bits(
            #[inline(always)]
            || self.numbered_line(dice, line),
        )))
    }

    fn action_map(rules: Rules, symmetry: HexSymmetry) -> Vec<usize> {
        let empty = Self::empty(rules, [Hand::default(); 2], crate::Player::White);
        let sections = sections(rules);
        let mut map: Vec<usize> = (0..=pass_action(&sections)).collect();
        for section in &sections {
            // Rising faces show whether the symmetry turns a line round.
            let rising = Dice::new(Face::ALL.into_iter().take(section.length));
            for (action, entry) in
                map.iter_mut().enumerate().take(section.end()).skip(section.first_action)
            {
                let (slot, way, line) = section.parts(action);
                let image = rising.and_then(|dice| {
                    empty.numbered_line(dice, line).transformed(rules.board(), symmetry)
                });
                let (image, line) = image
                    .and_then(|image| Some((image, empty.line_number(image)?)))
                    .expect("a symmetry keeps a line on the board");
                let turns_round = Some(image.dice) != rising && way < section.paired_ways;
                *entry = section.action(slot, way ^ usize::from(turns_round), line);
            }
        }
        map
    }

    fn channels(_: Rules) -> usize {
        CHANNELS
    }

    #[inline]
    fn observe(game: &Game, observation: &mut [u8]) {
        let position = game.position();
        let (board, mover) = (position.rules.board(), position.turn);
        let span = usize::from(board.span());
        assert_eq!(observation.len(), span * span * CHANNELS, "wrong size of observation");
        let (grid, _) = observation.as_chunks_mut::<CHANNELS>();

        let mut blank = [0; CHANNELS];
        (blank[COLOUR], blank[PASSES]) = (mover as u8, position.passes);
        for (hand, player) in HANDS.into_iter().zip([mover, !mover]) {
            for (slot, group) in slots(position.hands[player]) {
                let first = hand + GROUPS[group.count() - 1] + slot * group.count();
                blank[first..].iter_mut().zip(group.faces()).for_each(|(at, face)| *at = face.0);
            }
        }
        grid.fill(blank);

        let (layout, marker) = (position.layout(), position.rules.marker());
        for (number, &place) in layout.grid_indices[..board.cell_count()].iter().enumerate() {
            // Without a branch on whether a die is there, which would be guessed wrong.
            let code = usize::from(position.code(number)) ^ (8 * mover as usize);
            grid[usize::from(place)][..=PLAYABLE].copy_from_slice(&CELL_CHANNELS[code % 16]);
        }
        if let Some(marker) = marker {
            grid[board.grid_index(marker)][PLAYABLE] = 0;
        }
    }
}

/// By a cell's face, plus 8 if the die is the opponent's.
static CELL_CHANNELS: [[u8; PLAYABLE + 1]; 16] = {
    let (mut table, mut code) = ([[0; PLAYABLE + 1]; 16], 0);
    while code < 16 {
        table[code][PLAYABLE] = 1;
        if let Some(face) = Face::new(code as u8 % 8) {
            table[code][face.0 as usize - 1] = 1;
            table[code][if code < 8 { MOVERS_DIE } else { OPPONENTS_DIE }] = 1;
        }
        code += 1;
    }
    table
};
