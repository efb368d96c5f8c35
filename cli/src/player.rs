use std::time::Duration;
use std::{fmt, str::FromStr};

use hexad::boardcore::hash_words;
use hexad::engine::{Engine, Level, Limits, Stop};
use hexad::{AnyGame, AnyMove, Rng};

/// Who plays a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Human,
    Random,
    /// Without a level it thinks for a set time.
    Engine(Option<Level>),
}

impl Who {
    /// The move of a player that is no human. An engine without a level thinks for `time`.
    pub fn choose(
        self,
        game: &AnyGame,
        engine: &Engine,
        time: Duration,
        stop: &Stop,
        seed: u64,
    ) -> hexad::Result<Option<AnyMove>> {
        let seed = hash_words([seed, game.ply() as u64]);
        let limits = match self {
            Self::Human => return Ok(None),
            Self::Random => return Ok(game.random_move(&mut Rng::new(seed))),
            Self::Engine(Some(level)) => Limits::new().level(level, seed),
            Self::Engine(None) => Limits::new().time(time),
        };
        Ok(Some(game.search(engine, &limits.stop(stop))?.best))
    }
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = |text: &str| Level::new(text.strip_prefix("engine:")?.parse().ok()?);
        match text.to_ascii_lowercase().as_str() {
            "human" => Ok(Self::Human),
            "random" => Ok(Self::Random),
            "engine" => Ok(Self::Engine(None)),
            other => level(other)
                .map(|level| Self::Engine(Some(level)))
                .ok_or("expected human, random, engine, or engine:1 to engine:8"),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Random => f.write_str("random"),
            Self::Engine(None) => f.write_str("engine"),
            Self::Engine(Some(level)) => write!(f, "engine:{}", level.number()),
        }
    }
}

/// The usual engine. Unlike `Engine::new`, it fails politely without memory.
pub fn engine() -> crate::failure::Result<Engine> {
    Ok(Engine::with(Engine::DEFAULT_THREADS, Engine::DEFAULT_MEBIBYTES)?)
}
