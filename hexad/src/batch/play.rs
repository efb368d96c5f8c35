//! Playing in all rows, and writing them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use boardcore::internal::with_fast_bits;

use super::row::Settings;
use super::{Batch, Step, check_length};
use crate::{Result, memory};

#[derive(Clone, Copy)]
enum Change<'a> {
    /// Not even a row that has ended restarts.
    Frozen,
    Nothing,
    Restart,
    Play(&'a [i32]),
}

impl Batch {
    /// Writes a uniformly random legal action for each row, or [`NO_ACTION`](super::NO_ACTION).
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
}
