use boardcore::{Closed, NotAMove, Refusal, Scalar};
use thiserror::Error;

use crate::{Move, Outcome, Piece, Player, Position, Square};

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
    #[error("a tower of height {} moves as a {piece}", piece.height())]
    WrongPattern { from: Square, to: Square, piece: Piece },
    #[error("the tower on {0} is in the way")]
    Blocked(Square),
    #[error("{0} is empty: a tower moves only onto another tower")]
    EmptyTarget(Square),
    #[error("ko: a move may not take back the opponent's last move")]
    Ko,
}

impl IllegalMove {
    /// The name of every rule that a move can break.
    pub const RULES: &[&str] = &[
        "game-over",
        "too-long",
        "off-board",
        "occupied",
        "empty-reserve",
        "no-tower",
        "no-discs",
        "too-many-discs",
        "wrong-pattern",
        "blocked",
        "empty-target",
        "ko",
    ];

    /// Gives the broken rule as data. `position` is where the move was refused, since only the
    /// position knows the squares that ko binds.
    ///
    /// ```
    /// use sixmaking::{Game, Move, Rules, Square};
    ///
    /// let mut game = Game::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// game.play_text("a3-d3:1")?;
    /// let why = game.play(Move::Lift { from: Square::D3, to: Square::A3, discs: 1 }).unwrap_err();
    /// let refusal = why.refusal(game.position());
    /// assert_eq!((refusal.rule, refusal.cells), ("ko", vec![Square::D3, Square::A3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn refusal(self, position: &Position) -> Refusal<Square> {
        self.refusal_under(position.ko())
    }

    fn refusal_under(self, ko: Option<Move>) -> Refusal<Square> {
        match self {
            Self::GameOver(outcome) => Closed::Over(outcome).refusal(),
            Self::TooLong => Closed::TooLong.refusal(),
            Self::NotAMove(_) => Refusal::new("not-a-move", []),
            Self::OffBoard(square) => Refusal::new("off-board", [square]),
            Self::Occupied(square) => Refusal::new("occupied", [square]),
            Self::EmptyReserve(player) => Refusal::new("empty-reserve", []).with("player", player),
            Self::NoTower(square) => Refusal::new("no-tower", [square]),
            Self::NoDiscs => Refusal::new("no-discs", []),
            Self::TooManyDiscs { from, height } => {
                Refusal::new("too-many-discs", [from]).with("height", Scalar::number(height))
            }
            Self::WrongPattern { from, to, piece } => Refusal::new("wrong-pattern", [from, to])
                .with("height", Scalar::number(piece.height()))
                .with("piece", Scalar::text(piece)),
            Self::Blocked(square) => Refusal::new("blocked", [square]),
            Self::EmptyTarget(square) => Refusal::new("empty-target", [square]),
            Self::Ko => {
                Refusal::new("ko", ko.into_iter().flat_map(|ko| [ko.source(), ko.target()]))
            }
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

impl InvalidPosition {
    /// The name of every rule that a position can break.
    pub const RULES: &[&str] = &[
        "off-board",
        "too-many-discs",
        "score-too-high",
        "two-winners",
        "king-without-win",
        "win-without-king",
        "not-a-reversal",
        "illegal-ko",
    ];

    /// Gives the broken rule as data.
    pub fn refusal(self) -> Refusal<Square> {
        let of_ko = |rule, ko: Move| {
            let source = Some(ko.source()).filter(|&source| source != ko.target());
            Refusal::new(rule, source.into_iter().chain([ko.target()]))
                .with("move", Scalar::text(ko))
        };
        match self {
            Self::OffBoard(square) => Refusal::new("off-board", [square]),
            Self::TooManyDiscs { player, found, exist } => Refusal::new("too-many-discs", [])
                .with("player", player)
                .with("found", Scalar::number(found))
                .with("exist", Scalar::number(exist)),
            Self::ScoreTooHigh { player, score, points } => Refusal::new("score-too-high", [])
                .with("player", player)
                .with("score", Scalar::number(score))
                .with("points", Scalar::number(points)),
            Self::TwoWinners => Refusal::new("two-winners", []),
            Self::KingWithoutWin(square) => Refusal::new("king-without-win", [square]),
            Self::WinWithoutKing(player) => {
                Refusal::new("win-without-king", []).with("player", player)
            }
            Self::NotAReversal(ko) => of_ko("not-a-reversal", ko),
            Self::IllegalKo(ko, why) => {
                of_ko("illegal-ko", ko).with("because", Scalar::text(why.refusal_under(None).rule))
            }
        }
    }
}
