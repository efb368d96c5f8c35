use core::error::Error;
use core::fmt::Display;

use crate::{NamedRules, NotAMove, Position, PositionError};

/// A game that can be stored. Its positions display as their canonical notation, and its moves come
/// back from their numbers. With the `serde` feature, its [`Game`](crate::Game) is serialisable.
pub trait Notation:
    Position<Rules: NamedRules, Move: TryFrom<u32, Error = NotAMove>> + Display
{
    /// What is wrong with a well-written position.
    type InvalidPosition: Error + Send + Sync + 'static;

    /// Reads a position, as people type it.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/1,1,WB,2/5/5 b")?;
    /// assert_eq!(position.to_string(), "5/5/2,wb,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn parse(rules: Self::Rules, text: &str) -> Result<Self, PositionError<Self::InvalidPosition>>;

    /// The options that shape this position; see [`NamedRules::of_position`].
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Position;
    /// let position = Position::new("sixmaking:size=4,repetitions=3".parse()?);
    /// assert_eq!(position.rules().to_string(), "sixmaking:size=4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn rules(&self) -> Self::Rules;
}
