//! Cuts text into its parts, and hands each to a [`Splitter`].

use std::io::{self, Read};

use boardcore::notation::quote;

use super::head::{Assumed, Kind};
use super::splitter::{Splitter, Stage};
use super::words::{self, is_gap};
use super::{comments, tags};
use crate::record::findings::Parsed;
use crate::record::input::Input;
use crate::record::sniff::is_json_game;
use crate::record::{MAX_COMMENT_BYTES, MAX_TAG_BYTES, limit, malformed};

pub(in crate::record) struct TextGames<R> {
    pub(in crate::record) input: Input<R>,
    splitter: Splitter,
    /// Nothing but white space and `>` has come on this line.
    is_line_start: bool,
    /// The line began with `>`, as in a mail.
    is_quoted: bool,
    /// The line was refused for its length before its end came.
    is_skipping_line: bool,
}

impl<R: Read> TextGames<R> {
    pub(in crate::record) fn new(input: Input<R>, assumed: Option<Assumed>) -> Self {
        let mut splitter = Splitter::default();
        splitter.assumed = assumed;
        Self { input, splitter, is_line_start: true, is_quoted: false, is_skipping_line: false }
    }

    pub(in crate::record) fn next(&mut self) -> io::Result<Option<Parsed>> {
        while self.splitter.findings.games.is_empty() {
            let length = self.input.line_length()?;
            self.splitter.place = self.input.place();
            if self.input.rest().is_empty() {
                self.splitter.end();
                break;
            }
            let taken = match self.input.rest().as_bytes()[0] {
                b'\n' => self.end_line(),
                _ if self.is_skipping_line => length,
                b'{' => self.read_comment()?,
                _ => self.read_in_line(length),
            };
            self.input.skip(taken);
            self.splitter.findings.take_doubts(&mut self.input);
        }
        Ok(self.splitter.findings.games.pop_front())
    }

    fn end_line(&mut self) -> usize {
        self.splitter.end_line(self.is_line_start);
        (self.is_line_start, self.is_quoted, self.is_skipping_line) = (true, false, false);
        1
    }

    fn read_comment(&mut self) -> io::Result<usize> {
        self.is_line_start = false;
        let (comment, length) = comments::read(&mut self.input, self.is_quoted)?;
        let written = &self.input.rest()[1..length];
        match comment {
            // As a comment, it would be skipped in silence.
            _ if is_json_game(written) && !written.starts_with('\\') => self.splitter.refuse_stray(
                malformed("this game is in JSON, but the file is in text: convert it first"),
            ),
            Ok(text) => {
                self.splitter.doubt_note(written);
                self.splitter.add_comment(text);
            }
            Err(error) => self.splitter.refuse(error, false),
        }
        Ok(length)
    }

    /// Reads the next part of the line, of which `length` bytes are left, and gives its bytes.
    #[inline]
    fn read_in_line(&mut self, length: usize) -> usize {
        let (line, splitter) = (&self.input.rest()[..length], &mut self.splitter);
        let visible = line.trim_start_matches(is_gap);
        if visible.len() < length {
            return length - visible.len();
        }
        if let Some(rest) = words::after_colour_code(line) {
            return length - rest.len();
        }
        if self.is_line_start && line.starts_with('>') {
            self.is_quoted = true;
            return 1;
        }
        let (is_line_start, stage) = (std::mem::take(&mut self.is_line_start), splitter.stage());
        let is_title = match (line.as_bytes()[0], stage) {
            (b';', _) => false,
            (b'%', _) if is_line_start => false,
            (b'[', _)
                if stage == Stage::Tags
                    || tags::opening(line).is_some()
                    || tags::is_rules(line) =>
            {
                let tag = tags::read(line);
                if tag.name.len() + tag.value.len() > MAX_TAG_BYTES {
                    self.is_skipping_line = tag.length == length;
                    splitter.refuse(
                        limit(&format!("tag {}", quote(tag.name)), MAX_TAG_BYTES, "bytes"),
                        true,
                    );
                } else {
                    splitter.add_tag(Kind::Tag(tag.name.into(), tag.flaw), tag.value);
                }
                return tag.length;
            }
            (_, Stage::Outside) if words::is_title(line) => true,
            _ if is_line_start && words::is_prose(line) => true,
            _ => {
                let (word, rest) = words::take(line);
                self.is_skipping_line = length - rest.len() > MAX_COMMENT_BYTES;
                splitter.add_word(word);
                return length - rest.len();
            }
        };

        // What remains runs to the end of its line, or a title to a tag.
        let text = &line[..is_title.then(|| tags::find(line)).flatten().unwrap_or(length)];
        if text.len() > MAX_COMMENT_BYTES + 1 {
            self.is_skipping_line = true;
            splitter.refuse(limit("a line of comment", MAX_COMMENT_BYTES, "bytes"), false);
        } else if is_title {
            splitter.add_title(text.trim_end(), text.len() < length);
        } else {
            splitter.doubt_note(text);
            text.strip_prefix(';')
                .into_iter()
                .for_each(|it| splitter.add_comment(it.trim().into()));
        }
        text.len()
    }
}
