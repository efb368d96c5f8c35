//! Finds each game's object in JSON, so that a file streams and a broken game spoils no other.

use std::io::{self, Read};

use boardcore::notation::quote;

use super::game;
use crate::Error;
use crate::record::findings::{Findings, Parsed};
use crate::record::input::Input;
use crate::record::text::words::is_blank;
use crate::record::{MAX_GAME_BYTES, MAX_JSON_DEPTH, limit, malformed};

pub(in crate::record) struct JsonGames<R> {
    pub(in crate::record) input: Input<R>,
    findings: Findings,
    /// The line on which an array that is still open began.
    array_line: Option<u64>,
    /// An object that was refused before its end, whose rest is still to be skipped.
    abandoned: Option<Scan>,
    /// The error for a title, should no game follow it.
    title: Option<Error>,
}

/// Where a scan stands within one object.
#[derive(Default)]
struct Scan {
    depth: usize,
    in_string: bool,
    after_backslash: bool,
    first_column: usize,
    /// The white space with which this line began, if nothing else has come.
    indent: Option<usize>,
    /// Whether whatever opens as a game does is one.
    is_wary: bool,
}

fn opens_game(text: &[u8]) -> bool {
    let key = text.strip_prefix(b"{").unwrap_or_default().trim_ascii_start();
    key.starts_with(b"\"version\"") || key.starts_with(b"\"rules\"")
}

impl Scan {
    /// Goes on through `text`, and gives the index at which the object ends or passes `most` levels.
    fn run(&mut self, text: &[u8], most: usize) -> Option<usize> {
        for (index, &byte) in text.iter().enumerate() {
            let (indent, is_escaped) =
                (self.indent.take(), std::mem::take(&mut self.after_backslash));
            match byte {
                // No string spans lines, so a lost quote does not turn the rest inside out.
                b'\n' => (self.in_string, self.indent) = (false, Some(0)),
                b' ' | b'\t' => self.indent = indent.map(|indent| indent + 1),
                // An object that starts a line no further in than this one did is the next game.
                b'{' if indent.is_some_and(|indent| indent <= self.first_column) => {
                    return Some(index);
                }
                b'{' if self.is_wary && self.depth > 0 && opens_game(&text[index..]) => {
                    return Some(index);
                }
                _ if is_escaped => {}
                b'"' => self.in_string = !self.in_string,
                b'\\' => self.after_backslash = self.in_string,
                _ if self.in_string => {}
                b'{' | b'[' => {
                    self.depth += 1;
                    if self.depth > most {
                        return Some(index + 1);
                    }
                }
                b'}' | b']' => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        return Some(index + 1);
                    }
                }
                _ => {}
            }
        }
        None
    }
}

impl<R: Read> JsonGames<R> {
    pub(in crate::record) fn new(input: Input<R>) -> Self {
        Self {
            input,
            findings: Findings::default(),
            array_line: None,
            abandoned: None,
            title: None,
        }
    }

    pub(in crate::record) fn next(&mut self) -> io::Result<Option<Parsed>> {
        while !self.input.rest().is_empty() || self.input.extend()? {
            let (rest, line) = (self.input.rest(), self.input.place().line);
            let first = rest.chars().next().unwrap_or_default();
            if let Some(scan) = &mut self.abandoned {
                let end = scan.run(rest.as_bytes(), usize::MAX);
                self.abandoned.take_if(|_| end.is_some());
                self.input.skip(end.unwrap_or(rest.len()));
                continue;
            }
            match (first, self.array_line) {
                ('{', _) => return self.read_object(),
                ('[', None) => self.array_line = Some(line),
                (']', Some(_)) => self.array_line = None,
                _ if first == ',' || is_blank(first) => {}
                _ => match self.skip_stray_text()? {
                    Some(error) => return Ok(Some(Err(error))),
                    None => continue,
                },
            }
            self.input.skip(first.len_utf8());
        }
        let cut_off = |line| {
            malformed(format_args!(
                "the array from line {line} is not closed: is the file cut off?"
            ))
            .on_line(self.input.place().line)
        };
        Ok(self.title.take().or_else(|| self.array_line.take().map(cut_off)).map(Err))
    }

    /// Skips to the next object or line. A line of words is a title, and anything else an error.
    fn skip_stray_text(&mut self) -> io::Result<Option<Error>> {
        let (place, length) = (self.input.place(), self.input.line_length()?);
        let line = &self.input.rest()[..length];
        let closes_array =
            |letter| letter == ']' && self.array_line.is_some() && !line.starts_with('[');
        let text =
            &line[..line.find(|letter| letter == '{' || closes_array(letter)).unwrap_or(length)];
        let error = match text.bytes().take_while(|&byte| byte == b'[').count() {
            MAX_JSON_DEPTH.. => limit("the nesting", MAX_JSON_DEPTH, "levels"),
            _ => malformed(format_args!("expected a game's JSON object, found {}", quote(text))),
        };
        let is_title =
            text.trim_start_matches(['#', '%', '/', ' ']).starts_with(char::is_alphabetic)
                && !text.contains(['"', '[', ']', '}'])
                && self.input.rest()[text.len()..].starts_with('\n');
        if is_title {
            self.findings
                .warn(place, format_args!("{} was taken for a title, and skipped", quote(text)));
        }
        self.input.skip(text.len());
        self.findings.take_doubts(&mut self.input);
        if is_title {
            self.title.get_or_insert(error.on_line(place.line));
            return Ok(None);
        }
        Ok(Some(error.on_line(place.line)))
    }

    fn read_object(&mut self) -> io::Result<Option<Parsed>> {
        let (place, first_column) = (self.input.place(), self.input.column());
        let is_wary = place.offset < self.input.unclosed_until;
        let (mut scan, mut length) = (Scan { first_column, is_wary, ..Scan::default() }, 0);
        loop {
            let unseen = &self.input.rest().as_bytes()[length..];
            let end = scan.run(unseen, MAX_JSON_DEPTH);
            length += end.unwrap_or(unseen.len());
            if end.is_some() || length > MAX_GAME_BYTES || !self.input.extend()? {
                break;
            }
        }
        let text = &self.input.rest()[..length];
        let parsed = if scan.depth > MAX_JSON_DEPTH {
            Err(limit("the nesting", MAX_JSON_DEPTH, "levels").on_line(place.line))
        } else if length > MAX_GAME_BYTES {
            Err(limit("the game", MAX_GAME_BYTES, "bytes").on_line(place.line))
        } else {
            game::read(text.trim_end(), place, &mut self.findings)
        };
        if parsed.is_err() {
            // A game that was appended to a stub stands within it.
            let mut braces = text.match_indices('{').skip(1).map(|(at, _)| at);
            let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
            match braces.find(|&at| opens_game(&text.as_bytes()[at..])).filter(|_| !is_json()) {
                Some(next) => {
                    self.input.unclosed_until =
                        self.input.unclosed_until.max(place.offset + length as u64);
                    length = next;
                }
                None if scan.depth > MAX_JSON_DEPTH || length > MAX_GAME_BYTES => {
                    self.abandoned = Some(scan).filter(|scan| scan.depth > 0);
                }
                None => {}
            }
        }
        self.input.skip(length);
        self.findings.take_doubts(&mut self.input);
        self.findings.add(parsed, u64::MAX);
        self.title = None;
        Ok(self.findings.games.pop_front())
    }
}
