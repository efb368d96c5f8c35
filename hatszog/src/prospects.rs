//! Which groups can still be laid.

use alloc::vec::Vec;

use crate::{GroupSurvey, Player, Position};

boardcore::numbered_enum! {
    /// How a group in a hand stands.
    pub enum GroupState {
        /// It could be laid on this board.
        Playable = 1 "playable",
        /// Some line of empty cells could take it, but none of those may be used yet.
        Waiting = 2 "waiting",
        /// No line of empty cells can take it, whatever is laid later.
        Dead = 3 "dead",
    }
}

impl Position {
    /// The state of each group in a player's hand, in the hand's order, whoever is to move.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{GroupState, Player, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3")?;
    /// assert_eq!(position.group_states(Player::Black), [GroupState::Waiting, GroupState::Playable]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn group_states(&self, player: Player) -> Vec<GroupState> {
        let mut states = Vec::new();
        self.survey_groups(|group| match group {
            GroupSurvey { owner, .. } if owner != player => {}
            GroupSurvey { moves: 1.., .. } => states.push(GroupState::Playable),
            GroupSurvey { spaces: 1.., .. } => states.push(GroupState::Waiting),
            _ => states.push(GroupState::Dead),
        });
        states
    }
}
