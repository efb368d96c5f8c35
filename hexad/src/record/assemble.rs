//! What a record means, whichever format it came in.

use boardcore::notation::quote;

use super::{Record, VERSION, malformed};
use crate::{AnyGame, AnyRules, Error, Outcome, Player, Result};

/// An error, and the line and the move that it concerns.
pub(super) struct Fault {
    pub(super) error: Error,
    pub(super) line: u64,
    pub(super) ply: Option<usize>,
}

impl Fault {
    pub(super) fn on(line: u64) -> impl Fn(Error) -> Self {
        move |error| Self { error, line, ply: None }
    }
}

/// A game or the reason that it is refused.
pub(super) type Parsed = Result<Record, Fault>;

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

    /// Reads the token that closes the moves.
    pub(super) fn from_token(token: &str) -> Option<Self> {
        if token == "*" {
            return Some(Self::Running);
        }
        match token.split_once(['-', '–', '—', '−'])? {
            ("1", "0") => Some(Self::Ended(Some(Player::White))),
            ("0", "1") => Some(Self::Ended(Some(Player::Black))),
            ("1/2", "1/2") | ("½", "½") => Some(Self::Ended(None)),
            _ => None,
        }
    }

    /// Reads a tag or a JSON value: a token, or a result's name.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let named = [Some(Player::White), Some(Player::Black), None]
            .into_iter()
            .find(|winner| winner.map_or("draw", Player::name).eq_ignore_ascii_case(text.trim()));
        named.map(Self::Ended).or_else(|| Self::from_token(text.trim())).ok_or_else(|| {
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
