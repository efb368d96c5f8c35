use boardcore::NotAMove;
use boardcore::geometry::Board;

use crate::{Axis, Dice, Face, Hex, HexBoard, HexSet, HexSymmetry, IllegalMove, LARGEST_BOARD};

const PASS: u32 = 0x2000_0000;

/// A move, legal or not. It reads and displays as its notation: `d4-d7:1352`, `d4:5` or `pass`.
///
/// Its 32-bit value is fixed for good: `0x2000_0000` for a pass, and for a line
/// `0x2000_0000 | dice << 16 | axis << 8 | first`. There `dice` is the faces read as an octal
/// number, `axis` is 0 along a rank or for one die, 1 along a file and 2 along a diagonal, and
/// `first` is the [index](Hex::index) of the first cell.
///
/// ```
/// use hatszog::Move;
///
/// let mv: Move = "d7-d4:2531".parse()?;
/// assert_eq!(mv.to_string(), "d4-d7:1352");
/// assert_eq!(u32::from(mv), 0x2000_0000 | 0o1352 << 16 | 1 << 8 | 36);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Lays a group.
    Lay(Line),
    /// Lays nothing, which is legal only when nothing can be laid.
    Pass,
}

/// Dice on a straight, unbroken row of cells. A line and its reading from the other end are equal.
///
/// ```
/// # use hatszog::Line;
/// let (d4, d6) = ("d4".parse()?, "d6".parse()?);
/// assert_eq!(Line::new(d4, d6, "125".parse()?)?, Line::new(d6, d4, "521".parse()?)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)] // In the order of a move's value, so that converting one is an OR.
pub struct Line {
    pub(crate) first: Hex,
    pub(crate) axis: Axis,
    pub(crate) dice: Dice,
}

impl Line {
    /// The line that shows `dice` from `from` to `to`. For one die, the two are the same cell.
    ///
    /// ```
    /// # use hatszog::{IllegalMove, Line, Move};
    /// let (d4, d6) = ("d4".parse()?, "d6".parse()?);
    /// assert_eq!(Move::Lay(Line::new(d4, d6, "125".parse()?)?).to_string(), "d4-d6:125");
    /// let too_short = Line::new(d4, d6, "12".parse()?);
    /// assert_eq!(too_short, Err(IllegalMove::WrongLength { from: d4, to: d6, cells: 3, dice: 2 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(from: Hex, to: Hex, dice: Dice) -> Result<Self, IllegalMove> {
        if let Some(end) = [from, to].into_iter().find(|&end| !LARGEST_BOARD.contains(end)) {
            return Err(IllegalMove::OffBoard(end));
        }
        let axis = from.axis_to(to).or((from == to).then_some(Axis::Rank));
        let axis = axis.ok_or(IllegalMove::NotStraight { from, to })?;
        let cells = usize::from(from.distance(to)) + 1;
        if cells != dice.count() {
            return Err(IllegalMove::WrongLength { from, to, cells, dice: dice.count() });
        }
        Ok(Self {
            first: from.min(to),
            axis,
            dice: if from <= to { dice } else { dice.reversed() },
        })
    }

    /// The end with the lower file, or the lower rank on one file.
    ///
    /// ```
    /// # use hatszog::Line;
    /// let line = Line::new("d6".parse()?, "d4".parse()?, "521".parse()?)?;
    /// assert_eq!(line.first().to_string(), "d4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn first(self) -> Hex {
        self.first
    }

    /// The other end.
    ///
    /// ```
    /// # use hatszog::Line;
    /// let line = Line::new("d6".parse()?, "d4".parse()?, "521".parse()?)?;
    /// assert_eq!(line.last().to_string(), "d6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last(self) -> Hex {
        self.cells().last().map_or(self.first, |(cell, _)| cell)
    }

    /// The way it runs. A single die lies along its rank.
    ///
    /// ```
    /// # use hatszog::{Axis, Line};
    /// let line = Line::new("d6".parse()?, "d4".parse()?, "521".parse()?)?;
    /// assert_eq!(line.axis(), Axis::File);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn axis(self) -> Axis {
        self.axis
    }

    /// The numbers, from the first cell to the last.
    ///
    /// ```
    /// # use hatszog::Line;
    /// let line = Line::new("d6".parse()?, "d4".parse()?, "521".parse()?)?;
    /// assert_eq!(line.dice().to_string(), "125"); // From d4.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn dice(self) -> Dice {
        self.dice
    }

    /// Each cell with its number, from the first to the last.
    ///
    /// ```
    /// # use hatszog::Line;
    /// let line = Line::new("d6".parse()?, "d4".parse()?, "521".parse()?)?;
    /// let cells = line.cells().map(|(cell, face)| format!("{cell}:{face}"));
    /// assert!(cells.eq(["d4:1", "d5:2", "d6:5"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(self) -> impl Iterator<Item = (Hex, Face)> + Clone {
        core::iter::once(self.first)
            .chain(self.first.ray(self.axis.forwards()))
            .zip(self.dice.faces())
    }

    pub(crate) fn transformed(self, board: HexBoard, by: HexSymmetry) -> Option<Self> {
        Self::new(board.transform(self.first, by)?, board.transform(self.last(), by)?, self.dice)
            .ok()
    }
}

impl From<Move> for u32 {
    #[inline(always)]
    fn from(mv: Move) -> Self {
        match mv {
            Move::Lay(Line { first, axis, dice }) => {
                PASS | Self::from(dice.0) << 16 | (axis as Self) << 8 | first.index() as Self
            }
            Move::Pass => PASS,
        }
    }
}

/// By axis, and by dice less one: the first cells of the largest board's lines. A single die
/// lies along its rank.
static STARTS: [[HexSet; Dice::MAX]; 3] = [
    [starts(Axis::Rank, 1), starts(Axis::Rank, 2), starts(Axis::Rank, 3), starts(Axis::Rank, 4)],
    [HexSet::EMPTY, starts(Axis::File, 2), starts(Axis::File, 3), starts(Axis::File, 4)],
    [
        HexSet::EMPTY,
        starts(Axis::Diagonal, 2),
        starts(Axis::Diagonal, 3),
        starts(Axis::Diagonal, 4),
    ],
];

const fn starts(axis: Axis, dice: i8) -> HexSet {
    let mut cells = HexSet::EMPTY;
    let mut index = 0;
    while let Some(first) = Hex::from_index(index) {
        if let Some(last) = first.along(axis, dice - 1)
            && LARGEST_BOARD.contains(first)
            && LARGEST_BOARD.contains(last)
        {
            cells = cells.with(first);
        }
        index += 1;
    }
    cells
}

impl TryFrom<u32> for Move {
    type Error = NotAMove;

    #[inline(always)]
    fn try_from(value: u32) -> Result<Self, NotAMove> {
        let line = || {
            let dice = Dice::from_digits(((value ^ PASS) >> 16) as u16)?;
            let axis = *Axis::ALL.get(usize::from((value >> 8) as u8))?;
            let first = Hex::from_index(value as u8)?;
            let fits = STARTS[axis as usize][dice.count() - 1].contains(first);
            fits.then_some(Self::Lay(Line { first, axis, dice }))
        };
        if value == PASS { Ok(Self::Pass) } else { line().ok_or(NotAMove(value)) }
    }
}
