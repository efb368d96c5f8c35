//! Telling the two formats apart. Braces hold a game in one, and a comment in the other.

use std::io::{self, Read};

use super::Format;
use super::decode::PIECE_BYTES;
use super::input::Input;
use super::text::tags::{self, is_quote};
use super::text::words::is_blank;

/// Looks no further than it must, so that games from a pipe are read as they come.
pub(super) fn format(input: &mut Input<impl Read>) -> io::Result<Format> {
    loop {
        let seen = input.rest().len();
        let (format, is_certain) = judge(input.rest());
        if is_certain || seen >= PIECE_BYTES {
            return Ok(format);
        }
        while input.rest().len() <= seen + seen / 4 && input.extend()? {}
        if input.rest().len() == seen {
            return Ok(format);
        }
    }
}

/// The format that the start of a file suggests, and whether more text could not change that.
fn judge(head: &str) -> (Format, bool) {
    let Some(bracket) = head.find(['[', '{']) else { return (Format::Text, false) };
    let first = head[bracket..].trim_start_matches(|letter| letter == '[' || is_blank(letter));
    let Some(inside) = first.strip_prefix('{') else {
        let is_array = first.trim_matches(|letter| letter == ']' || is_blank(letter)).is_empty();
        return if is_array { (Format::Json, false) } else { (Format::Text, true) };
    };
    // A file that was cut after its first brace may have another appended.
    let inside = inside.trim_start_matches('{');
    let key = inside.trim_start_matches(is_blank);
    let tag = inside.match_indices("\n[").find(|&(at, _)| tags::is_plain(&inside[at + 1..]));
    match tag {
        _ if is_json_game(&inside[..tag.map_or(inside.len(), |(at, _)| at)]) => {
            (Format::Json, true)
        }
        None if key.is_empty() || key.starts_with(|c| is_quote(c) || c == '}') => {
            (Format::Json, false)
        }
        _ => (Format::Text, true),
    }
}

/// Whether what stands between braces begins with a quote, and has the key `rules`.
pub(super) fn is_json_game(inside: &str) -> bool {
    let pieces = inside.split(is_quote);
    inside.trim_start().starts_with(is_quote)
        && pieces.clone().zip(pieces.skip(1)).any(|(key, after)| {
            key.eq_ignore_ascii_case("rules") && after.trim_start().starts_with(':')
        })
}
