//! The engine and the solvers, over many rows at once.

use std::sync::Mutex;

use super::row::Row;
use super::{Batch, NO_ACTION};
use crate::engine::{Engine, Limit, Limits, Score, Value};
use crate::{AnyGame, AnyMove, Result, Rng};

/// What a search or a solver has found in one row, for its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The best action, or [`NO_ACTION`] if the game has ended or was cut off. From a solver that
    /// has proven nothing, it is just a legal one.
    pub action: i32,
    /// How the mover stands.
    pub score: Score,
    /// What is proven. A game that has ended shows its result.
    pub value: Value,
    /// Hatszög's exact margin, if that was asked for and proven.
    pub margin: Option<i32>,
    /// The plies that a search completed; 0 from a solver.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// What ended the work, if not its answer.
    pub limit: Option<Limit>,
}

impl Finding {
    const NONE: Self = Self {
        action: NO_ACTION,
        score: Score::Estimate(0),
        value: Value::Unknown,
        margin: None,
        depth: 0,
        nodes: 0,
        limit: None,
    };
}

impl Batch {
    /// Finds a good action in each of `rows`, or in all, and changes no game.
    ///
    /// Each row has the `limits` to itself, and gets what [`Engine::new`] would find. A level's seed
    /// is increased by the row's number, so that equal games go different ways. A stop ends them all.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// # use hexad::engine::{Limits, Value};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// batch.set_positions(Some(&[1]), &["5/5/wwbbw,b,3/5/5 w"])?;
    /// let findings = batch.search(None, &Limits::new().depth(2))?;
    /// assert_eq!((findings[0].value, findings[1].value), (Value::Unknown, Value::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&mut self, rows: Option<&[usize]>, limits: &Limits) -> Result<Vec<Finding>> {
        self.think(rows, limits, |engine, game, row| {
            if game.outcome().is_some() {
                return solve(engine, game, &Limits::new());
            }
            let report = game.search(engine, &limits.clone().with_seed_increased(row as u64))?;
            let (score, depth, nodes, limit) =
                (report.score, report.depth, report.nodes, report.limit);
            let action = action(game, Some(report.best))?;
            Ok(Finding { action, score, value: score.value(), margin: None, depth, nodes, limit })
        })
    }

    /// As [`search`](Self::search), but it proves each value, and each margin if `limits` ask.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// # use hexad::engine::{Limits, Value};
    /// let mut batch = Batch::new("hatszog".parse()?, 64, 0)?;
    /// batch.set_positions(Some(&[7]), &["5/6/7/8/9/8/7/6/5 w 1,6 4"])?;
    /// let finding = batch.solve(Some(&[7]), &Limits::new().margin())?[0];
    /// assert_eq!((finding.value, finding.margin), (Value::Win, Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, rows: Option<&[usize]>, limits: &Limits) -> Result<Vec<Finding>> {
        self.think(rows, limits, |engine, game, _| solve(engine, game, limits))
    }

    fn think(
        &mut self,
        rows: Option<&[usize]>,
        limits: &Limits,
        find: impl Fn(&mut Engine, &AnyGame, usize) -> Result<Finding> + Sync,
    ) -> Result<Vec<Finding>> {
        let numbers = self.named_or_all(rows)?;
        let threads = self.workers.threads.min(numbers.len());
        while self.engines.len() < threads {
            self.engines.push(Engine::with(1, Engine::DEFAULT_MEBIBYTES)?);
        }
        let mut findings = vec![Ok(Finding::NONE); numbers.len()];
        // One row may take a thousand times as long as the next, so each thread takes one at a time.
        let queue = Mutex::new(numbers.iter().zip(&mut findings));
        let next = || queue.lock().expect("nothing panics with the lock").next();
        self.workers.run(self.engines.iter_mut().take(threads), |engine| {
            while let Some((&number, finding)) = next() {
                let row @ Row { game, .. } = &self.rows[number];
                let found = match game.outcome() {
                    None if row.is_cut_off() => continue,
                    None if limits.are_stopped() => stopped(game),
                    _ => find(engine, game, number),
                };
                *finding = found.map_err(|why| why.in_row(number));
            }
            Ok(())
        })?;
        findings.into_iter().collect()
    }
}

fn solve(engine: &mut Engine, game: &AnyGame, limits: &Limits) -> Result<Finding> {
    let proof = game.prove(engine, &limits.clone().first_moves_only())?;
    let best = proof.lines.first().and_then(|line| line.moves.first());
    Ok(Finding {
        action: action(game, best.copied())?,
        score: Score::proven(proof.value, proof.plies),
        value: proof.value,
        margin: proof.margin,
        depth: 0,
        nodes: proof.nodes,
        limit: proof.limit,
    })
}

/// Even a search that ends at once takes long to begin, if there are a million of them.
fn stopped(game: &AnyGame) -> Result<Finding> {
    let action = action(game, game.random_move(&mut Rng::new(0)))?;
    Ok(Finding { action, limit: Some(Limit::Stop), ..Finding::NONE })
}

fn action(game: &AnyGame, mv: Option<AnyMove>) -> Result<i32> {
    mv.map_or(Ok(NO_ACTION), |mv| Ok(game.action_of(mv)? as i32))
}
