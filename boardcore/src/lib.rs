//! What two-player board games share.
//!
//! - [`geometry`]: boards of squares and of hexes, their cells, cell sets and symmetries.
//! - [`Position`]: what a game implements. [`Notation`], [`OnBoard`] and [`Symmetric`] are optional.
//! - [`Game`]: a position with its history, undo, house rules and declared results.
//! - [`perft`] and [`playout`]: counting move sequences and playing at random.
//!
//! ```
//! use boardcore::geometry::{Board, Hex, HexBoard};
//!
//! let board = HexBoard::new(5).unwrap();
//! let corner: Hex = "a1".parse()?;
//! assert_eq!(board.cell_count(), 61);
//! assert_eq!(board.neighbours(corner).len(), 3);
//! assert_eq!(corner.distance(board.middle()), 4);
//! assert_eq!(board.cell_at(board.centre_of(corner)), Some(corner));
//! # Ok::<(), boardcore::SyntaxError>(())
//! ```
//!
//! Without its default `std` feature the crate needs only `alloc`. The features `serde`,
//! `diagram` and `encoding` add serialisation, drawing and the interface for learners. The feature
//! `conformance` adds checks that a new game's tests can call.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bits;
#[cfg(feature = "conformance")]
pub mod conformance;
mod cpu;
#[cfg(feature = "diagram")]
pub mod diagram;
#[cfg(feature = "encoding")]
mod encoding;
mod error;
mod explain;
mod game;
pub mod geometry;
mod hasher;
mod history;
mod house_rules;
pub mod notation;
mod numbered;
mod on_board;
mod option;
mod outcome;
mod perft;
mod player;
mod playout;
mod position;
mod reason;
mod repetition;
mod rng;
mod rules;
mod runs;
#[cfg(feature = "serde")]
mod serialise;

#[cfg(feature = "encoding")]
pub use encoding::{Encode, Shape};
pub use error::{
    Closed, IllegalMove, MoveError, NotAMove, PositionError, RulesError, RulesMismatch, SyntaxError,
};
pub use explain::{Refusal, Scalar};
pub use game::{Game, Undone};
pub use house_rules::{HouseRules, MAX_PLIES};
pub use notation::position::Notation;
pub use on_board::{CellOf, OnBoard, Symmetric, SymmetryOf};
pub use option::OptionInfo;
pub use outcome::{Declaration, Outcome};
pub use perft::perft;
pub use player::Player;
pub use playout::{Playout, playout};
pub use position::Position;
pub use reason::{Reason, RuleName};
pub use rng::{Rng, hash_words};
pub use rules::{NamedRules, Rules};

/// Shared with this workspace's other crates. Not part of the public interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::{nth_bit, nth_bit_of_byte};
    pub use crate::cpu::{prefetch, with_fast_bits};
    #[cfg(feature = "encoding")]
    pub use crate::encoding::clear;
    pub use crate::game::{play_checked, write_move_values};
    pub use crate::geometry::cell::coordinates;
    pub use crate::hasher::KeyHasher;
    pub use crate::runs::{InSlice, InVector, Listed, Runs};
    #[cfg(feature = "serde")]
    pub use crate::serialise::{deserialize_position, deserialize_text, serialize_position};
}
