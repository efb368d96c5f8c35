/// A cell of a board of hexes, from `a1` to `k11`. On a hexagon of side 3:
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

crate::cell_basics!(Hex, 11, "cell", "expected a file a to k and a rank 1 to 11, such as e5");

crate::cell_set! {
    /// A set of hexes in 128 bits. `&`, `|`, `^` and `-` combine sets.
    HexSet, HexSetIter, Hex, u128
}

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
    /// Each cell moved one step in `direction`. Cells that leave the largest board go.
    #[inline(always)]
    #[must_use]
    pub const fn shifted(self, direction: HexDirection) -> Self {
        self.nudged(direction.offset())
    }

    /// This set with every cell that touches it, on the largest board.
    #[inline]
    #[must_use]
    pub fn with_neighbours(self) -> Self {
        HexDirection::ALL.into_iter().fold(self, |all, direction| all | self.shifted(direction))
    }

    /// The cells of this set that a chain of its cells joins to one of its cells in `seeds`.
    ///
    /// ```
    /// use boardcore::geometry::{Hex, HexSet};
    ///
    /// let stones: HexSet = ["a1", "b2", "d2"].iter().flat_map(|name| name.parse::<Hex>()).collect();
    /// assert_eq!(format!("{:?}", stones.joined_to(HexSet::of("a1".parse()?))), "{a1, b2}");
    /// # Ok::<(), boardcore::SyntaxError>(())
    /// ```
    #[must_use]
    pub fn joined_to(self, seeds: Self) -> Self {
        let mut joined = self & seeds;
        loop {
            let grown = self & joined.with_neighbours();
            if grown == joined {
                return joined;
            }
            joined = grown;
        }
    }
}
