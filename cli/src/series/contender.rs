//! A side in a match: one of our players, or an outside program.

use std::time::Duration;
use std::{fmt, str::FromStr};

use hexad::engine::{Engine, Stop};
use hexad::{AnyGame, AnyMove};

use crate::failure::Result;
use crate::outside::{Forfeit, Outside};
use crate::player::Who;

#[derive(Clone, PartialEq, Eq)]
pub enum Entry {
    Own(Who),
    /// With its command.
    Outside(String),
}

impl FromStr for Entry {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text.split_once(':') {
            Some((kind, command)) if kind.eq_ignore_ascii_case("ugi") => {
                Ok(Self::Outside(command.into()))
            }
            _ => text
                .parse()
                .map(Self::Own)
                .map_err(|_| "expected random, engine, engine:1 to engine:8, or ugi:COMMAND"),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(who) => who.fmt(f),
            Self::Outside(command) => write!(f, "ugi:{}", command.replace(char::is_control, " ")),
        }
    }
}

pub struct Contender {
    pub entry: Entry,
    /// A program that has forfeited is started anew.
    program: Option<Outside>,
    is_in_game: bool,
}

impl Contender {
    /// A command that cannot be run is refused here, before any game.
    pub fn new(entry: &Entry) -> Result<Self> {
        let program =
            if let Entry::Outside(command) = entry { Some(Outside::start(command)?) } else { None };
        Ok(Self { entry: entry.clone(), program, is_in_game: false })
    }

    pub fn begin_game(&mut self) {
        self.is_in_game = false;
    }

    pub fn choose(
        &mut self,
        game: &AnyGame,
        engine: &Engine,
        time: Duration,
        stop: &Stop,
        seed: u64,
    ) -> Result<std::result::Result<AnyMove, Forfeit>> {
        let command = match &self.entry {
            Entry::Own(who) => {
                return Ok(who
                    .choose(game, engine, time, stop, seed)?
                    .ok_or_else(|| "has no move".into()));
            }
            Entry::Outside(command) => command,
        };
        let mut program = self.program.take().map_or_else(|| Outside::start(command), Ok)?;
        let is_ready = std::mem::replace(&mut self.is_in_game, true);
        let ready = if is_ready { Ok(()) } else { program.begin_game(game.rules(), stop) };
        let chosen = ready.and_then(|()| program.choose(game, time, stop));
        self.program = chosen.is_ok().then_some(program);
        Ok(chosen)
    }
}
