//! Telling the two formats apart. Braces hold a game in one, and a comment in the other.

use super::Format;
use super::text_tokens::{is_blank, is_quote, tag_opening};

/// The format, if the first few characters settle it.
pub(super) fn by_first_characters(head: &str) -> Option<Format> {
    let visible: String = head.chars().filter(|&letter| !is_blank(letter)).take(16).collect();
    match visible.as_bytes() {
        [b'[' | b'{'] | [b'[', b'{' | b'[' | b']', ..] => Some(Format::Json),
        [b'[', ..] => Some(Format::Text),
        _ => ["{\"version\":", "{\"rules\":"]
            .into_iter()
            .any(|start| visible.starts_with(start))
            .then_some(Format::Json),
    }
}

/// The format of a file that begins otherwise: with a title, a comment or another key.
pub(super) fn by_first_lines(head: &str) -> Format {
    let from_bracket = head.find(['[', '{']).map_or("", |index| &head[index..]);
    let object = from_bracket.trim_start_matches(|letter| letter == '[' || is_blank(letter));
    let Some(inside) = object.strip_prefix('{') else { return Format::Text };
    let has_tags = head.lines().any(|line| tag_opening(line.trim_start()).is_some());
    let is_object = inside.trim_start_matches(is_blank).starts_with(|c| is_quote(c) || c == '}');
    if is_object && !has_tags { Format::Json } else { Format::Text }
}

/// Whether what stands between braces begins with a quote, and has the key `rules`.
pub(super) fn is_json_game(inside: &str) -> bool {
    let pieces = inside.split(is_quote);
    inside.trim_start_matches(is_blank).starts_with(is_quote)
        && pieces.clone().zip(pieces.skip(1)).any(|(key, after)| {
            key.eq_ignore_ascii_case("rules") && after.trim_start_matches(is_blank).starts_with(':')
        })
}
