use super::HexSet;
use super::cell::cell_basics;

/// A cell of a hexagonal board up to side 6. On side 3:
///
/// ```text
///     c5  d5  e5
///   b4  c4  d4  e4
/// a3  b3  c3  d3  e3
///   a2  b2  c2  d2
///     a1  b1  c1
/// ```
///
/// ```
/// use boardcore::geometry::{Axis, Hex};
///
/// let (a1, c3): (Hex, Hex) = ("a1".parse()?, "c3".parse()?);
/// assert_eq!(a1.axis_to(c3), Some(Axis::Diagonal));
/// assert_eq!(a1.distance(c3), 2);
/// # Ok::<(), boardcore::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex(pub(super) u8);

cell_basics!(Hex, "cell", "expected a file and a rank that meet on the board, such as e5");

/// One of the three kinds of line on a hexagonal board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// `a1 b1 c1`.
    Rank,
    /// `a1 a2 a3`.
    File,
    /// `a1 b2 c3`.
    Diagonal,
}

impl Axis {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Rank, Self::File, Self::Diagonal];

    /// The direction in which cell indices rise.
    pub const fn forwards(self) -> HexDirection {
        [HexDirection::East, HexDirection::NorthWest, HexDirection::NorthEast][self as usize]
    }

    /// By how much an index rises with each step forwards: 1, 11 or 12.
    #[inline(always)]
    pub const fn stride(self) -> usize {
        [1, Hex::SPAN as usize, Hex::SPAN as usize + 1][self as usize]
    }
}

/// One of the six ways out of a hex, as drawn. North is towards the higher ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum HexDirection {
    East,
    NorthEast,
    NorthWest,
    West,
    SouthWest,
    SouthEast,
}

impl HexDirection {
    /// All six, anticlockwise from east.
    pub const ALL: [Self; 6] = [
        Self::East,
        Self::NorthEast,
        Self::NorthWest,
        Self::West,
        Self::SouthWest,
        Self::SouthEast,
    ];

    /// The files and ranks of one step.
    pub const fn offset(self) -> (i8, i8) {
        [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)][self as usize]
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }
}

impl Hex {
    /// The files, and the ranks, of the largest board.
    pub const SPAN: u8 = 11;

    const fn exists(file: u8, rank: u8) -> bool {
        file < Self::SPAN && rank < Self::SPAN && file.abs_diff(rank) <= Self::SPAN / 2
    }

    const fn is_index(index: u8) -> bool {
        Self::exists(index % Self::SPAN, index / Self::SPAN)
    }

    /// The next cell in `direction`.
    pub const fn step(self, direction: HexDirection) -> Option<Self> {
        let (files, ranks) = direction.offset();
        self.offset(files, ranks)
    }

    /// The cell `steps` along `axis`, forwards or backwards.
    pub const fn along(self, axis: Axis, steps: i8) -> Option<Self> {
        let (files, ranks) = axis.forwards().offset();
        self.offset(files * steps, ranks * steps)
    }

    /// Every cell in `direction`, nearest first, up to the edge of the largest board.
    pub fn ray(self, direction: HexDirection) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(self.step(direction), move |cell| cell.step(direction))
    }

    /// The adjacent cells, on the largest board.
    #[inline(always)]
    pub fn neighbours(self) -> HexSet {
        static NEIGHBOURS: [HexSet; 128] = {
            let mut table = [HexSet::EMPTY; 128];
            let mut entry = 0;
            while entry < 128 * 6 {
                if let Some(cell) = Hex::from_index((entry / 6) as u8)
                    && let Some(next) = cell.step(HexDirection::ALL[entry % 6])
                {
                    table[cell.index()] = table[cell.index()].with(next);
                }
                entry += 1;
            }
            table
        };
        NEIGHBOURS[self.index() % 128]
    }

    /// The axis of the line through two different cells, if there is one.
    pub const fn axis_to(self, other: Self) -> Option<Axis> {
        match self.offset_to(other) {
            (0, 0) => None,
            (_, 0) => Some(Axis::Rank),
            (0, _) => Some(Axis::File),
            (files, ranks) if files == ranks => Some(Axis::Diagonal),
            _ => None,
        }
    }

    /// The steps to `other`.
    pub fn distance(self, other: Self) -> u8 {
        let (files, ranks) = self.offset_to(other);
        files.unsigned_abs().max(ranks.unsigned_abs()).max(files.abs_diff(ranks))
    }
}

impl HexSet {
    /// Each cell moved one step forwards along `axis`. Cells that leave the largest board go.
    #[inline(always)]
    #[must_use]
    pub const fn forwards(self, axis: Axis) -> Self {
        // A step that wraps round a row lands in a corner that the hexagon leaves out.
        Self::from_bits(self.0 << axis.stride())
    }

    /// Each cell moved one step backwards along `axis`. Cells that leave the largest board go.
    #[inline(always)]
    #[must_use]
    pub const fn backwards(self, axis: Axis) -> Self {
        Self::from_bits(self.0 >> axis.stride())
    }

    /// The cells from which a line of `length` runs forwards along `axis` within this set.
    #[inline(always)]
    #[must_use]
    pub const fn line_starts(self, axis: Axis, length: usize) -> Self {
        let (mut starts, mut cells) = (self.0, 1);
        while cells < length && starts != 0 {
            starts &= starts >> axis.stride();
            cells += 1;
        }
        Self(starts)
    }
}
