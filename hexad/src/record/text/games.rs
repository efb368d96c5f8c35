//! The last step of reading: which game each token belongs to.

use std::io::BufRead;
use std::mem;

use super::head::{Assumed, Head};
use super::sheet::Sheet;
use super::tokens::{Kind, Titles, Token, Tokens};
use super::words::Word;
use crate::Result;
use crate::record::input::Input;
use crate::record::shapes::holds_move;
use crate::record::{Fault, Record};

/// How far the tokens have come in a game, whether or not that game was refused.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Tags { has_rules: bool },
    Moves,
    Closed,
}

pub(in crate::record) struct TextGames<R> {
    tokens: Tokens<R>,
    next: Option<Token>,
    assumed: Option<Assumed>,
    stage: Stage,
    /// What has come since the last word, and may belong to the next game.
    head: Head,
    was_refused: bool,
    /// Of the game that was read last.
    pub(in crate::record) first_line: u64,
}

impl<R: BufRead> TextGames<R> {
    pub(in crate::record) fn new(
        input: Input<R>,
        assumed: Option<Assumed>,
        titles: Titles,
    ) -> Self {
        Self {
            tokens: Tokens::new(input, titles),
            next: None,
            assumed,
            stage: Stage::Closed,
            head: Head::default(),
            was_refused: false,
            first_line: 1,
        }
    }

    pub(in crate::record) fn input(&mut self) -> &mut Input<R> {
        &mut self.tokens.input
    }

    pub(in crate::record) fn next(&mut self) -> Option<Result<Record>> {
        // This waits until now, so that an endless game is still reported.
        if self.was_refused {
            self.skip_refused_game();
        }
        if self.head.tokens.is_empty() && matches!(self.peek().kind, Kind::End) {
            return None;
        }
        let read = self.read_game();
        self.was_refused = read.is_err();
        Some(read)
    }

    fn peek(&mut self) -> &Token {
        self.next.get_or_insert_with(|| self.tokens.next())
    }

    fn take(&mut self) -> Token {
        let token = self.next.take().unwrap_or_else(|| self.tokens.next());
        self.stage = match (&token.kind, self.stage) {
            (Kind::Tag(tag), Stage::Tags { has_rules }) => {
                Stage::Tags { has_rules: has_rules || tag.is_rules() }
            }
            (Kind::Tag(tag), _) => Stage::Tags { has_rules: tag.is_rules() },
            // A stray word does not cut a block of tags in two, which would part a game from its start.
            (Kind::Word(Word::Move { text, .. }), Stage::Tags { .. }) if !holds_move(text) => {
                self.stage
            }
            (Kind::Word(Word::Result(_)), _) => Stage::Closed,
            (Kind::Word(_), _) => Stage::Moves,
            _ => self.stage,
        };
        token
    }

    fn read_game(&mut self) -> Result<Record> {
        self.read_head()?;
        let first = self.take();
        self.first_line = self.head.tokens.first().unwrap_or(&first).line;
        let mut sheet = mem::take(&mut self.head).begin(&first, self.assumed.as_ref())?;
        let read = sheet.add(first).and_then(|()| self.read_moves(&mut sheet));
        sheet.finish(read)
    }

    fn read_head(&mut self) -> Result<()> {
        while matches!(self.peek().kind, Kind::Tag(_) | Kind::Comment(_) | Kind::Title(_)) {
            if let Some(next) = &self.next
                && next.tag().is_some_and(|tag| tag.is_rules())
                && let Some(line) = self.head.drop_unfinished_game(next)
            {
                return Err(Fault::NoMoves.on_line(line));
            }
            let token = self.take();
            self.head.push(token)?;
        }
        Ok(())
    }

    fn read_moves(&mut self, sheet: &mut Sheet) -> Result<()> {
        loop {
            let is_below_result = sheet.is_closed() && self.peek().starts_line;
            let is_held = !self.head.tokens.is_empty();
            let next = self.peek();
            match next.kind {
                Kind::Title(_) | Kind::Comment(_) if next.starts_line || is_held => {
                    let token = self.take();
                    self.head.push(token)?;
                }
                Kind::Tag(_) | Kind::End => return self.share_comments(sheet),
                _ if is_below_result => return self.share_comments(sheet),
                _ => {
                    let token = self.take();
                    for held in mem::take(&mut self.head).tokens {
                        sheet.add(held)?;
                    }
                    sheet.add(token)?;
                }
            }
        }
    }

    /// Gives a game the comments that stand just below it, and leaves the rest to the next game.
    fn share_comments(&mut self, sheet: &mut Sheet) -> Result<()> {
        if self.head.tokens.is_empty() {
            return Ok(());
        }
        let mut held = mem::take(&mut self.head).tokens;
        let next = self.peek();
        // A game that was cut off stopped in the middle of its own text.
        let takes_all = matches!(next.kind, Kind::End) || sheet.is_cut_off();
        let is_own = |token: &Token| {
            matches!(token.kind, Kind::Comment(_)) && (takes_all || !token.follows_empty_line)
        };
        let mut own = held.iter().take_while(|token| is_own(token)).count();

        let has_gap_below = |index: usize| {
            next.follows_empty_line || held[index + 1..].iter().any(|it| it.follows_empty_line)
        };
        let touches_both = own == held.len() && !has_gap_below(0);
        if touches_both && !takes_all {
            own = 0;
        }
        let is_comment = held.get(own).is_some_and(|it| matches!(it.kind, Kind::Comment(_)));
        if is_comment && (touches_both || has_gap_below(own)) {
            held[own].warning =
                Some("this comment stands between two games, and went to the second");
        }
        for token in held.split_off(own) {
            self.head.push(token)?;
        }
        held.into_iter().try_for_each(|token| sheet.add(token))
    }

    fn skip_refused_game(&mut self) {
        while !self.is_at_next_game() {
            let token = self.take();
            let is_for_next_game = match token.kind {
                Kind::Title(_) => true,
                Kind::Comment(_) => {
                    let is_apart = token.follows_empty_line || !self.head.tokens.is_empty();
                    is_apart && self.stage == Stage::Closed
                }
                _ => false,
            };
            if !is_for_next_game || self.head.push(token).is_err() {
                self.head = Head::default();
            }
        }
        if matches!(self.peek().kind, Kind::End) {
            self.head = Head::default();
        }
        self.stage = Stage::Closed;
    }

    fn is_at_next_game(&mut self) -> bool {
        let stage = self.stage;
        let needs_no_tags = self.assumed.is_some();
        let next = self.peek();
        match (&next.kind, stage) {
            (Kind::Tag(tag), Stage::Tags { has_rules }) => {
                next.follows_empty_line || has_rules && tag.is_rules()
            }
            (Kind::Tag(_) | Kind::End, _) => true,
            (Kind::Word(_), Stage::Closed) => needs_no_tags && next.starts_line,
            _ => false,
        }
    }
}
