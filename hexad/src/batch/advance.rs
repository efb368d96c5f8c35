//! One pass over some rows, shared among the threads.

use std::borrow::BorrowMut;

use boardcore::internal::with_fast_bits;

use super::row::{Row, Settings};
use super::workers::Workers;
use super::{Step, check_length};
use crate::{AnyRules, Result};

/// What happens to each row before it is written.
#[derive(Clone, Copy)]
pub(super) enum Change<'a> {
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
}

impl<R: BorrowMut<Row> + Send> Pass<'_, R> {
    pub(super) fn draw(self, actions: &mut [i32]) -> Result<()> {
        check_length("actions", actions.len(), self.rows.len())?;
        let share = self.workers.share(self.rows.len());
        let shares = self.rows.chunks_mut(share).zip(actions.chunks_mut(share));
        self.workers.run(shares, |(rows, actions)| {
            for (row, action) in rows.iter_mut().zip(actions) {
                *action = row.borrow_mut().random_action(self.settings.max_plies);
            }
            Ok(())
        })
    }

    /// Changes and writes the rows, once every one of them has accepted its action.
    pub(super) fn advance(mut self, change: Change<'_>, out: Step<'_>) -> Result<()> {
        let count = self.rows.len();
        let share = self.workers.share(count);
        let mut settings = self.settings;
        if let Change::Play(actions) = change {
            self.prepare(actions)?;
        } else {
            // Only a step restarts a game that has ended.
            settings.auto_reset = false;
        }
        let outs = out.split(self.rules, count, share)?;
        self.workers.run(self.rows.chunks_mut(share).zip(outs), |(rows, mut out)| {
            with_fast_bits(
                #[inline(always)]
                || {
                    for (offset, row) in rows.iter_mut().map(R::borrow_mut).enumerate() {
                        match change {
                            Change::Nothing => {}
                            Change::Restart => row.restart(),
                            Change::Play(_) => row.play_prepared(),
                        }
                        row.write(settings, out.row(offset));
                    }
                },
            );
            Ok(())
        })
    }

    /// Checks every action.
    fn prepare(&mut self, actions: &[i32]) -> Result<()> {
        check_length("actions", actions.len(), self.rows.len())?;
        let share = self.workers.share(self.rows.len());
        let shares = (0..).step_by(share).zip(self.rows.chunks_mut(share));
        self.workers.run(shares, |(first, rows)| {
            for (index, row) in (first..).zip(rows) {
                let prepared = row.borrow_mut().prepare(actions[index], self.settings.max_plies);
                prepared.map_err(|why| why.in_row(self.numbers.map_or(index, |all| all[index])))?;
            }
            Ok(())
        })
    }
}
