use super::{Board, Hex, HexSet, HexSymmetry, Point};

/// The height between two ranks: √3 / 2.
const RANK_HEIGHT: f64 = 0.866_025_403_784_438_6;
/// From a cell's centre to its corners: 1 / √3.
const RADIUS: f64 = 0.5 / RANK_HEIGHT;

/// A hexagon of hexes with a corner upwards, from side 1 to 6, with `a1` at its bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HexBoard {
    side: u8,
}

impl HexBoard {
    /// The board with `side` cells along an edge, from 1 to 6.
    pub const fn new(side: u8) -> Option<Self> {
        if side >= 1 && side <= Hex::SPAN.div_ceil(2) { Some(Self { side }) } else { None }
    }

    /// The cells along an edge.
    #[inline]
    pub const fn side(self) -> u8 {
        self.side
    }

    /// The cell in the centre.
    #[inline]
    pub const fn middle(self) -> Hex {
        Hex((self.side - 1) * (Hex::SPAN + 1))
    }

    /// All its cells.
    #[inline(always)]
    pub const fn hexes(self) -> HexSet {
        const BY_SIDE: [HexSet; 7] = {
            let mut boards = [HexSet::EMPTY; 7];
            let mut entry = 0;
            while entry < 7 * 128 {
                let side = (entry / 128) as u8;
                if let Some(cell) = Hex::from_index((entry % 128) as u8)
                    && cell.file() + 1 < 2 * side
                    && cell.rank() + 1 < 2 * side
                    && cell.file().abs_diff(cell.rank()) < side
                {
                    boards[side as usize] = boards[side as usize].with(cell);
                }
                entry += 1;
            }
            boards
        };
        BY_SIDE[self.side as usize]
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
}

impl Board for HexBoard {
    type Cell = Hex;
    type Symmetry = HexSymmetry;

    #[inline]
    fn span(self) -> u8 {
        2 * self.side - 1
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
        HexSymmetry::all()
    }

    fn transform(self, cell: Hex, symmetry: HexSymmetry) -> Option<Hex> {
        self.number_of(cell)?;
        let (files, ranks) = self.middle().offset_to(cell);
        let files = if symmetry.mirrors() { ranks - files } else { files };
        let (files, ranks) =
            (0..symmetry.turns()).fold((files, ranks), |(files, ranks), _| (files - ranks, files));
        self.middle().offset(files, ranks)
    }

    fn extent(self) -> Point {
        let span = f64::from(self.span());
        Point { x: span, y: (span - 1.0) * RANK_HEIGHT + 2.0 * RADIUS }
    }

    fn centre_of(self, cell: Hex) -> Point {
        let (files, ranks) = self.middle().offset_to(cell);
        let (files, ranks, extent) = (f64::from(files), f64::from(ranks), self.extent());
        Point { x: extent.x / 2.0 + files - ranks / 2.0, y: extent.y / 2.0 - ranks * RANK_HEIGHT }
    }

    fn cell_at(self, point: Point) -> Option<Hex> {
        // A hair over a half, so that rounding opens no crack between two cells.
        const REACH: f64 = 0.5 + 1e-9;
        self.cells().find(|&cell| {
            let centre = self.centre_of(cell);
            let (across, up) = ((point.x - centre.x).abs(), (point.y - centre.y).abs());
            across <= REACH && across / 2.0 + up * RANK_HEIGHT <= REACH
        })
    }
}
