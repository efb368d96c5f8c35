use super::{Board, Direction, Point, Square, SquareSet, SquareSymmetry};

/// A square board, from 1×1 to 5×5, with `a1` at its bottom left.
///
/// ```
/// use boardcore::geometry::{Board, Point, Square, SquareBoard};
///
/// let board = SquareBoard::new(4).unwrap();
/// assert!(!board.contains(Square::E1));
/// assert_eq!(board.cell_at(Point { x: 0.2, y: 0.9 }), Some(Square::A4));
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
        let orthogonal = Direction::ALL.into_iter().filter(|way| !way.is_diagonal());
        self.squares() & orthogonal.filter_map(|way| square.step(way)).collect()
    }
}

impl Board for SquareBoard {
    type Cell = Square;
    type Symmetry = SquareSymmetry;

    #[inline]
    fn span(self) -> u8 {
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
        self.number_of(square)?;
        let last = self.size - 1;
        let file = if symmetry.mirrors() { last - square.file() } else { square.file() };
        let (file, rank) = (0..symmetry.turns())
            .fold((file, square.rank()), |(file, rank), _| (last - rank, file));
        Square::new(file, rank)
    }

    fn extent(self) -> Point {
        Point { x: self.size.into(), y: self.size.into() }
    }

    fn centre_of(self, square: Square) -> Point {
        let from_top = f64::from(self.size) - f64::from(square.rank());
        Point { x: f64::from(square.file()) + 0.5, y: from_top - 0.5 }
    }

    fn cell_at(self, point: Point) -> Option<Square> {
        let inside = 0.0..f64::from(self.size);
        if !(inside.contains(&point.x) && inside.contains(&point.y)) {
            return None;
        }
        Square::new(point.x as u8, self.size - 1 - point.y as u8)
    }
}
