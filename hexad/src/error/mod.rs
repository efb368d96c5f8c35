mod cause;
mod location;

use std::path::Path;
use std::{fmt, io};

use boardcore::geometry::Board;
use boardcore::{Closed, NotAMove, Refusal, RulesError, Scalar};

pub use self::cause::Cause;
pub use self::location::{Location, Warning};
use crate::record::Record;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal: its kind, its typed cause, the broken rule as data, and where it is.
///
/// ```
/// use hexad::{AnyGame, ErrorKind, Scalar};
///
/// let mut game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3")?;
/// let error = game.play_text("d4:2").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::IllegalMove);
/// assert_eq!(error.to_string(), "d4:2: d4 would show 2 beside the 3 on e5");
///
/// let refusal = error.refusal().unwrap();
/// assert_eq!((refusal.rule, &*refusal.cells[1].name), ("mismatch", "e5"));
/// assert_eq!(refusal.fact("neighbour_face"), Some(&Scalar::Number(3)));
/// # Ok::<(), hexad::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    cause: Cause,
    refusal: Option<Refusal<CellAtFault>>,
    location: Option<Location>,
    row: Option<usize>,
    good_part: Option<Box<Record>>,
}

/// A cell that a [`Refusal`] names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellAtFault {
    /// Such as `c3`.
    pub name: String,
    /// Its number, unless it is off the board.
    pub number: Option<usize>,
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
    /// Something past one of the library's limits, or that there is no memory for.
    Limit,
    /// The operating system's refusal to read or write.
    Io,
    /// A view that only the other game has.
    WrongGame,
    /// The game is at its start.
    NothingToUndo,
    /// Nothing has been taken back.
    NothingToRedo,
    /// A call was cancelled before it had anything to give.
    Stopped,
}

impl ErrorKind {
    /// Its name in every language, such as `illegal-move`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Argument => "argument",
            Self::Rules => "rules",
            Self::Position => "position",
            Self::MalformedMove => "malformed-move",
            Self::IllegalMove => "illegal-move",
            Self::GameOver => "game-over",
            Self::Record => "record",
            Self::Limit => "limit",
            Self::Io => "io",
            Self::WrongGame => "wrong-game",
            Self::NothingToUndo => "nothing-to-undo",
            Self::NothingToRedo => "nothing-to-redo",
            Self::Stopped => "stopped",
        }
    }
}

impl Error {
    /// What kind of thing was refused.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Why, in the type of whatever refused it.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The broken rule as data, for a move, a position, a rules string or a file.
    pub fn refusal(&self) -> Option<&Refusal<CellAtFault>> {
        self.0.refusal.as_ref()
    }

    /// Where it is, if it is in a record.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The row that it is in, if it is in a batch.
    pub fn row(&self) -> Option<usize> {
        self.0.row
    }

    /// For a record that is refused among its moves: the game as far as it could be read.
    ///
    /// ```
    /// let error = r#"[Rules "sixmaking"] 1. c3 c4 2. c4 *"#.parse::<hexad::record::Record>().unwrap_err();
    /// assert_eq!(error.good_part().unwrap().game().ply(), 2);
    /// ```
    pub fn good_part(&self) -> Option<&Record> {
        self.0.good_part.as_deref()
    }

    /// The error for an [`undo`](crate::AnyGame::undo) that gives `None`, for a caller who reports it.
    pub fn nothing_to_undo() -> Self {
        Self::new(ErrorKind::NothingToUndo, "there is no move to take back")
    }

    /// The error for a [`redo`](crate::AnyGame::redo) that gives `None`, for a caller who reports it.
    pub fn nothing_to_redo() -> Self {
        Self::new(ErrorKind::NothingToRedo, "there is no move to redo")
    }

    pub(crate) fn after(mut self, good_part: Record) -> Self {
        self.0.good_part = Some(Box::new(good_part));
        self
    }

    /// The refusal's facts, and then whichever of `file`, `line`, `game`, `ply` and `row` it has.
    pub fn facts(&self) -> Vec<(&'static str, Scalar)> {
        let at = self.location();
        let file = match self.cause() {
            Cause::Io { path, .. } => path.as_ref(),
            _ => at.and_then(|at| at.file.as_ref()),
        };
        let places = [
            ("file", file.map(|file| Scalar::text(file.display()))),
            ("line", at.map(|at| Scalar::number(at.line))),
            ("game", at.map(|at| Scalar::number(at.game))),
            ("ply", at.and_then(|at| at.ply).map(Scalar::number)),
            ("row", self.row().map(Scalar::number)),
        ];
        let own = self.refusal().into_iter().flat_map(|refusal| refusal.facts.clone());
        own.chain(places.into_iter().filter_map(|(name, value)| Some((name, value?)))).collect()
    }

    #[cold]
    pub(crate) fn of(kind: ErrorKind, cause: Cause) -> Self {
        Self(Box::new(Parts {
            kind,
            cause,
            refusal: None,
            location: None,
            row: None,
            good_part: None,
        }))
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self::of(kind, Cause::Other(cause.to_string()))
    }

    #[cold]
    pub(crate) fn no_such(what: &'static str, number: usize, count: usize) -> Self {
        Self::of(ErrorKind::Argument, Cause::NoSuch { what, number, count })
    }

    #[cold]
    pub(crate) fn io(is_write: bool, path: Option<&Path>, error: &io::Error) -> Self {
        let (path, kind, message) = (path.map(Path::to_owned), error.kind(), error.to_string());
        let rule = match (kind, is_write) {
            (io::ErrorKind::NotFound, _) => "missing",
            (_, false) => "unreadable",
            (_, true) => "unwritable",
        };
        Self::of(ErrorKind::Io, Cause::Io { is_write, path, kind, message })
            .breaking(Refusal::new(rule, []))
    }

    pub(crate) fn breaking(mut self, refusal: Refusal<CellAtFault>) -> Self {
        self.0.refusal = Some(refusal);
        self
    }

    pub(crate) fn breaking_on<B: Board>(self, board: B, refusal: Refusal<B::Cell>) -> Self {
        self.breaking(
            refusal
                .map(|cell| CellAtFault { name: cell.to_string(), number: board.number_of(cell) }),
        )
    }

    /// It is no move or action of this game.
    pub(crate) fn not_a_move(self) -> Self {
        self.breaking(Refusal::new("not-a-move", []))
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        self.at(Location::of_line(line))
    }

    pub(crate) fn location_mut(&mut self) -> Option<&mut Location> {
        self.0.location.as_mut()
    }

    #[cfg(feature = "batch")]
    pub(crate) fn in_row(mut self, row: usize) -> Self {
        self.0.row = Some(row);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(row) = self.row() {
            write!(f, "row {row}: ")?;
        }
        match self.location() {
            Some(location) => location.write(self.cause(), f),
            None => self.cause().fmt(f),
        }
    }
}

/// The message comes first, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Error");
        fields
            .field("message", &self.to_string())
            .field("kind", &self.kind())
            .finish_non_exhaustive()
    }
}

impl std::error::Error for Error {}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        let refusal = error.refusal();
        Self::of(ErrorKind::Rules, Cause::Rules(error)).breaking(refusal)
    }
}

impl From<NotAMove> for Error {
    #[cold]
    fn from(error: NotAMove) -> Self {
        Self::of(ErrorKind::MalformedMove, Cause::NotAMove(error)).not_a_move()
    }
}

impl From<Closed> for Error {
    fn from(closed: Closed) -> Self {
        let kind = match closed {
            Closed::Over(_) => ErrorKind::GameOver,
            Closed::TooLong => ErrorKind::Limit,
        };
        Self::of(kind, Cause::Closed(closed)).breaking(closed.refusal())
    }
}
