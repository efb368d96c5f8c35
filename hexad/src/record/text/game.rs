//! One game of a text record, from its first move to its result.

use boardcore::notation::quote;

use super::words::Word;
use crate::record::assemble::{self, PASS_SUPPLIED, Stated};
use crate::record::findings::{Findings, Parsed};
use crate::record::input::Place;
use crate::record::{Record, malformed};
use crate::{Error, Location, Player, Result};

pub(super) struct Game {
    record: Record,
    result_tag: Option<(Stated, Place)>,
    closing: Option<Stated>,
    /// Of the last word.
    place: Place,
    /// The ply that the last number gave the next move, where `1.` is 0 and `1...` is 1.
    numbered: Option<isize>,
    /// How many plies the numbers are ahead of the game, once one has been seen.
    shift: Option<isize>,
}

impl Game {
    pub(super) fn new(record: Record, result_tag: Option<(Stated, Place)>, place: Place) -> Self {
        Self { record, result_tag, closing: None, place, numbered: None, shift: None }
    }

    pub(super) fn add_comment(&mut self, text: &str, place: Place) -> Result<()> {
        self.record.add_comment(self.record.game.ply(), text).map_err(|why| why.on_line(place.line))
    }

    #[inline]
    pub(super) fn add_word(
        &mut self,
        word: Word<'_>,
        place: Place,
        findings: &mut Findings,
    ) -> Result<()> {
        self.place = place;
        match word {
            Word::Number { number, is_blacks } => {
                let whites = number.map(|number| 2 * number as isize - 2).or(self.numbered);
                self.numbered = whites.map(|ply| ply | isize::from(is_blacks));
            }
            Word::Result(stated) => self.closing = Some(stated),
            Word::Move { text, mark } => {
                if !text.is_empty() {
                    self.play(&text, findings)?;
                }
                let ply = self.record.game.ply();
                if !mark.is_empty() {
                    assemble::mark(&mut self.record, ply, mark)
                        .map_err(|why| why.at(self.locate(ply.saturating_sub(1))))?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, text: &str, findings: &mut Findings) -> Result<()> {
        let unsupported = |what| Err(malformed(format_args!("{what} are not supported")));
        let played = match text.as_bytes()[0] {
            b'(' => unsupported("variations in brackets"),
            b'$' => unsupported("numbered marks such as $1"),
            _ => assemble::play(&mut self.record.game, text),
        };
        let plies = self.record.game.ply();
        if played.map_err(|why| why.at(self.locate(plies)))? {
            findings.warn_at(self.place.offset, self.locate(plies - 2), PASS_SUPPLIED);
        }
        if let Some(numbered) = self.numbered.take() {
            self.check_number(numbered, plies - 1, text, findings);
        }
        Ok(())
    }

    /// Warns once for each slip, and not again for the numbers that follow from it.
    #[inline]
    fn check_number(&mut self, numbered: isize, ply: usize, text: &str, findings: &mut Findings) {
        let shift = numbered - ply as isize;
        // Where Black starts, some sheets open with 1... and others number Black's moves.
        let is_usual = shift == 0 || shift == 1 && self.record.game.starter() == Player::Black;
        if self.shift.map_or(!is_usual, |earlier| earlier != shift) {
            let number =
                format!("{}{}", numbered.div_euclid(2) + 1, [".", "..."][numbered as usize & 1]);
            let cause =
                format!("{} is numbered {number} here: is a move missing or extra?", quote(text));
            findings.warn_at(self.place.offset, self.locate(ply), cause);
        }
        self.shift = Some(shift);
    }

    pub(super) fn into_record(self) -> Record {
        self.record
    }

    fn locate(&self, ply: usize) -> Location {
        assemble::locate(&self.record.game, ply, self.shift, self.place.line)
    }

    /// The error for a line of prose among the moves.
    pub(super) fn refuse_prose(&self, text: &str, place: Place) -> Error {
        let cause = format!("{} is no move: a comment goes in braces", quote(text));
        malformed(cause).at(Location { line: place.line, ..self.locate(self.record.game.ply()) })
    }

    pub(super) fn finish(mut self, findings: &mut Findings) -> Parsed {
        let (game, line) = (&mut self.record.game, self.place.line);
        let tag = self.result_tag.filter(|&(tag, _)| tag != Stated::Running);
        match (tag, self.closing) {
            (Some((tag, place)), None) if game.outcome().is_none() => {
                let result = tag.token();
                let cause = format!(
                    "the Result tag says {result}, but the game is unfinished and its moves do not end with {result}: is the file cut off?"
                );
                return Err(malformed(cause).on_line(place.line));
            }
            (Some((tag, _)), Some(closing)) if tag != closing && game.outcome().is_none() => {
                let (tag, closing) = (tag.token(), closing.token());
                let cause = format!("the Result tag says {tag}, but the moves end with {closing}");
                return Err(malformed(cause).on_line(line));
            }
            (_, None) => findings
                .warn(self.place, "the moves do not end with a result or *: is the game cut off?"),
            // A result that the tag confirms is meant.
            (None, Some(closing)) => {
                closing.doubt(game).into_iter().for_each(|doubt| findings.warn(self.place, doubt));
            }
            (Some(_), Some(_)) => {}
        }
        for (stated, place) in
            tag.into_iter().chain(self.closing.map(|closing| (closing, self.place)))
        {
            stated.apply(game).map_err(|why| why.on_line(place.line))?;
        }
        Ok(self.record.take_declared_by())
    }
}
