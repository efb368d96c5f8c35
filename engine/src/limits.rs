//! What the engine is asked, and when it stops.

use std::time::Duration;

use boardcore::{Game, Position};

use crate::{EngineError, Level, Stop};

/// What the engine is asked, and when it stops. The work ends at the first limit that it meets.
///
/// Without a time, a depth, nodes or a level, a search takes one second, and a solver or an even
/// start gives up after a minute. A call refuses an option that it cannot heed.
///
/// Each field has a method of the same name, which sets it.
///
/// ```
/// # use std::time::Duration;
/// # use hexad_engine::{Engine, Limit, Limits};
/// # use sixmaking::{Game, Rules};
/// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let limits = Limits::new().depth(2).time(Duration::from_secs(60));
/// assert_eq!(engine.search(&game, &limits)?.limit, Some(Limit::Depth));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct Limits {
    /// The longest time to think.
    pub time: Option<Duration>,
    /// The most plies to look ahead.
    pub depth: Option<u32>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// A playing strength, and the seed that varies its choices.
    pub level: Option<(Level, u64)>,
    /// Whether to think without any limit.
    pub infinite: bool,
    /// The token that cancels the work.
    pub stop: Option<Stop>,
    /// How many of the best moves get a line.
    pub lines: Option<usize>,
    /// The values of the only moves to choose among.
    pub moves: Option<Vec<u32>>,
    /// Whether a solver proves Hatszög's margin too.
    pub margin: bool,
    /// The most plies in each line.
    pub line_plies: Option<usize>,
}

boardcore::numbered_enum! {
    /// The limit that ended the engine's work.
    pub enum Limit {
        /// The time ran out.
        Time = 1 "time",
        /// The nodes ran out, or those of the level did.
        Nodes = 2 "nodes",
        /// The last depth was completed.
        Depth = 3 "depth",
        /// The work was cancelled.
        Stop = 4 "stop",
    }
}

/// The calls that take limits.
#[derive(Clone, Copy)]
pub(crate) enum Call {
    Search,
    Solve,
    EvenStart,
    Review,
}

/// Some moves, of which the best `wanted` get a line each.
pub(crate) struct Choice<M> {
    pub(crate) moves: Vec<M>,
    pub(crate) wanted: usize,
}

impl Limits {
    /// The defaults: one second for a search, and a minute for a solver or an even start.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits, Value};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// assert_eq!(Engine::new().solve(&game, &Limits::new())?.value, Value::Win);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends the work after `time`.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use hexad_engine::{Engine, Limit, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let report = engine.search(&game, &Limits::new().time(Duration::from_millis(5)))?;
    /// assert_eq!(report.limit, Some(Limit::Time));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Looks this many plies ahead, at least 1. A solver leaves unknown what takes more to prove.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits, Value};
    /// let game = hatszog::Game::from_seed(hatszog::Rules::STANDARD, 1);
    /// let solution = Engine::new().solve(&game, &Limits::new().depth(1))?;
    /// assert_eq!((solution.value, solution.limit), (Value::Unknown, Some(Limit::Depth)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Ends the work after this many positions. On one thread the result is then reproducible.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// assert_eq!(engine.search(&game, &Limits::new().nodes(500))?.limit, Some(Limit::Nodes));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Has a search play at `level`, with `seed` varying its choices.
    ///
    /// A level uses one thread and a table of its own, so it is the same on any machine.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Level, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let limits = Limits::new().level(Level::new(2).unwrap(), 42);
    /// let best = engine.search(&game, &limits)?.best;
    /// assert_eq!(Engine::with(4, 1)?.search(&game, &limits)?.best, best);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(self, level: Level, seed: u64) -> Self {
        Self { level: Some((level, seed)), ..self }
    }

    /// Thinks until the answer is certain or the work is cancelled. It goes with no other limit.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits, Value};
    /// let game = hatszog::Game::from_seed("hatszog:side=4".parse()?, 1);
    /// assert_ne!(Engine::new().solve(&game, &Limits::new().infinite())?.value, Value::Unknown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn infinite(self) -> Self {
        Self { infinite: true, ..self }
    }

    /// Cancels the work when `stop` is set. It lifts no limit, not even the default one.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits, Stop};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let stop = Stop::new();
    /// let limits = Limits::new().stop(&stop);
    /// stop.set();
    /// assert_eq!(engine.search(&game, &limits)?.limit, Some(Limit::Stop));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stop(self, stop: &Stop) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    /// Asks for the best `count` moves, at least 1, each with its own score and line.
    /// `usize::MAX` gives them all.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// assert_eq!(engine.search(&game, &Limits::new().depth(2).lines(3))?.lines.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines(self, count: usize) -> Self {
        Self { lines: Some(count), ..self }
    }

    /// Chooses only among `moves`, which must be legal. Each gets a line, unless
    /// [`lines`](Self::lines()) asks for fewer.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let corner = game.parse_move("a1")?;
    /// assert_eq!(engine.search(&game, &Limits::new().depth(2).moves([corner]))?.best, corner);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(self, moves: impl IntoIterator<Item = impl Into<u32>>) -> Self {
        Self { moves: Some(moves.into_iter().map(Into::into).collect()), ..self }
    }

    /// Has the solver prove Hatszög's exact margin too.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// assert_eq!(Engine::new().solve(&game, &Limits::new().margin())?.margin, Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn margin(self) -> Self {
        Self { margin: true, ..self }
    }

    /// Gives at most this many plies of each line, at least 1. A solver then spares the proofs of
    /// the later moves.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = hatszog::Game::from_seed("hatszog:side=4".parse()?, 1);
    /// assert_eq!(Engine::new().solve(&game, &Limits::new().line_plies(1))?.line.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn line_plies(self, plies: usize) -> Self {
        Self { line_plies: Some(plies), ..self }
    }

    /// Refuses what `call` cannot heed.
    pub(crate) fn check(&self, call: Call) -> Result<(), EngineError> {
        let counts = [
            ("depth", self.depth.map(|plies| plies as usize)),
            ("lines", self.lines),
            ("line_plies", self.line_plies),
        ];
        if let Some((option, _)) = counts.into_iter().find(|&(_, count)| count == Some(0)) {
            return Err(EngineError::Zero(option));
        }
        if self.infinite && self.is_bounded() {
            return Err(EngineError::BoundedInfinite);
        }
        let given = [
            ("depth", self.depth.is_some()),
            ("level", self.level.is_some()),
            ("lines", self.lines.is_some()),
            ("moves", self.moves.is_some()),
            ("margin", self.margin),
            ("line_plies", self.line_plies.is_some()),
        ];
        let (name, heeded): (_, &[&str]) = match call {
            Call::Search => ("a search", &["depth", "level", "lines", "moves", "line_plies"]),
            Call::Solve => ("a solver", &["depth", "lines", "moves", "margin", "line_plies"]),
            Call::EvenStart => ("an even start", &[]),
            Call::Review if self.infinite => {
                return Err(EngineError::Unheeded { call: "a review", option: "infinite" });
            }
            Call::Review => ("a review", &["depth"]),
        };
        match given.into_iter().find(|(option, is_given)| *is_given && !heeded.contains(option)) {
            Some((option, _)) => Err(EngineError::Unheeded { call: name, option }),
            None => Ok(()),
        }
    }

    /// The time that `call` may take, with its default.
    pub(crate) fn time_for(&self, call: Call) -> Duration {
        if self.infinite || self.is_bounded() {
            return self.time.unwrap_or(Duration::MAX);
        }
        match call {
            Call::Search | Call::Review => Duration::from_secs(1),
            Call::Solve | Call::EvenStart => Duration::from_secs(60),
        }
    }

    /// Half of the time and of the nodes that `call` has.
    pub(crate) fn halved(&self, call: Call) -> Self {
        let time = Some(self.time_for(call)).filter(|&time| time != Duration::MAX);
        Self {
            time: time.map(|time| time / 2),
            nodes: self.nodes.map(|nodes| nodes / 2),
            ..self.clone()
        }
    }

    fn is_bounded(&self) -> bool {
        self.time.is_some() || self.depth.is_some() || self.nodes.is_some() || self.level.is_some()
    }

    /// The moves to choose among and how many to report, unless only the best is wanted.
    pub(crate) fn choice<P: Position>(
        &self,
        game: &Game<P>,
    ) -> Result<Option<Choice<P::Move>>, EngineError> {
        if self.moves.is_none() && self.lines.is_none_or(|count| count == 1) {
            return Ok(None);
        }
        let mut moves = game.legal_moves();
        if let Some(given) = &self.moves {
            moves.retain(|&mv| given.contains(&mv.into()));
            if moves.is_empty()
                || !given.iter().all(|&value| moves.iter().any(|&mv| mv.into() == value))
            {
                return Err(EngineError::Moves);
            }
        }
        Ok(Some(Choice { wanted: self.lines.unwrap_or(usize::MAX).min(moves.len()), moves }))
    }
}

#[test]
fn a_solver_and_an_even_start_give_up_after_a_minute_even_with_a_stop_token() {
    let limits = Limits::new().stop(&Stop::new()).margin().lines(2);
    for call in [Call::Solve, Call::EvenStart] {
        assert_eq!(limits.time_for(call), Duration::from_secs(60));
        assert_eq!(limits.clone().infinite().time_for(call), Duration::MAX);
    }
}
