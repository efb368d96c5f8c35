/// A square of a board up to 8×8, from `a1` at the bottom left to `h8`.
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

crate::cell_basics!(Square, 8, "square", "expected a file a to h and a rank 1 to 8, such as c3");

crate::cell_set! {
    /// A set of squares in 64 bits. `&`, `|`, `^` and `-` combine sets.
    ///
    /// ```
    /// use boardcore::geometry::{Direction, Square, SquareSet};
    ///
    /// let corners: SquareSet = [Square::A1, Square::H8].into_iter().collect();
    /// assert_eq!(corners.shifted(Direction::East), SquareSet::of(Square::B1));
    /// ```
    SquareSet, SquareSetIter, Square, u64
}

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

/// Gives the types called `Square` and `SquareSet` their names and their lines. It lets a game on
/// a small board have squares that fit a smaller integer. Not part of the public interface.
#[doc(hidden)]
#[macro_export]
macro_rules! square_basics {
    ($($name:ident = $index:literal)*) => {
        #[allow(missing_docs)]
        impl Square {
            $(pub const $name: Self = Self($index);)*
        }

        impl Square {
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
                const COUNT: usize = (Square::SPAN * Square::SPAN) as usize;
                static BETWEEN: [[SquareSet; COUNT]; COUNT] = {
                    let (mut table, mut entry) = ([[SquareSet::EMPTY; COUNT]; COUNT], 0);
                    while entry < COUNT * 8 {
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
        }

        impl SquareSet {
            /// Each square moved one step in `direction`. Squares that leave the largest board go.
            #[inline(always)]
            #[must_use]
            pub const fn shifted(self, direction: Direction) -> Self {
                self.nudged(direction.offset())
            }

            /// The square that has `n` of the set's squares before it.
            #[inline(always)]
            pub fn nth(self, n: usize) -> Option<Square> {
                (n < self.len()).then(|| Square($crate::internal::nth_bit(self.0.into(), n) as u8))
            }
        }
    };
}

square_basics! {
    A8 = 56 B8 = 57 C8 = 58 D8 = 59 E8 = 60 F8 = 61 G8 = 62 H8 = 63
    A7 = 48 B7 = 49 C7 = 50 D7 = 51 E7 = 52 F7 = 53 G7 = 54 H7 = 55
    A6 = 40 B6 = 41 C6 = 42 D6 = 43 E6 = 44 F6 = 45 G6 = 46 H6 = 47
    A5 = 32 B5 = 33 C5 = 34 D5 = 35 E5 = 36 F5 = 37 G5 = 38 H5 = 39
    A4 = 24 B4 = 25 C4 = 26 D4 = 27 E4 = 28 F4 = 29 G4 = 30 H4 = 31
    A3 = 16 B3 = 17 C3 = 18 D3 = 19 E3 = 20 F3 = 21 G3 = 22 H3 = 23
    A2 = 8 B2 = 9 C2 = 10 D2 = 11 E2 = 12 F2 = 13 G2 = 14 H2 = 15
    A1 = 0 B1 = 1 C1 = 2 D1 = 3 E1 = 4 F1 = 5 G1 = 6 H1 = 7
}
