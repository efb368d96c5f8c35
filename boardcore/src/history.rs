use alloc::vec::Vec;

use crate::Position;

/// The plies from one kept position to the next. Keeping them all would cost more, in cache
/// misses and in copies of games, than replaying a few moves does.
const SPACING: usize = 8;

/// The moves of a game, and the position before each.
#[derive(Clone, Debug)]
pub(crate) struct History<P: Position> {
    moves: Vec<P::Move>,
    /// The position before move 0, before move `SPACING`, and so on.
    kept: Vec<P>,
}

impl<P: Position> History<P> {
    pub(crate) const fn new() -> Self {
        Self { moves: Vec::new(), kept: Vec::new() }
    }

    #[inline]
    pub(crate) fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The position before the first move, if there is one.
    pub(crate) fn start(&self) -> Option<&P> {
        self.kept.first()
    }

    /// The position before the move at `ply`, if there is one.
    pub(crate) fn before(&self, ply: usize) -> Option<P> {
        self.moves.get(ply)?;
        let mut position = self.kept[ply / SPACING];
        self.moves[ply - ply % SPACING..ply].iter().for_each(|&mv| position.play_unchecked(mv));
        Some(position)
    }

    /// The position before each move.
    pub(crate) fn positions(&self) -> impl Iterator<Item = P> {
        self.moves.iter().scan(self.start().copied(), |position, &mv| {
            let before = *position;
            position.as_mut()?.play_unchecked(mv);
            before
        })
    }

    #[inline]
    pub(crate) fn push(&mut self, before: &P, mv: P::Move) {
        if self.moves.len().is_multiple_of(SPACING) {
            self.kept.push(*before);
        }
        self.moves.push(mv);
    }

    /// Takes off the last move, and gives it with the position before it.
    pub(crate) fn pop(&mut self) -> Option<(P, P::Move)> {
        let ply = self.moves.len().checked_sub(1)?;
        let last = self.before(ply).zip(self.moves.pop());
        self.kept.truncate(ply.div_ceil(SPACING));
        last
    }

    /// Keeps the memory.
    pub(crate) fn clear(&mut self) {
        self.moves.clear();
        self.kept.clear();
    }
}
