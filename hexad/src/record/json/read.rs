//! Finds each game's object in JSON, so that a file streams and a broken game spoils no other.

use std::io::BufRead;

use super::depth::Depth;
use super::game;
use crate::record::input::{Input, PIECE_BYTES, check_text};
use crate::record::shapes::{holds_move, is_blank, is_code_fence, is_prose, is_quote};
use crate::record::{Fault, MAX_GAME_BYTES, MAX_JSON_DEPTH, Record, limit};
use crate::{Error, Result};

pub(in crate::record) struct JsonGames<R> {
    pub(in crate::record) input: Input<R>,
    /// Of the game that was read last.
    pub(in crate::record) first_line: u64,
    is_in_array: bool,
    /// The lines of prose above the first game. `None` once that has begun.
    titles: Option<Vec<String>>,
    /// What came last could not be parsed, so its end is unknown.
    has_lost_its_place: bool,
}

/// Whether a line may be the first of a game.
fn opens_object(line: &str) -> bool {
    line.trim_start_matches(|letter| is_blank(letter) || "[,".contains(letter)).starts_with('{')
}

impl<R: BufRead> JsonGames<R> {
    pub(in crate::record) fn new(input: Input<R>) -> Self {
        Self {
            input,
            first_line: 1,
            is_in_array: false,
            titles: Some(Vec::new()),
            has_lost_its_place: false,
        }
    }

    pub(in crate::record) fn next(&mut self) -> Option<Result<Record>> {
        if self.has_lost_its_place {
            self.skip_to_next_object();
        }
        while self.input.fill(1) {
            let first = self.input.rest().chars().next()?;
            match first {
                '{' => return Some(self.read_game()),
                '[' if self.is_in_array => return Some(self.read_game()),
                '[' => self.is_in_array = true,
                ']' => self.is_in_array = false,
                _ if first == ',' || is_blank(first) => {}
                _ => match self.read_title() {
                    Ok(()) => continue,
                    Err(error) => return Some(Err(error)),
                },
            }
            self.input.skip(first.len_utf8());
        }
        let is_cut_off = std::mem::take(&mut self.is_in_array);
        is_cut_off.then(|| Err(Fault::UnfinishedJson.on_line(self.input.line)))
    }

    fn skip_to_next_object(&mut self) {
        self.has_lost_its_place = false;
        // The array's end may be among what is skipped.
        self.is_in_array = false;
        loop {
            self.input.skip_line();
            let length = self.input.line_length();
            if self.input.rest().is_empty() || opens_object(&self.input.rest()[..length]) {
                return;
            }
        }
    }

    /// Reads a line that is no JSON. Only a title or a code fence may be such a line.
    fn read_title(&mut self) -> Result<()> {
        let length = self.input.line_length();
        let line = &self.input.rest()[..length];
        let is_title = is_prose(line) && !holds_move(line) && !line.contains(['{', '}', '[', ']']);
        let fault = check_text(line).err();
        match &mut self.titles {
            _ if is_code_fence(line) => {}
            Some(titles)
                if is_title && fault.is_none() && length < PIECE_BYTES && titles.len() < 100 =>
            {
                titles.push(line.trim_end().into());
            }
            _ => {
                self.has_lost_its_place = true;
                let fault = fault.unwrap_or_else(|| Fault::StrayText(line.into()));
                return Err(fault.on_line(self.input.line));
            }
        }
        self.input.skip(length);
        Ok(())
    }

    fn read_game(&mut self) -> Result<Record> {
        let titles = self.titles.take();
        if titles.is_some() && self.has_curly_quotes() {
            self.input.straighten_quotes();
        }
        let line = self.input.line;
        self.first_line = line;
        let (length, depth) = self.measure().inspect_err(|_| self.has_lost_its_place = true)?;
        let read = if depth > MAX_JSON_DEPTH {
            Err(too_deep().on_line(line))
        } else if length > MAX_GAME_BYTES {
            Err(too_long().on_line(line))
        } else {
            game::read(&self.input.rest()[..length], line, &titles.unwrap_or_default())
        };
        self.input.skip(length);
        read
    }

    /// Whether a word processor has been over the file, to judge by its first quote.
    fn has_curly_quotes(&self) -> bool {
        let first = self.input.rest().chars().find(|&letter| is_quote(letter));
        first.is_some_and(|quote| quote != '"')
    }

    /// The bytes and the depth of the value at which the input stands.
    fn measure(&mut self) -> Result<(usize, usize)> {
        loop {
            let seen = self.input.rest().len();
            let mut values = serde_json::Deserializer::from_str(self.input.rest()).into_iter();
            let why = match values.next() {
                Some(Ok(Depth(depth))) => return Ok((values.byte_offset(), depth)),
                Some(Err(why)) => why,
                None => return Err(Fault::UnfinishedJson.on_line(self.input.line)),
            };
            if why.is_eof() && seen > MAX_GAME_BYTES {
                return Err(too_long().on_line(self.input.line));
            }
            // Doubling keeps the time linear, but a short game from a pipe must not wait for it.
            let wanted = if seen < PIECE_BYTES { seen } else { MAX_GAME_BYTES.min(2 * seen) };
            if why.is_eof() {
                self.input.fill(wanted + 1);
            }
            if self.input.rest().len() == seen {
                return Err(self.refuse(&why));
            }
        }
    }

    fn refuse(&self, why: &serde_json::Error) -> Error {
        let lines = self.input.rest().lines().take(why.line());
        // A line that was cut off runs on into the next game, which is not to blame.
        let own_lines = 1 + lines.clone().skip(1).take_while(|line| !opens_object(line)).count();
        let message = why.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let error = match lines.take(own_lines).try_for_each(check_text) {
            Err(fault) => fault.into(),
            Ok(()) if why.is_eof() => Fault::UnfinishedJson.into(),
            Ok(()) if cause.starts_with("recursion") => too_deep(),
            Ok(()) => Fault::InvalidJson(cause.into()).into(),
        };
        error.on_line(self.input.line + own_lines as u64 - 1)
    }
}

fn too_deep() -> Error {
    limit("the nesting", MAX_JSON_DEPTH, "levels")
}

fn too_long() -> Error {
    limit("the game", MAX_GAME_BYTES, "bytes")
}
