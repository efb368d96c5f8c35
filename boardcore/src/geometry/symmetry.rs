/// A way to turn or mirror a board that looks the same after each of `TURNS` equal turns.
///
/// A symmetry first mirrors left and right, or not, and then turns anticlockwise. Its index is
/// its turns, plus `TURNS` if it mirrors.
///
/// ```
/// use boardcore::geometry::{Board, Square, SquareBoard, SquareSymmetry};
///
/// let board = SquareBoard::new(5).unwrap();
/// let quarter = SquareSymmetry::new(1, false);
/// assert_eq!(board.transform(Square::A1, quarter), Some(Square::E1));
/// assert_eq!(quarter.then(quarter.inverse()), SquareSymmetry::IDENTITY);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry<const TURNS: u8> {
    turns: u8,
    mirrors: bool,
}

/// One of the 8 ways to turn or mirror squares.
pub type SquareSymmetry = Symmetry<4>;
/// One of the 12 ways to turn or mirror hexes.
pub type HexSymmetry = Symmetry<6>;

impl<const TURNS: u8> Symmetry<TURNS> {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::new(0, false);

    /// Mirrors if `mirrors`, then makes `turns` turns.
    pub const fn new(turns: u8, mirrors: bool) -> Self {
        Self { turns: turns % TURNS, mirrors }
    }

    /// Every symmetry, in order of index.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..2 * TURNS).map(|index| Self::new(index, index >= TURNS))
    }

    /// The anticlockwise turns, fewer than `TURNS`.
    pub const fn turns(self) -> u8 {
        self.turns
    }

    /// Whether it mirrors.
    pub const fn mirrors(self) -> bool {
        self.mirrors
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.mirrors { self } else { Self::new(TURNS - self.turns, false) }
    }

    /// This symmetry followed by `next`.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        let turns = if next.mirrors { TURNS - self.turns } else { self.turns };
        Self::new(turns + next.turns, self.mirrors != next.mirrors)
    }
}
