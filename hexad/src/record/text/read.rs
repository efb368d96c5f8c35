//! Splits text into games. A tag that follows moves begins the next one.

use std::collections::VecDeque;
use std::io::{self, Read};

use boardcore::notation::quote;

use super::assemble::{Fault, Parsed};
use super::input::{Input, Line, decode};
use super::text_game::{Draft, Tag};
use super::text_tokens::{
    OpenComment, is_blank, looks_like_moves, tag_opening, take_tag, take_word,
};
use super::{MAX_GAME_BYTES, limit, malformed};

pub(super) struct TextGames<R> {
    pub(super) input: Input<R>,
    bytes: Vec<u8>,
    /// The line being read, and how far. A line may hold many games.
    text: String,
    offset: usize,
    is_skipping_line: bool,
    splitter: Splitter,
}

impl<R: Read> TextGames<R> {
    pub(super) fn new(input: Input<R>) -> Self {
        let (bytes, text, splitter) = (Vec::new(), String::new(), Splitter::default());
        Self { input, bytes, text, offset: 0, is_skipping_line: false, splitter }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Parsed>> {
        while self.splitter.finished.is_empty() {
            if self.offset < self.text.len() {
                let mut rest = &self.text[self.offset..];
                self.splitter.read(&mut rest);
                self.offset = self.text.len() - rest.len();
            } else if !self.next_line()? {
                self.splitter.end_input();
                break;
            }
        }
        Ok(self.splitter.finished.pop_front())
    }

    fn next_line(&mut self) -> io::Result<bool> {
        self.splitter.line = self.input.line;
        let found = self.input.read_line(&mut self.bytes)?;
        let was_skipping = std::mem::replace(&mut self.is_skipping_line, found == Line::Cut);
        self.text.clear();
        self.offset = 0;
        match found {
            Line::End => return Ok(false),
            _ if was_skipping => {}
            Line::Cut => self.splitter.abandon_game(),
            Line::Whole => {
                self.text.push_str(&decode(&self.bytes));
                self.splitter.begin_line(&self.text);
            }
        }
        Ok(true)
    }
}

#[derive(Default)]
struct Splitter {
    line: u64,
    /// The game being read.
    game: Option<Draft>,
    /// Titles and comments that stand outside any game so far: the next game takes them.
    preamble: Draft,
    /// The first title among them, and its line.
    title: Option<(String, u64)>,
    comment: Option<OpenComment>,
    /// The line began after a game's result, or before any game.
    is_outside: bool,
    finished: VecDeque<Parsed>,
}

impl Splitter {
    fn begin_line(&mut self, text: &str) {
        let visible = text.trim_start_matches(is_blank);
        if self.comment.is_some() && tag_opening(visible).is_some() {
            self.drop_open_comment();
        }
        match (&mut self.comment, &mut self.game) {
            (Some(comment), _) if text.is_empty() => _ = comment.take(&mut ""),
            (Some(_), _) => {}
            (None, game) => {
                self.is_outside = game.as_ref().is_none_or(Draft::is_closed);
                if let Some(game) = game
                    && visible.is_empty()
                {
                    game.end_block();
                }
            }
        }
    }

    /// Where comments and faults go.
    fn current(&mut self) -> &mut Draft {
        match &mut self.game {
            Some(game) if !self.is_outside => game,
            _ => &mut self.preamble,
        }
    }

    /// Reads on in the line, until it ends or a game does.
    fn read(&mut self, rest: &mut &str) {
        let line = self.line;
        while !rest.is_empty() && self.finished.is_empty() {
            if let Some(mut comment) = self.comment.take() {
                match comment.take(rest) {
                    true if comment.is_json_game() => self.refuse_json(comment.line),
                    true => self.current().add_comment(comment.text, comment.line),
                    false => self.comment = Some(comment),
                }
                continue;
            }
            *rest = rest.trim_start_matches(is_blank);
            match rest.as_bytes().first() {
                None => {}
                Some(b'{') => {
                    *rest = &rest[1..];
                    let comment = self.comment.insert(OpenComment::new(line));
                    if rest.is_empty() {
                        comment.take(rest);
                    }
                }
                Some(b';') => {
                    self.current().add_comment(std::mem::take(rest)[1..].trim().into(), line)
                }
                Some(b'[') if self.game.is_some() || tag_opening(rest).is_some() => {
                    self.read_tag(rest)
                }
                Some(_) if self.is_outside && !looks_like_moves(rest) => {
                    let title = std::mem::take(rest).trim_end();
                    self.title.get_or_insert_with(|| (quote(title), line));
                    self.preamble.add_comment(title.into(), line);
                }
                Some(_) => {
                    if self.is_outside {
                        self.begin_game();
                    }
                    self.current().add_word(take_word(rest), line);
                }
            }
        }
    }

    /// As a comment, a game in JSON would be skipped in silence.
    fn refuse_json(&mut self, line: u64) {
        self.finished.extend(self.game.take().map(Draft::finish));
        let cause = "this game is in JSON, but the file is in text: convert it first";
        self.finished.push_back(Err(Fault::on(line)(malformed(cause))));
        self.is_outside = true;
    }

    fn read_tag(&mut self, rest: &mut &str) {
        let line = self.line;
        let has_moves = self.game.as_ref().is_some_and(Draft::has_moves);
        // Brackets that do not begin as a tag does are a fault in this game, not the next one.
        if self.is_outside || has_moves && tag_opening(rest).is_some() {
            self.begin_game();
        }
        match take_tag(rest) {
            Ok((name, value)) => {
                let ended = self.current().add_tag(Tag { name, value, line });
                self.finished.extend(ended);
            }
            Err(error) => {
                self.current().fail(Fault::on(line)(error));
                *rest = "";
            }
        }
    }

    fn begin_game(&mut self) {
        let mut next = std::mem::take(&mut self.preamble);
        next.first_line = self.line;
        self.finished.extend(self.game.replace(next).map(Draft::finish));
        (self.is_outside, self.title) = (false, None);
    }

    fn drop_open_comment(&mut self) {
        if let Some(comment) = self.comment.take() {
            if self.is_outside {
                self.begin_game();
            }
            self.current().fail_among_moves(Fault::on(comment.line)(malformed(
                "a comment's { is never closed",
            )));
        }
    }

    /// Refuses an overlong line at once, before the rest of it is read.
    fn abandon_game(&mut self) {
        if self.game.as_ref().is_none_or(Draft::is_closed) {
            self.begin_game();
        }
        (self.game, self.comment) = (None, None);
        self.finished.push_back(Err(Fault::on(self.line)(limit(
            "the line",
            MAX_GAME_BYTES,
            "bytes",
        ))));
    }

    fn end_input(&mut self) {
        self.drop_open_comment();
        let (trailing, title) = (std::mem::take(&mut self.preamble), self.title.take());
        match (self.game.take(), title) {
            (Some(mut game), None) => {
                game.adopt(trailing);
                self.finished.push_back(game.finish());
            }
            (game, title) => {
                self.finished.extend(game.map(Draft::finish));
                self.finished.extend(title.map(|(title, line)| {
                    let hint = "a game begins with a tag such as [Rules \"sixmaking\"]";
                    Err(Fault::on(line)(malformed(format_args!(
                        "{title} belongs to no game: {hint}"
                    ))))
                }));
            }
        }
    }
}
