//! The words of a text record.

use boardcore::notation::quote;

use super::assemble::Stated;
use super::escape::{is_unprintable, take_char};
use super::{MAX_COMMENT_BYTES, MAX_TAG_BYTES, limit, malformed};
use crate::Result;

/// What word processors make of `"`, in the languages that we know of.
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‟', '«', '»', '″'];

pub(super) fn is_blank(letter: char) -> bool {
    // Joined files carry byte-order marks, and DOS ended a file with Ctrl-Z.
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\x1a')
}

pub(super) fn is_quote(letter: char) -> bool {
    letter == '"' || CURLY_QUOTES.contains(&letter)
}

pub(super) fn is_tag_name(name: &str) -> bool {
    let is_forbidden =
        |letter| is_quote(letter) || is_unprintable(letter) || "[]{}".contains(letter);
    !name.is_empty() && name.trim() == name && !name.contains(is_forbidden)
}

/// The name and what follows the opening quote, if `text` begins as a tag does.
pub(super) fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, quoted) = inside.split_at(inside.find(|c| is_quote(c) || "[]".contains(c))?);
    (is_tag_name(name.trim()) && quoted.starts_with(is_quote)).then_some((name.trim(), quoted))
}

/// Takes `[Name "value"]` from the start of `text`.
pub(super) fn take_tag(text: &mut &str) -> Result<(String, String)> {
    let refuse = |why| malformed(format_args!("tag {}: {why}", quote(text)));
    let (name, quoted) = tag_opening(text).ok_or_else(|| refuse("expected [Name \"value\"]"))?;
    // Curly quotes inside straight ones are part of the value, so they end it only as a last resort.
    let is_straight = quoted.starts_with('"');
    let found = read_value(quoted, |letter| letter == '"' || !is_straight && is_quote(letter))
        .or_else(|| read_value(quoted, is_quote));
    let Some((value, rest)) = found else {
        return Err(match quoted.len() > MAX_TAG_BYTES {
            true => limit(&format!("tag {}", quote(name)), MAX_TAG_BYTES, "bytes"),
            false => refuse("it is not closed by \"] on its line"),
        });
    };
    *text = rest;
    Ok((name.into(), value))
}

/// The value ends at a closing quote that `]` follows, so quotes inside it need no escape.
fn read_value(quoted: &str, closes: impl Fn(char) -> bool) -> Option<(String, &str)> {
    let (mut rest, mut value) = (quoted.strip_prefix(is_quote)?, String::new());
    while value.len() <= MAX_TAG_BYTES {
        let (letter, is_escaped) = take_char(&mut rest)?;
        if !is_escaped
            && closes(letter)
            && let Some(after) = rest.trim_start().strip_prefix(']')
        {
            return Some((value, after));
        }
        value.push(letter);
    }
    None
}

/// A comment in braces, which may span lines.
///
/// Braces nest, so that a comment left open cannot swallow moves up to the end of the next one.
pub(super) struct OpenComment {
    pub(super) text: String,
    pub(super) line: u64,
    depth: usize,
    begins_escaped: bool,
}

impl OpenComment {
    pub(super) fn new(line: u64) -> Self {
        Self { text: String::new(), line, depth: 1, begins_escaped: false }
    }

    /// A comment that only quotes such a game is written with its first character escaped.
    pub(super) fn is_json_game(&self) -> bool {
        !self.begins_escaped && super::sniff::is_json_game(&self.text)
    }

    /// Takes what belongs to the comment from `rest`, and says whether the comment has ended.
    pub(super) fn take(&mut self, rest: &mut &str) -> bool {
        while let Some((letter, is_escaped)) = take_char(rest) {
            self.begins_escaped |= is_escaped && self.text.is_empty();
            match (letter, is_escaped) {
                ('{', false) => self.depth += 1,
                ('}', false) if self.depth == 1 => return true,
                ('}', false) => self.depth -= 1,
                _ => {}
            }
            self.push(letter);
        }
        self.push('\n');
        false
    }

    /// Keeps just enough of an overlong comment for it to be refused.
    fn push(&mut self, letter: char) {
        if self.text.len() <= MAX_COMMENT_BYTES {
            self.text.push(letter);
        }
    }
}

/// A word among the moves.
pub(super) enum Word<'a> {
    Result(Stated),
    /// A move with its number stripped. Either part may be empty.
    Move {
        text: &'a str,
        mark: &'a str,
    },
}

/// Takes a word from `rest`, which starts with one.
#[inline]
pub(super) fn take_word<'a>(rest: &mut &'a str) -> Word<'a> {
    let ends_word = |letter| is_blank(letter) || matches!(letter, '{' | ';' | '[' | '(');
    let end = rest.char_indices().skip(1).find(|&(_, letter)| ends_word(letter));
    let mut word;
    (word, *rest) = rest.split_at(end.map_or(rest.len(), |(index, _)| index));

    if !word.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        if after_digits.is_empty() || after_digits.starts_with(['.', '…']) {
            word = after_digits.trim_start_matches(['.', '…']);
        }
        if let Some(stated) = Stated::from_token(word) {
            return Word::Result(stated);
        }
    }
    let text = word.trim_end_matches(['!', '?']);
    Word::Move { text, mark: &word[text.len()..] }
}

/// Whether a line outside any game is moves that lost their tags, rather than a title.
pub(super) fn looks_like_moves(line: &str) -> bool {
    let mut rest = line;
    while !rest.is_empty() {
        match take_word(&mut rest) {
            Word::Result(_) => return true,
            Word::Move { text: "", .. } => rest = rest.trim_start_matches(is_blank),
            Word::Move { text, .. } => {
                let starts_with_cell =
                    matches!(text.as_bytes(), [b'a'..=b'k' | b'A'..=b'K', b'1'..=b'9', ..]);
                return starts_with_cell || text.eq_ignore_ascii_case("pass");
            }
        }
    }
    false
}
