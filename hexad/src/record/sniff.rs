//! Telling the two formats apart. Braces hold a game in one, and a comment in the other.

use std::io::BufRead;

use super::Format;
use super::input::{Input, PIECE_BYTES};
use super::shapes::{has_rules_key, is_blank, is_quote};
use super::text::tags;

/// Goes by whichever comes first: a line that begins with a tag, or the key `rules`. It looks no
/// further than that, so that games from a pipe are read as they come.
pub(super) fn format(input: &mut Input<impl BufRead>) -> Format {
    let mut judged = 0;
    while input.rest().len() < PIECE_BYTES && input.fill(input.rest().len() + 1) {
        for line in input.rest()[judged..].split_inclusive('\n') {
            if tags::opening(line.trim_start_matches(|it| it == '>' || is_blank(it))).is_some() {
                return Format::Text;
            }
            if has_rules_key(line) {
                return Format::Json;
            }
            if line.ends_with('\n') {
                judged += line.len();
            }
        }
    }
    let mut visible = input.rest().chars().filter(|&letter| !is_blank(letter));
    match (visible.next(), visible.next()) {
        (Some('['), Some('[' | '{' | ']')) => Format::Json,
        (Some('{'), Some(letter)) if is_quote(letter) => Format::Json,
        _ => Format::Text,
    }
}
