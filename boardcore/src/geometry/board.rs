use core::fmt::Debug;

use super::Cell;

/// A point of a drawing. The unit is the distance between neighbouring cells, the origin is the
/// top left of the board's bounding box, and `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

/// A board of some shape and size.
pub trait Board: Copy + Eq + Debug + Send + Sync {
    /// A place on it.
    type Cell: Cell;
    /// A way to turn or mirror it.
    type Symmetry: Copy + Eq + Debug + Send + Sync;

    /// The number of files.
    fn files(self) -> u8;

    /// The number of ranks.
    fn ranks(self) -> u8;

    /// The cells, rank 1 first, and within a rank file `a` first.
    fn cells(self) -> impl ExactSizeIterator<Item = Self::Cell> + Clone;

    /// Where `cell` stands among [`cells`](Self::cells), or `None` if it is off this board.
    fn number_of(self, cell: Self::Cell) -> Option<usize>;

    /// The symmetries, the identity first.
    fn symmetries(self) -> impl ExactSizeIterator<Item = Self::Symmetry>;

    /// Where `symmetry` takes `cell`, or `None` if this board lacks either.
    fn transform(self, cell: Self::Cell, symmetry: Self::Symmetry) -> Option<Self::Cell>;

    /// The bottom right corner of the bounding box.
    fn extent(self) -> Point;

    /// The centre of a cell.
    fn centre_of(self, cell: Self::Cell) -> Point;

    /// The cell under `point`. A point on a border belongs to one of the cells that meet there.
    fn cell_at(self, point: Point) -> Option<Self::Cell>;

    /// Whether `cell` is on this board.
    #[inline]
    fn contains(self, cell: Self::Cell) -> bool {
        self.number_of(cell).is_some()
    }

    /// The number of cells.
    #[inline]
    fn cell_count(self) -> usize {
        self.cells().len()
    }

    /// The cell with this [number](Self::number_of).
    fn cell(self, number: usize) -> Option<Self::Cell> {
        self.cells().nth(number)
    }

    /// The cells of one rank, from 0, left to right.
    fn rank(self, rank: u8) -> impl Iterator<Item = Self::Cell> + Clone {
        self.cells().filter(move |cell| cell.rank() == rank)
    }

    /// The cells of one file, from 0, bottom to top.
    fn file(self, file: u8) -> impl Iterator<Item = Self::Cell> + Clone {
        self.cells().filter(move |cell| cell.file() == file)
    }

    /// `rank * files + file`: the cell's place in an array that holds the board.
    #[inline]
    fn grid_index(self, cell: Self::Cell) -> usize {
        usize::from(cell.rank()) * usize::from(self.files()) + usize::from(cell.file())
    }
}
