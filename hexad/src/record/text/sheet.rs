//! One game of a text record, from its first word to its result.

use std::collections::BTreeMap;

use super::tokens::{Kind, Token};
use super::words::{Number, Word};
use crate::record::replay::{self, Stated};
use crate::record::{Fault, Record};
use crate::{Cause, Error, Location, Result};

pub(super) struct Sheet {
    record: Record,
    result_tag: Option<Stated>,
    closing: Option<Stated>,
    /// Of the last word.
    line: u64,
    /// A number whose move has not come yet.
    number: Option<Number>,
    /// By how many plies the numbers may be ahead of the game. The first number leaves only one.
    offsets: Vec<usize>,
    numbers: usize,
    has_bare_numbers: bool,
    /// The last move was written without its count, so what follows it could be that count.
    is_count_left_out: bool,
    /// The positions in the tags of a game that names no start, each with its line.
    pub(super) noted_positions: BTreeMap<String, u64>,
}

impl Sheet {
    pub(super) fn new(record: Record, result_tag: Option<Stated>, earlier_plies: usize) -> Self {
        // Where Black starts, some sheets open with 1... and others number Black's moves.
        let offsets = vec![record.game.starter() as usize, 0, earlier_plies];
        Self {
            record,
            result_tag,
            closing: None,
            line: 0,
            number: None,
            offsets,
            numbers: 0,
            has_bare_numbers: false,
            is_count_left_out: false,
            noted_positions: BTreeMap::new(),
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closing.is_some()
    }

    /// Whether the game would be cut off if it ended here. A saved one has both kinds of result.
    pub(super) fn is_cut_off(&self) -> bool {
        self.result_tag.is_some() && !self.is_closed()
    }

    #[inline]
    pub(super) fn add(&mut self, token: Token) -> Result<()> {
        let line = token.line;
        self.add_token(token).map_err(|why| why.at(self.locate(line)))
    }

    #[inline]
    fn add_token(&mut self, token: Token) -> Result<()> {
        token.check()?;
        if let Some(warning) = token.warning {
            self.record.warn(token.line, warning);
        }
        match token.kind {
            Kind::Comment(text) => self.record.add_comment(self.record.game.ply(), &text),
            Kind::Title(text) => Err(Fault::ProseAmongMoves(text).into()),
            Kind::Word(_) if self.is_closed() => Err(Fault::AfterResult.into()),
            Kind::Word(word) => {
                self.line = token.line;
                self.add_word(word)
            }
            Kind::Tag(_) | Kind::Refused(_) | Kind::End => Ok(()),
        }
    }

    #[inline]
    fn add_word(&mut self, word: Word) -> Result<()> {
        match word {
            Word::Number(number) => {
                if let Some(earlier) = self.number.replace(number) {
                    return Err(Fault::StrayNumber(earlier.to_string()).into());
                }
                if number.is_bare && !self.expects_bare_number() {
                    return Err(Fault::StrayNumber(number.to_string()).into());
                }
                self.numbers += 1;
                self.has_bare_numbers |= number.is_bare;
            }
            Word::Result(stated) => self.closing = Some(stated),
            Word::Move { text, mark } => {
                if !text.is_empty() {
                    self.play(&text)?;
                }
                if !mark.is_empty() {
                    let ply = self.record.game.ply();
                    replay::mark(&mut self.record, ply, &mark)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, text: &str) -> Result<()> {
        self.check_number()?;
        let played = match text.as_bytes()[0] {
            b'(' => return Err(Fault::Unsupported("variations in brackets").into()),
            b'$' => return Err(Fault::Unsupported("numbered marks such as $1").into()),
            _ => replay::play(&mut self.record.game, text)?,
        };
        // Only a move between two cells is longer than a cell's name.
        self.is_count_left_out =
            text.len() > 3 && !text.contains(':') && played.to_string().contains(':');
        Ok(())
    }

    /// Digits without a dot could also be a move's count, or what is left of a cell's name.
    fn expects_bare_number(&self) -> bool {
        let is_numbered = self.numbers > 0 || self.record.game.ply() == 0;
        self.has_bare_numbers || is_numbered && !self.is_count_left_out
    }

    /// Checks that the last number is that of the next move, or of the one after a forced pass.
    fn check_number(&mut self) -> Result<()> {
        let Some(number) = self.number.take() else { return Ok(()) };
        let game = &mut self.record.game;
        let next = game.ply();
        let offset_at = |ply: usize| {
            self.offsets.iter().copied().find(|offset| {
                let expected = number_of(ply + offset);
                expected.is_blacks == number.is_blacks
                    && (number.value.is_none() || number.value == expected.value)
            })
        };
        let offset =
            offset_at(next).or_else(|| offset_at(next + 1).filter(|_| game.pass_if_forced()));
        let Some(offset) = offset else {
            let expected = number_of(next + self.offsets[0]).to_string();
            return Err(Fault::WrongNumber { written: number.to_string(), expected }.into());
        };
        self.offsets.clear();
        self.offsets.push(offset);
        Ok(())
    }

    fn locate(&self, line: u64) -> Location {
        replay::locate(&self.record.game, self.offsets[0], line)
    }

    /// The record, or else the error with the moves that are certain. `read` tells how the words went.
    pub(super) fn finish(mut self, read: Result<()>) -> Result<Record> {
        match read.and_then(|()| self.end().map_err(|why| why.at(self.locate(self.line)))) {
            Ok(()) => {
                self.warn_of_other_starts();
                Ok(self.record.take_declared_by())
            }
            Err(error) => {
                if self.is_count_left_out && could_hide_a_count(&error) {
                    self.record.undo();
                }
                Err(error.after(self.record))
            }
        }
    }

    /// A noted position could be meant as the start, unless the game passes through it.
    fn warn_of_other_starts(&mut self) {
        if self.noted_positions.is_empty() {
            return;
        }
        for position in (0..).map_while(|ply| self.record.game.position_at(ply)) {
            self.noted_positions.remove(&position);
        }
        for &line in self.noted_positions.values() {
            let doubt = "this position was kept as a note: to start there, name its tag Start";
            self.record.warn(line, doubt);
        }
    }

    fn end(&mut self) -> Result<()> {
        if self.is_cut_off() {
            return Err(Fault::NoClosingResult.into());
        }
        if let Some(number) = self.number.filter(|number| number.is_bare) {
            return Err(Fault::StrayNumber(number.to_string()).into());
        }
        if self.has_bare_numbers && self.numbers == 1 && self.record.game.ply() > 2 {
            return Err(Fault::StrayNumber("1".into()).into());
        }
        self.check_number()?;
        let Some(closing) = self.closing else { return Ok(()) };
        let is_declared = self.record.tag(crate::record::DECLARED_BY).is_some();
        let game = &mut self.record.game;
        match self.result_tag.filter(|&tag| tag != Stated::Running) {
            Some(tag) if tag != closing && game.outcome().is_none() => {
                Err(Fault::TwoResults { tag: tag.token(), closing: closing.token() }.into())
            }
            Some(tag) => tag.apply(game).and_then(|()| closing.apply(game)),
            None if is_declared => closing.apply(game),
            None => closing.apply_after_passes(game),
        }
    }
}

/// The number before the move at the index `ply` of a score sheet.
fn number_of(ply: usize) -> Number {
    Number { value: u32::try_from(ply / 2 + 1).ok(), is_blacks: ply % 2 == 1, is_bare: false }
}

/// Whether the fault may be a move's count that was cut off, or came apart from it.
fn could_hide_a_count(error: &Error) -> bool {
    matches!(
        error.cause(),
        Cause::Record(Fault::NoClosingResult | Fault::StrayNumber(_) | Fault::MovesInComment(_))
    )
}
