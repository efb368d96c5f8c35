//! The rules of Six MaKING, by József Dorsonczky. This is an independent implementation.
//!
//! Players place discs and move towers onto towers. A tower's height makes it a pawn, rook,
//! knight, bishop or queen. Six discs make a king, which scores for the colour on top.
//!
//! ```
//! use sixmaking::prelude::*;
//! use sixmaking::{Game, IllegalMove, Move, Piece, Rules, Square};
//!
//! let mut game = Game::new(Rules::STANDARD);
//! game.play(Move::Place(Square::C3))?;
//! game.play_text("c4")?;
//!
//! let onto_nothing = Move::Lift { from: Square::C3, to: Square::D3, discs: 1 };
//! assert_eq!(game.play(onto_nothing), Err(IllegalMove::EmptyTarget(Square::D3)));
//!
//! game.play_text("c3-c4")?;
//! assert_eq!(game.position().tower(Square::C4).unwrap().piece(), Piece::Rook);
//! assert_eq!(game.position().to_string(), "5/2,bw,2/5/5/5 b 0-0 -");
//! assert_eq!(game.position().count_moves(), 24);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without its default `std` feature the crate needs only `alloc`. The features `serde`,
//! `diagram` and `encoding` add serialisation, drawing and the interface for learners.

#![no_std]

extern crate alloc;

mod board;
#[cfg(feature = "diagram")]
mod diagram;
#[cfg(feature = "encoding")]
mod encoding;
mod error;
mod list;
mod movegen;
mod moves;
mod notation;
mod piece;
mod play;
mod position;
mod random;
mod rules;
mod run_tables;
mod setup;
mod square;
mod threats;
mod tower;

pub use board::SquareBoard;
pub use boardcore;
pub use boardcore::geometry::SquareSymmetry;
pub use boardcore::{Declaration, HouseRules, Outcome, Player, Reason};
pub use error::{IllegalMove, InvalidPosition};
pub use moves::Move;
pub use piece::Piece;
pub use position::Position;
pub use rules::Rules;
pub use setup::Setup;
pub use square::{Square, SquareSet, SquareSetIter};
pub use tower::Tower;

/// A game of Six MaKING, with its history.
pub type Game = boardcore::Game<Position>;

/// Brings the methods of the shared traits into scope.
pub mod prelude {
    #[cfg(feature = "encoding")]
    pub use boardcore::Encode as _;
    pub use boardcore::geometry::Board as _;
    pub use boardcore::{
        NamedRules as _, Notation as _, OnBoard as _, Position as _, Rules as _, Symmetric as _,
    };
}

/// The most legal moves in any position.
///
/// Each of the 32 discs can be the lowest one lifted, towards 8 towers at most, and each of the
/// 25 squares can take a new disc.
pub const MAX_MOVES: usize = 32 * 8 + 25;

/// Why a game ends when a king scores the last point needed.
pub const KING: Reason = Reason::rule("king");

#[cfg(feature = "serde")]
boardcore::serde_as_text!(Rules, Move, Square, Tower);
#[cfg(feature = "serde")]
boardcore::serde_as_position!(Position);
