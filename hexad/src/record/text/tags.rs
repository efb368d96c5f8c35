//! `[Name "value"]`, and what people and cuts make of it.

use super::escape::{take_char, unescape};
use crate::record::shapes::{is_quote, is_tag_name};

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) flaw: Option<Flaw>,
}

impl Tag {
    /// A tag that has lost a quote has a part of its value in its name, so its first word counts.
    pub(super) fn is(&self, name: &str) -> bool {
        let first_word = self.name.split(' ').next().filter(|_| self.flaw.is_some());
        first_word.unwrap_or(&self.name).eq_ignore_ascii_case(name)
    }

    /// A saved file begins with this tag, so it may also be cut off within the name.
    pub(super) fn is_rules(&self) -> bool {
        self.is("Rules") || self.flaw == Some(Flaw::Unclosed) && "Rules".starts_with(&self.name)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    /// It has too few quotes or too many.
    Quotes,
    /// It has no `]`, as where a file was cut.
    Unclosed,
}

/// The name and what follows the opening quote, if `text` begins as a tag does.
pub(in crate::record) fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, quoted) = inside.split_at(inside.find(|c| is_quote(c) || "[]\n".contains(c))?);
    Some((name.trim(), quoted.strip_prefix(is_quote)?)).filter(|(name, _)| is_tag_name(name))
}

/// What follows the tag, if `text` begins with its closing quote.
fn closing(text: &str) -> Option<&str> {
    text.strip_prefix(is_quote)?.trim_start().strip_prefix(']')
}

/// What follows the tag, if `text` begins with what can only be one.
pub(super) fn after_plain(text: &str) -> Option<&str> {
    let (_, value) = opening(text)?;
    closing(&value[value.find(is_quote)?..])
}

/// Where the first tag in `text` is.
pub(super) fn find(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| after_plain(&text[at..]).is_some())
}

/// Whether `text` has a `Rules` tag that is not escaped.
pub(super) fn holds_rules(text: &str) -> bool {
    text.match_indices('[').any(|(at, _)| {
        !text[..at].ends_with('\\') && is_rules(&text[at..]) && after_plain(&text[at..]).is_some()
    })
}

/// Whether `text` begins as a game does, even without the quote, or cut off by the next tag.
pub(super) fn is_rules(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else { return false };
    let rest = inside.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let name = &inside[..inside.len() - rest.len()];
    if rest.starts_with('[') {
        return "Rules".starts_with(name);
    }
    name.eq_ignore_ascii_case("rules") && rest.starts_with(|it| it == ' ' || is_quote(it))
}

/// Reads the tag with which `line` begins, and gives its bytes. Whatever follows a `[` gives one.
pub(super) fn read(line: &str) -> (Tag, usize) {
    let tag = |name: &str, value, flaw, rest: &str| {
        (Tag { name: name.into(), value: unescape(value), flaw }, line.len() - rest.len())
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
    let mut bracket = None;
    let mut end = text.len();
    for (at, letter) in text.char_indices() {
        if let Some(rest) = closing(&text[at..]) {
            return tag(
                name,
                &text[..at],
                text[..at].contains(is_quote).then_some(Flaw::Quotes),
                rest,
            );
        }
        if after_plain(&text[at..]).is_some() || bracket.is_some() && opening(&text[at..]).is_some()
        {
            end = at;
            break;
        }
        let is_last = |rest: &str| rest.trim_start().chars().next().is_none_or(|next| next == '[');
        if letter == ']' && bracket.is_none() && is_last(&text[at + 1..]) {
            bracket = Some(at);
        }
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
