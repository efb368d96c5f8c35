use std::time::Duration;

use crate::{Limit, Score, Searchable, Value};

/// What a search or a solver has found. Every figure is for the player to move.
///
/// A search always has a move. A solver may have none, so its report is a [`Solution`].
///
/// ```
/// # use hexad_engine::{Engine, Limit, Limits};
/// # use sixmaking::{Game, Rules};
/// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let report = engine.search(&game, &Limits::new().depth(2))?;
/// assert_eq!((report.depth, report.limit), (2, Some(Limit::Depth)));
/// assert_eq!(report.line[0], report.best);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<M, Best = M> {
    /// The move that was chosen.
    pub best: Best,
    /// How the mover stands.
    pub score: Score,
    /// The mover's expected result, from 0 for a loss to 1 for a win. Only a proof gives 0 or 1.
    pub chance: f64,
    /// What is proven.
    pub value: Value,
    /// Hatszög: the opponent's final sum less the mover's, komi included, if that is proven.
    pub margin: Option<i32>,
    /// The plies that a search completed. A solver gives 0.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// The expected moves, from `best` on.
    pub line: Vec<M>,
    /// What ended the work. `None` while it runs, or if it found all that was asked for.
    pub limit: Option<Limit>,
    /// The best moves, best first: one, or as many as [`Limits::lines`](crate::Limits::lines()) asks.
    pub lines: Vec<Line<M>>,
}

/// A solver's report. It has no move if the game is over, or if a limit came before any was proven.
///
/// ```
/// # use hexad_engine::{Engine, Limit, Limits, Value};
/// # use sixmaking::{Game, Rules};
/// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let solution = engine.solve(&game, &Limits::new().nodes(500))?;
/// assert_eq!((solution.value, solution.limit), (Value::Unknown, Some(Limit::Nodes)));
/// assert_eq!(solution.best, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Solution<M> = Report<M, Option<M>>;

/// One move, and what follows from it for the player who makes it.
///
/// ```
/// # use hexad_engine::{Engine, Limits, Value};
/// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
/// let solution = Engine::new().solve(&game, &Limits::new().lines(2).margin())?;
/// assert_eq!((solution.lines[1].value, solution.lines[1].margin), (Value::Loss, Some(-2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The move, and those that are expected after it.
    pub moves: Vec<M>,
    /// How its player then stands.
    pub score: Score,
    /// That player's expected result, from 0 for a loss to 1 for a win.
    pub chance: f64,
    /// What is proven.
    pub value: Value,
    /// Hatszög's exact margin, if that is proven.
    pub margin: Option<i32>,
}

impl<M> Line<M> {
    pub(crate) fn scored<P: Searchable>(moves: Vec<M>, score: Score) -> Self {
        Self { moves, score, chance: score.chance::<P>(), value: score.value(), margin: None }
    }

    fn map<T>(self, convert: &impl Fn(M) -> T) -> Line<T> {
        let Self { moves, score, chance, value, margin } = self;
        Line { moves: moves.into_iter().map(convert).collect(), score, chance, value, margin }
    }
}

impl<M, Best> Report<M, Best> {
    /// A report on one of the lines alone, from 0 for the best.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let report = engine.search(&game, &Limits::new().depth(2).lines(3))?;
    /// assert_eq!(report.choice(2).unwrap().score, report.lines[2].score);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choice(&self, index: usize) -> Option<Report<M>>
    where
        M: Copy,
    {
        let line = self.lines.get(index)?;
        Some(Report {
            best: *line.moves.first()?,
            score: line.score,
            chance: line.chance,
            value: line.value,
            margin: line.margin,
            depth: self.depth,
            nodes: self.nodes,
            elapsed: self.elapsed,
            line: line.moves.clone(),
            limit: self.limit,
            lines: Vec::new(),
        })
    }

    fn convert<T, B>(self, best: impl FnOnce(Best) -> B, each: impl Fn(M) -> T) -> Report<T, B> {
        Report {
            best: best(self.best),
            score: self.score,
            chance: self.chance,
            value: self.value,
            margin: self.margin,
            depth: self.depth,
            nodes: self.nodes,
            elapsed: self.elapsed,
            line: self.line.into_iter().map(&each).collect(),
            limit: self.limit,
            lines: self.lines.into_iter().map(|line| line.map(&each)).collect(),
        }
    }
}

impl<M: Copy> Report<M> {
    /// Replaces the lines, and takes every figure from the first of them.
    pub(crate) fn with_lines(self, lines: Vec<Line<M>>) -> Self {
        let Line { moves, score, chance, value, margin } = lines[0].clone();
        Self { best: moves[0], score, chance, value, margin, line: moves, lines, ..self }
    }
}

impl<M> Report<M> {
    /// Converts every move of the report.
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
        self.convert(&convert, &convert)
    }
}

impl<M: Copy> Solution<M> {
    /// The same as a search's report, if it has a move.
    pub(crate) fn with_best(self) -> Option<Report<M>> {
        let best = self.best?;
        Some(self.convert(|_| best, |mv| mv))
    }
}

impl<M> Solution<M> {
    /// Converts every move of the solution.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// let solution = Engine::new().solve(&game, &Limits::new())?;
    /// assert_eq!(solution.map(|mv| mv.to_string()).line, ["e5:6", "pass", "pass"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Solution<T> {
        self.convert(|best| best.map(&convert), &convert)
    }
}

/// Lets one piece of code show the reports of both a search and a solver.
impl<M> From<Report<M>> for Solution<M> {
    fn from(report: Report<M>) -> Self {
        report.convert(Some, |mv| mv)
    }
}

/// The report on a position that nothing has looked at.
impl<M> Default for Solution<M> {
    fn default() -> Self {
        Self {
            best: None,
            score: Score::Estimate(0),
            chance: 0.5,
            value: Value::Unknown,
            margin: None,
            depth: 0,
            nodes: 0,
            elapsed: Duration::ZERO,
            line: Vec::new(),
            limit: None,
            lines: Vec::new(),
        }
    }
}
