//! Playing in the rows, and writing them.

use super::advance::{Change, Pass};
use super::row::Row;
use super::{Batch, Step, refuse};
use crate::Result;

impl Batch {
    /// Writes a uniformly random legal action for each of `rows`, or for all. A row whose game has
    /// ended gets [`NO_ACTION`](super::NO_ACTION).
    ///
    /// # Errors
    ///
    /// A row does not exist or is named twice, or `actions` has the wrong length.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut actions = [0; 2];
    /// batch.random_actions(None, &mut actions)?;
    /// assert!(actions.iter().all(|action| (0..25).contains(action))); // Placements.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_actions(&mut self, rows: Option<&[usize]>, actions: &mut [i32]) -> Result<()> {
        match rows {
            Some(rows) => self.over_some(rows, |pass| pass.draw(actions)),
            None => self.over_all().draw(actions),
        }
    }

    /// Writes `rows`, or all, as they stand. It changes no game, so one that has ended shows its end.
    ///
    /// # Errors
    ///
    /// A row does not exist or is named twice, or an array has the wrong length.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// let mut arrays = Arrays::with_rows(&batch, 2)?;
    /// batch.set_positions(Some(&[7]), &["5/5/2,bbbbbw,2/5/5 b 1-0"])?;
    /// batch.observe(Some(&[7, 8]), arrays.step())?;
    /// assert_eq!(arrays.reward, [[1.0, -1.0], [0.0, 0.0]]);
    /// assert!(batch.game(7)?.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe(&mut self, rows: Option<&[usize]>, out: Step<'_>) -> Result<()> {
        self.advance(rows, Change::Nothing, out)
    }

    /// Restarts `rows`, or all, with new deals, and writes them.
    ///
    /// # Errors
    ///
    /// A row does not exist or is named twice, or an array has the wrong length.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// batch.step(&[0, 12], Arrays::new(&batch)?.step())?;
    /// batch.reset(Some(&[0]), Arrays::with_rows(&batch, 1)?.step())?;
    /// assert_eq!((batch.game(0)?.ply(), batch.game(1)?.ply()), (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reset(&mut self, rows: Option<&[usize]>, out: Step<'_>) -> Result<()> {
        self.advance(rows, Change::Restart, out)
    }

    /// Plays an action in every row, and writes them all.
    ///
    /// # Errors
    ///
    /// An action is not legal, or an array has the wrong length.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.step(&[0, 12], arrays.step())?;
    /// assert_eq!(batch.game(1)?.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// assert_eq!(arrays.turn, [1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&mut self, actions: &[i32], out: Step<'_>) -> Result<()> {
        self.advance(None, Change::Play(actions), out)
    }

    /// Plays an action in each of `rows`, and writes just those.
    ///
    /// # Errors
    ///
    /// A row does not exist or is named twice, an action is not legal, or an array has the wrong
    /// length.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// let mut arrays = Arrays::with_rows(&batch, 2)?;
    /// batch.step_rows(&[40, 7], &[0, 12], arrays.step())?;
    /// assert_eq!(batch.game(7)?.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// assert_eq!(arrays.turn, [1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_rows(&mut self, rows: &[usize], actions: &[i32], out: Step<'_>) -> Result<()> {
        self.advance(Some(rows), Change::Play(actions), out)
    }

    fn advance(&mut self, rows: Option<&[usize]>, change: Change<'_>, out: Step<'_>) -> Result<()> {
        match rows {
            Some(rows) => self.over_some(rows, |pass| pass.advance(change, out)),
            None => self.over_all().advance(change, out),
        }
    }

    fn over_all(&mut self) -> Pass<'_, Row> {
        let Self { rules, settings, workers, rows, .. } = self;
        Pass { rules: *rules, settings: *settings, workers, rows, numbers: None }
    }

    fn over_some(
        &mut self,
        numbers: &[usize],
        work: impl FnOnce(Pass<'_, &mut Row>) -> Result<()>,
    ) -> Result<()> {
        self.check_rows(numbers)?;
        let Self { rules, settings, workers, rows, .. } = self;
        let rows = &mut gather(rows, numbers)?;
        work(Pass { rules: *rules, settings: *settings, workers, rows, numbers: Some(numbers) })
    }
}

/// The rows with these `numbers`, in that order. All must exist, and one given twice is refused.
pub(super) fn gather<'a>(rows: &'a mut [Row], numbers: &[usize]) -> Result<Vec<&'a mut Row>> {
    let mut ascending: Vec<(usize, usize)> = numbers.iter().copied().zip(0..).collect();
    ascending.sort_unstable();
    let mut gathered: Vec<_> = numbers.iter().map(|_| None).collect();
    let mut rest = rows.iter_mut();
    let mut passed = 0;
    for (number, place) in ascending {
        let Some(skipped) = number.checked_sub(passed) else {
            return refuse(format_args!("row {number} is given twice"));
        };
        gathered[place] = rest.nth(skipped);
        passed = number + 1;
    }
    Ok(gathered.into_iter().map(|row| row.expect("the rows exist")).collect())
}
