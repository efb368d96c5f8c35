use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::marker::PhantomData;

use super::{Board, Hex, HexSet, HexSymmetry, Point};

/// The height between two ranks: √3 / 2.
const RANK_HEIGHT: f64 = 0.866_025_403_784_438_6;
/// From a cell's centre to its corners: 1 / √3.
const RADIUS: f64 = 0.5 / RANK_HEIGHT;

/// The outline of a [`HexBoard`]: [`Hexagon`], [`Rhombus`] or [`Triangle`].
pub trait HexShape: Copy + Eq + Hash + Debug + Send + Sync {
    #[doc(hidden)]
    const OUTLINE: Outline;
}

#[derive(Clone, Copy, Debug)]
pub enum Outline {
    Hexagon,
    Rhombus,
    Triangle,
}

macro_rules! shapes {
    ($($(#[$doc:meta])* $shape:ident)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $shape;

        impl HexShape for $shape {
            const OUTLINE: Outline = Outline::$shape;
        }
    )*};
}

shapes! {
    /// Six equal edges, and 12 symmetries.
    Hexagon
    /// Four equal edges, and 4 symmetries. It leans to the left, and `a1 b2 c3` is its short
    /// diagonal.
    Rhombus
    /// Three equal edges, and 6 symmetries. Its base is rank 1.
    Triangle
}

/// A board of hexes that have a corner upwards, with `a1` at its bottom left.
///
/// ```
/// use boardcore::geometry::{Board, HexBoard};
///
/// assert_eq!(HexBoard::new(5).unwrap().cell_count(), 61);
/// assert_eq!(HexBoard::rhombus(11).unwrap().cell_count(), 121);
/// assert_eq!(HexBoard::triangle(4).unwrap().cell_count(), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HexBoard<S: HexShape = Hexagon> {
    side: u8,
    shape: PhantomData<S>,
}

impl HexBoard<Hexagon> {
    /// The hexagon with `side` cells along an edge, from 1 to 6.
    pub const fn new(side: u8) -> Option<Self> {
        Self::with_side(side, Hex::SPAN.div_ceil(2))
    }

    /// The cell in the centre.
    #[inline]
    pub const fn middle(self) -> Hex {
        Hex((self.side - 1) * (Hex::SPAN + 1))
    }
}

impl HexBoard<Rhombus> {
    /// The rhombus with `side` cells along an edge, from 1 to 11.
    pub const fn rhombus(side: u8) -> Option<Self> {
        Self::with_side(side, Hex::SPAN)
    }
}

impl HexBoard<Triangle> {
    /// The triangle with `side` cells along an edge, from 1 to 11.
    pub const fn triangle(side: u8) -> Option<Self> {
        Self::with_side(side, Hex::SPAN)
    }
}

impl<S: HexShape> HexBoard<S> {
    const HEXES_BY_SIDE: &[HexSet] = &{
        let mut boards = [HexSet::EMPTY; Hex::SPAN as usize + 1];
        let mut entry = 0;
        while entry < boards.len() * 128 {
            let side = entry / 128;
            if let Some(cell) = Hex::from_index((entry % 128) as u8)
                && Self::holds(side as u8, cell.file(), cell.rank())
            {
                boards[side] = boards[side].with(cell);
            }
            entry += 1;
        }
        boards
    };

    const fn with_side(side: u8, longest: u8) -> Option<Self> {
        if side >= 1 && side <= longest { Some(Self { side, shape: PhantomData }) } else { None }
    }

    const fn holds(side: u8, file: u8, rank: u8) -> bool {
        match S::OUTLINE {
            Outline::Hexagon => {
                file + 1 < 2 * side && rank + 1 < 2 * side && file.abs_diff(rank) < side
            }
            Outline::Rhombus => file < side && rank < side,
            Outline::Triangle => file < side && rank <= file,
        }
    }

    /// The cells along an edge.
    #[inline]
    pub const fn side(self) -> u8 {
        self.side
    }

    /// All its cells.
    #[inline(always)]
    pub const fn hexes(self) -> HexSet {
        Self::HEXES_BY_SIDE[self.side as usize]
    }

    /// The cells that touch `cell`.
    pub fn neighbours(self, cell: Hex) -> HexSet {
        cell.neighbours() & self.hexes()
    }

    /// The corners of a cell, clockwise from the top.
    pub fn corners_of(self, cell: Hex) -> [Point; 6] {
        let Point { x, y } = self.centre_of(cell);
        [(0.0, -1.0), (0.5, -0.5), (0.5, 0.5), (0.0, 1.0), (-0.5, 0.5), (-0.5, -0.5)]
            .map(|(right, down)| Point { x: x + right, y: y + down * RADIUS })
    }

    fn has(symmetry: HexSymmetry) -> bool {
        match S::OUTLINE {
            Outline::Hexagon => true,
            Outline::Rhombus => symmetry.turns() % 3 == if symmetry.mirrors() { 2 } else { 0 },
            Outline::Triangle => symmetry.turns().is_multiple_of(2),
        }
    }

    /// The file and the rank of the point about which the board turns, in sixths of a cell.
    fn pivot(self) -> (i16, i16) {
        let last = i16::from(self.side) - 1;
        match S::OUTLINE {
            Outline::Hexagon => (6 * last, 6 * last),
            Outline::Rhombus => (3 * last, 3 * last),
            Outline::Triangle => (4 * last, 2 * last),
        }
    }

    /// How far the board reaches to the left of `a1`.
    fn overhang(self) -> f64 {
        match S::OUTLINE {
            Outline::Hexagon | Outline::Rhombus => f64::from(self.side - 1) / 2.0,
            Outline::Triangle => 0.0,
        }
    }
}

impl<S: HexShape> Board for HexBoard<S> {
    type Cell = Hex;
    type Symmetry = HexSymmetry;

    #[inline]
    fn files(self) -> u8 {
        match S::OUTLINE {
            Outline::Hexagon => 2 * self.side - 1,
            Outline::Rhombus | Outline::Triangle => self.side,
        }
    }

    #[inline]
    fn ranks(self) -> u8 {
        self.files()
    }

    #[inline]
    fn cells(self) -> impl ExactSizeIterator<Item = Hex> + Clone {
        self.hexes().iter()
    }

    #[inline]
    fn number_of(self, cell: Hex) -> Option<usize> {
        self.hexes().contains(cell).then(|| self.hexes().count_before(cell))
    }

    fn symmetries(self) -> impl ExactSizeIterator<Item = HexSymmetry> {
        HexSymmetry::all().filter(|&symmetry| Self::has(symmetry)).collect::<Vec<_>>().into_iter()
    }

    fn transform(self, cell: Hex, symmetry: HexSymmetry) -> Option<Hex> {
        if !self.contains(cell) || !Self::has(symmetry) {
            return None;
        }
        let (pivot_file, pivot_rank) = self.pivot();
        let mut files = 6 * i16::from(cell.file()) - pivot_file;
        let mut ranks = 6 * i16::from(cell.rank()) - pivot_rank;
        if symmetry.mirrors() {
            files = ranks - files;
        }
        for _ in 0..symmetry.turns() {
            (files, ranks) = (files - ranks, files);
        }
        Hex::new(((pivot_file + files) / 6) as u8, ((pivot_rank + ranks) / 6) as u8)
    }

    fn extent(self) -> Point {
        let width = match S::OUTLINE {
            Outline::Hexagon | Outline::Triangle => f64::from(self.files()),
            Outline::Rhombus => f64::from(self.side) + self.overhang(),
        };
        Point { x: width, y: f64::from(self.ranks() - 1) * RANK_HEIGHT + 2.0 * RADIUS }
    }

    fn centre_of(self, cell: Hex) -> Point {
        let rank = f64::from(cell.rank());
        let above_middle = rank - f64::from(self.ranks() - 1) / 2.0;
        Point {
            x: self.overhang() + 0.5 + f64::from(cell.file()) - rank / 2.0,
            y: self.extent().y / 2.0 - above_middle * RANK_HEIGHT,
        }
    }

    fn cell_at(self, point: Point) -> Option<Hex> {
        // A hair over a half, so that rounding opens no crack between two cells.
        const REACH: f64 = 0.5 + 1e-9;
        self.cells().find(|&cell| {
            let centre = self.centre_of(cell);
            let across = (point.x - centre.x).abs();
            let up = (point.y - centre.y).abs();
            across <= REACH && across / 2.0 + up * RANK_HEIGHT <= REACH
        })
    }
}
