//! Action numbers and observations. `docs/learning.md` lays both out.

mod observation;
mod sections;

use alloc::vec::Vec;
use core::ops::Range;

use boardcore::Encode;
use boardcore::internal::with_fast_bits;

use self::sections::Sections;
use crate::layout::WORDS;
use crate::words::{for_each_bit, nth, with_words};
use crate::{Dice, Face, Game, Hand, HexSymmetry, Line, Move, Position, Rules};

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

impl Position {
    /// The mover's groups with their slots. Equal groups are one move, in the first of their slots.
    #[inline(always)]
    fn playable_slots(&self) -> impl Iterator<Item = (usize, Dice)> {
        let mut previous = None;
        slots(self.hands[self.turn])
            .filter(move |&(_, group)| previous.replace(group) != Some(group))
    }

    /// The line with the number `line` among those as long as `dice`.
    #[inline(always)]
    fn numbered_line(&self, dice: Dice, line: usize) -> Line {
        self.line(dice, nth::<WORDS>(self.layout().ends[dice.count() - 1], line))
    }

    #[inline(always)]
    fn line_number(&self, line: Line) -> Option<usize> {
        Some(self.layout().lines_before(line.dice.count(), self.end_of(line)?))
    }
}

impl Encode for Position {
    const SIDED_CHANNELS: &[(Range<usize>, usize)] = observation::SIDED_CHANNELS;

    #[inline]
    fn action_count(rules: Rules) -> usize {
        Sections::of(rules).pass() + 1
    }

    #[inline(always)]
    fn for_each_action(&self, mut visit: impl FnMut(usize)) {
        let (sections, layout) = (Sections::of(self.rules), self.layout());
        let mut must_pass = !self.is_over();
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            let fits = self.fits::<N>();
            for (slot, group) in self.playable_slots() {
                let arrangements = self.rules.order().look_up(group);
                let section = sections.of_length(arrangements.length);
                for (index, &dice) in arrangements.all.iter().enumerate() {
                    for_each_bit(fits.ends(dice, arrangements.length), #[inline(always)] |bit| {
                        must_pass = false;
                        let line = layout.lines_before(arrangements.length, bit);
                        visit(section.action(slot, section.number(arrangements, index), line));
                    });
                }
            }
        }));
        if must_pass {
            visit(sections.pass());
        }
    }

    #[inline]
    fn action_of(&self, mv: Move) -> Option<usize> {
        let sections = Sections::of(self.rules);
        let Move::Lay(line) = self.allows(mv).then_some(mv)? else { return Some(sections.pass()) };
        let group = self.rules.order().group_of(line.dice);
        let (slot, _) = self.playable_slots().find(|&(_, held)| held == group)?;
        let arrangements = self.rules.order().look_up(group);
        let index = arrangements.all.iter().position(|&dice| dice == line.dice)?;
        let section = sections.of_length(arrangements.length);
        Some(section.action(slot, section.number(arrangements, index), self.line_number(line)?))
    }

    #[inline(always)]
    fn move_of(&self, action: usize) -> Option<Move> {
        let sections = Sections::of(self.rules);
        let Some(section) = sections.holding(action) else {
            return (action == sections.pass()).then_some(Move::Pass);
        };
        let (slot, arrangement, line) = section.parts(action);
        let (_, group) = self
            .playable_slots()
            .find(|&(its_slot, group)| (its_slot == slot) & (group.count() == section.length))?;
        let dice = section.arrangement(self.rules.order().look_up(group), arrangement)?;
        Some(Move::Lay(self.numbered_line(dice, line)))
    }

    fn action_map(rules: Rules, symmetry: HexSymmetry) -> Vec<usize> {
        let empty = Self::empty(rules, [Hand::default(); 2], crate::Player::White);
        let mut map: Vec<usize> = (0..Self::action_count(rules)).collect();
        for section in &Sections::of(rules).0 {
            // Rising faces show whether the symmetry turns a line round.
            let rising = Dice::new(Face::ALL.into_iter().take(section.length));
            for entry in &mut map[section.first_action..section.end] {
                let (slot, arrangement, line) = section.parts(*entry);
                let image = rising.and_then(|dice| {
                    empty.numbered_line(dice, line).transformed(rules.board(), symmetry)
                });
                let (image, line) = image
                    .and_then(|image| Some((image, empty.line_number(image)?)))
                    .expect("a symmetry keeps a line on the board");
                let turns_round = Some(image.dice) != rising && arrangement < section.paired;
                *entry = section.action(slot, arrangement ^ usize::from(turns_round), line);
            }
        }
        map
    }

    fn channels(_: Rules) -> usize {
        observation::CHANNELS
    }

    #[inline(always)]
    fn observe(game: &Game, observation: &mut [u8]) {
        game.position().write_observation(observation);
    }
}
