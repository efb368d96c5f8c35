use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use boardcore::{Closed, Game};
use thiserror::Error;

use crate::budget::{Budget, Meter, Stopped};
use crate::level::Flaws;
use crate::search::{MAX_DEPTH, Search};
use crate::table::Table;
use crate::{Limit, Limits, Report, Searchable, Solution, Value};

/// The size of the levels' own table.
const LEVEL_MEBIBYTES: usize = 8;

/// Searches and solves. It keeps its table between calls for the memory alone: no search
/// depends on an earlier one.
///
/// ```
/// # use hexad_engine::{Engine, Limits};
/// # use sixmaking::{Game, Rules};
/// let game = Game::new(Rules::STANDARD);
/// let (mut engine, limits) = (Engine::new(), Limits::new().nodes(500));
/// let first = engine.search(&game, &limits)?;
/// assert_eq!(engine.search(&game, &limits)?.line, first.line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    threads: usize,
    pub(crate) table: Table,
    level_table: Option<Table>,
}

/// Why the engine refuses.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum EngineError {
    #[error("the engine takes 1 to {most} threads, not {0}", most = Engine::MAX_THREADS)]
    Threads(usize),
    #[error("the table takes 1 to {most} MiB, not {0}", most = Engine::MAX_MEBIBYTES)]
    TableSize(usize),
    #[error("there is no memory for a table of {0} MiB")]
    OutOfMemory(usize),
    #[error("the moves to choose among must be legal, and at least one")]
    Moves,
    #[error("only Hatszög has margins")]
    NoMargin,
    #[error("no even start was found under these rules: one player is always clearly ahead")]
    NoEvenStart,
    #[error(transparent)]
    Closed(#[from] Closed),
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

    /// So many threads, and a table of so many MiB.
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
        Ok(Self { threads, table: allocate(mebibytes)?, level_table: None })
    }

    /// Finds a good move in a running game.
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
        &mut self,
        game: &Game<P>,
        limits: &Limits,
    ) -> Result<Report<P::Move>, EngineError> {
        self.search_reporting(game, limits, |_| {})
    }

    /// As [`search`](Self::search), and calls `on_depth` on this thread after each depth.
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
        &mut self,
        game: &Game<P>,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<P::Move>),
    ) -> Result<Report<P::Move>, EngineError> {
        game.check_open()?;
        let (choice, mut limits) = (limits.choice(game)?, limits.clone());
        if limits.are_none() {
            limits.time = Some(Duration::from_secs(1));
        }
        let (table, threads, flaws) = match limits.level {
            Some((level, seed)) => {
                limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(level.nodes()));
                let table =
                    self.level_table.take().map_or_else(|| allocate(LEVEL_MEBIBYTES), Ok)?;
                (self.level_table.insert(table), 1, level.flaws(seed))
            }
            None => (&mut self.table, self.threads, Flaws::default()),
        };
        let budget = Budget::new(&limits);
        table.begin_search();

        let depth = limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let search = |depths, on_depth: &mut dyn FnMut(&Report<P::Move>)| {
            let search = Search::new(game, table, budget.meter(), flaws);
            match &choice {
                Some(choice) => search.deepen_lines(choice, depths, on_depth),
                None => search.iterative_deepening(depths, on_depth),
            }
        };
        // Lazy SMP: helpers only fill the table. Every other one runs a ply ahead, to be of use sooner.
        let report = with_helpers(
            threads,
            &budget,
            || search(1..=depth, &mut on_depth),
            |helper| drop(search(1 + helper as u32 % 2..=depth, &mut |_| {})),
        );
        Ok(Report { nodes: budget.nodes(), elapsed: budget.elapsed(), ..report })
    }

    /// Proves the value for the mover, house rules included. No proof rests on a judgement.
    /// It gives one move; [`prove`](Self::prove) gives lines and margins.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits, Value};
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// let solution = Engine::new().solve(&game, &Limits::new().nodes(1000));
    /// assert_eq!((solution.value, solution.plies), (Value::Win, Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve<P: Searchable>(&mut self, game: &Game<P>, limits: &Limits) -> Solution<P::Move> {
        if let Some(outcome) = game.outcome() {
            return match outcome.winner {
                Some(winner) if winner == game.turn() => {
                    Solution::new(Value::Win, None, P::CYCLES.then_some(0))
                }
                Some(_) => Solution::new(Value::Loss, None, P::CYCLES.then_some(0)),
                None => Solution::new(Value::Draw, None, None),
            };
        }
        self.table.begin_search();
        self.solve_running(game, limits)
    }

    /// With whatever the table holds.
    pub(crate) fn solve_running<P: Searchable>(
        &self,
        game: &Game<P>,
        limits: &Limits,
    ) -> Solution<P::Move> {
        let budget = Budget::new(limits);
        let depth = if P::CYCLES { limits.depth } else { limits.horizon }.unwrap_or(u32::MAX);
        let proof =
            self.race(&budget, |meter, helper| P::solve(game, &self.table, meter, depth, helper));

        let unknown = || Solution::new(Value::Unknown, game.position().nth_move(0), None);
        let solution = proof.unwrap_or_else(unknown);
        let limit =
            (solution.value == Value::Unknown).then(|| budget.limit_met().unwrap_or(Limit::Depth));
        Solution { nodes: budget.nodes(), elapsed: budget.elapsed(), limit, ..solution }
    }

    /// Every thread does `work`, and the first answer ends them all.
    pub(crate) fn race<T: Send + Sync>(
        &self,
        budget: &Budget,
        work: impl Fn(&mut Meter<'_>, usize) -> Result<T, Stopped> + Sync,
    ) -> Option<T> {
        let answer = OnceLock::new();
        let run = |helper| {
            if let Ok(found) = work(&mut budget.meter(), helper) {
                answer.get_or_init(|| found);
                budget.finish();
            }
        };
        with_helpers(self.threads, budget, || run(0), run);
        answer.into_inner()
    }
}

fn allocate(mebibytes: usize) -> Result<Table, EngineError> {
    if !(1..=Engine::MAX_MEBIBYTES).contains(&mebibytes) {
        return Err(EngineError::TableSize(mebibytes));
    }
    Table::new(mebibytes).map_err(|_| EngineError::OutOfMemory(mebibytes))
}

/// Runs `main` on this thread, and `help` on the others until it returns or panics.
fn with_helpers<T>(
    threads: usize,
    budget: &Budget,
    main: impl FnOnce() -> T,
    help: impl Fn(usize) + Sync,
) -> T {
    struct Finish<'a>(&'a Budget);

    impl Drop for Finish<'_> {
        fn drop(&mut self) {
            self.0.finish();
        }
    }

    // A scope asks for the current thread's handle, which is gone by the time `atexit` runs.
    if threads == 1 {
        return main();
    }
    thread::scope(|scope| {
        let (_finish, help) = (Finish(budget), &help);
        for helper in 1..threads {
            // A helper that the system refuses only slows the search.
            let _ = thread::Builder::new().spawn_scoped(scope, move || help(helper));
        }
        main()
    })
}
