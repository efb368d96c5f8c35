//! Action numbers and observations. `docs/learning.md` lays both out.

mod observation;
mod sections;

use alloc::vec::Vec;
use core::ops::Range;

use boardcore::Encode;
use boardcore::internal::{clear, with_fast_bits};

use self::sections::Sections;
use crate::layout::WORDS;
use crate::words::{four_at_a_time, nth, with_words};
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
    /// The action that lays `dice` on the first line of its length. Of equal groups, only the
    /// first has actions.
    #[inline(always)]
    fn first_action(&self, dice: Dice) -> Option<usize> {
        let (order, hand) = (self.rules.order(), self.hands[self.turn]);
        let arrangements = order.look_up(dice);
        let section = Sections::of(self.rules).of_length(arrangements.length);
        let slot = hand.find(order.group_of(dice))? - hand.longer_than(arrangements.length);
        Some(section.action(slot, section.number(arrangements, order.index_of(dice)), 0))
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
        self.generate(|mv| self.action_of_legal(mv).into_iter().for_each(&mut visit));
    }

    /// The lines of one arrangement are neighbours in the mask, and are marked four at a time.
    #[inline(always)]
    fn write_mask(&self, mask: &mut [u8]) {
        assert_eq!(mask.len(), Self::action_count(self.rules), "wrong size of mask");
        with_words!(self, N => with_fast_bits(#[inline(always)] || {
            clear(mask);
            let must_pass = self.for_each_fitting::<N>(#[inline(always)] |counted, ends| {
                let first = self.first_action(counted.dice()).expect("the mover holds these dice");
                let lines = &mut mask[first..];
                for (word, &ends) in ends.iter().enumerate() {
                    let line = |bit| self.layout().lines_before(counted.count(), 64 * word + bit);
                    four_at_a_time(ends, #[inline(always)] |ends, _| {
                        ends.into_iter().for_each(|bit| lines[line(bit)] = 1);
                    });
                    // Unused places among the four marked the next word's first action.
                    // That word marks it again if it is legal.
                    lines[line(64)] = 0;
                }
            });
            mask[mask.len() - 1] = must_pass.into();
        }));
    }

    #[inline]
    fn action_of(&self, mv: Move) -> Option<usize> {
        self.allows(mv).then(|| self.action_of_legal(mv))?
    }

    #[inline(always)]
    fn action_of_legal(&self, mv: Move) -> Option<usize> {
        let Move::Lay(line) = mv else { return Some(Sections::of(self.rules).pass()) };
        Some(self.first_action(line.dice)? + self.line_number(line)?)
    }

    #[inline(always)]
    fn move_of(&self, action: usize) -> Option<Move> {
        let (sections, hand) = (Sections::of(self.rules), self.hands[self.turn]);
        let Some(section) = sections.holding(action) else {
            return (action == sections.pass()).then_some(Move::Pass);
        };
        let (slot, arrangement, line) = section.parts(action);
        let held_at = hand.longer_than(section.length) + slot;
        let arrangements = self.rules.order().look_up(hand.at(held_at));
        if arrangements.length != section.length || hand.find(hand.at(held_at)) != Some(held_at) {
            return None;
        }
        Some(Move::Lay(self.numbered_line(section.arrangement(arrangements, arrangement)?, line)))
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
