use core::{fmt, str::FromStr};

use boardcore::notation::{Fields, number, read_board, tidy, write_board};
use boardcore::{MoveError, Position as _, SyntaxError};

use crate::{IllegalMove, Move, Position, Rules, Setup, Square};

/// A move as typed, which may leave its count to the position.
enum Typed {
    Complete(Move),
    WholeTower { from: Square, to: Square },
}

impl Typed {
    fn read(field: &'static str, typed: &str) -> Result<Self, SyntaxError> {
        const SHAPE: &str = "expected a square such as c3, or a tower move such as c3-c4:2";
        let refuse = |cause| SyntaxError::new(field, typed, cause);
        let text = tidy(field, typed, &[])?;
        if text == "pass" {
            return Err(refuse("Six MaKING has no pass"));
        }
        let square = |name: &str| match name.as_bytes() {
            [b'a'..=b'z', b'0'..=b'9'] => {
                name.parse().map_err(|_| refuse("squares run from a1 to e5"))
            }
            _ => Err(refuse(SHAPE)),
        };

        let (first, rest) = text.split_at_checked(2).ok_or_else(|| refuse(SHAPE))?;
        let from = square(first)?;
        if rest.is_empty() {
            return Ok(Self::Complete(Move::Place(from)));
        }
        let rest = rest.strip_prefix('-').unwrap_or(rest);
        let Some((to, count)) = rest.split_once(':') else {
            return Ok(Self::WholeTower { from, to: square(rest)? });
        };
        let discs =
            number(count).ok_or_else(|| refuse("expected a count of discs after the colon"))?;
        Ok(Self::Complete(Move::Lift { from, to: square(to)?, discs }))
    }

    fn complete(field: &'static str, text: &str) -> Result<Move, SyntaxError> {
        match Self::read(field, text)? {
            Self::Complete(mv) => Ok(mv),
            Self::WholeTower { .. } => {
                Err(SyntaxError::new(field, text, "the count of discs is needed, as in c3-c4:2"))
            }
        }
    }
}

/// Reads a move with its count. [`parse_move`](boardcore::Position::parse_move) needs none.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        Typed::complete("move", text)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => write!(f, "{square}"),
            Self::Lift { from, to, discs } => write!(f, "{from}-{to}:{discs}"),
        }
    }
}

impl Position {
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, MoveError<IllegalMove>> {
        let mv = match Typed::read("move", text)? {
            Typed::Complete(mv) => mv,
            Typed::WholeTower { from, to } => {
                Move::Lift { from, to, discs: self.height(from).max(1) }
            }
        };
        self.check(mv).map(|()| mv).map_err(|why| MoveError::illegal(mv, why))
    }
}

impl Setup {
    /// Reads a position's notation, and does not judge it.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, SyntaxError> {
        let text = tidy("position", text, &[',', '/'])?;
        let mut fields = Fields::new(&text);
        let mut setup = Self::new(rules);
        read_board(rules.board(), fields.required("the board")?, |square, tower| {
            setup.towers.insert(square, tower.parse()?);
            Ok(())
        })?;
        setup.turn = fields.turn()?;
        let score = fields.or("0-0");
        setup.scores = score
            .split_once('-')
            .and_then(|(white, black)| Some([number(white)?, number(black)?]))
            .ok_or_else(|| SyntaxError::new("score", score, "expected two scores, such as 2-0"))?;
        setup.ko = match fields.or("-") {
            "-" => None,
            ko => Some(Typed::complete("ko", ko)?),
        };
        fields.finish()?;
        Ok(setup)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, self.board, |square| self.tower(square))?;
        write!(f, " {} {}-{} ", self.turn.letter(), self.scores[0], self.scores[1])?;
        match self.ko() {
            Some(ko) => write!(f, "{ko}"),
            None => f.write_str("-"),
        }
    }
}
