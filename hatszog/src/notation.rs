use core::{fmt, str::FromStr};

use boardcore::notation::{Fields, number, read_board, tidy, write_board};
use boardcore::{MoveError, SyntaxError};

use crate::{Dice, Hex, IllegalMove, LARGEST_BOARD, Line, Move, Player, Position, Rules, Setup};

/// Ends that are well written, but make no line of that length, are an illegal move.
impl FromStr for Move {
    type Err = MoveError<IllegalMove>;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let Some((from, to, dice)) = Self::read_ends(typed)? else { return Ok(Self::Pass) };
        let refuse = |why| MoveError::illegal(tidy("move", typed, &[]).unwrap_or_default(), why);
        Line::new(from, to, dice).map(Self::Lay).map_err(refuse)
    }
}

impl Move {
    /// A move's ends and its dice as they are typed, whether or not they make a line. `None` for
    /// a pass. Not part of the public interface.
    fn read_ends(typed: &str) -> Result<Option<(Hex, Hex, Dice)>, SyntaxError> {
        let refuse = |cause: &dyn fmt::Display| SyntaxError::new("move", typed, cause);
        let misshapen =
            || refuse(&"expected a line such as d4-d7:1352, a die such as d4:5, or pass");
        let text = tidy("move", typed, &[])?;
        if text == "pass" {
            return Ok(None);
        }
        let (ends, dice) =
            text.split_once(':').filter(|_| !text.contains(' ')).ok_or_else(misshapen)?;
        let cell = |name: &str| {
            let cell = name.parse().ok().filter(|&cell| LARGEST_BOARD.contains(cell));
            let expected = "expected a file and a rank that meet on the board, such as e5";
            cell.ok_or_else(|| refuse(&SyntaxError::new("cell", name, expected)))
        };
        let (from, to) = match ends.split_once('-') {
            Some((from, to)) if from == to => return Err(misshapen()),
            Some((from, to)) => (cell(from)?, cell(to)?),
            None => (cell(ends)?, cell(ends)?),
        };
        Ok(Some((from, to, dice.parse().map_err(|error| refuse(&error))?)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay(line) if line.dice.count() == 1 => write!(f, "{}:{}", line.first, line.dice),
            Self::Lay(line) => write!(f, "{}-{}:{}", line.first, line.last(), line.dice),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl Setup {
    /// Reads a position's notation, and does not judge it.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, SyntaxError> {
        let text = tidy("position", text, &[',', '/'])?;
        let mut fields = Fields::new(&text);
        let mut setup = Self::new(rules);
        read_board(rules.board(), fields.required("the board")?, |cell, die| {
            setup.dice.insert(cell, die.parse()?);
            Ok(())
        })?;
        setup.turn = fields.turn()?;
        for (player, name) in Player::BOTH.into_iter().zip(["White's hand", "Black's hand"]) {
            let hand = fields.required(name)?;
            if hand != "-" {
                let groups = hand.split(',').map(str::parse).collect::<Result<_, _>>();
                setup.hands[player] =
                    groups.map_err(|error| SyntaxError::new(name, hand, error))?;
            }
        }
        let passes = fields.or("0");
        setup.passes = number(passes)
            .ok_or_else(|| SyntaxError::new("passes", passes, "expected 0, 1 or 2"))?;
        fields.finish()?;
        Ok(setup)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, self.rules.board(), |cell| self.die(cell))?;
        write!(f, " {} {} {} {}", self.turn.letter(), self.hands[0], self.hands[1], self.passes)
    }
}
