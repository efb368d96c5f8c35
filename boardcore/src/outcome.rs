use core::fmt;

use crate::{Player, Reason};

/// How a game ended.
///
/// ```
/// use boardcore::{Outcome, Player, Reason};
///
/// let outcome = Outcome::win(Player::Black, Reason::rule("connection"));
/// assert_eq!(outcome.to_string(), "Black wins (connection)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Player>,
    /// The rule that ended it.
    pub reason: Reason,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Player, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }

    /// `white`, `black` or `draw`.
    pub fn result_name(self) -> &'static str {
        self.winner.map_or("draw", Player::name)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason),
            None => write!(f, "Draw ({})", self.reason),
        }
    }
}

crate::numbered_enum! {
    /// Why a result was [declared](crate::Game::declare_by).
    pub enum Declaration {
        /// The loser gave up.
        Resignation = 1 "resignation",
        /// A clock ran out.
        Time = 2 "time",
        /// The players agreed on it.
        Agreement = 3 "agreement",
    }
}
