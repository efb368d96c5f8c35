use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::Board;
use crate::{Game, Position, Symmetric, SymmetryOf};

/// The dimensions of an observation, which is stored row by row with its channels last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// One for each rank, rank 1 first.
    pub rows: usize,
    /// One for each file, file `a` first.
    pub columns: usize,
    /// The numbers at each row and column.
    pub channels: usize,
}

impl Shape {
    /// The numbers in one observation.
    pub const fn size(self) -> usize {
        self.rows * self.columns * self.channels
    }
}

/// A game as learners see it: moves as dense integers, positions as arrays.
///
/// Action numbers and the observation layout are fixed for good. Each legal move is exactly one
/// action, and a position lists its moves in ascending order of action.
pub trait Encode: Symmetric {
    /// Each run of channels that is about the mover, and where the same about the opponent begins.
    const SIDED_CHANNELS: &[(Range<usize>, usize)] = &[];

    /// The size of the action space.
    fn action_count(rules: Self::Rules) -> usize;

    /// Calls `visit` with each legal action, in ascending order.
    fn for_each_action(&self, visit: impl FnMut(usize));

    /// Writes 1 for each legal action, and 0 for every other.
    ///
    /// # Panics
    ///
    /// If the length of `mask` is not the [action count](Self::action_count).
    #[inline(always)]
    fn write_mask(&self, mask: &mut [u8]) {
        assert_eq!(mask.len(), Self::action_count(self.rules()), "wrong size of mask");
        mask.fill(0);
        self.for_each_action(
            #[inline(always)]
            |action| mask[action] = 1,
        );
    }

    /// The action of a legal move. `None` if `mv` is not legal.
    fn action_of(&self, mv: Self::Move) -> Option<usize>;

    /// The move, legal or not, that `action` stands for here. `None` if it stands for none.
    fn move_of(&self, action: usize) -> Option<Self::Move>;

    /// For each action, the one that it becomes in a position transformed by `symmetry`.
    fn action_map(rules: Self::Rules, symmetry: SymmetryOf<Self>) -> Vec<usize>;

    /// The channels of an observation.
    fn channels(rules: Self::Rules) -> usize;

    /// Writes the game as the mover sees it, in numbers from 0 to 100.
    ///
    /// # Panics
    ///
    /// If the length of `observation` is not the [shape](Self::shape)'s size.
    fn observe(game: &Game<Self>, observation: &mut [u8]);

    /// The dimensions of an observation.
    fn shape(rules: Self::Rules) -> Shape {
        let span = usize::from(Self::start(rules, 0).board().span());
        Shape { rows: span, columns: span, channels: Self::channels(rules) }
    }

    /// For each `row * columns + column` of an observation, where `symmetry` takes its channels.
    fn observation_map(rules: Self::Rules, symmetry: SymmetryOf<Self>) -> Vec<usize> {
        let board = <Self as Position>::start(rules, 0).board();
        let mut map: Vec<usize> = (0..usize::from(board.span()).pow(2)).collect();
        for cell in board.cells() {
            let image = board.transform(cell, symmetry).unwrap_or(cell);
            map[board.grid_index(cell)] = board.grid_index(image);
        }
        map
    }
}
