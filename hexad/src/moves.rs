use std::fmt;

use boardcore::NotAMove;
use hatszog::{Dice, Face};

use crate::games::{Hosted, each_game};
use crate::{Error, ErrorKind, Result};

/// A move of either game, legal or not. It displays as its notation.
///
/// It converts to and from its 32-bit value, which also says which game it belongs to.
///
/// ```
/// # use hexad::AnyMove;
/// let mv = AnyMove::try_from(0x1000_000c)?;
/// assert!(matches!(mv, AnyMove::SixMaking(_)));
/// assert_eq!((mv.to_string().as_str(), u32::from(mv)), ("c3", 0x1000_000c));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyMove {
    /// Six MaKING.
    SixMaking(sixmaking::Move),
    /// Hatszög.
    Hatszog(hatszog::Move),
}

impl From<sixmaking::Move> for AnyMove {
    #[inline]
    fn from(mv: sixmaking::Move) -> Self {
        Self::SixMaking(mv)
    }
}

impl From<hatszog::Move> for AnyMove {
    #[inline]
    fn from(mv: hatszog::Move) -> Self {
        Self::Hatszog(mv)
    }
}

impl From<AnyMove> for u32 {
    #[inline]
    fn from(mv: AnyMove) -> Self {
        each_game!(AnyMove, mv, mv => mv.into())
    }
}

impl TryFrom<u32> for AnyMove {
    type Error = Error;

    #[inline(always)]
    fn try_from(value: u32) -> Result<Self, Error> {
        let mv =
            value.try_into().map(Self::SixMaking).or_else(|_| value.try_into().map(Self::Hatszog));
        mv.map_err(|_| NotAMove(value).into())
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_game!(Self, self, mv => mv.fmt(f))
    }
}

impl AnyMove {
    /// The names of its cells: a placement's square, a lift's source and target, or every cell of
    /// a line from first to last. A cell has the same name on every size of board.
    ///
    /// ```
    /// # use hexad::AnyMove;
    /// let mv = AnyMove::Hatszog("d4-d6:125".parse()?);
    /// assert_eq!(mv.cells(), ["d4", "d5", "d6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(self) -> Vec<String> {
        each_game!(Self, self, mv, as P => P::cells_of(mv).iter().map(ToString::to_string).collect())
    }

    /// Takes it apart without a board: each cell is an index into its own [`cells`](Self::cells).
    ///
    /// ```
    /// # use hexad::{AnyMove, MoveFields};
    /// let mv = AnyMove::SixMaking("c3-c4:2".parse()?);
    /// assert_eq!(mv.fields(), MoveFields::Lift { from: 0, to: 1, discs: 2 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fields(self) -> MoveFields {
        each_game!(Self, self, mv, as P => P::fields_of(mv))
    }

    /// Where the move that `text` names first stands among `moves`, as people type it.
    ///
    /// A tower move without its count is the one that lifts the most discs.
    ///
    /// ```
    /// # let game = hexad::AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// let moves = game.legal_moves();
    /// let index = hexad::AnyMove::find(&moves, "A3-D3").unwrap();
    /// assert_eq!(moves[index].to_string(), "a3-d3:2");
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn find(moves: &[Self], text: &str) -> Option<usize> {
        let index_of = |text: &str| {
            let named =
                text.parse().map(Self::SixMaking).or_else(|_| text.parse().map(Self::Hatszog));
            named.ok().and_then(|named| moves.iter().position(|&mv| mv == named))
        };
        let is_tower_move = matches!(moves.first(), Some(Self::SixMaking(_)));
        let mut counts = (1..sixmaking::Piece::King.height()).rev().filter(|_| is_tower_move);
        index_of(text)
            .or_else(|| counts.find_map(|discs| index_of(&format!("{}:{discs}", text.trim_end()))))
    }
}

/// A move taken apart, with cells by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum MoveFields {
    /// Six MaKING: a disc from the reserve.
    Place { to: usize },
    /// Six MaKING: the top `discs` of one tower onto another.
    Lift { from: usize, to: usize, discs: u8 },
    /// Hatszög: `dice` from one end of a line to the other.
    Lay { from: usize, to: usize, dice: Dice },
    /// Hatszög: nothing.
    Pass,
}

boardcore::numbered_enum! {
    /// Which kind of [`MoveFields`] a move has.
    #[allow(missing_docs, reason = "the fields describe them")]
    pub enum MoveKind {
        Place = 1 "place",
        Lift = 2 "lift",
        Lay = 3 "lay",
        Pass = 4 "pass",
    }
}

impl MoveFields {
    /// The parts that every kind shares: the kind, the cells from and to, the discs or 0, and the dice.
    ///
    /// ```
    /// # use hexad::{MoveFields, MoveKind};
    /// let fields = MoveFields::Place { to: 12 };
    /// assert_eq!(fields.parts(), (MoveKind::Place, None, Some(12), 0, None));
    /// ```
    pub fn parts(self) -> (MoveKind, Option<usize>, Option<usize>, u8, Option<Dice>) {
        match self {
            Self::Place { to } => (MoveKind::Place, None, Some(to), 0, None),
            Self::Lift { from, to, discs } => (MoveKind::Lift, Some(from), Some(to), discs, None),
            Self::Lay { from, to, dice } => (MoveKind::Lay, Some(from), Some(to), 0, Some(dice)),
            Self::Pass => (MoveKind::Pass, None, None, 0, None),
        }
    }

    /// The reverse of [`parts`](Self::parts). Those that `kind` does not use are ignored.
    ///
    /// ```
    /// # use hexad::{MoveFields, MoveKind};
    /// let fields = MoveFields::from_parts(MoveKind::Lift, Some(10), Some(13), 2, &[])?;
    /// assert_eq!(fields, MoveFields::Lift { from: 10, to: 13, discs: 2 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_parts(
        kind: MoveKind,
        from: Option<usize>,
        to: Option<usize>,
        discs: i32,
        dice: &[i32],
    ) -> Result<Self> {
        let refuse =
            |what| Error::new(ErrorKind::Argument, format_args!("a move to {kind} needs {what}"));
        let from = || from.ok_or_else(|| refuse("the cell from which it goes"));
        let to = || to.ok_or_else(|| refuse("the cell to which it goes"));
        Ok(match kind {
            MoveKind::Place => Self::Place { to: to()? },
            MoveKind::Lift => {
                let discs = discs.try_into().map_err(|_| refuse("a count of discs"))?;
                Self::Lift { from: from()?, to: to()?, discs }
            }
            MoveKind::Lay => {
                let dice = dice_of(dice).ok_or_else(|| refuse("1 to 4 dice that show 1 to 6"))?;
                Self::Lay { from: from()?, to: to()?, dice }
            }
            MoveKind::Pass => Self::Pass,
        })
    }

    pub(crate) fn map(self, cell: impl Fn(usize) -> usize) -> Self {
        match self {
            Self::Place { to } => Self::Place { to: cell(to) },
            Self::Lift { from, to, discs } => Self::Lift { from: cell(from), to: cell(to), discs },
            Self::Lay { from, to, dice } => Self::Lay { from: cell(from), to: cell(to), dice },
            Self::Pass => Self::Pass,
        }
    }
}

pub(crate) fn dice_of(numbers: &[i32]) -> Option<Dice> {
    let faces = numbers.iter().map(|&number| Face::new(number.try_into().ok()?));
    Dice::new(faces.take(Dice::MAX + 1).collect::<Option<Vec<_>>>()?)
}
