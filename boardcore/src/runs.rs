//! Listing moves a run at a time.
//!
//! A generator that hands over single moves loops as often as it has moves here, and the processor
//! guesses the end of every such loop wrong. It is faster to write a fixed number of moves straight
//! to the caller's list, and then to keep as many as are real.

use alloc::vec::Vec;
use core::mem::{self, MaybeUninit};

use crate::cpu::with_fast_bits;

/// The most moves that a generator writes at once. A queen of Six MaKING needs them all.
const ROOM: usize = 43;
/// The moves by which a vector grows.
const GROWTH: usize = 64;

/// What a list holds: a move, or its value.
pub trait Listed: Copy {
    /// Fills the places that are not kept.
    const BLANK: Self;
}

impl Listed for MaybeUninit<u32> {
    // Filling an array with this takes no time.
    const BLANK: Self = Self::uninit();
}

/// A list that takes its moves in runs.
pub trait Runs<M> {
    /// Where to write the next moves. It holds `ROOM` of them.
    fn room(&mut self) -> &mut [M];

    /// Keeps the first `count` moves of the room.
    fn keep(&mut self, count: usize);
}

/// A vector that grows as needed. It holds just the moves once this is dropped.
#[derive(Debug)]
pub struct InVector<'a, M> {
    target: &'a mut Vec<M>,
    /// Taken out of the target, so that its address and length can stay in registers.
    moves: Vec<M>,
    /// Narrow, so that sums with it need no check for overflow.
    kept: u32,
}

impl<'a, M: Listed> InVector<'a, M> {
    /// Replaces the contents of `target`.
    #[inline(always)]
    pub fn new(target: &'a mut Vec<M>) -> Self {
        // The old moves serve as blanks, and the next list is seldom much longer than the last.
        target.extend_from_slice(&[M::BLANK; GROWTH]);
        Self { moves: mem::take(target), target, kept: 0 }
    }
}

impl<M: Listed> Runs<M> for InVector<'_, M> {
    #[inline(always)]
    fn room(&mut self) -> &mut [M] {
        let start = self.kept as usize;
        while start + ROOM > self.moves.len() {
            self.moves = grown(mem::take(&mut self.moves));
        }
        &mut self.moves[start..start + ROOM]
    }

    #[inline(always)]
    fn keep(&mut self, count: usize) {
        self.kept += count as u32;
    }
}

#[cold]
#[inline(never)]
fn grown<M: Listed>(mut moves: Vec<M>) -> Vec<M> {
    moves.extend_from_slice(&[M::BLANK; GROWTH]);
    moves
}

impl<M> Drop for InVector<'_, M> {
    #[inline(always)]
    fn drop(&mut self) {
        self.moves.truncate(self.kept as usize);
        mem::swap(self.target, &mut self.moves);
    }
}

/// A slice that takes as many moves as fit. Whatever it has after them may be overwritten.
#[derive(Debug)]
pub struct InSlice<'a, M> {
    moves: &'a mut [M],
    /// Stands in for the slice when fewer than `ROOM` places are left.
    spare: &'a mut [M; ROOM],
    /// Narrow, so that sums with it need no check for overflow.
    kept: u32,
}

impl<M: Listed> InSlice<'_, M> {
    /// Counts the moves that `generate` keeps, whether they fit or not.
    #[inline(always)]
    pub fn fill(moves: &mut [M], generate: impl FnOnce(&mut InSlice<'_, M>)) -> usize {
        with_fast_bits(
            #[inline(always)]
            move || {
                let mut runs = InSlice { moves, spare: &mut [M::BLANK; ROOM], kept: 0 };
                generate(&mut runs);
                runs.kept as usize
            },
        )
    }
}

impl<M: Copy> Runs<M> for InSlice<'_, M> {
    #[inline(always)]
    fn room(&mut self) -> &mut [M] {
        let start = self.kept as usize;
        self.moves.get_mut(start..start + ROOM).unwrap_or(self.spare)
    }

    #[inline(always)]
    fn keep(&mut self, count: usize) {
        let start = self.kept as usize;
        if start + ROOM > self.moves.len() {
            copy_what_fits(&self.spare[..count], self.moves, start);
        }
        self.kept += count as u32;
    }
}

#[cold]
#[inline(never)]
fn copy_what_fits<M: Copy>(run: &[M], moves: &mut [M], start: usize) {
    for (slot, &mv) in moves.iter_mut().skip(start).zip(run) {
        *slot = mv;
    }
}
