//! The rules of Hatszög, by Vince Vader. This is an independent implementation.
//!
//! Each player rolls 18 dice in groups, and lays one group a turn in a line on a hexagonal
//! board. Wherever a new die touches an old one, the two show the same number. When neither
//! player can lay a group, the lower sum left in hand wins.
//!
//! ```
//! use hatszog::prelude::*;
//! use hatszog::{Game, Player, Rules};
//!
//! let mut game = Game::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 125,3 26,4")?;
//! game.play_text("e5-g5:512")?;
//!
//! let refusal = game.play_text("d3-d4:62").unwrap_err();
//! assert_eq!(refusal.to_string(), "d3-d4:62: d4 would show 2 beside the 5 on e5");
//!
//! game.play_text("h5-i5:26")?;
//! assert_eq!(game.position().hand(Player::Black).sum(), 4);
//!
//! let dealt = Game::from_seed(Rules::STANDARD, 7);
//! assert_eq!(dealt.position().hand(Player::White).dice_count(), 18);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without its default `std` feature the crate needs only `alloc`. The features `serde`,
//! `diagram` and `encoding` add serialisation, drawing and the interface for learners.

#![no_std]

extern crate alloc;

mod arrangements;
mod deal;
#[cfg(feature = "diagram")]
mod diagram;
mod dice;
#[cfg(feature = "encoding")]
mod encoding;
mod error;
#[doc(hidden)]
pub mod future;
mod hand;
mod layout;
mod list;
mod movegen;
mod moves;
mod notation;
mod play;
mod position;
mod prospects;
mod room;
mod rules;
mod setup;
mod survey;
mod words;

pub use boardcore;
pub use boardcore::geometry::{Axis, Hex, HexBoard, HexSet, HexSymmetry};
pub use boardcore::{Declaration, Outcome, Player, Reason};
pub use deal::Deal;
pub use dice::{Dice, Die, Face};
pub use error::{IllegalMove, InvalidPosition};
pub use hand::Hand;
pub use moves::{Line, Move};
pub use position::Position;
pub use prospects::GroupState;
pub use rules::{Mode, Order, Rules};
pub use setup::Setup;
#[doc(hidden)]
pub use survey::GroupSurvey;

/// A game of Hatszög, with its history.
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
/// The first move of advanced mode on side 6 reaches it with a hand in which nothing repeats:
/// each arrangement of each group, on each line of its length that misses the marker.
pub const MAX_MOVES: usize = 24 * 162 + 2 * 6 * 198 + 3 * 2 * 234 + 4 * 90;

/// Why a game ends when the winner's remaining dice have the lower sum.
pub const SUM: Reason = Reason::rule("sum");
/// Why a game ends when the sums are equal, and the winner has fewer dice.
pub const DICE: Reason = Reason::rule("dice");
/// Why a game ends when the winner holds the lowest number that only one player holds.
pub const UNIQUE: Reason = Reason::rule("unique");
/// Why a game is drawn when no tie-break separates the hands.
pub const EQUAL: Reason = Reason::rule("equal");

/// The cells that any move can name.
const LARGEST_BOARD: HexSet = HexBoard::new(6).unwrap().hexes();

#[cfg(feature = "serde")]
boardcore::serde_as_text!(Rules, Move, Dice, Die);
#[cfg(feature = "serde")]
boardcore::serde_as_position!(Position);
