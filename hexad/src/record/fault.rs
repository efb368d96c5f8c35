//! Why a record is refused, where its rules, start and moves are not to blame.

use boardcore::Refusal;
use boardcore::notation::quote;

use crate::{Cause, Error, ErrorKind};

/// What is wrong with a record. An error holds it as [`Cause::Record`].
///
/// ```
/// use hexad::Cause;
/// use hexad::record::{Fault, Record};
///
/// let error = r#"[Rules "sixmaking"] [Result "*"] 1. c3"#.parse::<Record>().unwrap_err();
/// assert_eq!(error.cause(), &Cause::Record(Fault::NoClosingResult));
/// assert_eq!(error.refusal().unwrap().rule, "cut-off");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Fault {
    #[error(
        "this is not text in UTF-8 or in a named encoding: name the encoding, such as windows-1250, or unpack the file"
    )]
    NotText,
    #[error("the game has a Result tag, but its moves do not end with a result: is it cut off?")]
    NoClosingResult,
    #[error("the game has neither a move nor a result such as *: is it cut off?")]
    NoMoves,
    #[error("the JSON ends too soon: is it cut off?")]
    UnfinishedJson,
    #[error("a comment's {{ is never closed")]
    UnclosedComment,
    #[error("{} could be moves or a comment: put a comment in braces", quote(.0))]
    MovesInComment(String),
    #[error("{} is no move: a comment goes in braces", quote(.0))]
    ProseAmongMoves(String),
    #[error("{0} are not supported")]
    Unsupported(&'static str),
    #[error("{} is no move, and it is not the number of one", quote(.0))]
    StrayNumber(String),
    #[error("the number {} should be {}: is a move missing or extra?", quote(.written), quote(.expected))]
    WrongNumber { written: String, expected: String },
    #[error("a move has two marks, {0} and {second}", second = quote(.1))]
    TwoMarks(&'static str, String),
    #[error("result {}: expected 1-0, 0-1, 1/2-1/2, *, white, black or draw", quote(.0))]
    UnknownResult(String),
    #[error("the Result tag says {tag}, but the moves end with {closing}")]
    TwoResults { tag: &'static str, closing: &'static str },
    #[error("the result {stated} contradicts the moves: {outcome}")]
    WrongResult { stated: &'static str, outcome: crate::Outcome },
    #[error("only comments may follow the result")]
    AfterResult,
    #[error("the Rules tag is missing, such as [Rules \"sixmaking\"]")]
    NoRules,
    #[error(
        "the Rules tag is missing, such as [Rules \"sixmaking\"]; if this line is a title, put it in braces"
    )]
    MovesWithoutTags,
    #[error("a game of {0} needs its Start position, with the dice")]
    NoStart(&'static str),
    #[error("{} seems to give a position, but the game names no Start", quote(.0))]
    UnnamedStart(String),
    #[error("tag {} must be written [Name \"value\"]", quote(.0))]
    MalformedTag(String),
    #[error("{} is given twice", quote(.0))]
    Repeated(String),
    #[error("the tags are those of another game")]
    OtherGame,
    #[error("version {} is not supported: it is newer than version {}, which this hexad reads", .0, super::VERSION)]
    NewerVersion(String),
    #[error("version {}: expected {}", quote(.0), super::VERSION)]
    UnknownVersion(String),
    #[error("{} belongs to no game", quote(.0))]
    StrayText(String),
    #[error("this game is in JSON, but the file is in text: convert it first")]
    MixedFormats,
    #[error("invalid JSON: {0}")]
    InvalidJson(String),
    #[error("\"{0}\" is missing")]
    MissingKey(&'static str),
    #[error("{what} must be {expected}, not {}", quote(.found))]
    WrongType { what: &'static str, expected: &'static str, found: String },
    #[error("there is no game here")]
    NoGame,
    #[error("expected one game, found more")]
    ManyGames,
}

impl Fault {
    /// The name by which every language knows this kind of fault.
    fn rule(&self) -> &'static str {
        match self {
            Self::NotText => "not-text",
            Self::NoClosingResult | Self::NoMoves | Self::UnfinishedJson => "cut-off",
            Self::UnclosedComment | Self::MovesInComment(_) | Self::TwoMarks(..) => "bad-note",
            Self::ProseAmongMoves(_) | Self::Unsupported(_) => "not-a-move",
            Self::StrayNumber(_) | Self::WrongNumber { .. } => "wrong-number",
            Self::UnknownResult(_) | Self::TwoResults { .. } | Self::WrongResult { .. } => {
                "wrong-result"
            }
            Self::NoRules | Self::MovesWithoutTags | Self::NoStart(_) | Self::UnnamedStart(_) => {
                "missing-tag"
            }
            Self::MalformedTag(_) | Self::Repeated(_) | Self::OtherGame => "bad-tag",
            Self::NewerVersion(_) | Self::UnknownVersion(_) => "unknown-version",
            Self::AfterResult | Self::StrayText(_) | Self::MixedFormats => "stray-text",
            Self::InvalidJson(_) | Self::MissingKey(_) | Self::WrongType { .. } => "bad-json",
            Self::NoGame | Self::ManyGames => "not-one-game",
        }
    }

    pub(super) fn on_line(self, line: u64) -> Error {
        Error::from(self).on_line(line)
    }
}

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        let refusal = Refusal::new(fault.rule(), []);
        Self::of(ErrorKind::Record, Cause::Record(fault)).breaking(refusal)
    }
}
