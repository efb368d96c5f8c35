use std::fmt;
use std::time::Duration;

use crate::Limit;

/// What a search has found.
///
/// ```
/// # use hexad_engine::{Engine, Limit, Limits};
/// # use sixmaking::{Game, Rules};
/// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let report = engine.search(&game, &Limits::new().depth(2))?;
/// assert_eq!((report.depth, report.limit), (2, Some(Limit::Depth)));
/// assert_eq!(report.line[0], report.best);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<M> {
    /// A legal move, however early the search was stopped.
    pub best: M,
    /// How the mover stands.
    pub score: Score,
    /// The plies completed. Unpromising moves get fewer and forcing ones more.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// The expected moves, from `best` on.
    pub line: Vec<M>,
    /// What ended the search. `None` while it runs, or if it found the result forced.
    pub limit: Option<Limit>,
    /// The best moves, best first: one, or as many as [`Limits::lines`](crate::Limits::lines) asks.
    pub lines: Vec<Line<M>>,
}

/// One move, and what follows from it for the player who makes it.
///
/// ```
/// # use hexad_engine::{Engine, Limits, Value};
/// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
/// let proof = Engine::new().prove(&game, &Limits::new().lines(2).margin())?;
/// assert_eq!((proof.lines[1].value, proof.lines[1].margin), (Value::Loss, Some(-2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The move, and those that are expected after it.
    pub moves: Vec<M>,
    /// How its player then stands. From a solver, an estimate is always 0.
    pub score: Score,
    /// What is proven.
    pub value: Value,
    /// Hatszög's exact margin, if that was asked for and proven.
    pub margin: Option<i32>,
}

impl<M> Line<M> {
    pub(crate) fn scored(moves: Vec<M>, score: Score) -> Self {
        Self { moves, score, value: score.value(), margin: None }
    }

    pub(crate) fn map<T>(self, convert: &impl Fn(M) -> T) -> Line<T> {
        let Self { moves, score, value, margin } = self;
        Line { moves: moves.into_iter().map(convert).collect(), score, value, margin }
    }
}

impl<M> Report<M> {
    /// The same report with its moves in another form.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// let report = Engine::new().search(&game, &Limits::new().nodes(1000))?;
    /// assert_eq!(report.map(|mv| mv.to_string()).line, ["a3-b3:5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Report<T> {
        let Self { best, score, depth, nodes, elapsed, line, limit, lines } = self;
        let best = convert(best);
        let lines = lines.into_iter().map(|line| line.map(&convert)).collect();
        Report {
            best,
            score,
            depth,
            nodes,
            elapsed,
            line: line.into_iter().map(convert).collect(),
            limit,
            lines,
        }
    }
}

/// How the mover stands.
///
/// ```
/// # use hexad_engine::Score;
/// assert_eq!(Score::Estimate(35).to_string(), "+35");
/// assert_eq!(Score::Win { plies: Some(3) }.to_string(), "win in 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Score {
    /// A judgement below 10,000 either way. 0 is even, and 200 about a 73% chance to win.
    Estimate(i32),
    /// A forced win; in Six MaKING, within `plies`.
    Win { plies: Option<u32> },
    /// A forced loss; in Six MaKING, within `plies`.
    Loss { plies: Option<u32> },
}

impl Score {
    /// The number of a win that takes no plies, or whose plies are not counted.
    pub const WIN: i32 = 30_000;

    /// What a solver's answer is as a score.
    #[doc(hidden)]
    pub fn proven(value: Value, plies: Option<u32>) -> Self {
        match value {
            Value::Win => Self::Win { plies },
            Value::Loss => Self::Loss { plies },
            Value::Draw | Value::Unknown => Self::Estimate(0),
        }
    }

    /// One number that grows with the mover's chances: a win is [`WIN`](Self::WIN) less its plies.
    ///
    /// ```
    /// # use hexad_engine::Score;
    /// assert_eq!(Score::Win { plies: Some(3) }.number(), 29_997);
    /// assert_eq!(Score::Estimate(-40).number(), -40);
    /// ```
    pub fn number(self) -> i32 {
        match self {
            Self::Estimate(score) => score,
            Self::Win { plies } => Self::WIN - plies.unwrap_or(0) as i32,
            Self::Loss { plies } => plies.unwrap_or(0) as i32 - Self::WIN,
        }
    }

    /// `Win` or `Loss` if the result is forced, and else `Unknown`.
    ///
    /// ```
    /// # use hexad_engine::{Score, Value};
    /// assert_eq!(Score::Loss { plies: None }.value(), Value::Loss);
    /// assert_eq!(Score::Estimate(900).value(), Value::Unknown);
    /// ```
    pub fn value(self) -> Value {
        match self {
            Self::Estimate(_) => Value::Unknown,
            Self::Win { .. } => Value::Win,
            Self::Loss { .. } => Value::Loss,
        }
    }

    /// The plies to a forced end, if known.
    ///
    /// ```
    /// # use hexad_engine::Score;
    /// assert_eq!(Score::Loss { plies: Some(4) }.plies(), Some(4));
    /// assert_eq!(Score::Estimate(0).plies(), None);
    /// ```
    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Estimate(_) => None,
            Self::Win { plies } | Self::Loss { plies } => plies,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self, self.plies()) {
            (Self::Estimate(score), _) => format!("{score:+}"),
            (_, Some(plies)) => format!("{} in {plies}", self.value()),
            (_, None) => self.value().to_string(),
        })
    }
}

/// The result of best play, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Value {
    /// A limit came before a proof.
    Unknown,
    Win,
    Loss,
    Draw,
}

impl Value {
    /// `unknown`, `win`, `loss` or `draw`.
    pub const fn name(self) -> &'static str {
        ["unknown", "win", "loss", "draw"][self as usize]
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a solver has proven.
///
/// ```
/// # use hexad_engine::{Engine, Limit, Limits, Value};
/// # use sixmaking::{Game, Rules};
/// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let solution = engine.solve(&game, &Limits::new().nodes(500));
/// assert_eq!((solution.value, solution.limit), (Value::Unknown, Some(Limit::Nodes)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// The result of best play.
    pub value: Value,
    /// A move that achieves it, or with `Unknown` just a legal one. `None` if the game is over.
    pub best: Option<M>,
    /// For a won or lost game of Six MaKING: the plies to the end, with best play by both.
    pub plies: Option<u32>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// What came before a proof, if the value is `Unknown`.
    pub limit: Option<Limit>,
}

impl<M> Solution<M> {
    pub(crate) fn new(value: Value, best: Option<M>, plies: Option<u32>) -> Self {
        Self { value, best, plies, nodes: 0, elapsed: Duration::ZERO, limit: None }
    }

    /// The same solution with its move in another form.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// let solution = Engine::new().solve(&game, &Limits::new().nodes(1000));
    /// assert_eq!(solution.map(|mv| mv.to_string()).best.unwrap(), "a3-b3:5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map<T>(self, convert: impl FnOnce(M) -> T) -> Solution<T> {
        let Self { value, best, plies, nodes, elapsed, limit } = self;
        Solution { value, best: best.map(convert), plies, nodes, elapsed, limit }
    }
}
