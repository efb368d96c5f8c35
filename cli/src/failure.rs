use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::output::note;

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The exit status that shells give after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Why the program ends early.
pub enum Failure {
    Refused(String),
    Usage(String),
    Interrupted(String),
    /// Nobody reads the output any more, as after `| head`.
    ClosedPipe,
    /// The same, with input that is still unchecked.
    Unchecked,
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Refused(cause) => (cause, 1),
            Self::Usage(cause) => (cause, 2),
            Self::Interrupted(cause) => (cause, INTERRUPTED),
            Self::ClosedPipe => return ExitCode::SUCCESS,
            // As shells report a program that a closed pipe has killed.
            Self::Unchecked => return ExitCode::from(141),
        };
        note(format_args!("hexad: {cause}"));
        ExitCode::from(status)
    }
}

impl From<hexad::Error> for Failure {
    fn from(error: hexad::Error) -> Self {
        Self::refused(error)
    }
}

impl From<hexad::engine::EngineError> for Failure {
    fn from(error: hexad::engine::EngineError) -> Self {
        Self::refused(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::refused(format_args!("cannot write the output: {error}")),
        }
    }
}
