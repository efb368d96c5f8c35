//! Options that several commands share.

use std::cell::OnceCell;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Duration;

use clap::Args;
use hexad::boardcore::notation::quote;
use hexad::{AnyGame, AnyRules};

use crate::failure::{Failure, Result};
use crate::output::note;

pub const RULES_HELP: &str =
    "The game and its options, such as sixmaking, sixmaking:size=4 or hatszog:mode=advanced";

#[derive(Args)]
pub struct Start {
    /// Start from this position
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
    /// Seed the deal and any other chance [default: drawn, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play these moves first
    #[arg(long, value_name = "MOVE ...")]
    pub moves: Option<String>,
    #[arg(skip)]
    used_seed: OnceCell<u64>,
}

impl Start {
    /// The seed that was given, or else one that is drawn and reported on first use.
    pub fn seed(&self) -> u64 {
        *self.used_seed.get_or_init(|| {
            self.seed.unwrap_or_else(|| {
                // Small enough to type, and for any JSON reader to hold exactly.
                let seed = RandomState::new().hash_one(()) % 1_000_000_000;
                note(format_args!("seed {seed}"));
                seed
            })
        })
    }

    /// The seed, if anything has depended on it.
    pub fn used_seed(&self) -> Option<u64> {
        self.used_seed.get().copied()
    }

    /// Whether each game of a series gets a deal of its own.
    pub fn deals_afresh(&self, rules: AnyRules) -> bool {
        rules.is_dealt() && self.is_usual()
    }

    pub fn is_usual(&self) -> bool {
        self.position.is_none() && self.moves.is_none()
    }

    pub fn game(&self, rules: &str) -> Result<AnyGame> {
        let rules: AnyRules = rules.parse()?;
        let mut game = match &self.position {
            Some(position) => AnyGame::from_position(rules, position)?,
            None => AnyGame::new(rules, if rules.is_dealt() { self.seed() } else { 0 }),
        };
        for (ply, text) in (1..).zip(self.moves.iter().flat_map(|moves| moves.split_whitespace())) {
            game.play_text(text)
                .map_err(|why| Failure::refused(format_args!("ply {ply}: {why}")))?;
        }
        Ok(game)
    }
}

#[derive(Args)]
pub struct Threads {
    /// Work on this many threads
    #[arg(long = "threads", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    count: u16,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.count.into()
    }
}

pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 0.5")
}

pub fn at_least_one() -> impl clap::builder::TypedValueParser<Value = u64> {
    clap::value_parser!(u64).range(1..)
}

pub fn quoted(path: &Path) -> String {
    quote(&path.to_string_lossy())
}

/// Whether saving to `path` would destroy something.
pub fn holds_data(path: &Path) -> bool {
    // A save to an open file, such as `/dev/stdout`, only adds to it.
    let is_open = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    !is_open && path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub fn refuse_overwrite(path: &Path) -> Failure {
    Failure::refused(format_args!("{} exists: choose another name, or pass --force", quoted(path)))
}
