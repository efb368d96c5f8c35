use alloc::boxed::Box;
use alloc::vec;

use boardcore::hash_words;
use boardcore::internal::with_fast_bits;

use super::group_set::{GroupSet, NUMBERS};
use super::{Future, Step};
use crate::words::{for_each_bit, with_words};
use crate::{Dice, Move, Player, Position};

/// The groups of both hands in one position, and so in every position after it.
#[derive(Clone, Debug)]
pub struct Groups {
    /// By number. A spare number has no dice.
    pub(super) dice: [Dice; NUMBERS],
    /// By number. Equal groups of one player have the same key, whatever their numbers.
    pub(super) keys: [u64; NUMBERS],
    /// By number.
    shapes: [Shape; NUMBERS],
    /// By length less one.
    pub(super) of_length: [GroupSet; Dice::MAX],
    /// Those that are equal to the group before them.
    repeats: GroupSet,
    /// By player, for every set of that player's groups.
    totals: [Box<[Totals]>; 2],
}

/// What stays the same about a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its number of dice.
    pub length: u8,
    /// Their sum.
    pub pips: u8,
    /// The distinct orders in which to lay it.
    pub arrangements: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    pips: u8,
    /// Those of the largest group.
    most_pips: u8,
    /// The groups of either player that share a face with any of these.
    related: GroupSet,
}

impl Groups {
    /// Numbers the groups of `root`.
    pub fn new(root: &Position) -> Self {
        let mut dice = [Dice(0); NUMBERS];
        let mut keys = [0; NUMBERS];
        let mut of_length = [GroupSet::EMPTY; Dice::MAX];
        let mut repeats = GroupSet::EMPTY;
        for owner in Player::BOTH {
            for (number, group) in (GroupSet::first_of(owner)..).zip(root.hands[owner].groups()) {
                dice[number] = group;
                keys[number] = hash_words([owner as u64, group.0.into()]);
                of_length[group.count() - 1].insert_if(number, true);
                repeats.insert_if(number, number > 0 && dice[number - 1] == group);
            }
        }
        let totals = root.hands.map(|hand| totals(hand.groups(), &dice));
        let shapes = dice.map(|group| Shape {
            length: group.count() as u8,
            pips: group.sum() as u8,
            arrangements: root.rules.order().arrangements(group).len() as u8,
        });
        Self { dice, keys, shapes, of_length, repeats, totals }
    }

    /// Of the group with this number.
    #[inline(always)]
    pub fn shape(&self, number: usize) -> Shape {
        self.shapes[number % NUMBERS]
    }

    /// The pips of `owner`'s groups among `groups`.
    #[inline(always)]
    pub fn pips(&self, groups: GroupSet, owner: Player) -> i32 {
        self.totals_of(groups, owner).pips.into()
    }

    /// The pips of the largest of them, or 0.
    #[inline(always)]
    pub fn most_pips(&self, groups: GroupSet, owner: Player) -> i32 {
        self.totals_of(groups, owner).most_pips.into()
    }

    /// The groups that share a face with any of `groups`.
    #[inline(always)]
    pub(super) fn related(&self, groups: GroupSet) -> GroupSet {
        self.totals_of(groups, Player::White).related
            | self.totals_of(groups, Player::Black).related
    }

    #[inline(always)]
    fn totals_of(&self, groups: GroupSet, owner: Player) -> Totals {
        self.totals[owner][groups.subset_of(owner)]
    }

    /// Calls `visit` with each legal move of a running game.
    #[inline(always)]
    pub fn for_each_step(&self, position: &Position, future: &Future, mut visit: impl FnMut(Step)) {
        let playable = future.playable.of(position.turn);
        if playable == GroupSet::EMPTY {
            return visit(Step { mv: Move::Pass, group: NUMBERS as u8 - 1 });
        }
        let distinct = playable - (playable.successors() & self.repeats);
        with_words!(position, N => with_fast_bits(#[inline(always)] || {
            let fits = position.fits::<N>();
            for number in distinct.numbers() {
                let arrangements = position.rules.order().look_up(self.dice[number]);
                for &dice in arrangements.all {
                    for_each_bit(fits.ends(dice, arrangements.length), #[inline(always)] |bit| {
                        visit(Step { mv: Move::Lay(position.line(dice, bit)), group: number as u8 });
                    });
                }
            }
        }));
    }
}

/// For every set of the groups in `hand`.
fn totals(hand: impl Iterator<Item = Dice>, all: &[Dice; NUMBERS]) -> Box<[Totals]> {
    let mut totals = vec![Totals::default()];
    for group in hand {
        let pips = group.sum() as u8;
        let mut related = GroupSet::EMPTY;
        for (number, other) in all.iter().enumerate() {
            related.insert_if(number, other.face_set() & group.face_set() != 0);
        }
        // Every set so far comes again, with this group in it.
        for index in 0..totals.len() {
            let others = totals[index];
            totals.push(Totals {
                pips: others.pips + pips,
                most_pips: others.most_pips.max(pips),
                related: others.related | related,
            });
        }
    }
    totals.into()
}
