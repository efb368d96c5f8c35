//! Six MaKING and Hatszög behind one type, chosen at run time by a rules string.
//!
//! ```
//! use hexad::record::{Format, Record};
//! use hexad::{AnyGame, ErrorKind, Rng};
//!
//! let mut game = AnyGame::new("Hatszög: side=4".parse()?, 7);
//! assert_eq!(game.play_text("pass").unwrap_err().kind(), ErrorKind::IllegalMove);
//!
//! let mut rng = Rng::new(1);
//! while let Some(mv) = game.random_move(&mut rng) {
//!     game.play(mv)?;
//! }
//! assert!(game.outcome().is_some());
//!
//! let saved = Record::new(game.clone()).to_text(Format::Text);
//! assert_eq!(saved.parse::<Record>()?.game(), &game);
//! # Ok::<(), hexad::Error>(())
//! ```
//!
//! A program that plays just one of the games needs only that game's crate. The default features
//! `engine` and `batch` add search, and many games at once; `serde` is off by default.

#[cfg(feature = "batch")]
pub mod batch;
mod changes;
#[cfg(feature = "batch")]
pub mod count;
mod ending;
#[cfg(feature = "engine")]
pub mod engine;
mod error;
mod game;
mod games;
mod learning;
mod moves;
mod reasons;
pub mod record;
mod rules;
#[cfg(any(unix, windows))]
mod seed;
#[cfg(feature = "batch")]
mod threads;
mod values;
mod view;

pub use boardcore::geometry::Point;
pub use boardcore::{
    Declaration, MAX_PLIES, OptionInfo, Outcome, Player, Reason, Refusal, Rng, Scalar, Shape,
    Undone,
};
pub use changes::{Change, ChangeKind};
pub use ending::Ending;
pub use error::{Cause, CellAtFault, Error, ErrorKind, Location, Result, Warning};
pub use game::AnyGame;
pub use moves::{AnyMove, MoveFields, MoveKind};
#[doc(hidden)]
pub use reasons::REASONS;
pub use rules::AnyRules;
#[cfg(any(unix, windows))]
pub use seed::fresh_seed;
pub use view::{CellInfo, DiagramStyle};
pub use {boardcore, hatszog, sixmaking};

#[cfg(feature = "serde")]
boardcore::serde_as_text!(AnyRules);
