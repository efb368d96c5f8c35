use std::fmt;
use std::path::{Path, PathBuf};

use crate::Player;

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

    pub(super) fn write(
        &self,
        cause: &dyn fmt::Display,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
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

/// A doubt about a tag or a comment in a record that was read.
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

/// A path that cannot act on a terminal.
pub(super) fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}
