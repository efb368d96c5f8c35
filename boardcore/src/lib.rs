//! What two-player board games share.
//!
//! - [`geometry`]: square and hexagonal boards, their cells, cell sets and symmetries.
//! - [`Position`] and [`Rules`]: what a game implements.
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
//! `diagram` and `encoding` add serialisation, drawing and the interface for learners.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bits;
mod cpu;
#[cfg(feature = "diagram")]
pub mod diagram;
#[cfg(feature = "encoding")]
mod encoding;
mod error;
mod explain;
mod game;
pub mod geometry;
mod history;
mod house_rules;
#[doc(hidden)]
pub mod notation;
mod numbered;
mod option;
mod outcome;
mod perft;
mod player;
mod playout;
mod position;
mod repetition;
mod rng;
mod runs;
#[cfg(feature = "serde")]
mod serialise;

#[cfg(feature = "encoding")]
pub use encoding::{Encode, Shape};
pub use error::{
    Closed, MoveError, NotAMove, PositionError, RulesError, RulesMismatch, SyntaxError,
};
pub use explain::{Refusal, Scalar};
pub use game::{Game, Undone};
pub use house_rules::{HouseRules, MAX_PLIES};
pub use option::OptionInfo;
pub use outcome::{Declaration, Outcome, Reason};
pub use perft::perft;
pub use player::Player;
pub use playout::{Playout, playout};
pub use position::{CellOf, Position, Rules, Symmetric, SymmetryOf};
pub use rng::{Rng, hash_words};

/// Shared with this workspace's other crates. Not part of the public interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::{nth_bit, nth_bit_of_byte};
    pub use crate::cpu::with_fast_bits;
    #[cfg(feature = "encoding")]
    pub use crate::encoding::clear;
    pub use crate::game::{play_checked, write_move_values};
    pub use crate::runs::Runs;
    #[cfg(feature = "serde")]
    pub use crate::serialise::{deserialize_position, deserialize_text, serialize_position};
}
