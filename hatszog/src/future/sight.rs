use core::array;

use super::group_set::{GroupSet, NUMBERS};
use super::spaces::Spaces;
use super::steps::Arrangement;
use super::{Future, Groups, Step};
use crate::layout::{Bits, SMALL_WORDS, WORDS, used_words};
use crate::room::Room;
use crate::words::{and, count, is_empty, or, with_words};
use crate::{Player, Position};

/// Where each live group fits in one position. It is large, so a solver keeps one and refills it.
///
/// Its bits are stored as whole vectors and counted only on demand. Counting them as they are
/// found keeps the compiler from using vectors at all.
#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// By number: the ends of the group's usable lines, and of all its lines.
    ends: [[Words; 2]; NUMBERS],
    /// Those of the room, less the cells that no group can cover.
    planes: [Words; 4],
    hands_key: u64,
    turn_and_passes: u64,
    is_large: bool,
}

/// The lines of cells that take a group in some arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    /// Those on which it may be laid now.
    pub usable: usize,
    /// All of them, whether they touch a die or not.
    pub all: usize,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Words(Bits);

impl Words {
    #[inline(always)]
    fn get<const N: usize>(&self) -> [u64; N] {
        array::from_fn(|word| self.0[word])
    }

    #[inline(always)]
    fn set<const N: usize>(&mut self, words: [u64; N]) {
        self.0[..N].copy_from_slice(&words);
    }
}

/// What is found so far about the live groups of one position.
struct Survey<'a, const N: usize> {
    spaces: Spaces<'a, N>,
    /// The ends of the lines of the next length that cover an anchor.
    anchored: [u64; N],
    playable: GroupSet,
    /// Those that any group can cover.
    cells: [u64; N],
}

impl Sight {
    /// Looks at the position whose `groups` these are.
    pub fn look_at_root(&mut self, groups: &Groups, root: &Position) -> Future {
        let held = groups.of_length.into_iter().fold(GroupSet::EMPTY, |all, some| all | some);
        let hands_key = held.numbers().map(|number| groups.keys[number]).fold(0, u64::wrapping_add);
        let known = Future { held, live: held, playable: GroupSet::EMPTY, hands_key };
        self.is_large = root.rules.board().side() == 6;
        self.set_turn(root.turn, root.passes);
        with_words!(root, N => self.narrow::<N>(groups, root, &root.room, root.anchors(), known))
    }

    /// Looks past `step`, in a position that follows from the root and has the future `before`.
    #[inline(always)]
    pub fn look_after(
        &mut self,
        groups: &Groups,
        position: &Position,
        before: &Future,
        step: Step,
    ) -> Future {
        with_words!(position, N => self.look_after_in::<N>(groups, position, before, step))
    }

    #[inline(always)]
    fn look_after_in<const N: usize>(
        &mut self,
        groups: &Groups,
        position: &Position,
        before: &Future,
        step: Step,
    ) -> Future {
        let Arrangement { dice, group } = groups.arrangements.of(step);
        let number = usize::from(group) % NUMBERS;
        let known = Future {
            held: before.held.without(number),
            live: before.live.without(number),
            playable: GroupSet::EMPTY,
            hands_key: before.hands_key.wrapping_sub(groups.keys[number]),
        };
        let mut room = position.room;
        let anchors = if step == Step::PASS {
            self.set_turn(!position.turn, position.passes + 1);
            position.anchors()
        } else {
            self.set_turn(!position.turn, 0);
            position.layout().for_each_die_up_to(
                step.last_bit(),
                dice,
                #[inline(always)]
                |place, face| room.put::<N>(place, face),
            );
            room.touched()
        };
        self.narrow::<N>(groups, position, &room, anchors, known)
    }

    /// Calls `visit` with each group's number and its lines. The `groups` must be live.
    #[inline(always)]
    pub fn for_each_group(&self, groups: GroupSet, visit: impl FnMut(usize, Lines)) {
        if self.is_large {
            self.count_lines::<WORDS>(groups, visit);
        } else {
            self.count_lines::<{ used_words(SMALL_WORDS) }>(groups, visit);
        }
    }

    #[inline(always)]
    fn count_lines<const N: usize>(&self, groups: GroupSet, mut visit: impl FnMut(usize, Lines)) {
        for number in groups.numbers() {
            let [usable, all] = &self.ends[number];
            visit(number, Lines { usable: count(usable.get::<N>()), all: count(all.get::<N>()) });
        }
    }

    /// Positions with the same key under the same rules have the same future.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        if self.is_large {
            self.key_in::<WORDS>()
        } else {
            self.key_in::<{ used_words(SMALL_WORDS) }>()
        }
    }

    /// Its products do not wait for each other, as those of a hasher would.
    #[inline(always)]
    fn key_in<const N: usize>(&self) -> u64 {
        let mut sum = 0_u64;
        let mut salt = 0x243f_6a88_85a3_08d3_u64;
        let mut salted = |word: u64| {
            salt = (salt ^ salt >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            u128::from(word ^ salt)
        };
        let mut add = |one: u64, other: u64| {
            let product = salted(one) * salted(other);
            sum = sum.wrapping_add(product as u64 ^ (product >> 64) as u64);
        };
        for [Words(one), Words(other)] in self.planes.as_chunks().0 {
            one.iter().zip(other).take(N).for_each(|(&one, &other)| add(one, other));
        }
        add(self.hands_key, self.turn_and_passes);
        sum
    }

    #[inline(always)]
    fn set_turn(&mut self, turn: Player, passes: u8) {
        self.turn_and_passes = u64::from(passes) << 1 | turn as u64;
    }

    /// Finds which of the `known` live groups still fit in `room`. Only the rules of `position` are used.
    #[inline(always)]
    fn narrow<const N: usize>(
        &mut self,
        groups: &Groups,
        position: &Position,
        room: &Room,
        anchors: [u64; N],
        known: Future,
    ) -> Future {
        let mut survey = Survey {
            spaces: Spaces::new(position, room),
            anchored: anchors,
            playable: GroupSet::EMPTY,
            cells: [0; N],
        };
        self.survey::<N, 1>(groups, known.live, &mut survey);
        self.survey::<N, 2>(groups, known.live, &mut survey);
        self.survey::<N, 3>(groups, known.live, &mut survey);
        self.survey::<N, 4>(groups, known.live, &mut survey);

        let mut with_room = survey.playable;
        for number in (known.live - survey.playable).numbers() {
            with_room.insert_if(number, !is_empty(self.ends[number][1].get::<N>()));
        }
        // A group without a move gets one only beside a new die that shows one of its faces.
        let mut live = survey.playable;
        loop {
            let woken = with_room & groups.related(live);
            if woken == live {
                break;
            }
            live = woken;
        }
        for (kept, plane) in self.planes.iter_mut().zip(room.within(survey.cells)) {
            kept.set(plane);
        }
        self.hands_key = known.hands_key;
        Future { live, playable: survey.playable, ..known }
    }

    /// Adds the live groups of one length. Call it for each length in turn, from 1.
    #[inline(always)]
    fn survey<const N: usize, const LENGTH: usize>(
        &mut self,
        groups: &Groups,
        live: GroupSet,
        survey: &mut Survey<'_, N>,
    ) {
        let mut any_ends = [0; N];
        for number in (live & groups.of_length[LENGTH - 1]).numbers() {
            let ends = survey.spaces.ends::<LENGTH>(groups.dice[number]);
            let usable = and(ends, survey.anchored);
            self.ends[number][0].set(usable);
            self.ends[number][1].set(ends);
            survey.playable.insert_if(number, !is_empty(usable));
            any_ends = or(any_ends, ends);
        }
        for place in 0..LENGTH {
            survey.cells = or(survey.cells, array::from_fn(|word| any_ends[word] >> place));
        }
        survey.anchored = or(survey.anchored, array::from_fn(|word| survey.anchored[word] << 1));
    }
}
