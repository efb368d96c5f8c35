//! Move ordering: the table's move, then the killer moves, then the history heuristic.

use crate::search::MAX_PLY;
use crate::searchable::Searchable;

/// A record of success stays within this, either way.
const MAX_HISTORY: i32 = 1 << 13;

#[derive(Clone, Copy)]
pub(crate) struct Candidate<M> {
    pub(crate) mv: M,
    pub(crate) rating: i32,
}

pub(crate) struct Ordering {
    /// By ply: the values of the last two moves that caused a cut-off.
    killers: [[u32; 2]; MAX_PLY + 1],
    /// By slot, for each player.
    history: Vec<[i16; 2]>,
}

impl Ordering {
    pub(crate) fn new(slots: usize) -> Self {
        Self { killers: [[0; 2]; MAX_PLY + 1], history: vec![[0; 2]; slots] }
    }

    #[inline(always)]
    pub(crate) fn rate<P: Searchable>(
        &self,
        position: &P,
        mv: P::Move,
        ply: usize,
        first: u32,
    ) -> Candidate<P::Move> {
        let (value, [killer, older_killer]) = (mv.into(), self.killers[ply.min(MAX_PLY)]);
        let rating = i32::from(self.history[position.history_slot(mv)][position.turn()])
            + position.static_order(mv)
            + i32::from(value == older_killer) * MAX_HISTORY
            + i32::from(value == killer) * 2 * MAX_HISTORY
            + (i32::from(value == first) << 24);
        Candidate { mv, rating }
    }

    /// The `winner` caused a cut-off, and the `others` before it did not.
    #[inline]
    pub(crate) fn reward<P: Searchable>(
        &mut self,
        position: &P,
        winner: P::Move,
        others: impl Iterator<Item = P::Move>,
        ply: usize,
        depth: i32,
    ) {
        let killers = &mut self.killers[ply.min(MAX_PLY)];
        if killers[0] != winner.into() {
            *killers = [winner.into(), killers[0]];
        }
        let bonus = (32 * (depth + 1) * (depth + 1)).min(MAX_HISTORY / 4);
        let mut adjust = |mv, change: i32| {
            let record = &mut self.history[position.history_slot(mv)][position.turn()];
            *record += (change - i32::from(*record) * change.abs() / MAX_HISTORY) as i16;
        };
        adjust(winner, bonus);
        others.for_each(|other| adjust(other, -bonus / 2));
    }
}

/// Brings the best-rated candidate to the front. Most nodes end early, so a sort would be wasted.
#[inline]
pub(crate) fn take_best<M: Copy>(candidates: &mut [Candidate<M>]) -> M {
    let rated = candidates.iter().enumerate();
    let best = rated.map(|(index, one)| i64::from(one.rating) << 32 | index as i64).max();
    candidates.swap(0, best.unwrap_or(0) as u32 as usize);
    candidates[0].mv
}
