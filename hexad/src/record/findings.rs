//! What a reader has found and not yet handed over: games, errors and warnings.

use std::collections::VecDeque;
use std::fmt::Display;

use super::input::{Input, Place};
use super::{MAX_WARNINGS, Record};
use crate::{Error, Location, Warning};

/// A game or the reason that it is refused. Locations lack their file and game.
pub(super) type Parsed = Result<Record, Error>;

#[derive(Default)]
pub(super) struct Findings {
    pub(super) games: VecDeque<Parsed>,
    /// Each with its offset. They go to the game that is found to hold that text.
    warnings: Vec<(u64, Warning)>,
}

impl Findings {
    #[cold]
    pub(super) fn warn(&mut self, place: Place, cause: impl Display) {
        self.warn_at(place.offset, Location::of_line(place.line), cause);
    }

    #[cold]
    pub(super) fn warn_at(&mut self, offset: u64, location: Location, cause: impl Display) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push((offset, Warning { location, cause: cause.to_string() }));
        }
    }

    #[inline]
    pub(super) fn take_doubts<R>(&mut self, input: &mut Input<R>) {
        while let Some((place, doubt)) = input.take_doubt() {
            let is_said = |(_, it): &(_, Warning)| {
                it.location.line == place.line && it.cause == doubt.to_string()
            };
            if !self.warnings.iter().any(is_said) {
                self.warn(place, doubt);
            }
        }
    }

    /// Adds a game whose text ends before the offset `end`.
    pub(super) fn add(&mut self, mut parsed: Parsed, end: u64) {
        let own = self.warnings.extract_if(.., |(offset, _)| *offset < end);
        let mut own: Vec<_> = own.map(|(_, warning)| warning).collect();
        if let Ok(record) = &mut parsed {
            own.sort_by_key(|warning| warning.location.line);
            record.warnings = own;
        }
        self.games.push_back(parsed);
    }

    /// Drops the warnings about the text of a game that was refused.
    pub(super) fn forget_before(&mut self, end: u64) {
        self.warnings.retain(|&(offset, _)| offset >= end);
    }
}
