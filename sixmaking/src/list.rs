//! Listing the legal moves in the order of [`movegen`](crate::movegen), by copying runs of them.

use boardcore::internal::{Runs, with_fast_bits};

use crate::piece::{KING, reach};
use crate::{Move, Position, Square, SquareSet};

/// Fills the ends of runs, which are never kept.
const BLANK: Move = Move::Lift { from: Square::A1, to: Square::B1, discs: 1 };
/// In place of a target that a tower does not have.
const NO_SQUARE: usize = 25;

/// By rank, and the files that are open on it.
static PLACEMENTS: [[[Move; 5]; 32]; 5] = {
    let (mut table, mut entry) = ([[[BLANK; 5]; 32]; 5], 0);
    while let Some(square) = Square::from_index((entry / 32) as u8) {
        let (files, file) = (entry % 32, 1_usize << square.file());
        if files & file != 0 {
            let before = (files % file).count_ones() as usize;
            table[square.rank() as usize][files][before] = Move::Place(square);
        }
        entry += 1;
    }
    table
};

/// By source and target: the lifts of one to five discs.
static LIFTS: [[[Move; 5]; NO_SQUARE + 1]; 25] = {
    let (mut table, mut entry) = ([[[BLANK; 5]; NO_SQUARE + 1]; 25], 0);
    while let Some(from) = Square::from_index((entry / (25 * 5)) as u8) {
        let (to, below) = (Square::from_index((entry / 5 % 25) as u8).unwrap(), entry % 5);
        table[from.index()][to.index()][below] = Move::Lift { from, to, discs: below as u8 + 1 };
        entry += 1;
    }
    table
};

/// By source, and the [`sides`] on which it has targets: all the lifts of a pawn.
static STEPS: [[[Move; 4]; 16]; 25] = {
    let (mut table, mut index) = ([[[BLANK; 4]; 16]; 25], 0);
    while let Some(from) = Square::from_index(index) {
        let around = reach(1, from).bits();
        let mut targets = around;
        while targets != 0 {
            let (run, mut rest) = (&mut table[from.index()][sides(from, targets)], targets);
            while rest != 0 {
                let before = (targets ^ rest).count_ones() as usize;
                run[before] = LIFTS[from.index()][rest.trailing_zeros() as usize][0];
                rest &= rest - 1;
            }
            targets = (targets - 1) & around;
        }
        index += 1;
    }
    table
};

/// Gathers a square's four neighbours, which the shifts put at bits 0, 4, 6 and 10, in four bits.
#[inline(always)]
const fn sides(square: Square, neighbours: u32) -> usize {
    ((neighbours << 5 >> square.index()).wrapping_mul(1 << 28 | 1 << 25 | 1 << 20) >> 28) as usize
}

impl Position {
    #[inline(always)]
    pub(crate) fn list(&self, visit: impl FnMut(&[Move])) {
        if self.winner.is_some() {
            return;
        }
        with_fast_bits(
            #[inline(always)]
            || {
                Runs::gather(
                    BLANK,
                    visit,
                    #[inline(always)]
                    |runs| self.list_in(runs),
                )
            },
        );
    }

    #[inline(always)]
    fn list_in(&self, runs: &mut Runs<'_, Move, impl FnMut(&[Move])>) {
        let placements = write_placements(runs.room(), self.placements());
        runs.keep(placements);
        for from in self.occupied {
            let (room, height) = (runs.room(), self.heights[from]);
            // Most towers are pawns, which nothing blocks, and which no ko move starts from.
            let lifts = if height == 1 {
                write_steps(room, from, reach(1, from) & self.occupied)
            } else {
                let lifts = write_lifts(room, from, height, self.landings(from));
                self.drop_ko(from, &mut room[..lifts])
            };
            runs.keep(lifts);
        }
    }

    /// Takes the ko move out of one tower's `lifts`, and says how many are left.
    #[inline(always)]
    fn drop_ko(&self, from: Square, lifts: &mut [Move]) -> usize {
        let [_, discs, source, target] = self.ko.to_be_bytes();
        if usize::from(source) != from.index() || discs == 0 {
            return lifts.len();
        }
        let targets_before = (self.landings(from).bits() % (1 << target)).count_ones() as u8;
        let after = usize::from(targets_before * self.heights[from] + discs);
        lifts.copy_within(after.., after - 1);
        lifts.len() - 1
    }
}

#[inline(always)]
fn write_placements(room: &mut [Move], squares: SquareSet) -> usize {
    for (rank, by_files) in PLACEMENTS.iter().enumerate() {
        let before = (squares.bits() % (1 << (5 * rank))).count_ones() as usize;
        let files = (squares.bits() >> (5 * rank)) as usize % 32;
        room[before..][..5].copy_from_slice(&by_files[files]);
    }
    squares.len()
}

#[inline(always)]
fn write_steps(room: &mut [Move], from: Square, targets: SquareSet) -> usize {
    room[..4].copy_from_slice(&STEPS[from.index()][sides(from, targets.bits())]);
    targets.len()
}

/// Targets go four at a time. Each writes five lifts, and the next overwrites those past `height`.
#[inline(always)]
fn write_lifts(room: &mut [Move], from: Square, height: u8, targets: SquareSet) -> usize {
    let (height, mut rest) = (usize::from(height.min(KING - 1)), targets.bits());
    for target in 0..8 {
        if target == 4 && rest == 0 {
            break;
        }
        let to = (rest | 1 << NO_SQUARE).trailing_zeros() as usize;
        room[target * height..][..5].copy_from_slice(&LIFTS[from.index()][to]);
        rest &= rest.wrapping_sub(1);
    }
    targets.len() * height
}
