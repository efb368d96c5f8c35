//! Where a group fits in any arrangement. With a free order that needs no loop over them.

use core::array;

use crate::layout::Layout;
use crate::room::Room;
use crate::words::{and, or};
use crate::{Dice, Face, Order, Position};

#[repr(C, align(32))]
pub(super) struct Spaces<'a, const N: usize> {
    /// By face: the cells that take it. Two spare rows save a bounds check.
    taking: [[u64; N]; 8],
    layout: &'a Layout,
    order: Order,
}

impl<const N: usize> Spaces<'_, N> {
    /// For `room`, under the rules of `position`.
    #[inline(always)]
    pub(super) fn new(position: &Position, room: &Room) -> Self {
        let mut taking = [[0; N]; 8];
        for face in Face::ALL {
            taking[usize::from(face.0)] = room.taking(face);
        }
        Self { taking, layout: position.layout(), order: position.rules.order() }
    }

    /// The last bits of the lines that take `group`, whether they touch a die or not.
    #[inline(always)]
    pub(super) fn ends<const LENGTH: usize>(&self, group: Dice) -> [u64; N] {
        let [a, b, c, d] = array::from_fn(|place| self.taking[group.digit(place)]);
        let pair = |one, other| either_way(one, other, 1);
        let ends = match (LENGTH, self.order) {
            (1, _) => a,
            (2, _) => pair(a, b),
            (3, Order::Rolled) => or(in_a_row([a, b, c]), in_a_row([c, b, a])),
            (_, Order::Rolled) => or(in_a_row([a, b, c, d]), in_a_row([d, c, b, a])),
            (3, Order::Free) => {
                let ending_in = |last, one, other| in_a_row([last, pair(one, other)]);
                or(or(ending_in(a, b, c), ending_in(b, a, c)), ending_in(c, a, b))
            }
            (_, Order::Free) => {
                let halves = |one, other| either_way(one, other, 2);
                let first = halves(pair(a, b), pair(c, d));
                let second = halves(pair(a, c), pair(b, d));
                or(or(first, second), halves(pair(a, d), pair(b, c)))
            }
        };
        and(ends, array::from_fn(|word| self.layout.ends[LENGTH - 1][word]))
    }
}

/// The ends of the lines that have the first of `parts` last, and each of the others one cell earlier.
#[inline(always)]
fn in_a_row<const N: usize, const PARTS: usize>(parts: [[u64; N]; PARTS]) -> [u64; N] {
    let mut ends = parts[0];
    for (place, part) in parts.iter().enumerate() {
        ends = array::from_fn(|word| ends[word] & part[word] << place);
    }
    ends
}

/// The ends of the lines in which two parts of `length` follow each other, in either order.
#[inline(always)]
fn either_way<const N: usize>(one: [u64; N], other: [u64; N], length: usize) -> [u64; N] {
    array::from_fn(|word| one[word] & other[word] << length | other[word] & one[word] << length)
}
