//! Listing the legal moves in the order of [`movegen`](crate::movegen), by copying runs of them.
//!
//! Most towers are pawns, which nothing blocks, and which no ko move starts from. Their steps are
//! listed first, and the other towers' lifts are then put between them. One loop over all towers
//! is slower, since the processor cannot guess which of them are pawns.

use boardcore::internal::{Listed, Runs};

use crate::piece::{KING, reach};
use crate::run_tables::{NO_SQUARE, RUN, RunTables, sides};
use crate::{Move, Position, Square, SquareSet};

/// A step is a pawn's lift. The board has 40 pairs of neighbours, and each allows two.
const MOST_STEPS: usize = 80;
/// The steps that are copied at once. Two taller towers seldom have more between them.
const STRETCH: usize = 16;

impl Position {
    #[inline(always)]
    pub(crate) fn list<M: Listed>(&self, tables: &RunTables<M>, runs: &mut impl Runs<M>) {
        if self.winner.is_some() {
            return;
        }
        let placements = write_placements(tables, runs.room(), self.placements());
        runs.keep(placements);

        let mut steps = [M::BLANK; MOST_STEPS + STRETCH];
        let starts = self.write_steps(tables, &mut steps);
        let mut copied = 0;
        for from in self.occupied - self.pawns {
            let later_pawns = self.pawns.bits() & (u32::MAX << from.index());
            let before = usize::from(starts[later_pawns.trailing_zeros() as usize]);
            copy_steps(&steps, copied, before, runs);
            copied = before;

            let room = runs.room();
            let mut lifts =
                write_lifts(tables, room, from, self.heights[from], self.landings(from));
            if self.ko_starts_on(from) {
                lifts = self.drop_ko(from, &mut room[..lifts]);
            }
            runs.keep(lifts);
        }
        copy_steps(&steps, copied, starts[NO_SQUARE].into(), runs);
    }

    /// Writes all pawns' steps. Returns where each pawn's steps begin, by square, with the total at
    /// [`NO_SQUARE`].
    #[inline(always)]
    fn write_steps<M: Copy>(&self, tables: &RunTables<M>, steps: &mut [M]) -> [u8; NO_SQUARE + 1] {
        let mut starts = [0; NO_SQUARE + 1];
        let mut count = 0;
        for from in self.pawns {
            let targets = reach(1, from) & self.occupied;
            let run = &tables.steps[from.index()][sides(from, targets.bits())];
            steps[count..count + run.len()].copy_from_slice(run);
            starts[from.index()] = count as u8;
            count += targets.len();
        }
        starts[NO_SQUARE] = count as u8;
        starts
    }

    #[inline(always)]
    fn ko_starts_on(&self, from: Square) -> bool {
        const KIND_AND_SOURCE: u32 = 0xff00_ff00;
        let any_lift = Move::Lift { from, to: from, discs: 1 }.value();
        self.ko & KIND_AND_SOURCE == any_lift & KIND_AND_SOURCE
    }

    /// Takes the ko move out of its tower's `lifts`, and says how many are left.
    #[cold]
    #[inline(never)]
    fn drop_ko<M: Copy>(&self, from: Square, lifts: &mut [M]) -> usize {
        let [_, discs, _, target] = self.ko.to_be_bytes();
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
        room[before..][..RUN].copy_from_slice(&by_files[files]);
    }
    squares.len()
}

#[inline(always)]
fn copy_steps<M: Copy>(steps: &[M], mut start: usize, end: usize, runs: &mut impl Runs<M>) {
    loop {
        runs.room()[..STRETCH].copy_from_slice(&steps[start..start + STRETCH]);
        if end - start <= STRETCH {
            return runs.keep(end - start);
        }
        runs.keep(STRETCH);
        start += STRETCH;
    }
}

/// Targets go four at a time. Each writes a whole run, and the next overwrites those past `height`.
#[inline(always)]
fn write_lifts<M: Copy>(
    tables: &RunTables<M>,
    room: &mut [M],
    from: Square,
    height: u8,
    targets: SquareSet,
) -> usize {
    let height = usize::from(height.min(KING - 1));
    let lifts = &tables.lifts[from.index()];
    let mut rest = targets.bits();
    for target in 0..8 {
        if target == 4 && rest == 0 {
            break;
        }
        let to = rest.trailing_zeros() as usize;
        room[target * height..][..RUN].copy_from_slice(&lifts[5 * to..][..RUN]);
        rest &= rest.wrapping_sub(1);
    }
    targets.len() * height
}
