//! Any text inside a tag or a comment.
//!
//! There is no `\n`, and an unknown escape stands for itself, so that `C:\new` typed in an editor
//! reads as it looks.

use std::fmt::Write;

use crate::record::shapes::{is_json_game, is_quote, is_unprintable};

/// What a backslash can precede.
const ESCAPABLE: [char; 5] = ['\\', '"', '{', '}', '['];

pub(super) fn write_tag_value(out: &mut String, text: &str) {
    for letter in text.chars() {
        write(out, letter, matches!(letter, '\\' | '"'));
    }
}

/// Escaping keeps a part of a comment from passing for the next game's tag, and the whole from
/// passing for a game in JSON. A bracket without a quote, as in `[%clk 0:01:00]`, needs none.
pub(super) fn write_comment(out: &mut String, text: &str) {
    let ends_name = |letter| is_quote(letter) || matches!(letter, '[' | ']');
    for (index, letter) in text.char_indices() {
        match letter {
            _ if index == 0 && is_json_game(text) => write_code(out, letter),
            '\n' => out.push(letter),
            '[' => {
                let after_name = text[index + 1..].chars().find(|&next| ends_name(next));
                write(out, letter, after_name.is_some_and(is_quote));
            }
            _ => write(out, letter, matches!(letter, '\\' | '{' | '}')),
        }
    }
}

fn write(out: &mut String, letter: char, is_escaped: bool) {
    match is_unprintable(letter) {
        true => write_code(out, letter),
        false => out.extend(is_escaped.then_some('\\').into_iter().chain([letter])),
    }
}

fn write_code(out: &mut String, letter: char) {
    write!(out, "\\u{:04x}", u32::from(letter)).expect("a string takes any text");
}

/// Takes one character from `text`, and says whether it was escaped.
pub(super) fn take_char(text: &mut &str) -> Option<(char, bool)> {
    let mut letters = text.chars();
    let first = letters.next()?;
    let rest = letters.as_str();
    let escaped = (first == '\\').then(|| match letters.next()? {
        'u' => {
            let digits = rest.get(1..5).filter(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()))?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, 5))
        }
        next => ESCAPABLE.contains(&next).then_some((next, 1)),
    });
    let (letter, length) = escaped.flatten().unwrap_or((first, 0));
    *text = &rest[length..];
    Some((letter, length > 0))
}

pub(super) fn unescape(mut text: &str) -> String {
    if !text.contains('\\') {
        return text.into();
    }
    std::iter::from_fn(|| take_char(&mut text)).map(|(letter, _)| letter).collect()
}
