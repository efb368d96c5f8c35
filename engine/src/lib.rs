//! An opponent, hints and proofs for Six MaKING, Hatszög and any game that is [`Searchable`].
//!
//! ```
//! use hexad_engine::{Engine, Limits, Score, Value};
//! use sixmaking::{Game, Rules};
//!
//! let game = Game::parse(Rules::STANDARD, "1,b,1,bww,1/b,3,w/1,w,wb,1,wb/2,w,1,b/2,w,2 w")?;
//! let engine = Engine::new();
//!
//! let report = engine.search(&game, &Limits::new().nodes(50_000))?;
//! assert_eq!(report.best.to_string(), "e3-c3:2");
//! assert_eq!(report.score, Score::Win { plies: Some(3) });
//!
//! let solution = engine.solve(&game, &Limits::new())?;
//! assert_eq!((solution.value, solution.score.plies()), (Value::Win, Some(3)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod claims;
mod engine;
mod error;
mod even;
mod finish;
mod hatszog;
mod history;
mod level;
mod limits;
mod network;
mod ordering;
mod proof;
mod report;
mod review;
mod score;
mod search;
mod searchable;
mod sixmaking;
mod solver;
mod stop;
mod table;
mod threads;

pub use engine::Engine;
pub use error::EngineError;
pub use even::EvenStart;
pub use level::{Level, Strength};
pub use limits::{Limit, Limits};
pub use report::{Line, Report, Solution};
pub use review::Verdict;
pub use score::{Score, Value};
pub use searchable::{Searchable, Survey};
pub use stop::Stop;

/// Shared with this workspace's other crates. Not part of the public interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::hatszog::training;
    pub use crate::network::{ACTIVATION, Features, HIDDEN, OUTPUT_SCALE, SCORE_PER_LOGIT};
    pub use crate::review::marks_behind;
}
