//! Thousands of games stepped in one call, into arrays that the caller owns.
//!
//! ```
//! use hexad::batch::{Arrays, Batch};
//!
//! let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
//! let mut arrays = Arrays::new(&batch);
//! let mut actions = vec![0; batch.len()];
//! batch.reset(None, arrays.step())?;
//! batch.random_actions(&mut actions)?;
//! batch.step(&actions, None, arrays.step())?;
//! assert_eq!(arrays.turn, [1; 64]);
//! # Ok::<(), hexad::Error>(())
//! ```

mod row;
mod step;
mod stored;
mod workers;

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use boardcore::internal::with_fast_bits;

use self::row::{Row, Settings};
pub use self::step::{Arrays, Step};
use self::workers::Workers;
use crate::{AnyGame, AnyRules, Error, ErrorKind, MAX_PLIES, Result, memory};

/// The most games in a batch.
pub const MAX_GAMES: usize = 1 << 20;
/// The action of a row whose game has ended, and which therefore does not move.
pub const NO_ACTION: i32 = -1;

/// Games under the same rules, a row each. Nothing in it depends on the number of threads.
///
/// A refused call changes no game and writes no array.
///
/// ```
/// # use hexad::batch::{Arrays, Batch};
/// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
/// let mut arrays = Arrays::new(&batch);
/// let refusal = batch.step(&[12, 25], None, arrays.step()).unwrap_err();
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
}

#[derive(Clone, Copy)]
enum Change<'a> {
    /// Not even a row that has ended restarts.
    Frozen,
    Nothing,
    Restart,
    Play(&'a [i32]),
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
        // Counting repetitions takes a table from the start.
        let table = if AnyGame::new(rules, 0).heap_bytes() > 0 { 256 } else { 0 };
        memory::ensure(games * (size_of::<Row>() + table))?;
        let rows = (0..games).map(|row| Row::new(rules, seed, row)).collect();
        Ok(Self { rules, settings, rows, workers: Workers::new(1)? })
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
    /// let mut arrays = Arrays::new(&batch);
    /// batch.set_auto_reset(false);
    /// batch.step(&[0, 12], None, arrays.step())?;
    /// assert!(batch.game(0)?.outcome().is_some());
    /// assert!(!arrays.legal.contains(&1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_auto_reset(&mut self, auto_reset: bool) {
        self.settings.auto_reset = auto_reset;
    }

    /// Sets the plies after which a running game is truncated.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch);
    /// batch.set_max_plies(1)?;
    /// batch.step(&[0, 12], None, arrays.step())?;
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

    /// Replaces the game in a row by one under the same rules.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// # use hexad::{AnyGame, Player};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// batch.set_game(1, AnyGame::from_position(batch.rules(), "5/5/2,w,2/5/5 b")?)?;
    /// assert_eq!(batch.game(1)?.turn(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, row: usize, game: AnyGame) -> Result<()> {
        self.check_row(row)?;
        if game.rules() != self.rules {
            return refuse(format_args!(
                "a batch of {} cannot hold a game of {}",
                self.rules,
                game.rules()
            ));
        }
        self.rows[row].game = game;
        Ok(())
    }

    /// Copies each `sources` row of `other`, or of this batch, to the matching `targets` row.
    ///
    /// Every source is read before any target is written. A target cannot have two sources.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let mut batch = Batch::new("hatszog".parse()?, 2, 7)?;
    /// let first = batch.game(0)?.clone();
    /// batch.copy_rows(None, &[0, 1], &[1, 0])?; // A swap.
    /// assert_eq!(batch.game(1)?, &first);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn copy_rows(
        &mut self,
        other: Option<&Self>,
        sources: &[usize],
        targets: &[usize],
    ) -> Result<()> {
        let other = other.unwrap_or(self);
        if other.rules != self.rules {
            return refuse(format_args!(
                "a batch of {} cannot hold games of {}",
                self.rules, other.rules
            ));
        }
        check_length("targets", targets.len(), sources.len())?;
        targets.iter().try_for_each(|&row| self.check_row(row))?;
        let mut bytes = sources.len() * (size_of::<AnyGame>() + 512);
        for &row in sources {
            bytes = bytes.saturating_add(other.game(row)?.heap_bytes());
        }
        memory::ensure(bytes)?;
        let mut source_of = HashMap::with_capacity(targets.len());
        for (target, source) in targets.iter().zip(sources) {
            if let Some(first) = source_of.insert(target, source).filter(|&first| first != source) {
                return refuse(format_args!(
                    "row {target} is given twice, for rows {first} and {source}"
                ));
            }
        }
        let games: Vec<_> =
            sources.iter().map(|&row| other.game(row).cloned()).collect::<Result<_>>()?;
        for (&row, game) in targets.iter().zip(games) {
            self.rows[row].game = game;
        }
        Ok(())
    }

    /// Writes a uniformly random legal action for each row, or [`NO_ACTION`].
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut actions = [0; 2];
    /// batch.random_actions(&mut actions)?;
    /// assert!(actions.iter().all(|action| (0..25).contains(action))); // Placements.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_actions(&mut self, actions: &mut [i32]) -> Result<()> {
        check_length("actions", actions.len(), self.len())?;
        let (settings, share) = (self.settings, self.workers.share(self.rows.len()));
        let shares = self.rows.chunks_mut(share).zip(actions.chunks_mut(share));
        self.workers.run(shares, |(rows, actions)| {
            for (row, action) in rows.iter_mut().zip(actions) {
                *action = row.random_action(settings);
            }
            Ok(())
        })
    }

    /// Writes every row as it stands. With automatic reset, one that has ended restarts.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch);
    /// batch.observe(arrays.step())?;
    /// assert_eq!(arrays.legal.iter().filter(|&&legal| legal == 1).count(), 2 * 25);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe(&mut self, out: Step<'_>) -> Result<()> {
        self.advance(Change::Nothing, None, out)
    }

    /// As [`observe`](Self::observe), but changes nothing: a row that has ended shows its end.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// # use hexad::AnyGame;
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch);
    /// batch.set_game(0, AnyGame::from_position(batch.rules(), "5/5/2,bbbbbw,2/5/5 b 1-0")?)?;
    /// batch.peek(arrays.step())?;
    /// assert_eq!(arrays.reward, [[1.0, -1.0], [0.0, 0.0]]);
    /// assert!(batch.game(0)?.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn peek(&mut self, out: Step<'_>) -> Result<()> {
        self.advance(Change::Frozen, None, out)
    }

    /// Restarts the `chosen` rows, or all, with new deals, and writes every row.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch);
    /// batch.step(&[0, 12], None, arrays.step())?;
    /// batch.reset(Some(&[true, false]), arrays.step())?;
    /// assert_eq!((batch.game(0)?.ply(), batch.game(1)?.ply()), (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reset(&mut self, chosen: Option<&[bool]>, out: Step<'_>) -> Result<()> {
        self.advance(Change::Restart, chosen, out)
    }

    /// Plays an action in the `chosen` rows, or all, and writes every row.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch);
    /// batch.step(&[0, 12], None, arrays.step())?;
    /// assert_eq!(batch.game(1)?.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// assert_eq!(arrays.turn, [1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&mut self, actions: &[i32], chosen: Option<&[bool]>, out: Step<'_>) -> Result<()> {
        check_length("actions", actions.len(), self.len())?;
        self.advance(Change::Play(actions), chosen, out)
    }

    /// Changes the chosen rows only once every one of them has accepted its action.
    fn advance(
        &mut self,
        change: Change<'_>,
        chosen: Option<&[bool]>,
        out: Step<'_>,
    ) -> Result<()> {
        check_length("the choice of rows", chosen.map_or(self.len(), <[_]>::len), self.len())?;
        let is_chosen = |index: usize| chosen.is_none_or(|chosen| chosen[index]);
        let (settings, share) = (self.settings, self.workers.share(self.rows.len()));
        let auto_reset = settings.auto_reset && !matches!(change, Change::Frozen);
        let settings = Settings { auto_reset, ..settings };
        let outs = out.split(self.rules, self.rows.len(), share)?;
        let firsts = (0..).step_by(share);

        if let Change::Play(actions) = change {
            let growth = AtomicUsize::new(0);
            self.workers.run(
                firsts.clone().zip(self.rows.chunks_mut(share)),
                |(first, rows)| {
                    let mut bytes = 0;
                    for (index, row) in (first..).zip(rows).filter(|&(index, _)| is_chosen(index)) {
                        bytes += row
                            .prepare(actions[index], settings)
                            .map_err(|why| why.in_row(index))?;
                    }
                    growth.fetch_add(bytes, Relaxed);
                    Ok(())
                },
            )?;
            match growth.into_inner() {
                0 => {}
                bytes => memory::probe(bytes)?,
            }
        }
        self.workers.run(
            firsts.zip(self.rows.chunks_mut(share)).zip(outs),
            |((first, rows), mut out)| {
                with_fast_bits(
                    #[inline(always)]
                    || {
                        for (offset, row) in rows.iter_mut().enumerate() {
                            match change {
                                Change::Restart if is_chosen(first + offset) => row.restart(),
                                Change::Play(_) if is_chosen(first + offset) => row.play_prepared(),
                                _ => {}
                            }
                            row.write(settings, out.row(offset));
                        }
                    },
                );
                Ok(())
            },
        )
    }

    fn check_row(&self, row: usize) -> Result<()> {
        if row < self.len() { Ok(()) } else { Err(Error::no_such("row", row, self.len())) }
    }
}
