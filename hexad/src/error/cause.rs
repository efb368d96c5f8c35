use std::io;
use std::path::PathBuf;

use boardcore::{Closed, NotAMove, RulesError, SyntaxError};
use thiserror::Error;

use super::location::printable;
use crate::AnyMove;

/// Why something was refused, in the type of whatever refused it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Cause {
    #[error(transparent)]
    Rules(RulesError),
    /// A position or a move that does not follow the notation.
    #[error(transparent)]
    Syntax(SyntaxError),
    #[error("invalid position: {0}")]
    SixMakingPosition(sixmaking::InvalidPosition),
    #[error("invalid position: {0}")]
    HatszogPosition(hatszog::InvalidPosition),
    #[error("{text}: {why}")]
    SixMakingMove { text: String, why: sixmaking::IllegalMove },
    #[error("{text}: {why}")]
    HatszogMove { text: String, why: hatszog::IllegalMove },
    #[error(transparent)]
    Closed(Closed),
    #[error("{:#010x} is not a move", .0.0)]
    NotAMove(NotAMove),
    #[error("{0} is a move of another game")]
    OtherGamesMove(AnyMove),
    #[error("this is for {wanted}, not {found}")]
    WrongGame { wanted: &'static str, found: &'static str },
    #[error("there is no {what} {number}: {}", span(*.count))]
    NoSuch { what: &'static str, number: usize, count: usize },
    #[error("{what} is past the limit of {most} {unit}")]
    Limit { what: String, most: usize, unit: &'static str },
    #[error("there is no memory for {} MiB more", .bytes.div_ceil(1 << 20))]
    NoMemory { bytes: usize },
    #[cfg(feature = "engine")]
    #[error(transparent)]
    Engine(hexad_engine::EngineError),
    #[error("cannot {} {}: {message}", if *.is_write { "write" } else { "read" }, name(.path))]
    Io { is_write: bool, path: Option<PathBuf>, kind: io::ErrorKind, message: String },
    #[error(transparent)]
    Record(crate::record::Fault),
    /// What has no more parts than its words.
    #[error("{0}")]
    Other(String),
}

fn span(count: usize) -> String {
    count
        .checked_sub(1)
        .map_or("there are none".into(), |last| format!("they run from 0 to {last}"))
}

fn name(path: &Option<PathBuf>) -> String {
    path.as_deref().map_or_else(|| "the input".into(), printable)
}
