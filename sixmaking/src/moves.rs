use boardcore::NotAMove;
use boardcore::geometry::Board;

use crate::piece::KING;
use crate::{Square, SquareBoard, SquareSymmetry};

const PLACE: u8 = 0x10;
const LIFT: u8 = 0x11;

/// A move, legal or not. It reads and displays as its notation: `c3`, or `c3-c4:2`.
///
/// Its 32-bit value is fixed for good. From the highest byte down, with squares as their
/// [index](Square::index), a placement is `0x10, 0, 0, square` and a lift `0x11, discs, from, to`.
///
/// ```
/// use sixmaking::{Move, Square};
///
/// let lift: Move = "c3-c4:2".parse()?;
/// assert_eq!(lift, Move::Lift { from: Square::C3, to: Square::C4, discs: 2 });
/// assert_eq!(u32::from(lift), 0x1102_0c11);
/// # Ok::<(), boardcore::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a disc from the mover's reserve on an empty square.
    Place(Square),
    /// Moves the top of a tower, or all of it, onto another tower.
    Lift {
        /// The tower that gives discs.
        from: Square,
        /// The tower that takes them.
        to: Square,
        /// How many.
        discs: u8,
    },
}

impl Move {
    /// The square on which the move begins: the tower lifted from, or the square placed on.
    ///
    /// ```
    /// # use sixmaking::{Move, Square};
    /// assert_eq!("c3-c4:2".parse::<Move>()?.source(), Square::C3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn source(self) -> Square {
        match self {
            Self::Place(from) | Self::Lift { from, .. } => from,
        }
    }

    /// The square on which discs land.
    ///
    /// ```
    /// # use sixmaking::{Move, Square};
    /// assert_eq!("c3-c4:2".parse::<Move>()?.target(), Square::C4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn target(self) -> Square {
        match self {
            Self::Place(to) | Self::Lift { to, .. } => to,
        }
    }

    #[inline(always)]
    pub(crate) const fn value(self) -> u32 {
        let (kind, discs, from) = match self {
            Self::Place(_) => (PLACE, 0, 0),
            Self::Lift { from, discs, .. } => (LIFT, discs, from.index() as u8),
        };
        u32::from_be_bytes([kind, discs, from, self.target().index() as u8])
    }

    pub(crate) fn transformed(self, board: SquareBoard, by: SquareSymmetry) -> Option<Self> {
        let to = board.transform(self.target(), by)?;
        Some(match self {
            Self::Place(_) => Self::Place(to),
            Self::Lift { from, discs, .. } => {
                Self::Lift { from: board.transform(from, by)?, to, discs }
            }
        })
    }
}

impl From<Move> for u32 {
    #[inline(always)]
    fn from(mv: Move) -> Self {
        mv.value()
    }
}

impl TryFrom<u32> for Move {
    type Error = NotAMove;

    #[inline(always)]
    fn try_from(value: u32) -> Result<Self, NotAMove> {
        let square = |index| Square::from_index(index).ok_or(NotAMove(value));
        match value.to_be_bytes() {
            [PLACE, 0, 0, to] => Ok(Self::Place(square(to)?)),
            [LIFT, discs @ 1..KING, from, to] => {
                Ok(Self::Lift { from: square(from)?, to: square(to)?, discs })
            }
            _ => Err(NotAMove(value)),
        }
    }
}
