use boardcore::geometry::{self, Board, Point};

use crate::{Square, SquareSet, SquareSymmetry};

/// The board, with `a1` at its bottom left. It is drawn and turned as [`geometry::SquareBoard`] is.
///
/// ```
/// use sixmaking::prelude::*;
/// use sixmaking::{Square, SquareBoard};
///
/// assert!(!SquareBoard::new(4).unwrap().contains(Square::E1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SquareBoard {
    size: u8,
}

impl SquareBoard {
    /// The board with `size` squares along an edge, from 1 to 5.
    pub const fn new(size: u8) -> Option<Self> {
        if size >= 1 && size <= Square::SPAN { Some(Self { size }) } else { None }
    }

    /// The squares along an edge.
    #[inline]
    pub const fn size(self) -> u8 {
        self.size
    }

    /// All its squares.
    #[inline(always)]
    pub const fn squares(self) -> SquareSet {
        const FILE_A: u32 = 0x10_8421;
        let ranks = FILE_A & ((1 << (Square::SPAN * self.size)) - 1);
        SquareSet((ranks << self.size) - ranks)
    }

    /// The squares that share an edge with `square`.
    pub fn neighbours(self, square: Square) -> SquareSet {
        self.general().neighbours(general(square)).iter().filter_map(own).collect()
    }

    fn general(self) -> geometry::SquareBoard {
        geometry::SquareBoard::new(self.size).expect("it goes up to 8")
    }
}

fn general(square: Square) -> geometry::Square {
    geometry::Square::new(square.file(), square.rank()).expect("they go up to h8")
}

fn own(square: geometry::Square) -> Option<Square> {
    Square::new(square.file(), square.rank())
}

impl Board for SquareBoard {
    type Cell = Square;
    type Symmetry = SquareSymmetry;

    #[inline]
    fn files(self) -> u8 {
        self.size
    }

    #[inline]
    fn ranks(self) -> u8 {
        self.size
    }

    #[inline]
    fn cells(self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.squares().iter()
    }

    #[inline]
    fn number_of(self, square: Square) -> Option<usize> {
        self.squares().contains(square).then(|| self.grid_index(square))
    }

    fn symmetries(self) -> impl ExactSizeIterator<Item = SquareSymmetry> {
        SquareSymmetry::all()
    }

    fn transform(self, square: Square, symmetry: SquareSymmetry) -> Option<Square> {
        own(self.general().transform(general(square), symmetry)?)
    }

    fn extent(self) -> Point {
        self.general().extent()
    }

    fn centre_of(self, square: Square) -> Point {
        self.general().centre_of(general(square))
    }

    fn cell_at(self, point: Point) -> Option<Square> {
        own(self.general().cell_at(point)?)
    }
}
