//! Thousands of games stepped in one call, into arrays that the caller owns.
//!
//! ```
//! use hexad::batch::{Arrays, Batch};
//!
//! let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
//! let mut arrays = Arrays::new(&batch)?;
//! let mut actions = vec![0; batch.len()];
//! batch.reset(None, arrays.step())?;
//! batch.random_actions(None, &mut actions)?;
//! batch.step(&actions, arrays.step())?;
//! assert_eq!(arrays.turn, [1; 64]);
//! # Ok::<(), hexad::Error>(())
//! ```

mod advance;
mod fill;
mod memory;
mod play;
mod row;
mod step;
mod stored;
#[cfg(feature = "engine")]
mod think;
mod workers;

use std::borrow::Cow;

use self::memory::try_collect;
use self::row::{Row, Seeds, Settings};
pub use self::step::{Arrays, Step};
#[cfg(feature = "engine")]
pub use self::think::Finding;
use self::workers::Workers;
use crate::{AnyGame, AnyRules, Error, ErrorKind, MAX_PLIES, Result};

/// The most games in a batch.
pub const MAX_GAMES: usize = 1 << 20;
/// The action of a row whose game has ended, and which therefore does not move.
pub const NO_ACTION: i32 = -1;

/// Games under the same rules, a row each. Nothing in it depends on the number of threads.
///
/// A call that takes `rows` works on those rows alone, in that order, and costs by their number.
/// `None` stands for all of them. A refused call changes no game and writes no array.
///
/// ```
/// # use hexad::batch::{Arrays, Batch};
/// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
/// let mut arrays = Arrays::new(&batch)?;
/// let refusal = batch.step(&[12, 25], arrays.step()).unwrap_err();
/// assert_eq!(refusal.row(), Some(1));
/// assert_eq!(batch.game(0)?.ply(), 0); // Not even the legal action was played.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    rules: AnyRules,
    settings: Settings,
    rows: Vec<Row>,
    workers: Workers,
    /// One for each thread that has searched, kept since a table takes long to allocate.
    #[cfg(feature = "engine")]
    engines: Vec<crate::engine::Engine>,
}

fn refuse<T>(cause: impl std::fmt::Display) -> Result<T> {
    Err(Error::new(ErrorKind::Argument, cause))
}

fn check_length(name: &str, given: usize, expected: usize) -> Result<()> {
    if given == expected {
        Ok(())
    } else {
        refuse(format_args!("{name} needs {expected} items, not {given}"))
    }
}

#[allow(clippy::len_without_is_empty, reason = "a batch is never empty")]
impl Batch {
    /// `games` new games, on one thread, with automatic reset, and cut off at the rules'
    /// [`usual_max_plies`](AnyRules::usual_max_plies).
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let batch = Batch::new("hatszog".parse()?, 2, 7)?;
    /// assert_ne!(batch.game(0)?, batch.game(1)?); // Each row has its own deal.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: AnyRules, games: usize, seed: u64) -> Result<Self> {
        if !(1..=MAX_GAMES).contains(&games) {
            return refuse(format_args!("a batch holds 1 to {MAX_GAMES} games, not {games}"));
        }
        let settings = Settings { auto_reset: true, max_plies: rules.usual_max_plies() };
        let new_row = |row| Row::new(rules, Seeds::new(seed, row));
        let rows = try_collect((0..games).map(new_row))?;
        Ok(Self {
            rules,
            settings,
            rows,
            workers: Workers::new(1)?,
            #[cfg(feature = "engine")]
            engines: Vec::new(),
        })
    }

    /// The rules of every row.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// assert_eq!(batch.rules().name(), "sixmaking");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> AnyRules {
        self.rules
    }

    /// The number of rows.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// assert_eq!(Batch::new("sixmaking".parse()?, 64, 0)?.len(), 64);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Sets how many threads share the rows.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// batch.set_threads(2)?;
    /// assert!(batch.set_threads(usize::MAX).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        self.workers = Workers::new(threads)?;
        Ok(())
    }

    /// Sets whether a game that ends restarts in the same step. If not, its row goes on
    /// reporting that end, with no legal action, until it is reset or replaced.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking:max_plies=1".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.set_auto_reset(false);
    /// batch.step(&[0, 12], arrays.step())?;
    /// assert!(batch.game(0)?.outcome().is_some());
    /// assert!(!arrays.legal.contains(&1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_auto_reset(&mut self, auto_reset: bool) {
        self.settings.auto_reset = auto_reset;
    }

    /// Sets the plies after which a running game is truncated, in every row.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.set_max_plies(1)?;
    /// batch.step(&[0, 12], arrays.step())?;
    /// assert_eq!(arrays.truncated, [1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_max_plies(&mut self, plies: usize) -> Result<()> {
        if !(1..=MAX_PLIES).contains(&plies) {
            return refuse(format_args!("max_plies must be 1 to {MAX_PLIES}, not {plies}"));
        }
        self.settings.max_plies = plies;
        Ok(())
    }

    /// Sets the seed of the future deals and random actions in `rows`, or in all. Running games
    /// are not changed, so [`reset`](Self::reset) them next to repeat a run from its start.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let rules = "hatszog".parse()?;
    /// let (mut used, mut new) = (Batch::new(rules, 2, 0)?, Batch::new(rules, 2, 7)?);
    /// let mut arrays = Arrays::new(&new)?;
    /// used.reseed(None, 7)?;
    /// used.reset(None, arrays.step())?;
    /// new.reset(None, arrays.step())?;
    /// assert_eq!(used.game(1)?, new.game(1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reseed(&mut self, rows: Option<&[usize]>, seed: u64) -> Result<()> {
        for &row in self.named_or_all(rows)?.iter() {
            self.rows[row].seeds = Seeds::new(seed, row);
        }
        Ok(())
    }

    /// The game in a row.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// assert_eq!(batch.game(1)?.position(), "5/5/5/5/5 w 0-0 -");
    /// assert!(batch.game(2).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self, row: usize) -> Result<&AnyGame> {
        self.check_row(row)?;
        Ok(&self.rows[row].game)
    }

    fn named_or_all<'a>(&self, rows: Option<&'a [usize]>) -> Result<Cow<'a, [usize]>> {
        match rows {
            Some(rows) => self.check_rows(rows).map(|()| rows.into()),
            None => Ok((0..self.len()).collect()),
        }
    }

    fn check_rows(&self, rows: &[usize]) -> Result<()> {
        rows.iter().try_for_each(|&row| self.check_row(row))
    }

    fn check_row(&self, row: usize) -> Result<()> {
        if row < self.len() { Ok(()) } else { Err(Error::no_such("row", row, self.len())) }
    }
}
