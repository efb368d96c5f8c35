//! The second step of reading: text into tags, comments, titles and words.

use std::io::BufRead;

use super::escape::take_char;
use super::tags::{self, Tag};
use super::words::{self, Word, holds_result, is_gap};
use crate::record::input::{Input, LINE_BYTES, check_text};
use crate::record::shapes::{holds_move, is_code_fence, is_json_game, is_prose};
use crate::record::{Fault, MAX_COMMENT_BYTES, limit};
use crate::{Error, Result};

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) line: u64,
    pub(super) starts_line: bool,
    pub(super) follows_empty_line: bool,
    /// Otherwise its bytes could not be decoded.
    is_text: bool,
    /// For the game that turns out to hold it.
    pub(super) warning: Option<&'static str>,
}

pub(super) enum Kind {
    Tag(Tag),
    Comment(String),
    Title(String),
    Word(Word),
    /// What no game can hold.
    Refused(Error),
    End,
}

impl Token {
    fn on_line(line: u64) -> Self {
        Self {
            kind: Kind::End,
            line,
            starts_line: false,
            follows_empty_line: false,
            is_text: true,
            warning: None,
        }
    }

    pub(super) fn tag(&self) -> Option<&Tag> {
        if let Kind::Tag(tag) = &self.kind { Some(tag) } else { None }
    }

    /// Refuses the game that holds it, if it must.
    pub(super) fn check(&self) -> Result<()> {
        match &self.kind {
            _ if !self.is_text => Err(Fault::NotText.on_line(self.line)),
            Kind::Refused(error) => Err(error.clone().on_line(self.line)),
            _ => Ok(()),
        }
    }
}

/// Whether a line of prose may be a title.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::record) enum Titles {
    Allowed,
    Refused,
}

/// Where the tokens have come to, which tells a title from a word or a tag.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    BetweenGames,
    Tags,
    Moves,
}

pub(super) struct Tokens<R> {
    pub(super) input: Input<R>,
    titles: Titles,
    /// The bytes that are left of this line. `None` before a line has been looked at.
    left: Option<usize>,
    /// The line began with `>`, as in a mail.
    is_quoted: bool,
    /// The line is so long that only a part of it is at hand.
    is_line_partial: bool,
    part: Part,
}

impl<R: BufRead> Tokens<R> {
    pub(super) fn new(input: Input<R>, titles: Titles) -> Self {
        Self {
            input,
            titles,
            left: None,
            is_quoted: false,
            is_line_partial: false,
            part: Part::BetweenGames,
        }
    }

    pub(super) fn next(&mut self) -> Token {
        let mut token = Token::on_line(self.input.line);
        if self.find_next(&mut token) {
            token.kind = self.read(&mut token).unwrap_or_else(Kind::Refused);
        }
        match token.kind {
            Kind::Word(Word::Result(_)) => self.part = Part::BetweenGames,
            Kind::Word(_) => self.part = Part::Moves,
            Kind::Tag(_) => self.part = Part::Tags,
            _ => {}
        }
        token
    }

    /// What is left of the line.
    #[inline]
    fn line(&self) -> &str {
        &self.input.rest()[..self.left.unwrap_or(0)]
    }

    #[inline]
    fn skip(&mut self, bytes: usize) {
        self.input.skip(bytes);
        self.left = self.left.map(|left| left - bytes);
        if self.is_line_partial && self.line().len() < LINE_BYTES - MAX_COMMENT_BYTES {
            self.measure_line();
        }
    }

    fn measure_line(&mut self) {
        let length = self.input.line_length();
        self.left = Some(length);
        self.is_line_partial = length > LINE_BYTES && length == self.input.rest().len();
    }

    /// Goes on to the next line. False at the end of the input.
    fn next_line(&mut self) -> bool {
        if self.left.is_some() {
            self.input.skip_line();
        }
        self.measure_line();
        !self.input.rest().is_empty()
    }

    /// Skips to where the next token begins, and notes that place. False if there is none.
    fn find_next(&mut self, token: &mut Token) -> bool {
        self.skip_gaps();
        while self.line().is_empty() {
            token.follows_empty_line = token.starts_line;
            token.starts_line = true;
            let has_line = self.next_line();
            token.line = self.input.line;
            if !has_line {
                return false;
            }
            let line = self.line();
            let unquoted =
                line.trim_start_matches(|letter| letter == '>' || letter != '`' && is_gap(letter));
            let margin = line.len() - unquoted.len();
            let skipped = if is_code_fence(unquoted) { line.len() } else { margin };
            self.is_quoted = line[..margin].contains('>');
            self.skip(skipped);
            self.skip_gaps();
        }
        true
    }

    #[inline]
    fn skip_gaps(&mut self) {
        loop {
            let rest = self.line().trim_start_matches(is_gap);
            let rest = after_colour_code(rest).unwrap_or(rest);
            match self.line().len() - rest.len() {
                0 => return,
                bytes => self.skip(bytes),
            }
        }
    }

    fn read(&mut self, token: &mut Token) -> Result<Kind> {
        let line = self.line();
        if line.starts_with('{') {
            return self.read_comment(token);
        }
        let (kind, length) = if line.starts_with(';') || token.starts_line && line.starts_with('%')
        {
            if tags::holds_rules(line) {
                token.warning = Some(RULES_IN_COMMENT);
            }
            (line_comment(line, token.starts_line), line.len())
        } else if self.is_tag(line) {
            let (tag, length) = tags::read(line);
            (Kind::Tag(tag), length)
        } else if let Some(title) = self.title(token) {
            (Kind::Title(title.trim_end().into()), title.len())
        } else {
            let (word, rest) = words::take(line);
            (Kind::Word(word), line.len() - rest.len())
        };
        token.is_text = check_text(&line[..length]).is_ok();
        self.skip(length);
        Ok(kind)
    }

    /// Only among tags is every bracket one. Elsewhere it may begin a title, or be a slip.
    fn is_tag(&self, line: &str) -> bool {
        line.starts_with('[')
            && (self.part == Part::Tags || tags::opening(line).is_some() || tags::is_rules(line))
    }

    /// The line up to any tag, if that is a title.
    fn title(&self, token: &Token) -> Option<&str> {
        let is_in_game = self.part != Part::BetweenGames;
        let is_apart = if is_in_game { token.follows_empty_line } else { token.starts_line };
        if self.titles == Titles::Refused || !is_apart {
            return None;
        }
        let line = self.line();
        let text = &line[..tags::find(line).unwrap_or(line.len())];
        // Below a game that has no result, the line could also be the rest of that game.
        let could_be_play = match is_in_game {
            true => !is_prose(before_comment(text)) || holds_result(text),
            false => words::take_result(text).is_some(),
        };
        (!holds_move(text) && !could_be_play).then_some(text)
    }

    /// Braces nest, so that one left open cannot swallow moves up to the end of the next comment.
    fn read_comment(&mut self, token: &mut Token) -> Result<Kind> {
        self.skip(1);
        let could_be_json = !self.line().starts_with('\\');
        let mut comment = Comment { text: String::new(), depth: 1 };
        let mut starts_line = false;
        loop {
            let line = self.line();
            let length = comment.add_line(line, starts_line);
            token.is_text &= check_text(&line[..length]).is_ok();
            if tags::holds_rules(&line[..length]) {
                token.warning = Some(RULES_IN_COMMENT);
            }
            self.skip(length);
            if comment.text.len() > MAX_COMMENT_BYTES {
                return Err(limit("a comment", MAX_COMMENT_BYTES, "bytes"));
            }
            if comment.depth == 0 {
                break;
            }
            if !self.line().is_empty() || !self.next_line() {
                return Err(Fault::UnclosedComment.into());
            }
            if self.is_quoted {
                self.skip(self.line().len() - self.line().trim_start_matches(['>', ' ']).len());
            }
            comment.text.push('\n');
            starts_line = true;
        }
        // As a comment, the game would be skipped in silence.
        if could_be_json && is_json_game(&comment.text) {
            return Err(Fault::MixedFormats.into());
        }
        Ok(Kind::Comment(comment.text))
    }
}

const RULES_IN_COMMENT: &str = "a Rules tag stands in a comment, and begins no game";

struct Comment {
    text: String,
    /// The braces that are open.
    depth: usize,
}

impl Comment {
    /// Takes the line up to the comment's end, and gives the bytes taken. It stops at a tag that
    /// begins or ends the line, since there the next game has begun.
    fn add_line(&mut self, line: &str, starts_line: bool) -> usize {
        let mut rest = line;
        while self.depth > 0 && self.text.len() <= MAX_COMMENT_BYTES {
            let is_first = starts_line && rest.len() == line.len();
            if tags::after_plain(rest).is_some_and(|after| is_first || after.is_empty()) {
                break;
            }
            let Some((letter, is_escaped)) = take_char(&mut rest) else { break };
            match letter {
                '{' if !is_escaped => self.depth += 1,
                '}' if !is_escaped => self.depth -= 1,
                _ => {}
            }
            if self.depth > 0 {
                self.text.push(letter);
            }
        }
        line.len() - rest.len()
    }
}

/// Reads a comment from `;` or `%` to the end of the line. Either sign may also be a slip of the
/// finger, as in `c3-c4;1`, which would hide the moves that follow it.
fn line_comment(line: &str, starts_line: bool) -> Kind {
    let text = &line[1..];
    let is_set_apart = starts_line && text.starts_with(' ');
    let words = before_comment(text);
    let holds_play = holds_move(words)
        || holds_result(words)
        || !text.starts_with(' ') && words.contains(|letter: char| letter.is_ascii_digit());
    if holds_play && !is_prose(words) && !is_set_apart {
        return Kind::Refused(Fault::MovesInComment(line.into()).into());
    }
    Kind::Comment(text.trim().into())
}

fn before_comment(text: &str) -> &str {
    text.split_once('{').map_or(text, |(before, _)| before)
}

/// What follows the colour code with which `text` begins, as text from a terminal may.
#[inline]
fn after_colour_code(text: &str) -> Option<&str> {
    let code = text.strip_prefix("\x1b[")?;
    code.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';')
        .strip_prefix('m')
}
