use alloc::vec::Vec;

use super::{Board, Direction, Point, Square, SquareSet, SquareSymmetry};

/// A rectangle of squares, from 1×1 to 8×8, with `a1` at its bottom left.
///
/// ```
/// use boardcore::geometry::{Board, Point, Square, SquareBoard};
///
/// let board = SquareBoard::rectangle(7, 6).unwrap();
/// assert!(board.contains(Square::G6) && !board.contains(Square::A7));
/// assert_eq!(board.cell_at(Point { x: 0.2, y: 0.9 }), Some(Square::A6));
/// assert_eq!(board.symmetries().len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SquareBoard {
    files: u8,
    ranks: u8,
}

impl SquareBoard {
    /// The board with `size` squares along each edge, from 1 to 8.
    pub const fn new(size: u8) -> Option<Self> {
        Self::rectangle(size, size)
    }

    /// The board that is `files` wide and `ranks` high, each from 1 to 8.
    pub const fn rectangle(files: u8, ranks: u8) -> Option<Self> {
        let fits = matches!(files, 1..=Square::SPAN) && matches!(ranks, 1..=Square::SPAN);
        if fits { Some(Self { files, ranks }) } else { None }
    }

    /// All its squares.
    #[inline]
    pub const fn squares(self) -> SquareSet {
        let file_a = (u64::MAX / 0xff) >> (8 * (Square::SPAN - self.ranks));
        SquareSet(file_a * ((1 << self.files) - 1))
    }

    /// The squares that share an edge with `square`.
    pub fn neighbours(self, square: Square) -> SquareSet {
        let orthogonal = Direction::ALL.into_iter().filter(|way| !way.is_diagonal());
        self.squares() & orthogonal.filter_map(|way| square.step(way)).collect()
    }

    /// Only a square board looks the same after a quarter turn.
    fn has(self, symmetry: SquareSymmetry) -> bool {
        self.files == self.ranks || symmetry.turns().is_multiple_of(2)
    }
}

impl Board for SquareBoard {
    type Cell = Square;
    type Symmetry = SquareSymmetry;

    #[inline]
    fn files(self) -> u8 {
        self.files
    }

    #[inline]
    fn ranks(self) -> u8 {
        self.ranks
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
        SquareSymmetry::all().filter(|&symmetry| self.has(symmetry)).collect::<Vec<_>>().into_iter()
    }

    fn transform(self, square: Square, symmetry: SquareSymmetry) -> Option<Square> {
        if !self.contains(square) || !self.has(symmetry) {
            return None;
        }
        let mut file = square.file();
        let mut rank = square.rank();
        if symmetry.mirrors() {
            file = self.files - 1 - file;
        }
        let heights = [self.ranks, self.files].into_iter().cycle();
        for height in heights.take(symmetry.turns().into()) {
            (file, rank) = (height - 1 - rank, file);
        }
        Square::new(file, rank)
    }

    fn extent(self) -> Point {
        Point { x: self.files.into(), y: self.ranks.into() }
    }

    fn centre_of(self, square: Square) -> Point {
        let from_top = f64::from(self.ranks) - f64::from(square.rank());
        Point { x: f64::from(square.file()) + 0.5, y: from_top - 0.5 }
    }

    fn cell_at(self, point: Point) -> Option<Square> {
        let extent = self.extent();
        if !((0.0..extent.x).contains(&point.x) && (0.0..extent.y).contains(&point.y)) {
            return None;
        }
        Square::new(point.x as u8, self.ranks - 1 - point.y as u8)
    }
}
