use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use boardcore::notation::quote;
use encoding_rs::Encoding;

use super::findings::Parsed;
use super::input::Input;
use super::json::JsonGames;
use super::text::{Assumed, TextGames};
use super::{Format, Record, malformed, sniff};
use crate::{AnyRules, Error, ErrorKind, Location, Result};

/// Reads the games of a file one at a time, in constant memory, checking every move.
///
/// It tells the format by content. A bad game is an `Err` that says where it is, and the games
/// after it are still read. Only a failure to read ends the stream early. What was read on a guess
/// is in each record's [`warnings`](Record::warnings).
///
/// ```
/// use hexad::record::Reader;
///
/// let file = b"[Rules \"sixmaking\"] [Site \"Gy\xf5r\"] 1. b2 d4 0-1";
/// assert_eq!(Reader::new(&file[..]).single()?.warnings().len(), 1);
///
/// let mut reader = Reader::new(&file[..]);
/// reader.set_encoding("windows-1250")?;
/// assert_eq!(reader.single()?.tag("Site"), Some("Győr"));
/// # Ok::<(), hexad::Error>(())
/// ```
pub struct Reader<R> {
    state: State<R>,
    file: Option<PathBuf>,
    games: u64,
    assumed: Option<Assumed>,
}

enum State<R> {
    Unread(R, Option<&'static Encoding>),
    Text(Box<TextGames<R>>),
    Json(Box<JsonGames<R>>),
    Done,
}

/// Opens a file as [`Reader::open`] does, for a reader whose type also serves other sources.
#[doc(hidden)]
pub fn open(path: &Path) -> Result<File> {
    File::open(path).map_err(|why| Error::io(false, Some(path), &why))
}

impl Reader<File> {
    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::new(open(path.as_ref())?).named(path.as_ref()))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        Self { state: State::Unread(source, None), file: None, games: 0, assumed: None }
    }

    /// Sets the file that errors and warnings name.
    #[must_use]
    pub fn named(self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// Gives the rules, and perhaps the start position, of games in text that have no such tags.
    ///
    /// ```
    /// # use hexad::record::Reader;
    /// let reader = Reader::new("1. c3 c4 *".as_bytes()).assuming("sixmaking".parse()?, None);
    /// assert_eq!(reader.single()?.game().ply(), 2);
    /// # Ok::<(), hexad::Error>(())
    /// ```
    #[must_use]
    pub fn assuming(self, rules: AnyRules, start: Option<&str>) -> Self {
        Self { assumed: Some(Assumed { rules, start: start.map(Into::into) }), ..self }
    }

    /// Names the input's encoding as a web page would, such as `windows-1250`, before the first
    /// game is read. A byte-order mark overrides it.
    pub fn set_encoding(&mut self, name: &str) -> Result<()> {
        let refuse =
            |why| Error::new(ErrorKind::Argument, format_args!("encoding {}: {why}", quote(name)));
        let State::Unread(_, encoding) = &mut self.state else {
            return Err(refuse("it must be named before the first game is read"));
        };
        let known = Encoding::for_label_no_replacement(name.as_bytes());
        *encoding =
            Some(known.ok_or_else(|| refuse("expected a name such as utf-8 or windows-1250"))?);
        Ok(())
    }

    /// Reads input that holds exactly one game.
    pub fn single(mut self) -> Result<Record> {
        let refuse = |reader: &Self, line, cause| {
            let (file, game) = (reader.file.clone(), reader.games.max(1));
            Err(malformed(cause).at(Location { file, game, ..Location::of_line(line) }))
        };
        let Some(record) = self.next().transpose()? else {
            return refuse(&self, 1, "there is no game here");
        };
        let line = match &self.state {
            State::Text(games) => games.input.place().line,
            State::Json(games) => games.input.place().line,
            State::Unread(..) | State::Done => 1,
        };
        match self.next().transpose()? {
            None => Ok(record),
            Some(_) => refuse(&self, line, "expected one game, found more"),
        }
    }

    fn parse_next(&mut self) -> io::Result<Option<Parsed>> {
        match &mut self.state {
            State::Text(games) => return games.next(),
            State::Json(games) => return games.next(),
            State::Unread(..) | State::Done => {}
        }
        let State::Unread(source, encoding) = std::mem::replace(&mut self.state, State::Done)
        else {
            return Ok(None);
        };
        let mut input = match Input::open(source, encoding)? {
            Ok(input) => input,
            Err(binary) => return Ok(Some(Err(binary.on_line(1)))),
        };
        self.state = match sniff::format(&mut input)? {
            Format::Text => State::Text(Box::new(TextGames::new(input, self.assumed.take()))),
            Format::Json => State::Json(Box::new(JsonGames::new(input))),
        };
        self.parse_next()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        let mut parsed = match self.parse_next() {
            Ok(parsed) => parsed?,
            Err(why) => {
                self.state = State::Done;
                return Some(Err(Error::io(false, self.file.as_deref(), &why)));
            }
        };
        self.games += 1;
        let complete = |at: &mut Location| (at.file, at.game) = (self.file.clone(), self.games);
        match &mut parsed {
            Ok(record) => record.warnings.iter_mut().for_each(|it| complete(&mut it.location)),
            Err(error) => error.location_mut().into_iter().for_each(complete),
        }
        Some(parsed)
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("file", &self.file).field("games", &self.games).finish()
    }
}
