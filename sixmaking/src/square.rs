//! Squares that are numbered for a 5×5 board, so that a set of them fits 32 bits.

use boardcore::geometry::Direction;

use crate::Piece;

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
        (Piece::Queen.reach(self) & occupied) - self.hidden_by(occupied)
    }

    /// The squares that lie behind any of the `occupied` ones, as seen from this square.
    #[inline(always)]
    pub(crate) fn hidden_by(self, occupied: SquareSet) -> SquareSet {
        let mut hidden = 0;
        for (rank, by_files) in HIDDEN.iter().enumerate() {
            let files = (occupied.0 >> (5 * rank)) as usize % 32;
            hidden |= by_files[files][self.index() % 32];
        }
        SquareSet(hidden)
    }
}

/// By rank, the files occupied on it, and a square: what those towers hide from that square.
static HIDDEN: [[[u32; 32]; 32]; 5] = {
    let mut table = [[[0; 32]; 32]; 5];
    let mut entry = 0;
    while entry < 25 * 8 {
        let from = Square((entry / 8) as u8);
        let direction = Direction::ALL[entry % 8];
        let mut next = from.step(direction);
        while let Some(tower) = next {
            let behind = tower.ray(direction).0;
            let file = 1 << tower.file();
            let mut files = file;
            while files < 32 {
                table[tower.rank() as usize][files][from.index()] |= behind;
                files = (files + 1) | file;
            }
            next = tower.step(direction);
        }
        entry += 1;
    }
    table
};
