//! `[Name "value"]`, and what people and cuts make of it.

use super::escape::{is_unprintable, take_char, unescape};

/// A tag as it stands in a line.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: String,
    pub(super) flaw: Option<Flaw>,
    /// Its bytes in the line.
    pub(super) length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    /// It has too few quotes or too many.
    Quotes,
    /// It has no `]`, as where a file was cut.
    Unclosed,
}

/// With what word processors make of `"`, in the languages that we know of.
pub(in crate::record) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„' | '‟' | '«' | '»' | '″')
}

pub(in crate::record) fn is_name(name: &str) -> bool {
    let is_forbidden =
        |letter| is_quote(letter) || is_unprintable(letter) || "[]{}".contains(letter);
    !name.is_empty() && name.trim() == name && !name.contains(is_forbidden)
}

/// The name and what follows the opening quote, if `text` begins as a tag does.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, quoted) = inside.split_at(inside.find(|c| is_quote(c) || "[]\n".contains(c))?);
    Some((name.trim(), quoted.strip_prefix(is_quote)?)).filter(|(name, _)| is_name(name))
}

/// What follows the tag, if `text` begins with its closing quote.
fn closing(text: &str) -> Option<&str> {
    text.strip_prefix(is_quote)?.trim_start().strip_prefix(']')
}

/// Whether `text` begins with what can only be a tag.
pub(in crate::record) fn is_plain(text: &str) -> bool {
    let end = |(_, value): (_, &str)| closing(&value[value.find(is_quote)?..]).map(drop);
    opening(text).and_then(end).is_some()
}

/// Where the first tag in `text` is.
pub(super) fn find(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| is_plain(&text[at..]))
}

/// Whether `text` begins as a game does, with or without the quote.
pub(super) fn is_rules(text: &str) -> bool {
    let name = text.strip_prefix('[').and_then(|text| text.trim_start().split_at_checked(5));
    name.is_some_and(|(name, rest)| {
        name.eq_ignore_ascii_case("rules") && rest.starts_with(|c| c == ' ' || is_quote(c))
    })
}

/// Reads the tag with which `line` begins. Whatever follows a `[` gives one.
pub(super) fn read(line: &str) -> Tag<'_> {
    let tag = |name, value, flaw, rest: &str| Tag {
        name,
        value: unescape(value),
        flaw,
        length: line.len() - rest.len(),
    };
    let Some((name, text)) = opening(line) else {
        let end = line[1..].find(['[', ']']).map_or(line.len(), |end| end + 1);
        let inside = line[1..end].trim();
        let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        let rest = line[end..].strip_prefix(']');
        let flaw = if rest.is_some() { Flaw::Quotes } else { Flaw::Unclosed };
        return tag(
            name,
            value.trim().trim_matches('\''),
            Some(flaw),
            rest.unwrap_or(&line[end..]),
        );
    };
    if line[..line.len() - text.len()].ends_with('"')
        && let Some((value, rest)) = as_written(text)
    {
        return tag(name, value, None, rest);
    }

    // As typed: up to a quote and a bracket, or else a bracket, and never into the next tag.
    let (mut bracket, mut end) = (None, text.len());
    for (at, letter) in text.char_indices() {
        if let Some(rest) = closing(&text[at..]) {
            return tag(
                name,
                &text[..at],
                text[..at].contains(is_quote).then_some(Flaw::Quotes),
                rest,
            );
        }
        if is_plain(&text[at..]) || bracket.is_some() && opening(&text[at..]).is_some() {
            end = at;
            break;
        }
        bracket = bracket.or((letter == ']').then_some(at));
    }
    match bracket {
        Some(at) => tag(name, &text[..at], Some(Flaw::Quotes), &text[at + 1..]),
        None => {
            let value = text[..end].trim_end().trim_end_matches(is_quote);
            tag(name, value, Some(Flaw::Unclosed), &text[end..])
        }
    }
}

/// The value and what follows the tag, if the first straight quote without a backslash ends it.
fn as_written(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    while !rest.starts_with('"') {
        take_char(&mut rest)?;
    }
    Some((&text[..text.len() - rest.len()], closing(rest)?))
}
