//! What a record means, whichever format it came in.

use boardcore::notation::quote;

use super::{Record, VERSION, malformed};
use crate::{AnyGame, AnyMove, AnyRules, Location, Outcome, Player, Result};

const PASS: AnyMove = AnyMove::Hatszog(hatszog::Move::Pass);
pub(super) const PASS_SUPPLIED: &str = "a forced pass is not written, and was supplied";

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
        named.map(Self::Ended).or(token.map(|(stated, _)| stated)).ok_or_else(|| {
            let known = "1-0, 0-1, 1/2-1/2, *, white, black or draw";
            malformed(format_args!("result {}: expected {known}", quote(text)))
        })
    }

    pub(super) fn token(self) -> &'static str {
        match self {
            Self::Running => "*",
            Self::Ended(Some(Player::White)) => "1-0",
            Self::Ended(Some(Player::Black)) => "0-1",
            Self::Ended(None) => "1/2-1/2",
        }
    }

    /// A warning, if only passes remain in `game` and they would end it otherwise.
    pub(super) fn doubt(self, game: &AnyGame) -> Option<String> {
        if self == Self::Running || game.check(PASS).is_err() {
            return None;
        }
        let mut ended = game.clone();
        while ended.play(PASS).is_ok() {}
        let outcome = ended.outcome().filter(|&outcome| Self::of(Some(outcome)) != self)?;
        Some(format!(
            "the result is {}, but only passes remain, and after them: {outcome}",
            self.token()
        ))
    }

    /// Checks it against a finished game, and declares it in an unfinished one.
    pub(super) fn apply(self, game: &mut AnyGame) -> Result<()> {
        match (self, game.outcome()) {
            (Self::Ended(winner), None) => game.declare(winner),
            (Self::Ended(winner), Some(outcome)) if winner != outcome.winner => Err(malformed(
                format_args!("the result {} contradicts the moves: {outcome}", self.token()),
            )),
            _ => Ok(()),
        }
    }
}

pub(super) fn check_version(version: &str) -> Result<()> {
    match version.trim().parse::<f64>() {
        Ok(number) if number == VERSION as f64 => Ok(()),
        Ok(number) if number > VERSION as f64 => Err(malformed(format_args!(
            "version {number} is not supported: it is newer than version {VERSION}, which this hexad reads"
        ))),
        _ => Err(malformed(format_args!("version {}: expected {VERSION}", quote(version)))),
    }
}

pub(super) fn begin(rules: AnyRules, start: Option<&str>) -> Result<Record> {
    match start {
        Some(start) => AnyGame::from_position(rules, start).map(Record::new),
        None if rules.is_dealt() => Err(malformed(format_args!(
            "a game of {} needs its Start position, with the dice",
            rules.name()
        ))),
        None => Ok(Record::new(AnyGame::new(rules, 0))),
    }
}

/// Plays a move as written. True if a forced pass had been left out before it.
#[inline]
pub(super) fn play(game: &mut AnyGame, text: &str) -> Result<bool> {
    let Err(refusal) = game.play_text(text) else { return Ok(false) };
    game.play(PASS).map_err(|_| refusal)?;
    game.play_text(text).map(|_| true)
}

/// The move at the index `ply` of `game`, on a score sheet whose numbers are `shift` plies ahead.
#[cold]
pub(super) fn locate(game: &AnyGame, ply: usize, shift: Option<isize>, line: u64) -> Location {
    let written = ply.saturating_add_signed(shift.unwrap_or(game.starter() as isize));
    Location {
        ply: Some(ply + 1),
        move_number: Some(written / 2 + 1),
        player: Some(if ply.is_multiple_of(2) { game.starter() } else { !game.starter() }),
        ..Location::of_line(line)
    }
}

/// Marks a move, unless another mark would be lost by that.
pub(super) fn mark(record: &mut Record, ply: usize, mark: &str) -> Result<()> {
    match record.mark(ply) {
        Some(first) if first != mark => {
            Err(malformed(format_args!("a move has two marks, {first} and {}", quote(mark))))
        }
        _ => record.set_mark(ply, mark),
    }
}
