use std::sync::{Mutex, TryLockError};

use boardcore::Game;

use crate::budget::Budget;
use crate::finish::refine;
use crate::level::Flaws;
use crate::limits::Call;
use crate::proof::Prover;
use crate::search::{MAX_DEPTH, Question};
use crate::table::Table;
use crate::{EngineError, Limits, Report, Searchable, Solution, level};

/// The size of the levels' own table.
const LEVEL_MEBIBYTES: usize = 8;

/// Searches and solves. No call depends on an earlier one.
///
/// Threads may share an engine. A call that finds it busy does not wait, but makes a table of its
/// own for as long as it runs.
///
/// ```
/// # use hexad_engine::{Engine, Limits};
/// # use sixmaking::{Game, Rules};
/// let game = Game::new(Rules::STANDARD);
/// let (engine, limits) = (Engine::new(), Limits::new().nodes(500));
/// let first = engine.search(&game, &limits)?;
/// assert_eq!(engine.search(&game, &limits)?.line, first.line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    threads: usize,
    table: KeptTable,
    level_table: KeptTable,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// The most threads.
    pub const MAX_THREADS: usize = 256;
    /// The threads unless a number is given.
    pub const DEFAULT_THREADS: usize = 1;
    /// The table's size unless one is given.
    pub const DEFAULT_MEBIBYTES: usize = 16;
    /// The largest table.
    pub const MAX_MEBIBYTES: usize = 1024;

    /// One thread and a table of 16 MiB.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::new(Rules::STANDARD);
    /// let report = Engine::new().search(&game, &Limits::new().depth(1))?;
    /// assert!(game.legal_moves().contains(&report.best));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new() -> Self {
        Self::with(Self::DEFAULT_THREADS, Self::DEFAULT_MEBIBYTES).expect("16 MiB of memory")
    }

    /// Makes an engine with `threads` threads and a table of `mebibytes` MiB.
    ///
    /// # Errors
    ///
    /// Either number is out of range, or there is no memory for the table.
    ///
    /// ```
    /// # use hexad_engine::{Engine, EngineError};
    /// assert!(Engine::with(2, 1).is_ok());
    /// assert_eq!(Engine::with(0, 1).unwrap_err(), EngineError::Threads(0));
    /// ```
    pub fn with(threads: usize, mebibytes: usize) -> Result<Self, EngineError> {
        if !(1..=Self::MAX_THREADS).contains(&threads) {
            return Err(EngineError::Threads(threads));
        }
        if !(1..=Self::MAX_MEBIBYTES).contains(&mebibytes) {
            return Err(EngineError::TableSize(mebibytes));
        }
        let table = KeptTable { mebibytes, table: Mutex::new(Some(allocate(mebibytes)?)) };
        let level_table = KeptTable { mebibytes: LEVEL_MEBIBYTES, table: Mutex::new(None) };
        Ok(Self { threads, table, level_table })
    }

    /// Finds a good move in a running game. The move is legal, however early the search ends.
    ///
    /// # Errors
    ///
    /// The game is over, or `limits` ask for a margin or name a move that is not legal.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// let report = Engine::new().search(&game, &Limits::new().nodes(1000))?;
    /// assert_eq!(report.best.to_string(), "a3-b3:5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search<P: Searchable>(
        &self,
        game: &Game<P>,
        limits: &Limits,
    ) -> Result<Report<P::Move>, EngineError> {
        self.search_reporting(game, limits, |_| {})
    }

    /// Finds a good move, and calls `on_depth` on this thread after each depth. A level reports
    /// only once, when it has chosen.
    ///
    /// # Errors
    ///
    /// The game is over, or `limits` ask for a margin or name a move that is not legal.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::new(Rules::STANDARD);
    /// let (limits, mut depths) = (Limits::new().depth(3), Vec::new());
    /// Engine::new().search_reporting(&game, &limits, |report| depths.push(report.depth))?;
    /// assert_eq!(depths, [1, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search_reporting<P: Searchable>(
        &self,
        game: &Game<P>,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<P::Move>),
    ) -> Result<Report<P::Move>, EngineError> {
        limits.check(Call::Search)?;
        game.check_open()?;
        let choice = limits.choice(game)?;
        let question = Question {
            game,
            choice: choice.as_ref(),
            depth: limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH),
            line_plies: limits.line_plies.unwrap_or(usize::MAX),
            flaws: Flaws::default(),
        };
        let budget = Budget::new(limits, Call::Search);
        let Some((level, seed)) = limits.level else {
            return self.table.lend(|table| {
                let search =
                    |part: &Budget| question.search(table, self.threads, part, &mut on_depth);
                let report = budget.spend(u64::MAX, search);
                refine(question, report, table, self.threads, &budget)
            });
        };
        let report =
            self.level_table.lend(|table| level::play(level, seed, question, table, &budget))?;
        on_depth(&report);
        Ok(report)
    }

    /// Proves the value for the mover, house rules included, with a line to the game's end. No
    /// proof rests on a judgement. A finished game has its value and no move.
    ///
    /// # Errors
    ///
    /// `limits` give a level, name a move that is not legal, or ask for a margin in Six MaKING.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits, Value};
    /// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// let solution = Engine::new().solve(&game, &Limits::new().margin())?;
    /// assert_eq!((solution.value, solution.margin), (Value::Win, Some(3)));
    /// assert_eq!(solution.best, Some(game.parse_move("e5:6")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve<P: Searchable>(
        &self,
        game: &Game<P>,
        limits: &Limits,
    ) -> Result<Solution<P::Move>, EngineError> {
        limits.check(Call::Solve)?;
        if limits.margin && P::MARGINS.is_none() {
            return Err(EngineError::NoMargin);
        }
        let choice = limits.choice(game)?.filter(|choice| choice.wanted > 0);
        let budget = Budget::new(limits, Call::Solve);
        self.table.lend(|table| {
            Prover::new(game, limits, table, self.threads, &budget).solve(choice.as_ref())
        })
    }
}

/// A table that is kept between calls only because it takes long to allocate.
#[derive(Debug)]
struct KeptTable {
    mebibytes: usize,
    table: Mutex<Option<Table>>,
}

impl KeptTable {
    /// Waiting for the table would break the caller's limits, and hang a callback or a forked child.
    fn lend<T>(&self, work: impl FnOnce(&mut Table) -> T) -> Result<T, EngineError> {
        let mut kept = match self.table.try_lock() {
            Ok(kept) => kept,
            // No search depends on an earlier one, not even on one that panicked.
            Err(TryLockError::Poisoned(kept)) => kept.into_inner(),
            Err(TryLockError::WouldBlock) => return Ok(work(&mut allocate(self.mebibytes)?)),
        };
        let table = match kept.take() {
            Some(table) => table,
            None => allocate(self.mebibytes)?,
        };
        Ok(work(kept.insert(table)))
    }
}

pub(crate) fn allocate(mebibytes: usize) -> Result<Table, EngineError> {
    Table::new(mebibytes).map_err(|_| EngineError::OutOfMemory(mebibytes))
}
