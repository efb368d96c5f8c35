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

use boardcore::Game;
use hexad_engine::Searchable;
pub use hexad_engine::{
    Engine, EngineError, EvenStart, Level, Limit, Limits, Line, Proof, Report, Score, Solution,
    Stop, Value,
};

use crate::games::each_game;
use crate::{AnyGame, AnyMove, AnyRules, Cause, Error, ErrorKind, Result};

/// What a search or a solver has found, in the one form that the other languages see.
///
/// ```
/// # use hexad::engine::{Analysis, Engine, Limits, Value};
/// # use hexad::AnyGame;
/// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/wwbbw,b,3/5/5 w")?;
/// let analysis = Analysis::from(game.prove(&mut Engine::new(), &Limits::new().nodes(1000))?);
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
    /// Hatszög's exact margin, if that was asked for and proven.
    pub margin: Option<i32>,
    /// The same for each of the best moves, best first. These have no lines of their own.
    pub lines: Vec<Analysis>,
}

impl Analysis {
    fn new(
        value: Value,
        score: Score,
        nodes: u64,
        elapsed: Duration,
        limit: Option<Limit>,
    ) -> Self {
        let (plies, score, line, lines) = (score.plies(), score.number(), Vec::new(), Vec::new());
        Self { line, score, value, plies, depth: 0, nodes, elapsed, limit, margin: None, lines }
    }

    fn with_lines(self, lines: Vec<Line<AnyMove>>) -> Self {
        let analysis = |Line { moves, score, value, margin, .. }| {
            let (plies, score) = (score.plies(), score.number());
            Self { line: moves, score, value, plies, margin, ..self.clone() }
        };
        let lines: Vec<Self> = lines.into_iter().map(analysis).collect();
        Self {
            line: lines.first().map(|best| best.line.clone()).unwrap_or_default(),
            lines,
            ..self
        }
    }
}

impl From<Report<AnyMove>> for Analysis {
    fn from(Report { score, depth, nodes, elapsed, limit, lines, .. }: Report<AnyMove>) -> Self {
        Self { depth, ..Self::new(score.value(), score, nodes, elapsed, limit) }.with_lines(lines)
    }
}

impl From<Proof<AnyMove>> for Analysis {
    fn from(
        Proof { value, plies, margin, lines, nodes, elapsed, limit, .. }: Proof<AnyMove>,
    ) -> Self {
        Self { margin, ..Self::new(value, Score::proven(value, plies), nodes, elapsed, limit) }
            .with_lines(lines)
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
        self.check_given_moves(limits)?;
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

    /// As [`solve`](Self::solve), with whole lines, and several moves or margins if `limits` ask.
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// assert_eq!(game.prove(&mut Engine::new(), &Limits::new().margin())?.margin, Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(&self, engine: &mut Engine, limits: &Limits) -> Result<Proof<AnyMove>> {
        self.check_given_moves(limits)?;
        each_game!(Self, self, game => Ok(engine.prove(game, limits)?.map(AnyMove::from)))
    }

    /// Starts a game with some plies by lot, after which neither player is clearly ahead.
    ///
    /// ```
    /// let even = hexad::AnyGame::even("hatszog:side=4".parse()?, 7)?;
    /// assert_eq!((even.game.ply(), even.is_proven), (1, true));
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn even(rules: AnyRules, seed: u64) -> Result<EvenStart<Self>> {
        fn like<P: Searchable>(game: &Game<P>, seed: u64) -> Result<EvenStart<Game<P>>> {
            Ok(EvenStart::<Game<P>>::draw(game.rules(), seed)?)
        }
        each_game!(Self, &Self::new(rules, seed), game => Ok(like(game, seed)?.map(Self::from)))
    }

    fn check_given_moves(&self, limits: &Limits) -> Result<()> {
        limits.given_moves().iter().try_for_each(|&value| self.check(value.try_into()?))
    }
}

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Closed(closed) => closed.into(),
            EngineError::NoMargin => Self::of(ErrorKind::WrongGame, Cause::Engine(error)),
            EngineError::OutOfMemory(_) => Self::of(ErrorKind::Limit, Cause::Engine(error)),
            _ => Self::of(ErrorKind::Argument, Cause::Engine(error)),
        }
    }
}
