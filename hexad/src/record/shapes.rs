//! What a piece of text looks like. Both formats, and their writers, go by these tests.

/// White space, and the invisible characters that editors and joined files leave.
#[inline]
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// A straight quote, or one that a word processor makes of it.
pub(super) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„' | '‟' | '«' | '»' | '″')
}

/// A character that would act on a terminal, or that a reader strips.
pub(super) fn is_unprintable(letter: char) -> bool {
    letter.is_control() || letter == '\u{feff}'
}

pub(super) fn is_tag_name(name: &str) -> bool {
    let is_forbidden =
        |letter| is_quote(letter) || is_unprintable(letter) || "[]{}".contains(letter);
    !name.is_empty() && name.trim() == name && !name.contains(is_forbidden)
}

/// Whether a line opens or closes a block of code, as in a chat.
pub(super) fn is_code_fence(line: &str) -> bool {
    let language = line.trim_matches(is_blank).strip_prefix("```");
    language.is_some_and(|name| name.chars().all(char::is_alphabetic) && !is_pass(name))
}

/// Whether `text` has `rules` as a key of JSON.
pub(super) fn has_rules_key(text: &str) -> bool {
    let pieces = text.split(is_quote);
    let is_key = |(key, after): (&str, &str)| {
        key.eq_ignore_ascii_case("rules") && after.trim_start().starts_with(':')
    };
    pieces.clone().zip(pieces.skip(1)).any(is_key)
}

/// Whether what stands between two braces is a game in JSON, rather than a comment.
pub(super) fn is_json_game(inside: &str) -> bool {
    inside.trim_start().starts_with(is_quote) && has_rules_key(inside)
}

fn is_pass(word: &str) -> bool {
    word.eq_ignore_ascii_case("pass")
}

/// Whether any word begins as a cell's name does, even with a letter that no board has.
pub(super) fn holds_move(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric()).any(|word| match word.as_bytes() {
        [b'a'..=b'k' | b'A'..=b'K', b'1', b'0' | b'1'] => true,
        [_, _, b'0'..=b'9', ..] => false,
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => true,
        _ => false,
    })
}

/// Whether `text` has a word that no mistyped move could be: three letters, or a script that
/// notation never uses.
pub(super) fn is_prose(text: &str) -> bool {
    let is_long = |word: &str| word.len() >= 3 && !is_pass(word);
    text.split(|letter: char| !letter.is_alphabetic()).any(is_long)
}

/// Whether `text` has the ranks of a board, such as `5/5/2,w,2/5/5`.
pub(super) fn holds_position(text: &str) -> bool {
    let is_foreign = |letter: char| !letter.is_ascii_digit() && !"wbWB,/ ".contains(letter);
    let is_board = |run: &str| {
        let ranks = run.split('/').filter(|rank| !rank.trim().is_empty());
        ranks.count() >= 4
    };
    text.split(is_foreign).any(is_board)
}

/// Whether `typed` is `name` with at most one letter added, dropped, changed or swapped.
pub(super) fn is_nearly(typed: &str, name: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().chars().collect::<Vec<_>>();
    let (typed, name) = (letters(typed), letters(name));
    let same = typed.iter().zip(&name).take_while(|(one, other)| one == other).count();
    let (typed, name) = (&typed[same..], &name[same..]);
    match (typed, name) {
        ([a, b, typed @ ..], [c, d, name @ ..]) if (a, b) == (d, c) && typed == name => true,
        ([_, typed_rest @ ..], [_, name_rest @ ..]) => {
            typed_rest == name_rest || typed_rest == name || typed == name_rest
        }
        _ => typed.len() + name.len() <= 1,
    }
}
