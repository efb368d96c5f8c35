//! Playing in all rows, and writing them.

use super::advance::{Change, Pass};
use super::row::Row;
use super::{Batch, Step};
use crate::Result;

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
        self.pass().draw(actions)
    }

    /// Writes every row as it stands. With automatic reset, one that has ended restarts.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.observe(arrays.step())?;
    /// assert_eq!(arrays.legal.iter().filter(|&&legal| legal == 1).count(), 2 * 25);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe(&mut self, out: Step<'_>) -> Result<()> {
        self.pass().advance(Change::Nothing, None, out)
    }

    /// As [`observe`](Self::observe), but changes nothing: a row that has ended shows its end.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// # use hexad::AnyGame;
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.set_game(0, AnyGame::from_position(batch.rules(), "5/5/2,bbbbbw,2/5/5 b 1-0")?)?;
    /// batch.peek(arrays.step())?;
    /// assert_eq!(arrays.reward, [[1.0, -1.0], [0.0, 0.0]]);
    /// assert!(batch.game(0)?.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn peek(&mut self, out: Step<'_>) -> Result<()> {
        self.pass().advance(Change::Frozen, None, out)
    }

    /// Restarts the `chosen` rows, or all, with new deals, and writes every row.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.step(&[0, 12], None, arrays.step())?;
    /// batch.reset(Some(&[true, false]), arrays.step())?;
    /// assert_eq!((batch.game(0)?.ply(), batch.game(1)?.ply()), (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reset(&mut self, chosen: Option<&[bool]>, out: Step<'_>) -> Result<()> {
        self.pass().advance(Change::Restart, chosen, out)
    }

    /// Plays an action in the `chosen` rows, or all, and writes every row.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let mut arrays = Arrays::new(&batch)?;
    /// batch.step(&[0, 12], None, arrays.step())?;
    /// assert_eq!(batch.game(1)?.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// assert_eq!(arrays.turn, [1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&mut self, actions: &[i32], chosen: Option<&[bool]>, out: Step<'_>) -> Result<()> {
        self.pass().advance(Change::Play(actions), chosen, out)
    }

    fn pass(&mut self) -> Pass<'_, Row> {
        let Self { rules, settings, workers, rows, .. } = self;
        let share = workers.share(rows.len());
        Pass { rules: *rules, settings: *settings, workers, rows, numbers: None, share }
    }
}
