use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

use boardcore::hash_words;

use super::group_set::{GroupSet, NUMBERS};
use super::steps::NumberedArrangements;
use crate::{Dice, Hand, Player, Position};

/// The sets of one hand's groups.
const SUBSETS: usize = 1 << Hand::MAX_GROUPS;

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
    pub(super) repeats: GroupSet,
    pub(super) arrangements: NumberedArrangements,
    /// By player, for every set of that player's groups.
    totals: Box<[[Totals; SUBSETS]; 2]>,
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
    /// Numbers the groups of `root`, for each player from the longest and highest down.
    pub fn new(root: &Position) -> Self {
        let mut dice = [Dice(0); NUMBERS];
        let mut keys = [0; NUMBERS];
        let mut of_length = [GroupSet::EMPTY; Dice::MAX];
        let mut repeats = GroupSet::EMPTY;
        let hands = root.hands.map(heaviest_first);
        for owner in Player::BOTH {
            for (number, &group) in (GroupSet::first_of(owner)..).zip(&hands[owner]) {
                dice[number] = group;
                keys[number] = hash_words([owner as u64, group.0.into()]);
                of_length[group.count() - 1].insert_if(number, true);
                repeats.insert_if(number, number > 0 && dice[number - 1] == group);
            }
        }
        let mut totals = Box::new([[Totals::default(); SUBSETS]; 2]);
        for owner in Player::BOTH {
            fill_totals(&mut totals[owner], &hands[owner], &dice);
        }
        let shapes = dice.map(|group| Shape {
            length: group.count() as u8,
            pips: group.sum() as u8,
            arrangements: root.rules.order().arrangements(group).len() as u8,
        });
        let arrangements = NumberedArrangements::new(root.rules.order(), &dice);
        Self { dice, keys, shapes, of_length, repeats, arrangements, totals }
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
        self.totals[owner][groups.subset_of(owner) % SUBSETS]
    }
}

/// The order in which a solver should try the groups.
fn heaviest_first(hand: Hand) -> Vec<Dice> {
    let mut groups: Vec<_> = hand.groups().collect();
    groups.sort_by_key(|group| Reverse((group.count(), group.sum())));
    groups
}

/// For every set of the groups in `hand`.
fn fill_totals(totals: &mut [Totals], hand: &[Dice], all: &[Dice; NUMBERS]) {
    for (place, group) in hand.iter().enumerate() {
        let pips = group.sum() as u8;
        let mut related = GroupSet::EMPTY;
        for (number, other) in all.iter().enumerate() {
            related.insert_if(number, other.face_set() & group.face_set() != 0);
        }
        // Every set so far comes again, with this group in it.
        for subset in 0..1 << place {
            let others = totals[subset];
            totals[subset | 1 << place] = Totals {
                pips: others.pips + pips,
                most_pips: others.most_pips.max(pips),
                related: others.related | related,
            };
        }
    }
}
