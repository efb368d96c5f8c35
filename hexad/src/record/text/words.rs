//! The words among a game's moves.

use std::fmt;

use crate::record::replay::Stated;
use crate::record::shapes::{holds_move, is_blank};

/// What may stand between words.
#[inline]
pub(super) fn is_gap(letter: char) -> bool {
    letter == ',' || letter == '`' || is_blank(letter)
}

#[inline]
fn ends_word(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (is_gap(letter) || matches!(letter, '{' | ';' | '[' | '(' | '\x1b'))
}

pub(super) enum Word {
    Number(Number),
    /// Either part may be empty.
    Move {
        text: String,
        mark: String,
    },
    Result(Stated),
}

/// `2.`, `2...` or a bare `2`. The dots may also stand alone.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: Option<u32>,
    pub(super) is_blacks: bool,
    pub(super) is_bare: bool,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(value) = self.value {
            write!(f, "{value}")?;
        }
        match self {
            Self { is_bare: true, .. } => Ok(()),
            Self { is_blacks: true, .. } => f.write_str("..."),
            _ => f.write_str("."),
        }
    }
}

/// Reads the word with which `line` begins, and gives what follows it.
#[inline]
pub(super) fn take(line: &str) -> (Word, &str) {
    if !line.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        if let Some((stated, rest)) = take_result(line) {
            return (Word::Result(stated), rest);
        }
        if let Some((number, rest)) = take_number(line) {
            return (Word::Number(number), rest);
        }
    }
    let end = line.char_indices().skip(1).find(|&(_, letter)| ends_word(letter));
    let (word, rest) = line.split_at(end.map_or(line.len(), |(index, _)| index));
    // A full stop may end a sentence of moves.
    let word = word.strip_suffix('.').filter(|word| !word.is_empty()).unwrap_or(word);
    let unmarked = word.trim_end_matches(['!', '?']);
    let mark = word[unmarked.len()..].into();
    (Word::Move { text: without_chess_habits(unmarked), mark }, rest)
}

fn is_word_end(rest: &str) -> bool {
    rest.chars().next().is_none_or(ends_word)
}

pub(super) fn take_result(line: &str) -> Option<(Stated, &str)> {
    let (stated, rest) = Stated::take(line)?;
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    is_word_end(rest).then_some((stated, rest))
}

fn take_number(line: &str) -> Option<(Number, &str)> {
    let dotted = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &line[..line.len() - dotted.len()];
    let value = if digits.is_empty() { None } else { Some(digits.parse().ok()?) };
    let is_dot = |letter| matches!(letter, '.' | '…' | ')');
    let mut rest = dotted.trim_start_matches(is_dot);
    // Black's number may be written "2. ...".
    let later = rest.trim_start();
    if later.starts_with("..") || later.starts_with('…') {
        rest = later.trim_start_matches(is_dot);
    }
    let dots = dotted.len() - rest.len();
    let number = Number { value, is_blacks: dots > 1, is_bare: dots == 0 };
    let is_number = !number.is_bare || is_word_end(rest) && !digits.starts_with('0');
    (is_number && (value.is_some() || number.is_blacks)).then_some((number, rest))
}

/// Chess players write x for a move onto a piece, and + or # for a threat.
fn without_chess_habits(word: &str) -> String {
    let text = word.trim_end_matches(['+', '#']);
    let capture = text.split_at_checked(2).and_then(|(from, rest)| {
        Some((from, rest.strip_prefix(['x', 'X', '×'])?)).filter(|_| holds_move(from))
    });
    match capture {
        Some((from, to)) => format!("{from}-{to}"),
        None => text.into(),
    }
}

/// Whether any word of `text` is a result.
pub(super) fn holds_result(text: &str) -> bool {
    let mut starts = text.match_indices(is_gap).map(|(at, gap)| at + gap.len());
    take_result(text).is_some() || starts.any(|at| take_result(&text[at..]).is_some())
}
