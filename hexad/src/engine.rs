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
///
/// ```
/// # use hexad::engine::{Analysis, Engine, Limits, Value};
/// # use hexad::AnyGame;
/// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/wwbbw,b,3/5/5 w")?;
/// let analysis = Analysis::from(game.solve(&mut Engine::new(), &Limits::new().nodes(1000)));
/// assert_eq!((analysis.value, analysis.score), (Value::Win, 29_999));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/wwbbw,b,3/5/5 w")?;
    /// let report = game.search(&mut Engine::new(), &Limits::new().nodes(1000))?;
    /// assert_eq!(report.best.to_string(), "a3-b3:5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&self, engine: &mut Engine, limits: &Limits) -> Result<Report<AnyMove>> {
        self.search_reporting(engine, limits, |_| {})
    }

    /// As [`search`](Self::search), and calls `on_depth` on this thread after each depth.
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// let (limits, mut depths) = (Limits::new().depth(3), Vec::new());
    /// game.search_reporting(&mut Engine::new(), &limits, |report| depths.push(report.depth))?;
    /// assert_eq!(depths, [1, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits, Value};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// let solution = game.solve(&mut Engine::new(), &Limits::new().nodes(1000));
    /// assert_eq!(solution.value, Value::Win);
    /// assert_eq!(solution.best.unwrap().to_string(), "e5:6"); // That leaves 1 against 4.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
