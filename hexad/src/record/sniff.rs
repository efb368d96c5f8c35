//! Telling the two formats apart.

use super::Format;
use super::json_read::KEYS;
use super::text_tokens::is_blank;

/// The quotes that word processors put for straight ones.
pub(super) const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// The format, if the first visible characters settle it.
pub(super) fn by_first_characters(head: &str) -> Option<Format> {
    let start: String = head.chars().filter(|&letter| !is_blank(letter)).take(2).collect();
    match start.as_str() {
        "{\"" | "{}" | "[{" | "[]" | "[[" | "{" | "[" => Some(Format::Json),
        _ => start.starts_with('[').then_some(Format::Text),
    }
}

/// The format of a file that begins with a title, a comment or curly quotes.
pub(super) fn by_first_bracket(head: &str) -> Format {
    let from_bracket = head.find(['[', '{']).map_or("", |index| &head[index..]);
    let object = from_bracket.trim_start_matches(|letter| letter == '[' || is_blank(letter));
    if object.strip_prefix('{').is_some_and(is_json_game) { Format::Json } else { Format::Text }
}

/// Whether what follows a `{` begins with one of a game's keys, in quotes, and a colon.
pub(super) fn is_json_game(inside: &str) -> bool {
    let is_quote = |letter| letter == '"' || CURLY_QUOTES.contains(&letter);
    let quoted = inside.trim_start_matches(is_blank).strip_prefix(is_quote);
    quoted.and_then(|quoted| quoted.split_once(is_quote)).is_some_and(|(key, rest)| {
        KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))
            && rest.trim_start_matches(is_blank).starts_with(':')
    })
}
