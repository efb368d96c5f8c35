//! Listing the legal moves in the order of [`movegen`](crate::movegen), by copying runs of them.

use boardcore::internal::{Runs, with_fast_bits};

use crate::piece::{KING, reach};
use crate::run_tables::{NO_SQUARE, RunTables, sides};
use crate::{Position, Square, SquareSet};

impl Position {
    #[inline(always)]
    pub(crate) fn list<M: Copy>(&self, tables: &RunTables<M>, visit: impl FnMut(&[M])) {
        if self.winner.is_some() {
            return;
        }
        with_fast_bits(
            #[inline(always)]
            || {
                Runs::gather(
                    tables.lifts[0][NO_SQUARE][0],
                    visit,
                    #[inline(always)]
                    |runs| self.list_in(tables, runs),
                )
            },
        );
    }

    #[inline(always)]
    fn list_in<M: Copy>(&self, tables: &RunTables<M>, runs: &mut Runs<'_, M, impl FnMut(&[M])>) {
        let placements = write_placements(tables, runs.room(), self.placements());
        runs.keep(placements);
        for from in self.occupied {
            let (room, height) = (runs.room(), self.heights[from]);
            // Most towers are pawns, which nothing blocks, and which no ko move starts from.
            let lifts = if height == 1 {
                write_steps(tables, room, from, reach(1, from) & self.occupied)
            } else {
                let lifts = write_lifts(tables, room, from, height, self.landings(from));
                self.drop_ko(from, &mut room[..lifts])
            };
            runs.keep(lifts);
        }
    }

    /// Takes the ko move out of one tower's `lifts`, and says how many are left.
    #[inline(always)]
    fn drop_ko<M: Copy>(&self, from: Square, lifts: &mut [M]) -> usize {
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
fn write_placements<M: Copy>(tables: &RunTables<M>, room: &mut [M], squares: SquareSet) -> usize {
    for (rank, by_files) in tables.placements.iter().enumerate() {
        let before = (squares.bits() % (1 << (5 * rank))).count_ones() as usize;
        let files = (squares.bits() >> (5 * rank)) as usize % 32;
        room[before..][..5].copy_from_slice(&by_files[files]);
    }
    squares.len()
}

#[inline(always)]
fn write_steps<M: Copy>(
    tables: &RunTables<M>,
    room: &mut [M],
    from: Square,
    targets: SquareSet,
) -> usize {
    room[..4].copy_from_slice(&tables.steps[from.index()][sides(from, targets.bits())]);
    targets.len()
}

/// Targets go four at a time. Each writes five lifts, and the next overwrites those past `height`.
#[inline(always)]
fn write_lifts<M: Copy>(
    tables: &RunTables<M>,
    room: &mut [M],
    from: Square,
    height: u8,
    targets: SquareSet,
) -> usize {
    let (height, mut rest) = (usize::from(height.min(KING - 1)), targets.bits());
    for target in 0..8 {
        if target == 4 && rest == 0 {
            break;
        }
        let to = (rest | 1 << NO_SQUARE).trailing_zeros() as usize;
        room[target * height..][..5].copy_from_slice(&tables.lifts[from.index()][to]);
        rest &= rest.wrapping_sub(1);
    }
    targets.len() * height
}
