//! Bytes into lines of text. `encoding_rs` decodes, and `chardetng` guesses where it must.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// A longer line comes in several pieces.
pub(super) const PIECE_BYTES: usize = 64 << 10;

/// Why a line's text may not be what was written.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    Guessed(&'static Encoding),
    Misfit(&'static Encoding),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guessed(it) => {
                write!(
                    f,
                    "this line is not UTF-8, and was read as {}: name the encoding to be sure",
                    it.name()
                )
            }
            Self::Misfit(it) => write!(f, "this line is not valid {}", it.name()),
        }
    }
}

/// JavaScript has decoders of its own, so the npm package is built without ours and their tables.
#[cfg(hexad_utf8_only)]
type Transcoded<R> = R;
#[cfg(not(hexad_utf8_only))]
type Transcoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

/// Reads a line at a time, so that files in different encodings may be joined.
pub(super) struct Decoder<R> {
    bytes: BufReader<Transcoded<R>>,
    named: Option<&'static Encoding>,
    piece: Vec<u8>,
    after_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(source: R, named: Option<&'static Encoding>) -> Self {
        #[cfg(not(hexad_utf8_only))]
        let source = {
            let transcoded = named.filter(|&encoding| encoding != UTF_8);
            encoding_rs_io::DecodeReaderBytesBuilder::new()
                .encoding(transcoded)
                .bom_override(true)
                .strip_bom(true)
                .utf8_passthru(transcoded.is_none())
                .build(source)
        };
        Self { bytes: BufReader::new(source), named, piece: Vec::new(), after_return: false }
    }

    /// Reads the next piece, with any line ending as `\n`. False at the end of the input.
    pub(super) fn advance(&mut self) -> io::Result<bool> {
        self.piece.clear();
        loop {
            let bytes = match self.bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            let Some(&first) = bytes.first() else { return Ok(!self.piece.is_empty()) };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            // A full piece still takes the rest of a character.
            let room = match PIECE_BYTES.saturating_sub(self.piece.len()) {
                0 if first & 0xc0 == 0x80 && self.piece.len() < PIECE_BYTES + 3 => 1,
                0 => return Ok(true),
                room => room.min(bytes.len()),
            };
            let Some(end) = memchr::memchr2(b'\n', b'\r', &bytes[..room]) else {
                self.piece.extend(&bytes[..room]);
                self.bytes.consume(room);
                continue;
            };
            self.piece.extend(&bytes[..end]);
            self.piece.push(b'\n');
            self.after_return = bytes[end] == b'\r';
            self.bytes.consume(end + 1);
            return Ok(true);
        }
    }

    /// Appends the piece to `text`, and says if that took a guess.
    pub(super) fn decode(&self, text: &mut String) -> Option<Doubt> {
        if let Ok(piece) = str::from_utf8(&self.piece) {
            text.push_str(piece);
            return self
                .named
                .filter(|&it| it != UTF_8 && piece.contains('\u{fffd}'))
                .map(Doubt::Misfit);
        }
        if cfg!(hexad_utf8_only) {
            return Some(Doubt::Misfit(UTF_8));
        }
        let encoding = self.named.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.piece, false);
            // One line is little to go on, so Western Europe gets the benefit of the doubt.
            detector.guess(Some(b"pt"), Utf8Detection::Allow)
        });
        text.push_str(&encoding.decode_without_bom_handling(&self.piece).0);
        let is_guessed = self.named.is_none() && encoding != UTF_8;
        Some(if is_guessed { Doubt::Guessed(encoding) } else { Doubt::Misfit(encoding) })
    }

    /// Why a file that begins with the piece is no text, if it is none.
    pub(super) fn binary_kind(&self) -> Option<String> {
        if cfg!(hexad_utf8_only) {
            return None;
        }
        let is_binary = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        // Plain text may hold another format's mark by chance. Only two formats begin as text.
        let is_document = self.piece.starts_with(b"%PDF-") || self.piece.starts_with(b"{\\rtf");
        let is_plain =
            !is_document && !self.piece.iter().any(is_binary) && self.piece[0].is_ascii();
        match infer::get(&self.piece) {
            Some(kind) if !is_plain && kind.matcher_type() != infer::MatcherType::Text => {
                Some(format!(
                    "this is a compressed or other binary file ({}): unpack it, or save it as plain text",
                    kind.mime_type()
                ))
            }
            _ => self.piece.iter().take(64).any(|&byte| byte == 0).then(|| {
                "this is a binary file, or UTF-16 without a byte-order mark: name its encoding, or save it as UTF-8".into()
            }),
        }
    }
}
