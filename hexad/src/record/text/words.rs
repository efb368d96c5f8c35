//! The words among a game's moves, and telling a line of them from a title.

use std::borrow::Cow;

use crate::record::assemble::Stated;

/// White space, and what editors and joined files leave that cannot be seen.
#[inline]
pub(in crate::record) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

#[inline]
pub(super) fn is_gap(letter: char) -> bool {
    letter == ',' || is_blank(letter)
}

/// What follows the colour code with which `text` begins, as text from a terminal may.
#[inline]
pub(super) fn after_colour_code(text: &str) -> Option<&str> {
    let code = text.strip_prefix("\x1b[")?;
    code.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';')
        .strip_prefix('m')
}

#[inline]
fn ends_word(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (is_gap(letter) || matches!(letter, '{' | ';' | '[' | '(' | '\x1b'))
}

pub(super) enum Word<'a> {
    /// `2.` or `2...`; or with no number, `...`.
    Number {
        number: Option<usize>,
        is_blacks: bool,
    },
    /// Either part may be empty.
    Move {
        text: Cow<'a, str>,
        mark: &'a str,
    },
    Result(Stated),
}

/// Reads the word with which `line` begins, and gives what follows it.
#[inline]
pub(super) fn take(line: &str) -> (Word<'_>, &str) {
    let is_whole = |rest: &str| rest.chars().next().is_none_or(ends_word);
    if !line.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        if let Some((stated, rest)) = Stated::take(line).filter(|(_, rest)| is_whole(rest)) {
            return (Word::Result(stated), rest);
        }
        let dotted = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rest = dotted.trim_start_matches(['.', '…', ')']);
        let (digits, dots) = (&line[..line.len() - dotted.len()], dotted.len() - rest.len());
        if dots > 0 || !digits.is_empty() && is_whole(rest) {
            // A number that is too large to read disagrees with any game.
            let number =
                (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX / 8) as usize);
            return (Word::Number { number, is_blacks: dots > 1 }, rest);
        }
    }
    let end = line.char_indices().skip(1).find(|&(_, letter)| ends_word(letter));
    let (word, rest) = line.split_at(end.map_or(line.len(), |(index, _)| index));
    let bare = word.trim_end_matches(['!', '?']);
    // Chess players write x for a move onto a piece, and + or # for a threat.
    let text = bare.trim_end_matches(['+', '#']);
    let text = match text.split_at_checked(2) {
        Some((from, to)) if to.starts_with(['x', 'X', '×']) && is_move(from) => {
            format!("{from}-{}", to.trim_start_matches(['x', 'X', '×'])).into()
        }
        _ => text.into(),
    };
    (Word::Move { text, mark: &word[bare.len()..] }, rest)
}

fn is_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'k' | b'A'..=b'K', b'1'..=b'9', ..])
        || text.eq_ignore_ascii_case("pass")
}

/// The words of a line, up to any tag or comment.
fn all(mut line: &str) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_gap);
        (!line.is_empty() && !line.starts_with(['[', '{', ';'])).then(|| {
            let word;
            (word, line) = take(line);
            word
        })
    })
}

/// Whether a line outside any game is a title, rather than moves that lost their tags.
pub(super) fn is_title(line: &str) -> bool {
    let is_prose = |word: &Word<'_>| matches!(word, Word::Move { text, .. } if !is_move(text));
    let mut words =
        all(line).filter(|word| !matches!(word, Word::Number { .. })).take(2).peekable();
    words.peek().is_none() || words.any(|word| is_prose(&word))
}

/// Whether a line within a game could be the next one's title: nothing in it looks like play.
#[inline]
pub(super) fn is_prose(line: &str) -> bool {
    let begins_as_play = line.starts_with(|c: char| c.is_ascii_digit() || "($!?*.…½".contains(c))
        || matches!(take(line).0, Word::Move { text, .. } if is_move(&text));
    !begins_as_play && !holds_play(line)
}

/// Whether a line has a numbered move or a result anywhere.
pub(super) fn holds_play(line: &str) -> bool {
    let mut is_numbered = false;
    all(line).any(|word| {
        let follows_number =
            std::mem::replace(&mut is_numbered, matches!(word, Word::Number { .. }));
        match word {
            Word::Move { text, .. } => follows_number && is_move(&text),
            Word::Result(stated) => stated != Stated::Running,
            Word::Number { .. } => false,
        }
    })
}
