use boardcore::Closed;
use thiserror::Error;

use crate::{Engine, Level, Limit};

/// Why the engine refuses a call.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum EngineError {
    #[error("the engine takes 1 to {most} threads, not {0}", most = Engine::MAX_THREADS)]
    Threads(usize),
    #[error("the table takes 1 to {most} MiB, not {0}", most = Engine::MAX_MEBIBYTES)]
    TableSize(usize),
    #[error("there is no memory for a table of {0} MiB")]
    OutOfMemory(usize),
    #[error("level cannot be {0}, only 1 to {most}", most = Level::MAX.number())]
    Level(i64),
    #[error("a seed varies only the choices of a level, and no level was given")]
    SeedWithoutLevel,
    #[error("{0} cannot be 0")]
    Zero(&'static str),
    #[error("infinite thinking cannot also have a time, a depth, nodes or a level")]
    BoundedInfinite,
    #[error("{call} does not take the option `{option}`")]
    Unheeded { call: &'static str, option: &'static str },
    #[error("the moves to choose among must be legal, and at least one")]
    Moves,
    #[error("only Hatszög has margins")]
    NoMargin,
    #[error("no even start was found for the seed {0}; another seed may have one")]
    NoEvenStart(u64),
    #[error("the work was cancelled before it had anything to give")]
    Cancelled,
    #[error("the {0} limit came before an even start was found")]
    Unfinished(Limit),
    #[error(transparent)]
    Closed(#[from] Closed),
}
