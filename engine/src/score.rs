use std::fmt;

use crate::Searchable;

/// How the mover stands.
///
/// ```
/// # use hexad_engine::Score;
/// assert_eq!(Score::Estimate(35).to_string(), "+35");
/// assert_eq!(Score::Win { plies: Some(3) }.to_string(), "win in 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Score {
    /// A judgement below 10,000 either way. 0 is even.
    Estimate(i32),
    /// A forced win; in Six MaKING, within `plies`.
    Win { plies: Option<u32> },
    /// A forced loss; in Six MaKING, within `plies`.
    Loss { plies: Option<u32> },
    /// A draw with best play, which only a solver proves.
    Draw,
}

impl Score {
    /// The number of a win that takes no plies, or whose plies are not counted.
    pub const WIN: i32 = 30_000;

    /// The score of a position, for the player whose move has led to it.
    pub(crate) fn one_ply_earlier(self) -> Self {
        let plies = self.plies().map(|plies| plies + 1);
        match self {
            Self::Estimate(score) => Self::Estimate(-score),
            Self::Win { .. } => Self::Loss { plies },
            Self::Loss { .. } => Self::Win { plies },
            Self::Draw => Self::Draw,
        }
    }

    /// The mover's expected result, where a win is 1 and a loss 0. Only a proof gives those.
    pub(crate) fn chance<P: Searchable>(self) -> f64 {
        match self {
            Self::Estimate(score) => {
                let odds_against = (-P::log_odds(score.into())).exp();
                // Rounding hides the last digits, in which the platforms' `exp` differ.
                (10_000.0 / (1.0 + odds_against)).round().clamp(10.0, 9_990.0) / 10_000.0
            }
            Self::Win { .. } => 1.0,
            Self::Loss { .. } => 0.0,
            Self::Draw => 0.5,
        }
    }

    /// One number that grows with the mover's chances: a win is [`WIN`](Self::WIN) less its plies.
    ///
    /// ```
    /// # use hexad_engine::Score;
    /// assert_eq!(Score::Win { plies: Some(3) }.number(), 29_997);
    /// assert_eq!(Score::Estimate(-40).number(), -40);
    /// ```
    pub fn number(self) -> i32 {
        match self {
            Self::Estimate(score) => score,
            Self::Draw => 0,
            Self::Win { plies } => Self::WIN - plies.unwrap_or(0) as i32,
            Self::Loss { plies } => plies.unwrap_or(0) as i32 - Self::WIN,
        }
    }

    /// What is proven, which for an estimate is `Unknown`.
    ///
    /// ```
    /// # use hexad_engine::{Score, Value};
    /// assert_eq!(Score::Loss { plies: None }.value(), Value::Loss);
    /// assert_eq!(Score::Estimate(900).value(), Value::Unknown);
    /// ```
    pub fn value(self) -> Value {
        match self {
            Self::Estimate(_) => Value::Unknown,
            Self::Win { .. } => Value::Win,
            Self::Loss { .. } => Value::Loss,
            Self::Draw => Value::Draw,
        }
    }

    /// The plies to a forced end, if known.
    ///
    /// ```
    /// # use hexad_engine::Score;
    /// assert_eq!(Score::Loss { plies: Some(4) }.plies(), Some(4));
    /// assert_eq!(Score::Estimate(0).plies(), None);
    /// ```
    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Estimate(_) | Self::Draw => None,
            Self::Win { plies } | Self::Loss { plies } => plies,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self, self.plies()) {
            (Self::Estimate(score), _) => format!("{score:+}"),
            (_, Some(plies)) => format!("{} in {plies}", self.value()),
            (_, None) => self.value().to_string(),
        })
    }
}

/// The result of best play, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Value {
    /// Nothing is proven.
    Unknown,
    Win,
    Loss,
    Draw,
}

impl Value {
    /// `unknown`, `win`, `loss` or `draw`.
    pub const fn name(self) -> &'static str {
        ["unknown", "win", "loss", "draw"][self as usize]
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
