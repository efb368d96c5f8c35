use std::fmt;

use crate::games::each_game;
use crate::{Error, ErrorKind};

/// A move of either game, legal or not. It displays as its notation.
///
/// It converts to and from its 32-bit value, which also says which game it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyMove {
    /// Six MaKING.
    SixMaking(sixmaking::Move),
    /// Hatszög.
    Hatszog(hatszog::Move),
}

impl From<sixmaking::Move> for AnyMove {
    #[inline]
    fn from(mv: sixmaking::Move) -> Self {
        Self::SixMaking(mv)
    }
}

impl From<hatszog::Move> for AnyMove {
    #[inline]
    fn from(mv: hatszog::Move) -> Self {
        Self::Hatszog(mv)
    }
}

impl From<AnyMove> for u32 {
    #[inline]
    fn from(mv: AnyMove) -> Self {
        each_game!(AnyMove, mv, mv => mv.into())
    }
}

impl TryFrom<u32> for AnyMove {
    type Error = Error;

    #[inline(always)]
    fn try_from(value: u32) -> Result<Self, Error> {
        let mv =
            value.try_into().map(Self::SixMaking).or_else(|_| value.try_into().map(Self::Hatszog));
        mv.map_err(|_| {
            Error::new(ErrorKind::MalformedMove, format_args!("{value:#010x} is not a move"))
        })
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_game!(Self, self, mv => mv.fmt(f))
    }
}
