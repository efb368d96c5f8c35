use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use boardcore::{Game, Position};

use crate::{EngineError, Level};

/// When a search ends: at the first of these limits that it meets.
///
/// With none and no [`Stop`], a search takes one second and a solver runs until it knows.
///
/// ```
/// # use std::time::Duration;
/// # use hexad_engine::{Engine, Limit, Limits};
/// # use sixmaking::{Game, Rules};
/// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let limits = Limits::new().depth(2).time(Duration::from_secs(60));
/// assert_eq!(engine.search(&game, &limits)?.limit, Some(Limit::Depth));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) depth: Option<u32>,
    pub(crate) horizon: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) level: Option<(Level, u64)>,
    pub(crate) stop: Option<Stop>,
    pub(crate) interrupt: Option<Stop>,
    pub(crate) lines: Option<usize>,
    /// The values of the only moves to choose among.
    pub(crate) moves: Option<Vec<u32>>,
    pub(crate) margin: bool,
    pub(crate) first_moves_only: bool,
}

/// Some moves, of which the best `wanted` get a line each.
pub(crate) struct Choice<M> {
    pub(crate) moves: Vec<M>,
    pub(crate) wanted: usize,
}

boardcore::numbered_enum! {
    /// The limit that ended a search.
    pub enum Limit {
        /// The time ran out.
        Time = 1 "time",
        /// So did the nodes, or a level's.
        Nodes = 2 "nodes",
        /// The last depth was completed.
        Depth = 3 "depth",
        /// It was stopped or interrupted.
        Stop = 4 "stop",
    }
}

impl Limits {
    /// No limits.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits, Value};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// assert_eq!(Engine::new().solve(&game, &Limits::new()).value, Value::Win);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends after `time`.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use hexad_engine::{Engine, Limit, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let report = engine.search(&game, &Limits::new().time(Duration::from_millis(5)))?;
    /// assert_eq!(report.limit, Some(Limit::Time));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Ends once this many plies are complete, at least 1. The Hatszög solver ignores it, and
    /// heeds only a [`horizon`](Self::horizon).
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// assert_eq!(engine.search(&game, &Limits::new().depth(2))?.depth, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies.max(1)), ..self }
    }

    /// A [`depth`](Self::depth) that binds every solver too: what takes more plies to prove is
    /// unknown.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits, Value};
    /// let game = hatszog::Game::from_seed(hatszog::Rules::STANDARD, 1);
    /// let solution = Engine::new().solve(&game, &Limits::new().horizon(1));
    /// assert_eq!((solution.value, solution.limit), (Value::Unknown, Some(Limit::Depth)));
    /// ```
    pub fn horizon(self, plies: u32) -> Self {
        Self { horizon: Some(plies.max(1)), ..self.depth(plies) }
    }

    /// Ends after this many positions. On one thread the result is then reproducible.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// assert_eq!(engine.search(&game, &Limits::new().nodes(500))?.limit, Some(Limit::Nodes));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Plays at `level`, with `seed` varying its choices. Solvers ignore it.
    ///
    /// A level uses one thread and a table of its own, so it is the same on any machine.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Level, Limits};
    /// # use sixmaking::{Game, Rules};
    /// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let limits = Limits::new().level(Level::new(2).unwrap(), 42);
    /// let best = engine.search(&game, &limits)?.best;
    /// assert_eq!(Engine::with(4, 1)?.search(&game, &limits)?.best, best);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(self, level: Level, seed: u64) -> Self {
        Self { level: Some((level, seed)), ..self }
    }

    /// Ends when `stop` is set.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits, Stop};
    /// # use sixmaking::{Game, Rules};
    /// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let stop = Stop::new();
    /// let limits = Limits::new().stop(&stop);
    /// stop.set();
    /// assert_eq!(engine.search(&game, &limits)?.limit, Some(Limit::Stop));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stop(self, stop: &Stop) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    /// Ends when `stop` is set, as for Ctrl-C. This is no limit by itself: a search that has no
    /// other still takes one second.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limit, Limits, Stop};
    /// # use sixmaking::{Game, Rules};
    /// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
    /// let ctrl_c = Stop::new();
    /// let limits = Limits::new().interrupt(&ctrl_c);
    /// ctrl_c.set();
    /// assert_eq!(engine.search(&game, &limits)?.limit, Some(Limit::Stop));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn interrupt(self, stop: &Stop) -> Self {
        Self { interrupt: Some(stop.clone()), ..self }
    }

    /// Asks for the best `count` moves, at least 1, each with its own score and line.
    /// `usize::MAX` gives them all.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = sixmaking::Game::new(sixmaking::Rules::STANDARD);
    /// assert_eq!(Engine::new().search(&game, &Limits::new().depth(2).lines(3))?.lines.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines(self, count: usize) -> Self {
        Self { lines: Some(count.max(1)), ..self }
    }

    /// Chooses only among `moves`, which must be legal. Each gets a line, unless
    /// [`lines`](Self::lines) asks for fewer.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = sixmaking::Game::new(sixmaking::Rules::STANDARD);
    /// let corner = game.parse_move("a1")?;
    /// assert_eq!(Engine::new().search(&game, &Limits::new().depth(2).moves([corner]))?.best, corner);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(self, moves: impl IntoIterator<Item = impl Into<u32>>) -> Self {
        Self { moves: Some(moves.into_iter().map(Into::into).collect()), ..self }
    }

    /// Has [`Engine::prove`](crate::Engine::prove) find Hatszög's exact margin too.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// assert_eq!(Engine::new().prove(&game, &Limits::new().margin())?.margin, Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn margin(self) -> Self {
        Self { margin: true, ..self }
    }

    /// For a batch, whose rows each vary a level in their own way.
    #[doc(hidden)]
    pub fn with_seed_increased(self, by: u64) -> Self {
        Self { level: self.level.map(|(level, seed)| (level, seed.wrapping_add(by))), ..self }
    }

    /// For a batch, which then spares its other rows the search.
    #[doc(hidden)]
    pub fn are_stopped(&self) -> bool {
        self.stop.iter().chain(&self.interrupt).any(Stop::is_set)
    }

    /// For a batch, which has no use for the rest of a proof's lines.
    #[doc(hidden)]
    pub fn first_moves_only(self) -> Self {
        Self { first_moves_only: true, ..self }
    }

    /// The values of the moves that were given, so that a caller can say why one is illegal.
    #[doc(hidden)]
    pub fn given_moves(&self) -> &[u32] {
        self.moves.as_deref().unwrap_or_default()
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

    pub(crate) fn are_none(&self) -> bool {
        matches!(self, Self { time: None, depth: None, nodes: None, level: None, stop: None, .. })
    }
}

/// Ends a search from any thread, even one that has not begun. Clones share their state.
///
/// ```
/// # use hexad_engine::{Engine, Limit, Limits, Stop};
/// # use sixmaking::{Game, Rules};
/// # let (mut engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let stop = Stop::new();
/// let limits = Limits::new().stop(&stop);
/// let thinking = std::thread::spawn(move || engine.search(&game, &limits));
/// stop.set();
/// assert_eq!(thinking.join().unwrap()?.limit, Some(Limit::Stop));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A token that is not set.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// assert!(!Stop::new().is_set());
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends every search that has this token, now and until [`reset`](Self::reset).
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let stop = Stop::new();
    /// stop.clone().set();
    /// assert!(stop.is_set());
    /// ```
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Lets searches run again.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let stop = Stop::new();
    /// stop.set();
    /// stop.reset();
    /// assert!(!stop.is_set());
    /// ```
    pub fn reset(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether it is set.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let stop = Stop::new();
    /// assert!(!stop.is_set());
    /// stop.set();
    /// assert!(stop.is_set());
    /// ```
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
