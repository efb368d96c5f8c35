//! Options that several commands share.

use std::cell::OnceCell;
use std::path::Path;
use std::time::Duration;

use clap::Args;
use hexad::engine::Limits;
use hexad::{AnyGame, AnyRules};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::output::{notation, note};

pub const RULES_HELP: &str =
    "The game and its options, such as sixmaking, sixmaking:size=4 or hatszog:mode=advanced";

#[derive(Args)]
pub struct Start {
    /// Start from this position
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
    /// Seed the deal and any other chance [default: drawn, and reported]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Begin with some plies by lot, after which neither player is clearly ahead
    #[arg(long, conflicts_with = "position")]
    pub even: bool,
    /// Play these moves first; a pasted score sheet will do
    #[arg(long, value_name = "MOVE ...")]
    pub moves: Option<String>,
    #[arg(skip)]
    used_seed: OnceCell<u64>,
    #[arg(skip)]
    even_is_proven: OnceCell<bool>,
}

impl Start {
    /// The seed that was given, or else one that is drawn and reported on first use.
    pub fn seed(&self) -> u64 {
        *self.used_seed.get_or_init(|| {
            self.seed.unwrap_or_else(|| {
                // Small enough to type, and for any JSON reader to hold exactly.
                let seed = hexad::fresh_seed() % 1_000_000_000;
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
        self.position.is_none() && self.moves.is_none() && !self.even
    }

    pub fn game(&self, rules: &str) -> Result<AnyGame> {
        let rules: AnyRules = rules.parse()?;
        self.after_moves(match &self.position {
            Some(position) => AnyGame::from_position(rules, position)?,
            None if self.even => {
                let even = AnyGame::even(rules, self.seed(), &Limits::new())?;
                let basis = if even.is_proven { "proof" } else { "estimate" };
                note(format_args!(
                    "even start, by {basis}: {}",
                    notation(even.game.history()).join(" ")
                ));
                self.even_is_proven.get_or_init(|| even.is_proven);
                even.game
            }
            None => AnyGame::new(rules, if rules.is_dealt() { self.seed() } else { 0 }),
        })
    }

    pub fn after_moves(&self, mut game: AnyGame) -> Result<AnyGame> {
        let moves = self.moves.as_deref().unwrap_or_default();
        game.play_sheet(moves).map_err(|why| Failure::refused(format_args!("--moves: {why}")))?;
        Ok(game)
    }

    /// Adds what a script needs to repeat the start, and to trust it.
    pub fn describe(&self, object: &mut serde_json::Value) {
        object["seed"] = json!(self.used_seed());
        if let Some(is_proven) = self.even_is_proven.get() {
            object["even"] = json!(if *is_proven { "proof" } else { "estimate" });
        }
    }
}

/// A count of lines, or `all`.
pub fn lines(text: &str) -> std::result::Result<usize, &'static str> {
    let count = if text.eq_ignore_ascii_case("all") { Some(usize::MAX) } else { text.parse().ok() };
    count.filter(|&count| count > 0).ok_or("expected a number from 1, or all")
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
    // Whole, unlike a move's text, since a name's end matters most.
    format!("{:?}", path.to_string_lossy())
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
