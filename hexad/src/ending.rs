//! How an episode of training ends.

use crate::{AnyGame, Outcome, Reason};

boardcore::numbered_enum! {
    /// How a game has ended, in the terms of reinforcement learning.
    pub enum Ending {
        /// The game was played to its end.
        Terminated = 1 "terminated",
        /// A cap on its plies cut it off, so its last position still has a value.
        Truncated = 2 "truncated",
    }
}

impl Ending {
    #[inline(always)]
    pub(crate) fn of(outcome: Option<Outcome>, ply: usize, max_plies: usize) -> Option<Self> {
        match outcome {
            Some(outcome) if outcome.reason == Reason::MoveLimit => Some(Self::Truncated),
            Some(_) => Some(Self::Terminated),
            None if ply >= max_plies => Some(Self::Truncated),
            None => None,
        }
    }
}

impl AnyGame {
    /// How the game has ended if it is cut off after `max_plies`, or `None` while it goes on.
    ///
    /// ```
    /// # use hexad::{AnyGame, Ending};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!((game.ending(1), game.ending(2)), (Some(Ending::Truncated), None));
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn ending(&self, max_plies: usize) -> Option<Ending> {
        Ending::of(self.outcome(), self.ply(), max_plies)
    }
}
