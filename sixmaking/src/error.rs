use boardcore::Closed;
use thiserror::Error;

use crate::{Move, Outcome, Piece, Player, Square};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum IllegalMove {
    #[error("{}", Closed::Over(*.0))]
    GameOver(Outcome),
    #[error("{}", Closed::TooLong)]
    TooLong,
    #[error("{0} is off this board")]
    OffBoard(Square),
    #[error("{0} is taken: a disc is placed on an empty square")]
    Occupied(Square),
    #[error("{0}'s reserve is empty")]
    EmptyReserve(Player),
    #[error("there is no tower on {0}")]
    NoTower(Square),
    #[error("a move lifts at least one disc")]
    NoDiscs,
    #[error("the tower on {from} is only {height} high")]
    TooManyDiscs { from: Square, height: u8 },
    #[error("a tower of {} moves as a {piece}", piece.height())]
    WrongPattern { from: Square, to: Square, piece: Piece },
    #[error("the tower on {0} is in the way")]
    Blocked(Square),
    #[error("{0} is empty: a tower moves only onto another tower")]
    EmptyTarget(Square),
    #[error("ko: a move may not take back the opponent's last move")]
    Ko,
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
    OffBoard(Square),
    #[error("{player} has {found} discs on the board, but only {exist} exist")]
    TooManyDiscs { player: Player, found: usize, exist: u8 },
    #[error("{player}'s score of {score} exceeds the {points} needed to win")]
    ScoreTooHigh { player: Player, score: u8, points: u8 },
    #[error("both scores are winning scores")]
    TwoWinners,
    #[error("a king stands on {0}, but no score says that the game is won")]
    KingWithoutWin(Square),
    #[error("{0}'s score wins, so the board needs exactly one king, with {0} on top")]
    WinWithoutKing(Player),
    #[error("the ko move {0} must be a tower move that leaves a disc behind and builds no king")]
    NotAReversal(Move),
    #[error("the ko move {0} must be otherwise legal, but {1}")]
    IllegalKo(Move, IllegalMove),
}
