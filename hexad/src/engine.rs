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

use std::time::Duration;

pub use hexad_engine::{
    Engine, EngineError, Level, Limit, Limits, Report, Score, Solution, Stop, Value,
};

use crate::games::each_game;
use crate::{AnyGame, AnyMove, Cause, Error, ErrorKind, Result};

/// What a search or a solver has found, in the one form that the other languages see.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The expected moves, from the best one on. A finished game has none.
    pub line: Vec<AnyMove>,
    /// How the mover stands, as [`Score::number`] gives it.
    pub score: i32,
    /// What is proven.
    pub value: Value,
    /// Six MaKING: the plies to a forced end.
    pub plies: Option<u32>,
    /// The plies that a search completed; 0 from a solver.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// What ended the work, if not its answer.
    pub limit: Option<Limit>,
}

impl From<Report<AnyMove>> for Analysis {
    fn from(Report { score, depth, nodes, elapsed, line, limit, .. }: Report<AnyMove>) -> Self {
        let (value, plies) = (score.value(), score.plies());
        Self { line, score: score.number(), value, plies, depth, nodes, elapsed, limit }
    }
}

impl From<Solution<AnyMove>> for Analysis {
    fn from(Solution { value, best, plies, nodes, elapsed, limit, .. }: Solution<AnyMove>) -> Self {
        let score = match value {
            Value::Win => Score::Win { plies }.number(),
            Value::Loss => Score::Loss { plies }.number(),
            Value::Draw | Value::Unknown => 0,
        };
        Self {
            line: best.into_iter().collect(),
            score,
            value,
            plies,
            depth: 0,
            nodes,
            elapsed,
            limit,
        }
    }
}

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
            EngineError::OutOfMemory(_) => Self::of(ErrorKind::Limit, Cause::Engine(error)),
            _ => Self::of(ErrorKind::Argument, Cause::Engine(error)),
        }
    }
}
