use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::Position;
use crate::history::History;

/// Counts how often each position of a game has arisen, without searching the history.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repetitions {
    latest_ply_by_hash: BTreeMap<u64, u32>,
    plies: Vec<Occurrence>,
}

#[derive(Clone, Copy, Debug)]
struct Occurrence {
    count: u32,
    earlier_ply_with_hash: Option<u32>,
}

impl Repetitions {
    /// How often `position` stands among the `earlier` ones. Hashes only narrow the search.
    pub(crate) fn count<P: Position>(&self, earlier: &History<P>, position: &P) -> u32 {
        let latest = self.latest_ply_by_hash.get(&position.stable_hash()).copied();
        core::iter::successors(latest, |&ply| self.plies[ply as usize].earlier_ply_with_hash)
            .find(|&ply| earlier.before(ply as usize) == Some(*position))
            .map_or(0, |ply| self.plies[ply as usize].count)
    }

    /// How often the last position has arisen; 0 if none was pushed.
    pub(crate) fn current(&self) -> u32 {
        self.plies.last().map_or(0, |occurrence| occurrence.count)
    }

    pub(crate) fn push<P: Position>(&mut self, earlier: &History<P>, position: &P) {
        let count = self.count(earlier, position) + 1;
        let earlier_ply_with_hash =
            self.latest_ply_by_hash.insert(position.stable_hash(), self.plies.len() as u32);
        self.plies.push(Occurrence { count, earlier_ply_with_hash });
    }

    pub(crate) fn pop(&mut self, position: &impl Position) {
        let Some(occurrence) = self.plies.pop() else { return };
        match occurrence.earlier_ply_with_hash {
            Some(ply) => self.latest_ply_by_hash.insert(position.stable_hash(), ply),
            None => self.latest_ply_by_hash.remove(&position.stable_hash()),
        };
    }
}
