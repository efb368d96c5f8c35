//! A window on a file's text: it can be looked into as far as needed, and moves on in place.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::Encoding;

use super::decode::{Decoder, Doubt, PIECE_BYTES};
use super::{MAX_COMMENT_BYTES, MAX_GAME_BYTES, malformed};
use crate::Error;

/// A place in the text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) offset: u64,
}

pub(super) struct Input<R> {
    decoder: Decoder<R>,
    text: String,
    /// Where in `text` the reader stands.
    at: usize,
    place: Place,
    line_start: u64,
    /// How much of the rest is known to hold no line break.
    unbroken: usize,
    /// The line of the next piece.
    last_line: u64,
    /// Guesses at the encoding of text that has not been reached.
    doubts: VecDeque<(Place, Doubt)>,
    /// A `{` that was never closed has been followed this far. Doing so again for each `{` on the
    /// way would take quadratic time, so until here the start of a game ends the search.
    pub(super) unclosed_until: u64,
}

impl<R: Read> Input<R> {
    /// Refuses what is not text.
    pub(super) fn open(
        source: R,
        named: Option<&'static Encoding>,
    ) -> io::Result<Result<Self, Error>> {
        let mut input = Self {
            decoder: Decoder::new(source, named),
            text: String::new(),
            at: 0,
            place: Place { line: 1, offset: 0 },
            line_start: 0,
            unbroken: 0,
            last_line: 1,
            doubts: VecDeque::new(),
            unclosed_until: 0,
        };
        let binary = input.extend()?.then(|| input.decoder.binary_kind()).flatten();
        Ok(binary.map_or(Ok(input), |cause| Err(malformed(cause))))
    }

    /// Adds a piece of a line to the [`rest`](Self::rest). False at the end of the input.
    pub(super) fn extend(&mut self) -> io::Result<bool> {
        if !self.decoder.advance()? {
            return Ok(false);
        }
        if self.at > self.text.len() / 2 {
            self.text.drain(..std::mem::take(&mut self.at));
        }
        // Decoding triples a piece at most. Growth is in steps that stop near the limit.
        let needed = 4 * PIECE_BYTES;
        if self.text.len() > PIECE_BYTES && self.text.capacity() - self.text.len() < needed {
            self.text.try_reserve_exact(self.text.len().clamp(needed, MAX_GAME_BYTES / 8))?;
        }
        let (start, offset) = (self.text.len(), self.place.offset + self.rest().len() as u64);
        if let Some(doubt) = self.decoder.decode(&mut self.text) {
            // A line may hold many games, and each with a doubtful letter must hear of it.
            let letters = self.text[start..].match_indices(|letter: char| !letter.is_ascii());
            let place = |index| Place { line: self.last_line, offset: offset + index as u64 };
            self.doubts.extend(letters.map(|(index, _)| (place(index), doubt)));
        }
        self.last_line += u64::from(self.text.ends_with('\n'));
        Ok(true)
    }

    /// The length of the rest of the line, without its break. Of a line that is longer than any
    /// comment, it may give only a part that is longer too.
    #[inline]
    pub(super) fn line_length(&mut self) -> io::Result<usize> {
        while self.rest().as_bytes().get(self.unbroken) != Some(&b'\n') {
            let unseen = &self.rest().as_bytes()[self.unbroken..];
            self.unbroken += memchr::memchr(b'\n', unseen).unwrap_or(unseen.len());
            let is_open = self.unbroken == self.rest().len();
            if is_open && (self.unbroken > MAX_COMMENT_BYTES + PIECE_BYTES || !self.extend()?) {
                break;
            }
        }
        Ok(self.unbroken)
    }
}

impl<R> Input<R> {
    /// The text at hand, from where the reader stands.
    #[inline]
    pub(super) fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    #[inline]
    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// The bytes since the line began.
    pub(super) fn column(&self) -> usize {
        (self.place.offset - self.line_start) as usize
    }

    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        if bytes > self.unbroken {
            for end in memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.at..][..bytes]) {
                self.place.line += 1;
                self.line_start = self.place.offset + end as u64 + 1;
            }
        }
        self.unbroken = self.unbroken.saturating_sub(bytes);
        self.at += bytes;
        self.place.offset += bytes as u64;
    }

    /// The next guess at the encoding of what has been skipped.
    #[inline]
    pub(super) fn take_doubt(&mut self) -> Option<(Place, Doubt)> {
        let is_passed = self.doubts.front()?.0.offset < self.place.offset;
        if is_passed { self.doubts.pop_front() } else { None }
    }
}
