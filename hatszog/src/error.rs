use boardcore::{Closed, NotAMove, Refusal, Scalar};
use thiserror::Error;

use crate::{Dice, Face, Hex, Line, Outcome, Player};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum IllegalMove {
    #[error("{}", Closed::Over(*.0))]
    GameOver(Outcome),
    #[error("{}", Closed::TooLong)]
    TooLong,
    #[error(transparent)]
    NotAMove(#[from] NotAMove),
    #[error("{from} and {to} are not on one straight line")]
    NotStraight { from: Hex, to: Hex },
    #[error("the line's length is {cells}, but the group's is {dice}")]
    WrongLength { from: Hex, to: Hex, cells: usize, dice: usize },
    #[error("{player} holds no group {dice}, and a group is laid whole")]
    NotInHand { player: Player, dice: Dice },
    #[error("the group {0} must be laid as rolled, forwards or backwards")]
    Rearranged(Dice),
    #[error("{0} is off this board")]
    OffBoard(Hex),
    #[error("the marker blocks {0}")]
    Marker(Hex),
    #[error("{0} already holds a die")]
    Occupied(Hex),
    #[error("the first group must cover the centre, {0}")]
    MissesCentre(Hex),
    #[error("the group must touch a die on the board")]
    TouchesNothing(Line),
    #[error("{cell} would show {face} beside the {neighbour_face} on {neighbour}")]
    Mismatch { cell: Hex, face: Face, neighbour: Hex, neighbour_face: Face },
    #[error("a player who can lay a group must")]
    MustLay,
}

impl IllegalMove {
    /// The name of every rule that a move can break.
    pub const RULES: &[&str] = &[
        "game-over",
        "too-long",
        "not-straight",
        "wrong-length",
        "not-in-hand",
        "rearranged",
        "off-board",
        "marker",
        "occupied",
        "misses-centre",
        "touches-nothing",
        "mismatch",
        "must-lay",
    ];

    /// Gives the broken rule as data.
    ///
    /// ```
    /// let refusal = hatszog::IllegalMove::Occupied("e5".parse()?).refusal();
    /// assert_eq!((refusal.rule, refusal.cells[0].to_string()), ("occupied", "e5".into()));
    /// # Ok::<(), boardcore::SyntaxError>(())
    /// ```
    pub fn refusal(self) -> Refusal<Hex> {
        match self {
            Self::GameOver(outcome) => Closed::Over(outcome).refusal(),
            Self::TooLong => Closed::TooLong.refusal(),
            Self::NotAMove(_) => Refusal::new("not-a-move", []),
            Self::NotStraight { from, to } => Refusal::new("not-straight", [from, to]),
            Self::WrongLength { from, to, cells, dice } => {
                let ends = core::iter::once(from).chain((to != from).then_some(to));
                Refusal::new("wrong-length", ends)
                    .with("length", Scalar::number(cells))
                    .with("count", Scalar::number(dice))
            }
            Self::NotInHand { player, dice } => Refusal::new("not-in-hand", [])
                .with("player", player)
                .with("dice", Scalar::text(dice)),
            Self::Rearranged(dice) => {
                Refusal::new("rearranged", []).with("dice", Scalar::text(dice))
            }
            Self::OffBoard(cell) => Refusal::new("off-board", [cell]),
            Self::Marker(cell) => Refusal::new("marker", [cell]),
            Self::Occupied(cell) => Refusal::new("occupied", [cell]),
            Self::MissesCentre(centre) => Refusal::new("misses-centre", [centre]),
            Self::TouchesNothing(line) => {
                Refusal::new("touches-nothing", line.cells().map(|(cell, _)| cell))
            }
            Self::Mismatch { cell, face, neighbour, neighbour_face } => {
                Refusal::new("mismatch", [cell, neighbour])
                    .with("face", Scalar::number(face.get()))
                    .with("neighbour_face", Scalar::number(neighbour_face.get()))
            }
            Self::MustLay => Refusal::new("must-lay", []),
        }
    }
}

impl From<Closed> for IllegalMove {
    fn from(closed: Closed) -> Self {
        match closed {
            Closed::Over(outcome) => Self::GameOver(outcome),
            Closed::TooLong => Self::TooLong,
        }
    }
}

/// Why a [`Setup`](crate::Setup) is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum InvalidPosition {
    #[error("{0} is off this board")]
    OffBoard(Hex),
    #[error("a die lies on the marker, {0}")]
    DieOnMarker(Hex),
    #[error("{player} holds {found} groups of {length}, but this mode deals {dealt}")]
    TooManyGroups { player: Player, length: usize, found: usize, dealt: usize },
    #[error("{player} has {found} dice on the board and in hand, but only {exist} exist")]
    TooManyDice { player: Player, found: usize, exist: usize },
    #[error("the passes just made are 0, 1 or 2, not {0}")]
    TooManyPasses(u8),
    #[error("{0} has just passed, but could lay a group")]
    PassedWhileAble(Player),
}

impl InvalidPosition {
    /// The name of every rule that a position can break.
    pub const RULES: &[&str] = &[
        "off-board",
        "die-on-marker",
        "too-many-groups",
        "too-many-dice",
        "too-many-passes",
        "passed-while-able",
    ];

    /// Gives the broken rule as data.
    pub fn refusal(self) -> Refusal<Hex> {
        match self {
            Self::OffBoard(cell) => Refusal::new("off-board", [cell]),
            Self::DieOnMarker(cell) => Refusal::new("die-on-marker", [cell]),
            Self::TooManyGroups { player, length, found, dealt } => {
                Refusal::new("too-many-groups", [])
                    .with("player", player)
                    .with("length", Scalar::number(length))
                    .with("found", Scalar::number(found))
                    .with("dealt", Scalar::number(dealt))
            }
            Self::TooManyDice { player, found, exist } => Refusal::new("too-many-dice", [])
                .with("player", player)
                .with("found", Scalar::number(found))
                .with("exist", Scalar::number(exist)),
            Self::TooManyPasses(passes) => {
                Refusal::new("too-many-passes", []).with("passes", Scalar::number(passes))
            }
            Self::PassedWhileAble(player) => {
                Refusal::new("passed-while-able", []).with("player", player)
            }
        }
    }
}
