//! The engine, for either game.
//!
//! ```
//! use hexad::AnyGame;
//! use hexad::engine::{Engine, Level, Limits};
//!
//! let mut game = AnyGame::new("sixmaking".parse()?, 0);
//! let limits = Limits::new().level(Level::new(3).unwrap(), 42);
//! let report = game.search(&mut Engine::new(), &limits)?;
//! game.play(report.best)?;
//! # Ok::<(), hexad::Error>(())
//! ```

pub use hexad_engine::{Engine, EngineError, Level, Limits, Report, Score, Solution, Stop, Value};

use crate::games::each_game;
use crate::{AnyGame, AnyMove, Error, ErrorKind, Result};

impl AnyGame {
    /// Finds a good move in a running game.
    pub fn search(&self, engine: &mut Engine, limits: &Limits) -> Result<Report<AnyMove>> {
        self.search_reporting(engine, limits, |_| {})
    }

    /// As [`search`](Self::search), and calls `on_depth` on this thread after each depth.
    pub fn search_reporting(
        &self,
        engine: &mut Engine,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<AnyMove>),
    ) -> Result<Report<AnyMove>> {
        each_game!(Self, self, game => {
            let found = engine.search_reporting(game, limits, |report| {
                on_depth(&report.clone().map(AnyMove::from));
            });
            Ok(found?.map(AnyMove::from))
        })
    }

    /// Proves the value for the mover.
    pub fn solve(&self, engine: &mut Engine, limits: &Limits) -> Solution<AnyMove> {
        each_game!(Self, self, game => engine.solve(game, limits).map(AnyMove::from))
    }
}

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Closed(closed) => closed.into(),
            EngineError::OutOfMemory(_) => Self::new(ErrorKind::Limit, error),
            _ => Self::new(ErrorKind::Argument, error),
        }
    }
}
