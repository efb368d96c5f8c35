//! A comment in braces, which may span lines.

use std::io::{self, Read};

use super::escape::take_char;
use super::tags;
use crate::Result;
use crate::record::input::Input;
use crate::record::{MAX_COMMENT_BYTES, limit, malformed};

/// Reads the comment that the input stands at, and gives its bytes there too.
///
/// Braces nest, so that one left open cannot swallow moves up to the end of the next comment. It
/// is refused up to the next tag. In a comment that `is_quoted`, lines lose their `>`.
pub(super) fn read(
    input: &mut Input<impl Read>,
    is_quoted: bool,
) -> io::Result<(Result<String>, usize)> {
    let (mut text, mut length, mut depth, mut first_tag) = (String::new(), 1, 1, None);
    let (start, mut is_line_start) = (input.place().offset, false);
    while text.len() <= MAX_COMMENT_BYTES {
        // An escape or a tag must be seen whole, and neither spans lines.
        while input.rest().len() < length + 256
            && !input.rest()[length..].contains('\n')
            && input.extend()?
        {}
        let mut rest = &input.rest()[length..];
        if std::mem::take(&mut is_line_start) {
            rest = rest.trim_start_matches(['>', ' ']);
        }
        if first_tag.is_none() && tags::is_plain(rest) {
            first_tag = Some(input.rest().len() - rest.len());
            if start < input.unclosed_until {
                break;
            }
        }
        let Some((letter, is_escaped)) = take_char(&mut rest) else { break };
        length = input.rest().len() - rest.len();
        match (letter, is_escaped) {
            ('{', false) => depth += 1,
            ('}', false) if depth == 1 => return Ok((Ok(text), length)),
            ('}', false) => depth -= 1,
            ('\n', false) => is_line_start = is_quoted,
            _ => {}
        }
        text.push(letter);
    }
    input.unclosed_until = input.unclosed_until.max(start + length as u64);
    let error = match first_tag {
        None if text.len() > MAX_COMMENT_BYTES => limit("a comment", MAX_COMMENT_BYTES, "bytes"),
        _ => malformed("a comment's { is never closed"),
    };
    Ok((Err(error), first_tag.unwrap_or(length)))
}
