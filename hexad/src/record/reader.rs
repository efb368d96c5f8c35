use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::assemble::{Fault, Parsed};
use super::input::Input;
use super::json_split::JsonGames;
use super::text_read::TextGames;
use super::{Format, Record, malformed};
use crate::{Error, Location, Result};

/// Reads the games of a file one at a time, in constant memory, checking every move.
///
/// It tells the format and the encoding by content. A bad game is an `Err` that says where it
/// is, and the games after it are still read. Only a failure to read ends the stream early.
pub struct Reader<R> {
    state: State<R>,
    file: Option<PathBuf>,
    games: u64,
    line: u64,
}

enum State<R> {
    Unread(R),
    Text(Box<TextGames<R>>),
    Json(Box<JsonGames<R>>),
    Done,
}

impl Reader<File> {
    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|why| Error::io("read", Some(path), &why))?;
        Ok(Self::new(file).named(path))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        Self { state: State::Unread(source), file: None, games: 0, line: 1 }
    }

    /// Sets the file that errors name.
    #[must_use]
    pub fn named(self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// Reads input that holds exactly one game.
    pub fn single(mut self) -> Result<Record> {
        let Some(record) = self.next().transpose()? else {
            self.games = 1;
            return Err(self.locate(Fault::on(1)(malformed("there is no game here"))));
        };
        match self.next().transpose()? {
            None => Ok(record),
            Some(_) => {
                Err(self.locate(Fault::on(self.line)(malformed("expected one game, found more"))))
            }
        }
    }

    fn locate(&self, Fault { error, line, ply }: Fault) -> Error {
        error.at(Location { file: self.file.clone(), line, game: self.games, ply })
    }

    fn parse_next(&mut self) -> io::Result<Option<Parsed>> {
        let (parsed, line) = match &mut self.state {
            State::Text(games) => (games.next()?, games.input.line),
            State::Json(games) => (games.next()?, games.input.line),
            State::Unread(_) | State::Done => {
                let State::Unread(source) = std::mem::replace(&mut self.state, State::Done) else {
                    return Ok(None);
                };
                self.state = match Input::open(source)? {
                    (input, Some(Format::Text)) => State::Text(Box::new(TextGames::new(input))),
                    (input, Some(Format::Json)) => State::Json(Box::new(JsonGames::new(input))),
                    (_, None) => {
                        let cause = "this is not text, or is UTF-16 without a byte-order mark: save it as UTF-8";
                        return Ok(Some(Err(Fault::on(1)(malformed(cause)))));
                    }
                };
                return self.parse_next();
            }
        };
        self.line = line;
        Ok(parsed)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        match self.parse_next() {
            Ok(parsed) => {
                let parsed = parsed?;
                self.games += 1;
                Some(parsed.map_err(|fault| self.locate(fault)))
            }
            Err(why) => {
                self.state = State::Done;
                Some(Err(Error::io("read", self.file.as_deref(), &why)))
            }
        }
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("file", &self.file).field("games", &self.games).finish()
    }
}
