use std::fmt;
use std::path::{Path, PathBuf};

use boardcore::{Closed, MoveError, NotAMove, Player, RulesError};

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal: its kind, its cause in words, and for a record, where it is.
///
/// The games' own crates have errors that can be taken further apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    location: Option<Box<Location>>,
}

/// What kind of thing was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A number out of range, or an array of the wrong length.
    Argument,
    /// A rules string.
    Rules,
    /// A position that is malformed or invalid.
    Position,
    /// Text or a value that is no move.
    MalformedMove,
    /// A move that breaks a rule.
    IllegalMove,
    /// A call that needs a running game.
    GameOver,
    /// A record that cannot be read, other than for the reasons above.
    Record,
    /// Something past one of the library's limits.
    Limit,
    /// The operating system's refusal to read or write.
    Io,
}

/// Where in a file of records an error is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The file, if the reader knows it.
    pub file: Option<PathBuf>,
    /// From 1.
    pub line: u64,
    /// From 1.
    pub game: u64,
    /// The refused move's number in its game, from 1.
    pub ply: Option<usize>,
    /// That move's number on a score sheet, where both players' moves share one.
    pub move_number: Option<usize>,
    /// Whose move it is.
    pub player: Option<Player>,
}

impl Location {
    pub(crate) fn of_line(line: u64) -> Self {
        Self { line, ..Self::default() }
    }

    fn write(&self, cause: &dyn fmt::Display, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", printable(file))?;
        }
        write!(f, "line {}, game {}", self.line, self.game)?;
        if let Some(ply) = self.ply {
            write!(f, ", ply {ply}")?;
        }
        write!(f, ": {cause}")?;
        match self.move_number.zip(self.player) {
            Some((number, player)) => write!(f, " (move {number}, {player})"),
            None => Ok(()),
        }
    }
}

/// Something in a record that was read, but on a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Where it is.
    pub location: Location,
    /// What was found, and what was made of it.
    pub cause: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.location.write(&self.cause, f)
    }
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, cause: cause.to_string(), location: None }
    }

    #[cold]
    pub(crate) fn io(verb: &str, path: Option<&Path>, error: &std::io::Error) -> Self {
        let what = path.map_or_else(|| "the input".into(), printable);
        Self::new(ErrorKind::Io, format_args!("cannot {verb} {what}: {error}"))
    }

    pub(crate) fn at(self, location: Location) -> Self {
        Self { location: Some(Box::new(location)), ..self }
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        self.at(Location::of_line(line))
    }

    pub(crate) fn location_mut(&mut self) -> Option<&mut Location> {
        self.location.as_deref_mut()
    }

    /// What kind of thing was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where it is, if it is in a record.
    pub fn location(&self) -> Option<&Location> {
        self.location.as_deref()
    }
}

/// A path that cannot act on a terminal.
fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.location() {
            Some(location) => location.write(&self.cause, f),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        Self::new(ErrorKind::Rules, error)
    }
}

impl From<NotAMove> for Error {
    fn from(error: NotAMove) -> Self {
        Self::new(ErrorKind::MalformedMove, error)
    }
}

impl From<Closed> for Error {
    fn from(closed: Closed) -> Self {
        match closed {
            Closed::Over(_) => Self::new(ErrorKind::GameOver, closed),
            Closed::TooLong => Self::new(ErrorKind::Limit, closed),
        }
    }
}

impl Error {
    /// A refused move. One offered to a `closed` game takes its kind from that.
    #[cold]
    pub(crate) fn of_move(error: MoveError<impl fmt::Display>, open: Result<(), Closed>) -> Self {
        let kind = match (&error, open) {
            (MoveError::Malformed(_), _) => ErrorKind::MalformedMove,
            (_, Ok(())) => ErrorKind::IllegalMove,
            (_, Err(closed)) => Self::from(closed).kind,
        };
        Self::new(kind, error)
    }
}
