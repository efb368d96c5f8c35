use boardcore::Closed;
use thiserror::Error;

use crate::{Dice, Face, Hex, Outcome, Player};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum IllegalMove {
    #[error("{}", Closed::Over(*.0))]
    GameOver(Outcome),
    #[error("{}", Closed::TooLong)]
    TooLong,
    #[error("{from} and {to} are not on one straight line")]
    NotStraight { from: Hex, to: Hex },
    #[error("the line's length is {cells}, but the group's is {dice}")]
    WrongLength { cells: usize, dice: usize },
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
    TouchesNothing,
    #[error("{cell} would show {face} beside the {neighbour_face} on {neighbour}")]
    Mismatch { cell: Hex, face: Face, neighbour: Hex, neighbour_face: Face },
    #[error("a player who can lay a group must")]
    MustLay,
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
