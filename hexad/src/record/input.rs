//! Bytes as people save them, turned into text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::text_tokens::is_blank;
use super::{Format, MAX_GAME_BYTES, sniff};

/// How far to look for the first few visible characters.
const SNIFF_BYTES: usize = 1 << 16;
/// How much further to look if they do not tell the format.
const FURTHER_BYTES: u64 = 1 << 12;

type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// The input with UTF-16 turned into UTF-8. Other bytes are as they were.
pub(super) struct Input<R> {
    bytes: BufReader<Chain<Cursor<Vec<u8>>, Decoded<R>>>,
    /// The line that the next byte is on.
    pub(super) line: u64,
    after_return: bool,
}

/// What [`Input::read_line`] found.
#[derive(PartialEq, Eq)]
pub(super) enum Line {
    Whole,
    /// The line goes on past the limit.
    Cut,
    End,
}

impl<R: Read> Input<R> {
    /// Also tells the format, or `None` for what is not text.
    pub(super) fn open(source: R) -> io::Result<(Self, Option<Format>)> {
        let mut decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let mut head = Vec::new();
        let is_visible = |letter: &char| !is_blank(*letter);
        while head.len() < SNIFF_BYTES && decode(&head).chars().filter(is_visible).count() < 8 {
            let wanted = head.len().max(16) as u64;
            if decoded.by_ref().take(wanted).read_to_end(&mut head)? == 0 {
                break;
            }
        }
        let format = match sniff::by_first_characters(&decode(&head)) {
            _ if head.contains(&0) => None,
            Some(format) => Some(format),
            None => {
                decoded.by_ref().take(FURTHER_BYTES).read_to_end(&mut head)?;
                Some(sniff::by_first_lines(&decode(&head)))
            }
        };
        let bytes = BufReader::new(Cursor::new(head).chain(decoded));
        Ok((Self { bytes, line: 1, after_return: false }, format))
    }

    /// The bytes at hand, which never begin with the LF of a CRLF. Empty at the end.
    fn fill(&mut self) -> io::Result<&[u8]> {
        loop {
            match self.bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
                Ok([b'\n', ..]) if std::mem::take(&mut self.after_return) => self.bytes.consume(1),
                Ok(_) => break,
            }
        }
        self.after_return = false;
        Ok(self.bytes.buffer())
    }

    fn end_line(&mut self, ending: u8) {
        self.line += 1;
        self.after_return = ending == b'\r';
    }

    /// The next byte, with any line ending as `\n`, without taking it.
    #[inline]
    pub(super) fn peek(&mut self) -> io::Result<Option<u8>> {
        let bytes = if self.after_return || self.bytes.buffer().is_empty() {
            self.fill()?
        } else {
            self.bytes.buffer()
        };
        Ok(bytes.first().map(|&byte| if byte == b'\r' { b'\n' } else { byte }))
    }

    /// Takes the byte that [`peek`](Self::peek) gave.
    #[inline]
    pub(super) fn advance(&mut self) {
        if let Some(&ending @ (b'\r' | b'\n')) = self.bytes.buffer().first() {
            self.end_line(ending);
        }
        self.bytes.consume(1);
    }

    /// Moves bytes at hand to `out` while `accept` does, short of a line's end, and counts them.
    #[inline]
    pub(super) fn take_while(
        &mut self,
        out: &mut Vec<u8>,
        mut accept: impl FnMut(u8) -> bool,
    ) -> usize {
        let bytes = if self.after_return { &[] } else { self.bytes.buffer() };
        let is_last = |&byte: &u8| byte == b'\n' || byte == b'\r' || !accept(byte);
        let count = bytes.iter().position(is_last).unwrap_or(bytes.len());
        out.extend_from_slice(&bytes[..count]);
        self.bytes.consume(count);
        count
    }

    /// Replaces `line` by the next line, without its ending.
    pub(super) fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<Line> {
        line.clear();
        while line.len() <= MAX_GAME_BYTES {
            let bytes = self.fill()?;
            if bytes.is_empty() {
                return Ok(if line.is_empty() { Line::End } else { Line::Whole });
            }
            let (available, end) = (bytes.len(), memchr::memchr2(b'\n', b'\r', bytes));
            line.extend(&bytes[..end.unwrap_or(available)]);
            self.bytes.consume(end.unwrap_or(available));
            if end.is_some() {
                self.advance();
                return Ok(Line::Whole);
            }
        }
        Ok(Line::Cut)
    }
}

/// UTF-8 if it is that, and else Windows-1252, in which accented text is almost never valid UTF-8.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        // A character cut short at the end does not make what came before it Windows-1252.
        Err(error) if error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii() => {
            String::from_utf8_lossy(bytes)
        }
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}
