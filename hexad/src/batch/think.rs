//! The engine and the solvers, over many rows at once.

use std::sync::Mutex;

use super::{Batch, NO_ACTION};
use crate::engine::{Engine, EngineError, Limit, Limits, Solution, Stop};
use crate::{AnyGame, AnyMove, Result, Rng};

/// What a search or a solver has found in one row, for its mover.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// The action of the report's best move, or [`NO_ACTION`] if it has none.
    pub action: i32,
    /// The engine's report, with the first move of its line. A game that has ended shows its
    /// result, and one that was cut off shows nothing.
    pub report: Solution<AnyMove>,
}

impl Batch {
    /// Finds a good action in each of `rows`, or in all, and changes no game.
    ///
    /// Each row has the `limits` to itself, and gets what [`Engine::new`] would find. A level's
    /// seed is increased by the row's number, so that equal games go different ways. A stop ends
    /// them all.
    ///
    /// # Errors
    ///
    /// A row does not exist, or `limits` ask for a margin, or for lines or given moves.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// # use hexad::engine::{Limits, Value};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// batch.set_positions(Some(&[1]), &["5/5/wwbbw,b,3/5/5 w"])?;
    /// let findings = batch.search(None, &Limits::new().depth(2))?;
    /// assert_eq!(findings[1].report.value, Value::Win);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&mut self, rows: Option<&[usize]>, limits: &Limits) -> Result<Vec<Finding>> {
        let limits = for_each_row(limits)?;
        self.think(rows, |engine, game, row| {
            if game.outcome().is_some() {
                return game.solve(engine, &Limits::new());
            }
            if is_stopped(&limits) {
                // A step takes any action that a search gives, so even this one must be legal.
                return Ok(unexamined(game.random_move(&mut Rng::new(0))));
            }
            let mut limits = limits.clone();
            if let Some((_, seed)) = &mut limits.level {
                *seed = seed.wrapping_add(row as u64);
            }
            Ok(game.search(engine, &limits)?.into())
        })
    }

    /// Proves the value of each of `rows`, or of all, and each margin if `limits` ask for it.
    ///
    /// # Errors
    ///
    /// A row does not exist, or `limits` give a level, or ask for lines or given moves.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// # use hexad::engine::{Limits, Value};
    /// let mut batch = Batch::new("hatszog".parse()?, 64, 0)?;
    /// batch.set_positions(Some(&[7]), &["5/6/7/8/9/8/7/6/5 w 1,6 4"])?;
    /// let report = &batch.solve(Some(&[7]), &Limits::new().margin())?[0].report;
    /// assert_eq!((report.value, report.margin), (Value::Win, Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, rows: Option<&[usize]>, limits: &Limits) -> Result<Vec<Finding>> {
        let limits = for_each_row(limits)?;
        self.think(rows, |engine, game, _| {
            if game.outcome().is_none() && is_stopped(&limits) {
                return Ok(unexamined(None));
            }
            game.solve(engine, &limits)
        })
    }

    fn think(
        &mut self,
        rows: Option<&[usize]>,
        examine: impl Fn(&Engine, &AnyGame, usize) -> Result<Solution<AnyMove>> + Sync,
    ) -> Result<Vec<Finding>> {
        let numbers = self.named_or_all(rows)?;
        let threads = self.workers.threads.min(numbers.len());
        while self.engines.len() < threads {
            self.engines.push(Engine::with(1, Engine::DEFAULT_MEBIBYTES)?);
        }
        let nothing = Finding { action: NO_ACTION, report: Solution::default() };
        let mut findings = vec![nothing; numbers.len()];
        // One row may take a thousand times as long as the next, so each thread takes one at a time.
        let queue = Mutex::new(numbers.iter().zip(&mut findings));
        let next = || queue.lock().expect("nothing panics with the lock").next();
        self.workers.run(self.engines.iter().take(threads), |engine| {
            while let Some((&row, finding)) = next() {
                let game = &self.rows[row].game;
                if game.outcome().is_none() && game.ply() >= self.settings.max_plies {
                    continue;
                }
                finding.report = examine(engine, game, row)?;
                if let Some(best) = finding.report.best {
                    finding.action = game.action_of(best)? as i32;
                }
            }
            Ok(())
        })?;
        Ok(findings)
    }
}

/// A row reports one move, which spares a solver the proofs of a whole line.
fn for_each_row(limits: &Limits) -> Result<Limits> {
    let given = [
        ("lines", limits.lines.is_some()),
        ("moves", limits.moves.is_some()),
        ("line_plies", limits.line_plies.is_some()),
    ];
    match given.into_iter().find(|&(_, is_given)| is_given) {
        Some((option, _)) => Err(EngineError::Unheeded { call: "a batch", option }.into()),
        None => Ok(limits.clone().line_plies(1)),
    }
}

/// Even a search that ends at once takes long to begin, if there are a million of them.
fn is_stopped(limits: &Limits) -> bool {
    limits.stop.as_ref().is_some_and(Stop::is_set)
}

fn unexamined(best: Option<AnyMove>) -> Solution<AnyMove> {
    let mut report = Solution::default();
    report.best = best;
    report.limit = Some(Limit::Stop);
    report
}
