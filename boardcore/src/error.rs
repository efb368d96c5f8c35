use alloc::string::{String, ToString};
use core::fmt;

use thiserror::Error;

use crate::notation::quote;
use crate::{MAX_PLIES, NamedRules, Outcome, Refusal, Scalar};

/// Text that does not follow the notation.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{field} {quoted}: {cause}")]
pub struct SyntaxError {
    field: &'static str,
    quoted: String,
    cause: String,
}

impl SyntaxError {
    /// `text`, read as `field`, is refused for `cause`.
    #[cold]
    pub fn new(field: &'static str, text: &str, cause: impl fmt::Display) -> Self {
        Self { field, quoted: quote(text), cause: cause.to_string() }
    }

    /// What was being read, such as `move`, `rank` or `score`.
    pub fn field(&self) -> &'static str {
        self.field
    }
}

/// A refused rules string, or an option out of range.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum RulesError {
    #[error("unknown game {}: expected {allowed}", quote(.name))]
    UnknownGame { name: String, allowed: String },
    #[error("unknown option {}: the options are {allowed}", quote(.key))]
    UnknownOption { key: String, allowed: String },
    #[error("option {key} is given twice: give each of {allowed} once at most")]
    RepeatedOption { key: &'static str, allowed: String },
    #[error("option {key} needs a value: {allowed}")]
    MissingValue { key: &'static str, allowed: &'static str },
    #[error("option {key} cannot be {}: it is {allowed}", quote(.value))]
    BadValue { key: &'static str, value: String, allowed: &'static str },
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
}

impl RulesError {
    /// The same as data.
    pub fn refusal<C>(&self) -> Refusal<C> {
        let of_key = |rule, key: &str| Refusal::new(rule, []).with("key", Scalar::text(key));
        match self {
            Self::UnknownGame { name, .. } => {
                Refusal::new("unknown-game", []).with("name", Scalar::text(name))
            }
            Self::UnknownOption { key, .. } => of_key("unknown-option", key),
            Self::RepeatedOption { key, .. } => of_key("repeated-option", key),
            Self::MissingValue { key, .. } => of_key("missing-value", key),
            Self::BadValue { key, value, .. } => {
                of_key("bad-value", key).with("value", Scalar::text(value))
            }
            Self::Syntax(error) => {
                Refusal::new("malformed", []).with("field", Scalar::text(error.field))
            }
        }
    }
}

/// A refused position text. `E` is the game's account of invalid positions.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PositionError<E> {
    /// It does not follow the notation.
    #[error(transparent)]
    Malformed(#[from] SyntaxError),
    /// It is well written, but the rules do not allow it.
    #[error("invalid position: {0}")]
    Invalid(E),
}

/// A refused move text. `E` is the game's account of illegal moves.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MoveError<E> {
    /// It does not follow the notation.
    #[error(transparent)]
    Malformed(#[from] SyntaxError),
    /// It is well written, but breaks a rule.
    #[error("{text}: {why}")]
    Illegal {
        /// The move.
        text: String,
        /// The broken rule.
        why: E,
    },
}

impl<E> MoveError<E> {
    /// The move written `text` breaks the rule `why`.
    #[cold]
    pub fn illegal(text: impl fmt::Display, why: E) -> Self {
        Self::Illegal { text: text.to_string(), why }
    }
}

/// Why a [`Game`](crate::Game) takes no move at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Closed {
    /// It has ended.
    #[error("the game is over: {0}")]
    Over(Outcome),
    /// It has reached [`MAX_PLIES`].
    #[error("the game has reached the library's limit of {MAX_PLIES} plies")]
    TooLong,
}

/// Why a move is refused, for a game that does not say which of its rules is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalMove {
    /// The game takes no move at all.
    #[error(transparent)]
    Closed(#[from] Closed),
    /// It is not among the legal moves.
    #[error("the move is not legal here")]
    NotLegal,
}

impl From<NotAMove> for IllegalMove {
    fn from(_: NotAMove) -> Self {
        Self::NotLegal
    }
}

/// A 32-bit value that stands for no move of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{0:#010x} is not a move of this game")]
pub struct NotAMove(pub u32);

/// A position offered to a game whose rules describe another board or another way to play.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("a position of {position} cannot start a game of {game}")]
pub struct RulesMismatch {
    position: String,
    game: String,
}

impl RulesMismatch {
    /// Compares the rules of a position with those of a game.
    ///
    /// # Errors
    ///
    /// They differ in an option that [shapes a position](NamedRules::of_position).
    pub fn check<R: NamedRules>(position: R, game: R) -> Result<(), Self> {
        if position == game.of_position() {
            return Ok(());
        }
        Err(Self { position: position.to_string(), game: game.to_string() })
    }
}
