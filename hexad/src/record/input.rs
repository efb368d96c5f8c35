//! The first step of reading: a window on a file's text, which grows as far as it must.

use std::io::{self, BufRead};

use super::Fault;
use super::shapes::is_quote;

/// How much is read at a time.
pub(super) const PIECE_BYTES: usize = 64 << 10;

/// More than any tag or comment takes, even if all of it is escaped.
pub(super) const LINE_BYTES: usize = 8 << 20;

/// Stands in for bytes that are not text, so that only the game that holds them is refused. No
/// record holds it otherwise, since both formats escape it.
const NOT_TEXT: char = '\0';

/// Refuses a part of the input that could not be decoded.
pub(super) fn check_text(text: &str) -> Result<(), Fault> {
    if text.contains(NOT_TEXT) { Err(Fault::NotText) } else { Ok(()) }
}

/// Text in which every line ends with `\n`. A failure to read ends it, and is kept in `error`.
pub(super) struct Input<R> {
    /// `None` once it has ended.
    source: Option<R>,
    /// A decoder came first, and has put U+FFFD in place of what it could not read.
    is_decoded: bool,
    straightens_quotes: bool,
    /// The start of a character, or of a CR LF, whose rest has not been read.
    unfinished: Vec<u8>,
    text: String,
    /// How much of `text` has been skipped.
    skipped: usize,
    pub(super) line: u64,
    pub(super) error: Option<io::Error>,
}

impl<R: BufRead> Input<R> {
    pub(super) fn new(source: R, is_decoded: bool) -> Self {
        Self {
            source: Some(source),
            is_decoded,
            straightens_quotes: false,
            unfinished: Vec::new(),
            text: String::new(),
            skipped: 0,
            line: 1,
            error: None,
        }
    }

    /// The text at hand, from where the reader stands.
    #[inline]
    pub(super) fn rest(&self) -> &str {
        &self.text[self.skipped..]
    }

    #[inline]
    pub(super) fn skip(&mut self, bytes: usize) {
        let passed = &self.text.as_bytes()[self.skipped..][..bytes];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u64;
        self.skipped += bytes;
    }

    /// Reads until `bytes` are at hand. False if the input ends first.
    pub(super) fn fill(&mut self, bytes: usize) -> bool {
        while self.rest().len() < bytes && self.source.is_some() {
            if let Err(error) = self.read_piece() {
                self.source = None;
                self.error = Some(error);
            }
        }
        self.rest().len() >= bytes
    }

    /// The bytes up to the next line break, which are then at hand. Of a line that is longer than
    /// [`LINE_BYTES`], it may give only a part that is longer too.
    pub(super) fn line_length(&mut self) -> usize {
        let mut seen = 0;
        while seen <= LINE_BYTES && self.fill(seen + 1) {
            match self.rest()[seen..].find('\n') {
                Some(end) => return seen + end,
                None => seen = self.rest().len(),
            }
        }
        seen
    }

    /// Skips the rest of a line of any length, with its break.
    pub(super) fn skip_line(&mut self) {
        let line = self.line;
        while self.line == line && self.fill(1) {
            let rest = self.rest();
            self.skip(rest.find('\n').map_or(rest.len(), |end| end + 1));
        }
    }

    /// From here on, gives every curly quote as a straight one.
    pub(super) fn straighten_quotes(&mut self) {
        self.text = self.rest().replace(is_quote, "\"");
        self.skipped = 0;
        self.straightens_quotes = true;
    }

    fn read_piece(&mut self) -> io::Result<()> {
        let Some(source) = &mut self.source else { return Ok(()) };
        let available = match source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        let count = available.len().min(PIECE_BYTES);
        let mut bytes = std::mem::take(&mut self.unfinished);
        bytes.extend(&available[..count]);
        source.consume(count);
        match count {
            0 => self.source = None,
            _ => self.unfinished = bytes.split_off(finished_length(&bytes)),
        }

        if self.skipped > self.text.len() / 2 {
            self.text.drain(..self.skipped);
            self.skipped = 0;
        }
        // Plain doubling would take twice the memory that the longest game needs.
        if self.text.capacity() - self.text.len() < bytes.len() {
            self.text.try_reserve_exact(self.text.len().min(LINE_BYTES) + bytes.len())?;
        }
        for chunk in bytes.utf8_chunks() {
            self.push(chunk.valid());
            if !chunk.invalid().is_empty() {
                self.text.push(NOT_TEXT);
            }
        }
        Ok(())
    }

    fn push(&mut self, piece: &str) {
        let mut piece = piece.replace("\r\n", "\n").replace('\r', "\n");
        if self.is_decoded {
            piece = piece.replace(char::REPLACEMENT_CHARACTER, NOT_TEXT.encode_utf8(&mut [0]));
        }
        if self.straightens_quotes {
            piece = piece.replace(is_quote, "\"");
        }
        self.text.push_str(&piece);
    }
}

/// Leaves out a last character that the next bytes may continue.
fn finished_length(bytes: &[u8]) -> usize {
    let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
    let mut last_four = bytes.len().saturating_sub(4)..bytes.len();
    match last_four.rfind(|&at| !is_continuation(bytes[at])) {
        Some(start) if bytes[start] == b'\r' || !bytes[start].is_ascii() => start,
        _ => bytes.len(),
    }
}
