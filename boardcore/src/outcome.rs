use core::fmt;

use crate::Player;

/// How a game ended.
///
/// ```
/// use boardcore::{Outcome, Player, Reason};
///
/// assert_eq!(Outcome::win(Player::Black, Reason::King).to_string(), "Black wins (king)");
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
    /// Why a game ended. The numbers are those of the C interface.
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    pub enum Reason {
        /// A king scored the last point needed.
        King = 1 "king",
        /// The loser had no legal move.
        NoMove = 2 "no-move",
        /// The winner's remaining dice have the lower sum.
        Sum = 3 "sum",
        /// At equal sums, the winner has fewer dice.
        Dice = 4 "dice",
        /// The winner holds the lowest number that only one player holds.
        Unique = 5 "unique",
        /// No tie-break separates the hands.
        Equal = 6 "equal",
        /// House rule: one position arose too often.
        Repetition = 7 "repetition",
        /// House rule: the plies ran out.
        MoveLimit = 8 "move-limit",
        /// A resignation, a loss on time or an agreed draw.
        Declared = 9 "declared",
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
