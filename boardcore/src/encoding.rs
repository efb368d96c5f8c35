use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::Board;
use crate::{Game, Notation, Symmetric, SymmetryOf};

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
    ///
    /// ```
    /// # use boardcore::Shape;
    /// assert_eq!(Shape { rows: 5, columns: 5, channels: 32 }.size(), 800);
    /// ```
    pub const fn size(self) -> usize {
        self.rows * self.columns * self.channels
    }
}

/// A game as learners see it: moves as dense integers, positions as arrays.
///
/// Action numbers and the observation layout are fixed for good. Each legal move is exactly one
/// action, and a position lists its moves in ascending order of action.
///
/// In the methods' examples, `Position` and `Rules` are the `sixmaking` crate's.
pub trait Encode: Symmetric + Notation {
    /// Each run of channels that is about the mover, and where the same about the opponent begins.
    const SIDED_CHANNELS: &[(Range<usize>, usize)] = &[];

    /// The size of the action space.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::action_count(Rules::STANDARD), 1913);
    /// ```
    fn action_count(rules: Self::Rules) -> usize;

    /// Calls `visit` with each legal action, in ascending order.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let mut actions = Vec::new();
    /// Position::new(Rules::STANDARD).for_each_action(|action| actions.push(action));
    /// assert_eq!(actions, Vec::from_iter(0..25)); // The placements come first.
    /// ```
    fn for_each_action(&self, visit: impl FnMut(usize));

    /// Writes 1 for each legal action, and 0 for every other.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/5/5/1,w,3 b")?;
    /// let mut mask = vec![0; Position::action_count(Rules::STANDARD)];
    /// position.write_mask(&mut mask);
    /// assert_eq!(mask[..3], [1, 0, 1]); // b1 is taken.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.action_of(Move::Place(Square::C3)), Some(12));
    /// assert_eq!(position.action_of(Move::Place(Square::A3)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn action_of(&self, mv: Self::Move) -> Option<usize>;

    /// The same for a move that is known to be legal. Not part of the public interface.
    #[doc(hidden)]
    #[inline(always)]
    fn action_of_legal(&self, mv: Self::Move) -> Option<usize> {
        self.action_of(mv)
    }

    /// The move, legal or not, that `action` stands for here. `None` if it stands for none.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let position = Position::new(Rules::STANDARD);
    /// assert_eq!(position.move_of(12), Some(Move::Place(Square::C3)));
    /// assert_eq!(position.move_of(1913), None);
    /// ```
    fn move_of(&self, action: usize) -> Option<Self::Move>;

    /// For each action, the one that it becomes in a position transformed by `symmetry`.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, SquareSymmetry};
    /// let map = Position::action_map(Rules::STANDARD, SquareSymmetry::new(0, true));
    /// assert_eq!(map[..5], [4, 3, 2, 1, 0]); // The placements on rank 1, mirrored.
    /// ```
    fn action_map(rules: Self::Rules, symmetry: SymmetryOf<Self>) -> Vec<usize>;

    /// The channels of an observation.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::channels(Rules::STANDARD), 32);
    /// ```
    fn channels(rules: Self::Rules) -> usize;

    /// Writes the game as the mover sees it, in numbers from 0 to 100.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Game, Position, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/5/5/wbw,4 w")?;
    /// let mut observation = vec![0; Position::shape(Rules::STANDARD).size()];
    /// Position::observe(&game, &mut observation);
    /// assert_eq!(observation[..3], [1, 0, 1]); // The mover's discs on a1, bottom first.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the length of `observation` is not the [shape](Self::shape)'s size.
    fn observe(game: &Game<Self>, observation: &mut [u8]);

    /// The dimensions of an observation.
    ///
    /// ```
    /// # use boardcore::Shape;
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::shape(Rules::STANDARD), Shape { rows: 5, columns: 5, channels: 32 });
    /// ```
    fn shape(rules: Self::Rules) -> Shape {
        let board = Self::start(rules, 0).board();
        Shape {
            rows: board.ranks().into(),
            columns: board.files().into(),
            channels: Self::channels(rules),
        }
    }

    /// For each `row * columns + column` of an observation, where `symmetry` takes its channels.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, SquareSymmetry};
    /// let map = Position::observation_map(Rules::STANDARD, SquareSymmetry::new(0, true));
    /// assert_eq!(map[..5], [4, 3, 2, 1, 0]); // Rank 1, mirrored.
    /// ```
    fn observation_map(rules: Self::Rules, symmetry: SymmetryOf<Self>) -> Vec<usize> {
        let board = Self::start(rules, 0).board();
        let mut map: Vec<usize> =
            (0..usize::from(board.files()) * usize::from(board.ranks())).collect();
        for cell in board.cells() {
            let image = board.transform(cell, symmetry).unwrap_or(cell);
            map[board.grid_index(cell)] = board.grid_index(image);
        }
        map
    }
}

/// Fills `bytes` with zeros, and leaves them in the cache.
///
/// For a few kilobytes the C library's `memset` goes past the cache on some processors, which is
/// several times slower. Hiding the zeros keeps the compiler from calling it.
#[inline(always)]
pub fn clear(bytes: &mut [u8]) {
    let zeros = core::hint::black_box([0; 32]);
    let (chunks, rest) = bytes.as_chunks_mut();
    chunks.iter_mut().for_each(|chunk| *chunk = zeros);
    rest.fill(0);
}
