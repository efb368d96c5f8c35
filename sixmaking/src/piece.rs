use core::fmt;

use boardcore::geometry::Direction;

use crate::{Square, SquareSet};

/// What a tower's height makes of it.
///
/// ```
/// # use sixmaking::{Piece, Tower};
/// let piece = "wbwb".parse::<Tower>()?.piece();
/// assert_eq!(piece, Piece::Bishop);
/// assert_eq!(piece.to_string(), "bishop");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    /// One disc: onto an orthogonally adjacent tower.
    Pawn = 1,
    /// Two discs: onto the first tower along a rank or file.
    Rook,
    /// Three discs: onto a tower a knight's jump away.
    Knight,
    /// Four discs: onto the first tower along a diagonal.
    Bishop,
    /// Five discs: onto the first tower along a rank, file or diagonal.
    Queen,
    /// Six or more discs: scores, and does not move.
    King,
}

impl Piece {
    /// The fewest discs that make this piece.
    ///
    /// ```
    /// # use sixmaking::Piece;
    /// assert_eq!((Piece::Pawn.height(), Piece::King.height()), (1, 6));
    /// ```
    pub const fn height(self) -> u8 {
        self as u8
    }

    /// The piece that `height` discs make.
    ///
    /// ```
    /// # use sixmaking::Piece;
    /// assert_eq!(Piece::of_height(2), Some(Piece::Rook));
    /// assert_eq!(Piece::of_height(9), Some(Piece::King));
    /// assert_eq!(Piece::of_height(0), None);
    /// ```
    pub const fn of_height(height: u8) -> Option<Self> {
        Some(match height {
            0 => return None,
            1 => Self::Pawn,
            2 => Self::Rook,
            3 => Self::Knight,
            4 => Self::Bishop,
            5 => Self::Queen,
            _ => Self::King,
        })
    }

    /// The squares that the piece could land on from `from` if nothing stood between.
    ///
    /// ```
    /// use sixmaking::{Piece, Square};
    ///
    /// assert_eq!(Piece::Queen.reach(Square::C3).len(), 16);
    /// ```
    #[inline]
    pub fn reach(self, from: Square) -> SquareSet {
        reach(self.height(), from)
    }

    /// The ways the piece can go. It may land on the first tower of each. Every table of moves
    /// derives from this.
    const fn paths(self, from: Square) -> [u32; 8] {
        let mut paths = [0; 8];
        let mut jumps = from.knight_jumps().bits();
        let mut index = 0;
        while index < 8 {
            let direction = Direction::ALL[index];
            paths[index] = match (self, direction.is_diagonal(), from.step(direction)) {
                (Self::Pawn, false, Some(next)) => SquareSet::of(next).bits(),
                (Self::Rook, false, _) | (Self::Bishop, true, _) | (Self::Queen, _, _) => {
                    from.ray(direction).bits()
                }
                (Self::Knight, _, _) => jumps & jumps.wrapping_neg(),
                _ => 0,
            };
            jumps &= jumps.wrapping_sub(1);
            index += 1;
        }
        paths
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "rook", "knight", "bishop", "queen", "king"][*self as usize - 1])
    }
}

/// The height from which a tower is a king.
pub(crate) const KING: u8 = Piece::King.height();

/// By height and square. The sizes are powers of two, so that a mask replaces a bounds check.
#[repr(align(32))]
struct Tables {
    paths: [[[u32; 8]; 32]; 8],
    reach: [[SquareSet; 32]; 8],
}

static TABLES: Tables = {
    let mut tables = Tables { paths: [[[0; 8]; 32]; 8], reach: [[SquareSet::EMPTY; 32]; 8] };
    let mut entry = 0;
    while entry < 8 * 32 {
        let (height, index) = (entry / 32, entry % 32);
        if let (Some(piece), Some(square)) =
            (Piece::of_height(height as u8), Square::from_index(index as u8))
        {
            let [a, b, c, d, e, f, g, h] = piece.paths(square);
            tables.paths[height][index] = [a, b, c, d, e, f, g, h];
            tables.reach[height][index] = SquareSet::from_bits(a | b | c | d | e | f | g | h);
        }
        entry += 1;
    }
    tables
};

/// The paths of a tower that is no king.
#[inline(always)]
pub(crate) const fn paths(height: u8, from: Square) -> &'static [u32; 8] {
    &TABLES.paths[height as usize % 8][from.index() % 32]
}

/// All the squares on those paths.
#[inline(always)]
pub(crate) const fn reach(height: u8, from: Square) -> SquareSet {
    TABLES.reach[height as usize % 8][from.index() % 32]
}

/// The height of the tallest tower that could move between two squares, or 0.
#[cfg(feature = "encoding")]
pub(crate) const fn tallest_reaching(from: Square, to: Square) -> u8 {
    let mut height = KING - 1;
    while height > 0 && !TABLES.reach[height as usize][from.index()].contains(to) {
        height -= 1;
    }
    height
}
