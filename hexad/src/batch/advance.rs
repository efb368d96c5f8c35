//! One pass over some rows, shared among the threads.

use std::borrow::BorrowMut;

use boardcore::internal::with_fast_bits;

use super::row::{Row, Settings};
use super::workers::Workers;
use super::{Step, check_length};
use crate::{AnyRules, Result};

#[derive(Clone, Copy)]
pub(super) enum Change<'a> {
    /// Not even a row that has ended restarts.
    Frozen,
    Nothing,
    Restart,
    Play(&'a [i32]),
}

/// All the rows of a batch, or references to a few.
pub(super) struct Pass<'a, R> {
    pub(super) rules: AnyRules,
    pub(super) settings: Settings,
    pub(super) workers: &'a mut Workers,
    pub(super) rows: &'a mut [R],
    /// Where the rows stand in their batch, if they are not all of it.
    pub(super) numbers: Option<&'a [usize]>,
    /// The rows for each thread.
    pub(super) share: usize,
}

impl<R: BorrowMut<Row> + Send> Pass<'_, R> {
    pub(super) fn draw(self, actions: &mut [i32]) -> Result<()> {
        check_length("actions", actions.len(), self.rows.len())?;
        let shares = self.rows.chunks_mut(self.share).zip(actions.chunks_mut(self.share));
        self.workers.run(shares, |(rows, actions)| {
            for (row, action) in rows.iter_mut().zip(actions) {
                *action = row.borrow_mut().random_action();
            }
            Ok(())
        })
    }

    /// Changes the rows that are flagged, or all, once every one of them has accepted its action.
    pub(super) fn advance(
        mut self,
        change: Change<'_>,
        flags: Option<&[bool]>,
        out: Step<'_>,
    ) -> Result<()> {
        let count = self.rows.len();
        if let Change::Play(actions) = change {
            check_length("actions", actions.len(), count)?;
        }
        check_length("the choice of rows", flags.map_or(count, <[_]>::len), count)?;
        let is_flagged = |index: usize| flags.is_none_or(|flags| flags[index]);
        let auto_reset = self.settings.auto_reset && !matches!(change, Change::Frozen);
        let settings = Settings { auto_reset, ..self.settings };
        let outs = out.split(self.rules, count, self.share)?;

        if let Change::Play(actions) = change {
            self.prepare(actions, is_flagged)?;
        }
        let shares = (0..).step_by(self.share).zip(self.rows.chunks_mut(self.share));
        self.workers.run(shares.zip(outs), |((first, rows), mut out)| {
            with_fast_bits(
                #[inline(always)]
                || {
                    for (offset, row) in rows.iter_mut().map(R::borrow_mut).enumerate() {
                        match change {
                            Change::Restart if is_flagged(first + offset) => row.restart(settings),
                            Change::Play(_) if is_flagged(first + offset) => row.play_prepared(),
                            _ => {}
                        }
                        row.write(settings, out.row(offset));
                    }
                },
            );
            Ok(())
        })
    }

    /// Checks every action.
    fn prepare(
        &mut self,
        actions: &[i32],
        is_flagged: impl Fn(usize) -> bool + Sync,
    ) -> Result<()> {
        let numbers = self.numbers;
        let shares = (0..).step_by(self.share).zip(self.rows.chunks_mut(self.share));
        self.workers.run(shares, |(first, rows)| {
            for (index, row) in (first..).zip(rows).filter(|&(index, _)| is_flagged(index)) {
                let prepared = row.borrow_mut().prepare(actions[index]);
                prepared.map_err(|why| why.in_row(numbers.map_or(index, |all| all[index])))?;
            }
            Ok(())
        })
    }
}
