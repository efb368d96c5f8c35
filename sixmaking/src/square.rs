//! Squares that are numbered for a 5×5 board, so that a set of them fits 32 bits.

use boardcore::geometry::Direction;

/// A square of a board up to 5×5, from `a1` at the bottom left to `e5`.
///
/// ```
/// use sixmaking::Square;
///
/// assert_eq!("C3".parse(), Ok(Square::C3));
/// assert_eq!(Square::A1.knight_jumps().len(), 2);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

boardcore::cell_basics!(
    Square,
    5,
    "square",
    "expected a file a to e and a rank 1 to 5, such as c3"
);

boardcore::cell_set! {
    /// A set of squares in 32 bits. `&`, `|`, `^` and `-` combine sets.
    SquareSet, SquareSetIter, Square, u32
}

boardcore::square_basics! {
    A5 = 20 B5 = 21 C5 = 22 D5 = 23 E5 = 24
    A4 = 15 B4 = 16 C4 = 17 D4 = 18 E4 = 19
    A3 = 10 B3 = 11 C3 = 12 D3 = 13 E3 = 14
    A2 = 5 B2 = 6 C2 = 7 D2 = 8 E2 = 9
    A1 = 0 B1 = 1 C1 = 2 D1 = 3 E1 = 4
}

impl Square {
    /// The first of the `occupied` squares in each of the eight directions.
    ///
    /// ```
    /// use sixmaking::{Square, SquareSet};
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
