use super::SquareSet;
use super::cell::cell_basics;

/// A square of a board up to 5×5, from `a1` at the bottom left to `e5`.
///
/// ```
/// use boardcore::geometry::{Direction, Square};
///
/// assert_eq!("C3".parse(), Ok(Square::C3));
/// assert_eq!(Square::C3.step(Direction::NorthEast), Some(Square::D4));
/// assert_eq!(Square::A1.knight_jumps().len(), 2);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

cell_basics!(Square, "square", "expected a file a to e and a rank 1 to 5, such as c3");

/// One of the eight ways out of a square. North is towards the higher ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    East,
    NorthEast,
    North,
    NorthWest,
    West,
    SouthWest,
    South,
    SouthEast,
}

impl Direction {
    /// All eight, anticlockwise from east.
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::NorthEast,
        Self::North,
        Self::NorthWest,
        Self::West,
        Self::SouthWest,
        Self::South,
        Self::SouthEast,
    ];

    /// The files and ranks of one step.
    pub const fn offset(self) -> (i8, i8) {
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self as usize]
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Whether it changes both file and rank.
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }
}

macro_rules! name_squares {
    ($($name:ident = $index:literal)*) => {
        #[allow(missing_docs)]
        impl Square {
            $(pub const $name: Self = Self($index);)*
        }
    };
}

name_squares! {
    A5 = 20 B5 = 21 C5 = 22 D5 = 23 E5 = 24
    A4 = 15 B4 = 16 C4 = 17 D4 = 18 E4 = 19
    A3 = 10 B3 = 11 C3 = 12 D3 = 13 E3 = 14
    A2 = 5  B2 = 6  C2 = 7  D2 = 8  E2 = 9
    A1 = 0  B1 = 1  C1 = 2  D1 = 3  E1 = 4
}

impl Square {
    /// The files, and the ranks, of the largest board.
    pub const SPAN: u8 = 5;

    const fn exists(file: u8, rank: u8) -> bool {
        file < Self::SPAN && rank < Self::SPAN
    }

    const fn is_index(index: u8) -> bool {
        index < Self::SPAN * Self::SPAN
    }

    /// The next square in `direction`.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.offset();
        self.offset(files, ranks)
    }

    /// Every square in `direction`, up to the edge of the largest board.
    pub const fn ray(self, direction: Direction) -> SquareSet {
        let (mut ray, mut square) = (SquareSet::EMPTY, self);
        while let Some(next) = square.step(direction) {
            (ray, square) = (ray.with(next), next);
        }
        ray
    }

    /// The squares a knight's jump away, on the largest board.
    pub const fn knight_jumps(self) -> SquareSet {
        let (mut jumps, mut index) = (SquareSet::EMPTY, 0);
        while let Some(other) = Self::from_index(index) {
            let (files, ranks) = self.offset_to(other);
            if (files * ranks).abs() == 2 {
                jumps = jumps.with(other);
            }
            index += 1;
        }
        jumps
    }

    /// The direction in which `other` lies, if it shares a rank, file or diagonal.
    #[inline]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let (files, ranks) = self.offset_to(other);
        let is_straight = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let step = is_straight.then_some((files.signum(), ranks.signum()))?;
        Direction::ALL.into_iter().find(|direction| direction.offset() == step)
    }

    /// The squares strictly between two on one line, and none for any other two.
    #[inline]
    pub fn between(self, other: Self) -> SquareSet {
        static BETWEEN: [[SquareSet; 25]; 25] = {
            let (mut table, mut entry) = ([[SquareSet::EMPTY; 25]; 25], 0);
            while entry < 25 * 8 {
                let (from, direction) = (Square((entry / 8) as u8), Direction::ALL[entry % 8]);
                let (mut square, mut passed) = (from, SquareSet::EMPTY);
                while let Some(next) = square.step(direction) {
                    table[from.index()][next.index()] = passed;
                    (square, passed) = (next, passed.with(next));
                }
                entry += 1;
            }
            table
        };
        BETWEEN[self.index()][other.index()]
    }

    /// The steps to `other` when diagonal ones are allowed.
    pub fn distance(self, other: Self) -> u8 {
        let (files, ranks) = self.offset_to(other);
        files.unsigned_abs().max(ranks.unsigned_abs())
    }

    /// The steps to `other` along ranks and files.
    pub fn manhattan_distance(self, other: Self) -> u8 {
        let (files, ranks) = self.offset_to(other);
        files.unsigned_abs() + ranks.unsigned_abs()
    }

    /// The first of the `occupied` squares in each of the eight directions.
    ///
    /// ```
    /// use boardcore::geometry::{Square, SquareSet};
    ///
    /// let occupied = SquareSet::of(Square::C1).with(Square::E1).with(Square::B3);
    /// assert_eq!(Square::A1.first_in_sight(occupied), SquareSet::of(Square::C1));
    /// ```
    #[inline(always)]
    pub fn first_in_sight(self, occupied: SquareSet) -> SquareSet {
        let lines = &SIGHT[self.index()];
        let mut seen = 0;
        for line in lines {
            seen |= line.seen[line.key(occupied.0)];
        }
        SquareSet(seen)
    }
}

/// One of the four lines through a square, and what the square sees for each way to occupy it.
#[derive(Clone, Copy)]
struct SightLine {
    squares: u32,
    /// Multiplying by this gathers the line's squares, without carries, in the top five bits.
    gather: u32,
    seen: [u32; 32],
}

impl SightLine {
    #[inline(always)]
    const fn key(&self, occupied: u32) -> usize {
        ((occupied & self.squares).wrapping_mul(self.gather) >> 27) as usize
    }

    const fn new(square: Square, up: Direction) -> Self {
        let (above, below) = (square.ray(up).0, square.ray(up.opposite()).0);
        let gather = match up {
            Direction::North => 0x1_1111 << (11 - square.file()),
            _ => 0x10_8421 << 7,
        };
        let mut line = Self { squares: above | below, gather, seen: [0; 32] };
        let mut occupied = line.squares;
        while occupied != 0 {
            let (high, low) = (occupied & above, occupied & below);
            let nearest_below = if low == 0 { 0 } else { 1 << low.ilog2() };
            line.seen[line.key(occupied)] = (high & high.wrapping_neg()) | nearest_below;
            occupied = (occupied - 1) & line.squares;
        }
        line
    }
}

static SIGHT: [[SightLine; 4]; 25] = {
    let mut table = [[SightLine { squares: 0, gather: 0, seen: [0; 32] }; 4]; 25];
    let mut entry = 0;
    while entry < 25 * 4 {
        let (square, line) = (entry / 4, entry % 4);
        table[square][line] = SightLine::new(Square(square as u8), Direction::ALL[line]);
        entry += 1;
    }
    table
};
