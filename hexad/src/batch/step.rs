use std::iter::repeat_n;

use super::memory::try_collect;
use super::{Batch, check_length};
use crate::{AnyRules, Result};

/// Where a batch writes: arrays with a row for each game, one row after another.
///
/// [`Arrays::step`] gives one. For arrays of your own, start from the default and set each field.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Step<'a> {
    /// Each game as its mover sees it.
    pub observation: &'a mut [u8],
    /// 1 for each legal action.
    pub legal: &'a mut [u8],
    /// 0 for White to move, 1 for Black.
    pub turn: &'a mut [i8],
    /// White's and Black's: 1 and -1 for a game just decided, and else 0.
    pub reward: &'a mut [[f32; 2]],
    /// 1 if the game ended, other than by a cap on its plies.
    pub terminated: &'a mut [u8],
    /// 1 if it was cut off, by the batch's cap or the rules' `max_plies`.
    pub truncated: &'a mut [u8],
    /// The last observation of a game that ended, and zeros in the other rows.
    ///
    /// A row whose `final_turn` is -1 on the way in is taken to hold zeros already.
    pub final_observation: &'a mut [u8],
    /// Whose turn it was then, and -1 in the other rows.
    pub final_turn: &'a mut [i8],
}

/// Arrays of the right sizes, for callers without their own. [`Step`] describes them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Arrays {
    pub observation: Vec<u8>,
    pub legal: Vec<u8>,
    pub turn: Vec<i8>,
    pub reward: Vec<[f32; 2]>,
    pub terminated: Vec<u8>,
    pub truncated: Vec<u8>,
    pub final_observation: Vec<u8>,
    pub final_turn: Vec<i8>,
}

impl Arrays {
    /// Makes arrays for all the rows of `batch`.
    ///
    /// # Errors
    ///
    /// [`Limit`](crate::ErrorKind::Limit) if there is no memory for them.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// assert_eq!(Arrays::new(&batch)?.legal.len(), 2 * batch.rules().action_count());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(batch: &Batch) -> Result<Self> {
        Self::with_rows(batch, batch.len())
    }

    /// Makes arrays for a call that names `rows` of the batch's rows.
    ///
    /// # Errors
    ///
    /// [`Limit`](crate::ErrorKind::Limit) if there is no memory for them.
    ///
    /// ```
    /// # use hexad::batch::{Arrays, Batch};
    /// let batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// assert_eq!(Arrays::with_rows(&batch, 2)?.turn.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rows(batch: &Batch, rows: usize) -> Result<Self> {
        let observations = rows.saturating_mul(batch.rules().observation_shape().size());
        let actions = rows.saturating_mul(batch.rules().action_count());
        Ok(Self {
            observation: try_collect(repeat_n(0, observations))?,
            legal: try_collect(repeat_n(0, actions))?,
            turn: try_collect(repeat_n(0, rows))?,
            reward: try_collect(repeat_n([0.0; 2], rows))?,
            terminated: try_collect(repeat_n(0, rows))?,
            truncated: try_collect(repeat_n(0, rows))?,
            final_observation: try_collect(repeat_n(0, observations))?,
            final_turn: try_collect(repeat_n(-1, rows))?,
        })
    }

    /// Lends them to a batch.
    pub fn step(&mut self) -> Step<'_> {
        Step {
            observation: &mut self.observation,
            legal: &mut self.legal,
            turn: &mut self.turn,
            reward: &mut self.reward,
            terminated: &mut self.terminated,
            truncated: &mut self.truncated,
            final_observation: &mut self.final_observation,
            final_turn: &mut self.final_turn,
        }
    }
}

/// Some consecutive rows of a step.
pub(super) struct Share<'a> {
    arrays: Step<'a>,
    size: usize,
    actions: usize,
}

pub(super) struct RowOut<'a> {
    pub(super) observation: &'a mut [u8],
    pub(super) legal: &'a mut [u8],
    pub(super) turn: &'a mut i8,
    pub(super) reward: &'a mut [f32; 2],
    pub(super) terminated: &'a mut u8,
    pub(super) truncated: &'a mut u8,
    pub(super) final_observation: &'a mut [u8],
    pub(super) final_turn: &'a mut i8,
}

impl<'a> Step<'a> {
    /// Checks the arrays' lengths, and cuts them into shares of so many rows.
    pub(super) fn split(
        mut self,
        rules: AnyRules,
        games: usize,
        share: usize,
    ) -> Result<impl Iterator<Item = Share<'a>>> {
        fn take<'a, T>(array: &mut &'a mut [T], items: usize) -> &'a mut [T] {
            array.split_off_mut(..items.min(array.len())).unwrap_or_default()
        }
        let (size, actions) = (rules.observation_shape().size(), rules.action_count());
        for (name, given, per_row) in [
            ("observation", self.observation.len(), size),
            ("legal", self.legal.len(), actions),
            ("turn", self.turn.len(), 1),
            ("reward", self.reward.len(), 1),
            ("terminated", self.terminated.len(), 1),
            ("truncated", self.truncated.len(), 1),
            ("final_observation", self.final_observation.len(), size),
            ("final_turn", self.final_turn.len(), 1),
        ] {
            check_length(name, given, games.saturating_mul(per_row))?;
        }
        Ok((0..games.div_ceil(share)).map(move |_| {
            let arrays = Step {
                observation: take(&mut self.observation, share * size),
                legal: take(&mut self.legal, share * actions),
                turn: take(&mut self.turn, share),
                reward: take(&mut self.reward, share),
                terminated: take(&mut self.terminated, share),
                truncated: take(&mut self.truncated, share),
                final_observation: take(&mut self.final_observation, share * size),
                final_turn: take(&mut self.final_turn, share),
            };
            Share { arrays, size, actions }
        }))
    }
}

impl Share<'_> {
    #[inline(always)]
    pub(super) fn row(&mut self, row: usize) -> RowOut<'_> {
        let Self { arrays, size, actions } = self;
        RowOut {
            observation: &mut arrays.observation[row * *size..][..*size],
            legal: &mut arrays.legal[row * *actions..][..*actions],
            turn: &mut arrays.turn[row],
            reward: &mut arrays.reward[row],
            terminated: &mut arrays.terminated[row],
            truncated: &mut arrays.truncated[row],
            final_observation: &mut arrays.final_observation[row * *size..][..*size],
            final_turn: &mut arrays.final_turn[row],
        }
    }
}
