//! The engine, for either game.
//!
//! ```
//! use hexad::AnyGame;
//! use hexad::engine::{Engine, Level, Limits};
//!
//! let mut game = AnyGame::new("sixmaking".parse()?, 0);
//! let limits = Limits::new().level(Level::new(3).unwrap(), 42);
//! let report = game.search(&Engine::new(), &limits)?;
//! game.play(report.best)?;
//! # Ok::<(), hexad::Error>(())
//! ```

use boardcore::Game;
pub use hexad_engine::{
    Engine, EngineError, EvenStart, Level, Limit, Limits, Line, Report, Score, Solution, Stop,
    Value, Verdict,
};

use crate::game::own_move;
use crate::games::each_game;
use crate::{AnyGame, AnyMove, AnyRules, Cause, Error, ErrorKind, Result};

impl AnyGame {
    /// Finds a good move in a running game.
    ///
    /// # Errors
    ///
    /// The game is over, or `limits` ask for a margin or name a move that is not legal.
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/wwbbw,b,3/5/5 w")?;
    /// let report = game.search(&Engine::new(), &Limits::new().nodes(1000))?;
    /// assert_eq!(report.best.to_string(), "a3-b3:5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&self, engine: &Engine, limits: &Limits) -> Result<Report<AnyMove>> {
        self.search_reporting(engine, limits, |_| {})
    }

    /// Finds a good move, and calls `on_depth` on this thread after each depth.
    ///
    /// # Errors
    ///
    /// The game is over, or `limits` ask for a margin or name a move that is not legal.
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// let (limits, mut depths) = (Limits::new().depth(3), Vec::new());
    /// game.search_reporting(&Engine::new(), &limits, |report| depths.push(report.depth))?;
    /// assert_eq!(depths, [1, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search_reporting(
        &self,
        engine: &Engine,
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

    /// Proves the value for the mover, with a line to the game's end.
    ///
    /// # Errors
    ///
    /// `limits` give a level, name a move that is not legal, or ask for a margin in Six MaKING.
    ///
    /// ```
    /// # use hexad::engine::{Engine, Limits, Value};
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// let solution = game.solve(&Engine::new(), &Limits::new().margin())?;
    /// assert_eq!((solution.value, solution.margin), (Value::Win, Some(3)));
    /// assert_eq!(solution.best.unwrap().to_string(), "e5:6"); // That leaves 1 against 4.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, engine: &Engine, limits: &Limits) -> Result<Solution<AnyMove>> {
        self.check_given_moves(limits)?;
        each_game!(Self, self, game => Ok(engine.solve(game, limits)?.map(AnyMove::from)))
    }

    /// Judges each move of the game in turn, and calls `on_verdict` on this thread after each.
    ///
    /// The limits hold for each position, and the default is one second. A review that is
    /// cancelled gives the verdicts that it has finished.
    /// [`Record::annotate`](crate::record::Record::annotate) has an example.
    ///
    /// # Errors
    ///
    /// `limits` hold an option other than a time, nodes, a depth or a stop token.
    pub fn review(
        &self,
        engine: &Engine,
        limits: &Limits,
        mut on_verdict: impl FnMut(&Verdict<AnyMove>),
    ) -> Result<Vec<Verdict<AnyMove>>> {
        each_game!(Self, self, game => {
            let found = engine.review(game, limits, |it| on_verdict(&it.map(AnyMove::from)))?;
            Ok(found.into_iter().map(|it| it.map(AnyMove::from)).collect())
        })
    }

    /// Judges a move that could be played next. `None` if that is cancelled.
    ///
    /// # Errors
    ///
    /// The move is not legal, or `limits` hold an option that a [review](Self::review) refuses.
    pub fn judge(
        &self,
        engine: &Engine,
        mv: AnyMove,
        limits: &Limits,
    ) -> Result<Option<Verdict<AnyMove>>> {
        self.check(mv)?;
        each_game!(Self, self, game, as P => {
            Ok(engine.judge(game, own_move::<P>(mv)?, limits)?.map(|it| it.map(AnyMove::from)))
        })
    }

    /// Starts a game with some plies by lot, after which neither player is clearly ahead.
    ///
    /// # Errors
    ///
    /// [`Stopped`](ErrorKind::Stopped) if it is cancelled, [`Limit`](ErrorKind::Limit) if the time
    /// or the nodes run out, and [`Argument`](ErrorKind::Argument) if the seed has no even start or
    /// `limits` hold any other option.
    ///
    /// ```
    /// # use hexad::engine::Limits;
    /// let even = hexad::AnyGame::even("hatszog:side=4".parse()?, 7, &Limits::new())?;
    /// assert_eq!((even.game.ply(), even.is_proven), (1, true));
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn even(rules: AnyRules, seed: u64, limits: &Limits) -> Result<EvenStart<Self>> {
        each_game!(AnyRules, rules, rules, as P => {
            Ok(EvenStart::<Game<P>>::draw(rules, seed, limits)?.map(Self::from))
        })
    }

    fn check_given_moves(&self, limits: &Limits) -> Result<()> {
        limits.moves.iter().flatten().try_for_each(|&value| self.check(value.try_into()?))
    }
}

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        let kind = match error {
            EngineError::Closed(closed) => return closed.into(),
            EngineError::NoMargin => ErrorKind::WrongGame,
            EngineError::OutOfMemory(_) | EngineError::Unfinished(_) => ErrorKind::Limit,
            EngineError::Cancelled => ErrorKind::Stopped,
            _ => ErrorKind::Argument,
        };
        Self::of(kind, Cause::Engine(error))
    }
}
