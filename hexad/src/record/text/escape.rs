//! Any text inside a tag or a comment.
//!
//! There is no `\n`, and an unknown escape stands for itself, so that `C:\new` typed in an editor
//! reads as it looks.

use std::fmt::Write;

/// What a backslash can precede.
const ESCAPABLE: [char; 5] = ['\\', '"', '{', '}', '['];

pub(super) fn write_tag_value(out: &mut String, text: &str) {
    write(out, text, &['\\', '"'], &[]);
}

/// Escaping keeps a line of a comment from passing for the next game's tag, and the whole from
/// passing for a game in JSON.
pub(super) fn write_comment(out: &mut String, mut text: &str) {
    if let Some(first) = text.chars().next().filter(|_| super::sniff::is_json_game(text)) {
        write_code(out, first);
        text = &text[first.len_utf8()..];
    }
    write(out, text, &['\\', '{', '}', '['], &['\n']);
}

/// Characters that would act on a terminal, or that a reader strips.
pub(super) fn is_unprintable(letter: char) -> bool {
    letter.is_control() || letter == '\u{feff}'
}

fn write(out: &mut String, text: &str, escaped: &[char], kept: &[char]) {
    for letter in text.chars() {
        if escaped.contains(&letter) {
            out.extend(['\\', letter]);
        } else if is_unprintable(letter) && !kept.contains(&letter) {
            write_code(out, letter);
        } else {
            out.push(letter);
        }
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
