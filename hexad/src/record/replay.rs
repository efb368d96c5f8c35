//! What a record means, whichever format it came in.

use super::{Fault, Record, VERSION};
use crate::{AnyGame, AnyMove, AnyRules, Location, Outcome, Player, Result};

/// The result that a record states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stated {
    Running,
    /// With the winner, if any.
    Ended(Option<Player>),
}

impl Stated {
    pub(super) fn of(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Running, |outcome| Self::Ended(outcome.winner))
    }

    /// Reads a result such as `1-0` from the start of `text`, and gives what follows it.
    pub(super) fn take(text: &str) -> Option<(Self, &str)> {
        /// In half points.
        fn points(text: &str) -> Option<(u8, &str)> {
            let forms = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
            forms.into_iter().find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
        }
        if let Some(rest) = text.strip_prefix('*') {
            return Some((Self::Running, rest));
        }
        let (white, rest) = points(text)?;
        let rest = rest.trim_start().strip_prefix(['-', '–', '—', '−', ':'])?;
        let (black, rest) = points(rest.trim_start())?;
        let winner = [Some(Player::Black), None, Some(Player::White)][usize::from(white)];
        (white + black == 2).then_some((Self::Ended(winner), rest))
    }

    /// Reads a tag or a JSON value: a token, or a result's name.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let named = [Some(Player::White), Some(Player::Black), None]
            .into_iter()
            .find(|winner| winner.map_or("draw", Player::name).eq_ignore_ascii_case(text.trim()));
        let token = Self::take(text.trim()).filter(|(_, rest)| rest.is_empty());
        named
            .map(Self::Ended)
            .or(token.map(|(stated, _)| stated))
            .ok_or_else(|| Fault::UnknownResult(text.into()).into())
    }

    pub(super) fn token(self) -> &'static str {
        match self {
            Self::Running => "*",
            Self::Ended(Some(Player::White)) => "1-0",
            Self::Ended(Some(Player::Black)) => "0-1",
            Self::Ended(None) => "1/2-1/2",
        }
    }

    /// As a typed result is meant: if only passes remain, they decide the game.
    pub(super) fn apply_after_passes(self, game: &mut AnyGame) -> Result<()> {
        if self != Self::Running && game.pass_if_forced() {
            let mut passes = 1;
            while game.pass_if_forced() {
                passes += 1;
            }
            if game.outcome().is_none() {
                (0..passes).for_each(|_| _ = game.undo());
            }
        }
        self.apply(game)
    }

    /// Checks it against a finished game, and declares it in an unfinished one.
    pub(super) fn apply(self, game: &mut AnyGame) -> Result<()> {
        match (self, game.outcome()) {
            (Self::Ended(winner), None) => game.declare(winner),
            (Self::Ended(winner), Some(outcome)) if winner != outcome.winner => {
                Err(Fault::WrongResult { stated: self.token(), outcome }.into())
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn check_version(version: &str) -> Result<()> {
    match version.trim().parse::<f64>() {
        Ok(number) if number == VERSION as f64 => Ok(()),
        Ok(number) if number > VERSION as f64 => {
            Err(Fault::NewerVersion(number.to_string()).into())
        }
        _ => Err(Fault::UnknownVersion(version.into()).into()),
    }
}

pub(super) fn begin(rules: AnyRules, start: Option<&str>) -> Result<Record> {
    match start {
        Some(start) => AnyGame::from_position(rules, start).map(Record::new),
        None if rules.is_dealt() => Err(Fault::NoStart(rules.name()).into()),
        None => Ok(Record::new(AnyGame::new(rules, 0))),
    }
}

/// Plays a move as it is written, after any forced pass that was left out.
#[inline]
pub(super) fn play(game: &mut AnyGame, text: &str) -> Result<AnyMove> {
    match game.play_text(text) {
        Err(_) if game.pass_if_forced() => game.play_text(text),
        played => played,
    }
}

/// The place of the next move, on a score sheet whose numbers are `offset` plies ahead.
#[cold]
pub(super) fn locate(game: &AnyGame, offset: usize, line: u64) -> Location {
    let ply = game.ply();
    Location {
        ply: Some(ply + 1),
        move_number: Some((ply + offset) / 2 + 1),
        player: Some(if ply.is_multiple_of(2) { game.starter() } else { !game.starter() }),
        ..Location::of_line(line)
    }
}

/// Marks a move, unless another mark would be lost by that.
pub(super) fn mark(record: &mut Record, ply: usize, mark: &str) -> Result<()> {
    match record.mark(ply) {
        Some(first) if first != mark => Err(Fault::TwoMarks(first, mark.into()).into()),
        _ => record.set_mark(ply, mark),
    }
}
