//! Finds each game's object in JSON, so that a file streams and a broken game spoils no other.

use std::io::{self, Read};

use super::assemble::{Fault, Parsed};
use super::input::{Input, decode};
use super::{MAX_GAME_BYTES, MAX_JSON_DEPTH, json_read, limit, malformed};
use crate::Error;

pub(super) struct JsonGames<R> {
    pub(super) input: Input<R>,
    object: Vec<u8>,
    /// The line on which an array that is still open began.
    array_line: Option<u64>,
    /// The bytes since the line began.
    column: usize,
    /// An object that was refused before its end, whose rest is still to be skipped.
    abandoned: Option<Scan>,
}

/// Where a scan stands within one object.
#[derive(Default)]
struct Scan {
    first_column: usize,
    depth: usize,
    in_string: bool,
    after_backslash: bool,
    /// Only white space has come on this line.
    is_indenting: bool,
}

impl Scan {
    /// An object that starts a line no further in than this one did is the next game: this one
    /// lacks its end.
    fn is_interrupted_by(&self, byte: u8, column: usize) -> bool {
        byte == b'{' && self.is_indenting && column <= self.first_column
    }

    /// Takes `byte` if it needs no closer look: most do not, and those go in bulk.
    #[inline(always)]
    fn take_plain(&mut self, byte: u8) -> bool {
        // Setting this bit turns a square bracket into a brace, and a backslash into a bar.
        let is_plain = !(b'{'..=b'}').contains(&(byte | 0x20));
        self.in_string ^= byte == b'"';
        is_plain
    }

    #[inline]
    fn take(&mut self, byte: u8) {
        let is_escaped = std::mem::take(&mut self.after_backslash);
        match byte {
            // No string spans lines, so a lost quote does not turn the rest of the file inside out.
            b'\n' => self.in_string = false,
            _ if is_escaped => {}
            b'"' => self.in_string = !self.in_string,
            b'\\' if self.in_string => self.after_backslash = true,
            _ if self.in_string => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth -= 1,
            _ => {}
        }
        self.is_indenting = byte == b'\n' || self.is_indenting && byte.is_ascii_whitespace();
    }
}

impl<R: Read> JsonGames<R> {
    pub(super) fn new(input: Input<R>) -> Self {
        Self { input, object: Vec::new(), array_line: None, column: 0, abandoned: None }
    }

    #[inline]
    fn advance(&mut self, byte: u8) {
        self.input.advance();
        self.column = if byte == b'\n' { 0 } else { self.column + 1 };
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Parsed>> {
        if let Some(mut scan) = self.abandoned.take() {
            while self.scan_byte(&mut scan)?.is_some() && scan.depth > 0 {}
        }
        while let Some(byte) = self.input.peek()? {
            let line = self.input.line;
            match (byte, self.array_line) {
                (b'{', _) => return self.read_object().map(Some),
                (b'[', None) => self.array_line = Some(line),
                (b']', Some(_)) => self.array_line = None,
                (b',' | b' ' | b'\t' | b'\n', _) => {}
                _ => match self.skip_stray_text()? {
                    Some(error) => return Ok(Some(Err(Fault::on(line)(error)))),
                    None => continue,
                },
            }
            self.advance(byte);
        }
        let cut_off = |line| {
            malformed(format_args!(
                "the array from line {line} is not closed: is the file cut off?"
            ))
        };
        Ok(self.array_line.take().map(|line| Err(Fault::on(self.input.line)(cut_off(line)))))
    }

    /// Skips to the next object or line. Byte-order marks of joined files are no error.
    fn skip_stray_text(&mut self) -> io::Result<Option<Error>> {
        let (mut stray, column) = (Vec::new(), self.column);
        while let Some(byte) = self.input.peek()?.filter(|byte| !b"{\n".contains(byte)) {
            if byte == b']' && self.array_line.is_some() && !stray.contains(&b'[') {
                break;
            }
            stray.extend((stray.len() < 256).then_some(byte));
            self.advance(byte);
            if stray == "\u{feff}".as_bytes() {
                self.column = column;
                return Ok(None);
            }
        }
        let (text, quote) = (decode(&stray), boardcore::notation::quote);
        let is_blank = stray.len() < 256
            && text.trim_matches(|c: char| c.is_whitespace() || c == '\x1a').is_empty();
        Ok(match stray.iter().take_while(|&&byte| byte == b'[').count() {
            _ if is_blank => None,
            MAX_JSON_DEPTH.. => Some(limit("the nesting", MAX_JSON_DEPTH, "levels")),
            _ => Some(malformed(format_args!(
                "expected a game's JSON object, found {}",
                quote(&text)
            ))),
        })
    }

    /// Takes the object's next byte. `None` if the input or the object is cut off.
    #[inline]
    fn scan_byte(&mut self, scan: &mut Scan) -> io::Result<Option<u8>> {
        let byte = self.input.peek()?.filter(|&byte| !scan.is_interrupted_by(byte, self.column));
        if let Some(byte) = byte {
            scan.take(byte);
            self.advance(byte);
        }
        Ok(byte)
    }

    fn read_object(&mut self) -> io::Result<Parsed> {
        let (line, mut scan) =
            (self.input.line, Scan { first_column: self.column, ..Scan::default() });
        self.object.clear();
        while let Some(byte) = self.scan_byte(&mut scan)? {
            self.object.push(byte);
            let past_limit = match () {
                () if scan.depth == 0 => break,
                () if scan.depth > MAX_JSON_DEPTH => limit("the nesting", MAX_JSON_DEPTH, "levels"),
                () if self.object.len() > MAX_GAME_BYTES => {
                    limit("the game", MAX_GAME_BYTES, "bytes")
                }
                () if scan.is_indenting || scan.after_backslash => continue,
                () => {
                    self.column +=
                        self.input.take_while(&mut self.object, |byte| scan.take_plain(byte));
                    continue;
                }
            };
            self.abandoned = Some(scan);
            return Ok(Err(Fault::on(line)(past_limit)));
        }
        Ok(json_read::read(decode(&self.object).trim_end(), line))
    }
}
