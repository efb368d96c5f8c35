//! The runs of moves that [`list`](crate::list) copies, worked out at compile time.

use core::mem::MaybeUninit;

use boardcore::internal::Listed;

use crate::piece::reach;
use crate::{Move, Square};

/// How many moves are copied at once. Eight fill a vector of 256 bits.
pub(crate) const RUN: usize = 8;
/// What `trailing_zeros` gives for an empty set of squares.
pub(crate) const NO_SQUARE: usize = u32::BITS as usize;
/// Five for each target, and a whole run for [`NO_SQUARE`].
const LIFTS_PER_SOURCE: usize = 5 * NO_SQUARE + RUN;

type Placements<M> = [[[M; RUN]; 32]; 5];
// These two have 32 rows for 25 squares, which saves a bounds check.
type Lifts<M> = [[M; LIFTS_PER_SOURCE]; NO_SQUARE];
type Steps<M> = [[[M; 4]; 16]; NO_SQUARE];

impl Listed for Move {
    const BLANK: Self = Self::Lift { from: Square::A1, to: Square::B1, discs: 1 };
}

/// Of moves, or of their values.
#[repr(C, align(32))]
pub(crate) struct RunTables<M> {
    /// By rank, and the files that are open on it.
    pub(crate) placements: Placements<M>,
    /// By source: the lifts of one to five discs, for each target in turn.
    pub(crate) lifts: Lifts<M>,
    /// By source, and the [`sides`] on which it has targets: all the lifts of a pawn.
    pub(crate) steps: Steps<M>,
}

pub(crate) static MOVES: RunTables<Move> =
    RunTables { placements: placements(), lifts: lifts(), steps: steps() };

/// Other languages list values, and copying those is far faster than working them out.
pub(crate) static VALUES: RunTables<MaybeUninit<u32>> = RunTables {
    placements: values(&MOVES.placements),
    lifts: values(&[MOVES.lifts])[0],
    steps: values(&MOVES.steps),
};

const fn values<const LENGTH: usize, const INNER: usize, const OUTER: usize>(
    moves: &[[[Move; LENGTH]; INNER]; OUTER],
) -> [[[MaybeUninit<u32>; LENGTH]; INNER]; OUTER] {
    let mut table = [[[MaybeUninit::uninit(); LENGTH]; INNER]; OUTER];
    let values = table.as_flattened_mut().as_flattened_mut();
    let mut index = 0;
    while index < values.len() {
        values[index] = MaybeUninit::new(moves.as_flattened().as_flattened()[index].value());
        index += 1;
    }
    table
}

const fn placements() -> Placements<Move> {
    let (mut table, mut entry) = ([[[Move::BLANK; RUN]; 32]; 5], 0);
    while let Some(square) = Square::from_index((entry / 32) as u8) {
        let (files, file) = (entry % 32, 1_usize << square.file());
        if files & file != 0 {
            let before = (files % file).count_ones() as usize;
            table[square.rank() as usize][files][before] = Move::Place(square);
        }
        entry += 1;
    }
    table
}

const fn lifts() -> Lifts<Move> {
    let (mut table, mut entry) = ([[Move::BLANK; LIFTS_PER_SOURCE]; NO_SQUARE], 0);
    while let Some(from) = Square::from_index((entry / (25 * 5)) as u8) {
        let (to, below) = (Square::from_index((entry / 5 % 25) as u8).unwrap(), entry % 5);
        table[from.index()][5 * to.index() + below] =
            Move::Lift { from, to, discs: below as u8 + 1 };
        entry += 1;
    }
    table
}

const fn steps() -> Steps<Move> {
    let (mut table, mut index) = ([[[Move::BLANK; 4]; 16]; NO_SQUARE], 0);
    while let Some(from) = Square::from_index(index) {
        let around = reach(1, from).bits();
        let mut targets = around;
        while targets != 0 {
            let (run, mut rest) = (&mut table[from.index()][sides(from, targets)], targets);
            while rest != 0 {
                let before = (targets ^ rest).count_ones() as usize;
                let to = Square::from_index(rest.trailing_zeros() as u8).unwrap();
                run[before] = Move::Lift { from, to, discs: 1 };
                rest &= rest - 1;
            }
            targets = (targets - 1) & around;
        }
        index += 1;
    }
    table
}

/// Gathers a square's four neighbours, which the shifts put at bits 0, 4, 6 and 10, in four bits.
#[inline(always)]
pub(crate) const fn sides(square: Square, neighbours: u32) -> usize {
    ((neighbours << 5 >> square.index()).wrapping_mul(1 << 28 | 1 << 25 | 1 << 20) >> 28) as usize
}
