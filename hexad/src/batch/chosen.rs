//! Playing in a few rows, and writing those alone, at a cost that the others do not add to.

use super::advance::{Change, Pass};
use super::row::Row;
use super::{Batch, Step, refuse};
use crate::Result;

/// Fewer rows than this take less time than waking a thread does.
const SMALLEST_SHARE: usize = 32;

impl Batch {
    /// Plays an action in each of `rows`, and writes just those, in that order. No row may be named
    /// twice.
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
        self.pass_over(rows, |pass| pass.advance(Change::Play(actions), None, out))
    }

    /// As [`reset`](Self::reset), but it restarts and writes just `rows`.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// let mut arrays = Arrays::with_rows(&batch, 2)?;
    /// batch.step_rows(&[40, 7], &[0, 12], arrays.step())?;
    /// batch.reset_rows(&[7, 8], arrays.step())?;
    /// assert_eq!((batch.game(40)?.ply(), batch.game(7)?.ply()), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reset_rows(&mut self, rows: &[usize], out: Step<'_>) -> Result<()> {
        self.pass_over(rows, |pass| pass.advance(Change::Restart, None, out))
    }

    /// As [`observe`](Self::observe), for just `rows`.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// let mut arrays = Arrays::with_rows(&batch, 2)?;
    /// batch.set_positions(Some(&[7]), &["5/5/2,w,2/5/5 b"])?;
    /// batch.observe_rows(&[7, 8], arrays.step())?;
    /// assert_eq!(arrays.turn, [1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe_rows(&mut self, rows: &[usize], out: Step<'_>) -> Result<()> {
        self.pass_over(rows, |pass| pass.advance(Change::Nothing, None, out))
    }

    /// As [`peek`](Self::peek), for just `rows`.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// let mut arrays = Arrays::with_rows(&batch, 2)?;
    /// batch.set_positions(Some(&[7]), &["5/5/2,bbbbbw,2/5/5 b 1-0"])?;
    /// batch.peek_rows(&[7, 8], arrays.step())?;
    /// assert_eq!(arrays.terminated, [1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn peek_rows(&mut self, rows: &[usize], out: Step<'_>) -> Result<()> {
        self.pass_over(rows, |pass| pass.advance(Change::Frozen, None, out))
    }

    /// As [`random_actions`](Self::random_actions), for just `rows`.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// let mut arrays = Arrays::with_rows(&batch, 2)?;
    /// let mut actions = [0; 2];
    /// batch.random_actions_for(&[40, 7], &mut actions)?;
    /// batch.step_rows(&[40, 7], &actions, arrays.step())?;
    /// assert_eq!(batch.game(40)?.ply(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_actions_for(&mut self, rows: &[usize], actions: &mut [i32]) -> Result<()> {
        self.pass_over(rows, |pass| pass.draw(actions))
    }

    fn pass_over(
        &mut self,
        numbers: &[usize],
        work: impl FnOnce(Pass<'_, &mut Row>) -> Result<()>,
    ) -> Result<()> {
        self.check_rows(numbers)?;
        let Self { rules, settings, workers, rows, .. } = self;
        let share = workers.share(numbers.len()).max(SMALLEST_SHARE);
        let (rows, numbers) = (&mut gather(rows, numbers)?, Some(numbers));
        work(Pass { rules: *rules, settings: *settings, workers, rows, numbers, share })
    }
}

/// The rows with these `numbers`, in that order. All must exist, and one given twice is refused.
pub(super) fn gather<'a>(rows: &'a mut [Row], numbers: &[usize]) -> Result<Vec<&'a mut Row>> {
    let mut ascending: Vec<(usize, usize)> = numbers.iter().copied().zip(0..).collect();
    ascending.sort_unstable();
    let mut gathered: Vec<_> = numbers.iter().map(|_| None).collect();
    let (mut rest, mut passed) = (rows.iter_mut(), 0);
    for (number, place) in ascending {
        let Some(skipped) = number.checked_sub(passed) else {
            return refuse(format_args!("row {number} is given twice"));
        };
        (gathered[place], passed) = (rest.nth(skipped), number + 1);
    }
    Ok(gathered.into_iter().map(|row| row.expect("the rows exist")).collect())
}
