use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use crate::SyntaxError;

/// A place on a board, which reads and displays as its name, such as `c3`.
pub trait Cell:
    Copy + Ord + Hash + Debug + Display + FromStr<Err = SyntaxError> + Send + Sync
{
    /// The file, from 0 for `a`.
    fn file(self) -> u8;

    /// The rank, from 0 for `1`.
    fn rank(self) -> u8;
}

/// Gives a cell of a grid its index of `rank * SPAN + file`, and its name. Not part of the public
/// interface.
#[doc(hidden)]
#[macro_export]
macro_rules! cell_basics {
    ($cell:ident, $span:literal, $field:literal, $expected:literal) => {
        impl $cell {
            /// The files, and the ranks, of the largest board.
            pub const SPAN: u8 = $span;

            /// The cell at a file and a rank, both from 0, if the largest board has it.
            #[inline]
            pub const fn new(file: u8, rank: u8) -> Option<Self> {
                if file < Self::SPAN && rank < Self::SPAN {
                    Some(Self(rank * Self::SPAN + file))
                } else {
                    None
                }
            }

            /// The cell with this [`index`](Self::index).
            #[inline]
            pub const fn from_index(index: u8) -> Option<Self> {
                if index < Self::SPAN * Self::SPAN { Some(Self(index)) } else { None }
            }

            /// `rank * SPAN + file`, which is also the cell's bit in a set.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// The file, from 0 for `a`.
            #[inline]
            pub const fn file(self) -> u8 {
                self.0 % Self::SPAN
            }

            /// The rank, from 0 for `1`.
            #[inline]
            pub const fn rank(self) -> u8 {
                self.0 / Self::SPAN
            }

            /// The cell so many files and ranks away, if the largest board has it.
            #[inline]
            pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
                match (self.file().checked_add_signed(files), self.rank().checked_add_signed(ranks))
                {
                    (Some(file), Some(rank)) => Self::new(file, rank),
                    _ => None,
                }
            }

            /// The files and ranks from this cell to `other`.
            #[inline]
            pub const fn offset_to(self, other: Self) -> (i8, i8) {
                (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
            }
        }

        impl $crate::geometry::Cell for $cell {
            #[inline]
            fn file(self) -> u8 {
                self.file()
            }

            #[inline]
            fn rank(self) -> u8 {
                self.rank()
            }
        }

        /// The index, so that a cell can serve as a move.
        impl From<$cell> for u32 {
            #[inline]
            fn from(cell: $cell) -> Self {
                cell.0.into()
            }
        }

        impl core::str::FromStr for $cell {
            type Err = $crate::SyntaxError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::internal::coordinates(text.trim())
                    .and_then(|(file, rank)| Self::new(file, rank))
                    .ok_or_else(|| $crate::SyntaxError::new($field, text, $expected))
            }
        }

        impl core::fmt::Display for $cell {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
            }
        }

        impl core::fmt::Debug for $cell {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}

/// The file and the rank of a name such as `c3`.
pub fn coordinates(name: &str) -> Option<(u8, u8)> {
    let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rank: u8 = crate::notation::number(&name[1..])?;
    Some((letter.to_ascii_lowercase() - b'a', rank.checked_sub(1)?))
}
