//! The games in a text, whichever format it has.

use std::io::BufRead;
use std::path::PathBuf;

use super::input::Input;
use super::json::JsonGames;
use super::text::{Assumed, TextGames, Titles};
use super::{Fault, Format, Record, sniff};
use crate::{AnyGame, Error, Location, Result};

/// Numbers the games, and names their file in errors and warnings.
pub(crate) struct Games<R> {
    source: Source<R>,
    file: Option<PathBuf>,
    count: u64,
}

enum Source<R> {
    Text(Box<TextGames<R>>),
    Json(Box<JsonGames<R>>),
    Failed,
}

impl<'a> Games<&'a [u8]> {
    /// Text needs no decoder, so a program that reads only text carries no tables of encodings.
    pub(crate) fn of_text(text: &'a str) -> Self {
        Self::new(Input::new(text.as_bytes(), false), None, None)
    }
}

impl<R: BufRead> Games<R> {
    pub(super) fn new(
        mut input: Input<R>,
        file: Option<PathBuf>,
        assumed: Option<Assumed>,
    ) -> Self {
        let source = match sniff::format(&mut input) {
            Format::Text => Source::Text(Box::new(TextGames::new(input, assumed, Titles::Allowed))),
            Format::Json => Source::Json(Box::new(JsonGames::new(input))),
        };
        Self { source, file, count: 0 }
    }

    /// Reads input that holds exactly one game.
    pub(super) fn single(&mut self) -> Result<Record> {
        let Some(record) = self.next().transpose()? else {
            return Err(Error::from(Fault::NoGame).at(self.locate(Location::of_line(1))));
        };
        if self.next().transpose()?.is_none() {
            return Ok(record);
        }
        let line = match &self.source {
            Source::Text(games) => games.first_line,
            Source::Json(games) => games.first_line,
            Source::Failed => 1,
        };
        Err(Error::from(Fault::ManyGames).at(self.locate(Location::of_line(line))))
    }

    fn input(&mut self) -> Option<&mut Input<R>> {
        match &mut self.source {
            Source::Text(games) => Some(games.input()),
            Source::Json(games) => Some(&mut games.input),
            Source::Failed => None,
        }
    }

    fn locate(&self, location: Location) -> Location {
        Location { file: self.file.clone(), game: self.count.max(1), ..location }
    }
}

impl<R: BufRead> Iterator for Games<R> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        let read = match &mut self.source {
            Source::Text(games) => games.next(),
            Source::Json(games) => games.next(),
            Source::Failed => None,
        };
        if let Some(failure) = self.input()?.error.take() {
            self.source = Source::Failed;
            return Some(Err(Error::io(false, self.file.as_deref(), &failure)));
        }
        let mut read = read?;
        self.count += 1;
        let complete = |at: &mut Location| *at = self.locate(at.clone());
        match &mut read {
            Ok(record) => record.warnings.iter_mut().for_each(|it| complete(&mut it.location)),
            Err(error) => error.location_mut().into_iter().for_each(complete),
        }
        Some(read)
    }
}

impl AnyGame {
    /// Plays the moves of a score sheet that has no title. Its comments and result are left out.
    ///
    /// ```
    /// let mut game = hexad::AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_sheet("1. c3 c4 2. b2")?;
    /// assert!(game.play_sheet("a1, v4").is_err());
    /// assert_eq!(game.ply(), 3);
    /// # Ok::<(), hexad::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Whatever would refuse the sheet as a record refuses it here, and no move is played.
    pub fn play_sheet(&mut self, sheet: &str) -> Result<()> {
        if sheet.trim().is_empty() {
            return Ok(());
        }
        let assumed = Assumed {
            rules: self.rules(),
            start: Some(self.position()),
            earlier_plies: self.ply() + self.starter() as usize,
        };
        let text =
            TextGames::new(Input::new(sheet.as_bytes(), false), Some(assumed), Titles::Refused);
        let record =
            Games { source: Source::Text(Box::new(text)), file: None, count: 0 }.single()?;
        if record.game.rules() != self.rules() || record.game.start() != self.position() {
            return Err(Fault::OtherGame.into());
        }
        let mut played = self.clone();
        for mv in record.game.history() {
            played.play(mv)?;
        }
        *self = played;
        Ok(())
    }
}
