use alloc::borrow::Cow;
use alloc::string::String;
use core::str::{FromStr, Split};

use crate::{Player, SyntaxError};

/// The most bytes in a rules string, a position or a move.
pub const MAX_TEXT: usize = 4096;

/// Puts typed text in the form that parsers read: lower case, plain hyphens, no white space at
/// the ends or beside any of `tight`, and one space for any other run of it.
///
/// ```
/// let tidy = boardcore::notation::tidy("position", " WW , 4\t0–0 ", &[',']).unwrap();
/// assert_eq!(tidy, "ww,4 0-0");
/// ```
pub fn tidy<'a>(
    field: &'static str,
    text: &'a str,
    tight: &[char],
) -> Result<Cow<'a, str>, SyntaxError> {
    if text.len() > MAX_TEXT {
        return Err(SyntaxError::new(field, text, format_args!("longer than {MAX_TEXT} bytes")));
    }
    if text.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase()) {
        return Ok(Cow::Borrowed(text));
    }
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !(tidied.is_empty() || tidied.ends_with(tight) || word.starts_with(tight)) {
            tidied.push(' ');
        }
        tidied.extend(word.chars().map(|letter| match letter {
            '–' | '—' | '−' => '-',
            _ => letter.to_ascii_lowercase(),
        }));
    }
    Ok(Cow::Owned(tidied))
}

/// Reads plain digits: no sign, no leading zero, and within the range of `T`.
pub fn number<T: FromStr>(text: &str) -> Option<T> {
    let is_plain = matches!(text.as_bytes(), [b'0'] | [b'1'..=b'9', ..]);
    is_plain.then(|| text.parse().ok()).flatten()
}

/// Quotes someone's text for a message: cut short, and with control characters spelled out so
/// that they cannot act on a terminal.
///
/// ```
/// assert_eq!(boardcore::notation::quote("c3\x1b[2J"), r#""c3\u{1b}[2J""#);
/// ```
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => alloc::format!("{:?}…", &text[..cut]),
        None => alloc::format!("{text:?}"),
    }
}

/// The fields of a [tidied](tidy) position.
#[derive(Clone, Debug)]
pub struct Fields<'a> {
    text: &'a str,
    rest: Split<'a, char>,
}

impl<'a> Fields<'a> {
    /// Splits `text` at its spaces.
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text.split(' ') }
    }

    /// The next field, which an error calls `name`.
    pub fn required(&mut self, name: &str) -> Result<&'a str, SyntaxError> {
        self.rest.next().filter(|field| !field.is_empty()).ok_or_else(|| {
            SyntaxError::new("position", self.text, format_args!("{name} is missing"))
        })
    }

    /// The next field, or `default` if the text has ended.
    pub fn or(&mut self, default: &'a str) -> &'a str {
        self.rest.next().unwrap_or(default)
    }

    /// The next field, as whose turn it is.
    pub fn turn(&mut self) -> Result<Player, SyntaxError> {
        let text = self.required("the turn")?;
        let player = text.parse().ok().and_then(Player::from_letter);
        player.ok_or_else(|| SyntaxError::new("turn", text, "expected w or b"))
    }

    /// Refuses any further field.
    pub fn finish(mut self) -> Result<(), SyntaxError> {
        match self.rest.next() {
            Some(extra) => Err(SyntaxError::new("trailing text", extra, "the position has ended")),
            None => Ok(()),
        }
    }
}
