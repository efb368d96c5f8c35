//! Listing moves a run at a time.
//!
//! A generator that hands over single moves loops as often as it has moves here, and the processor
//! guesses the end of every such loop wrong. It is faster to write a fixed number of moves, and
//! then to keep as many as are real.

/// A run is handed over when it has this many moves.
const FULL: usize = 88;
/// The most moves that a generator writes at once.
const ROOM: usize = 40;

/// The moves that a generator has written and not yet handed over.
#[derive(Debug)]
pub struct Runs<'a, M, V> {
    /// Borrowed, so that `kept` can stay in a register.
    moves: &'a mut [M; FULL + ROOM],
    kept: usize,
    visit: V,
}

impl<M: Copy, V: FnMut(&[M])> Runs<'_, M, V> {
    /// Calls `visit` with the moves that `generate` keeps, in order. `blank` is any move.
    #[inline(always)]
    pub fn gather(blank: M, visit: V, generate: impl FnOnce(&mut Runs<'_, M, V>)) {
        let mut runs = Runs { moves: &mut [blank; FULL + ROOM], kept: 0, visit };
        generate(&mut runs);
        (runs.visit)(&runs.moves[..runs.kept]);
    }

    /// Where to write the next moves.
    #[inline(always)]
    pub fn room(&mut self) -> &mut [M] {
        if self.kept >= FULL {
            (self.visit)(&self.moves[..self.kept]);
            self.kept = 0;
        }
        &mut self.moves[self.kept..][..ROOM]
    }

    /// Keeps the first `count` moves of the room.
    #[inline(always)]
    pub fn keep(&mut self, count: usize) {
        self.kept += count;
    }
}
