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

impl AnyMove {
    /// Where the move that `text` names first stands among `moves`, as people type it.
    ///
    /// A tower move without its count is the one that lifts the most discs.
    ///
    /// ```
    /// # let game = hexad::AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// let moves = game.legal_moves();
    /// let index = hexad::AnyMove::find(&moves, "A3-D3").unwrap();
    /// assert_eq!(moves[index].to_string(), "a3-d3:2");
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn find(moves: &[Self], text: &str) -> Option<usize> {
        let index_of = |text: &str| {
            let named =
                text.parse().map(Self::SixMaking).or_else(|_| text.parse().map(Self::Hatszog));
            named.ok().and_then(|named| moves.iter().position(|&mv| mv == named))
        };
        let is_tower_move = matches!(moves.first(), Some(Self::SixMaking(_)));
        let mut counts = (1..sixmaking::Piece::King.height()).rev().filter(|_| is_tower_move);
        index_of(text)
            .or_else(|| counts.find_map(|discs| index_of(&format!("{}:{discs}", text.trim_end()))))
    }
}
