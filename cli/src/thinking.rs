//! The options of `analyse` and `solve`: what the engine is asked, and when it stops.

use std::time::Duration;

use clap::Args;
use hexad::AnyGame;
use hexad::engine::{Limit, Limits};

use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::options::{at_least_one, lines, seconds};

#[derive(Args)]
pub struct Thinking {
    /// Give this many of the best moves, or all, each with its own line
    #[arg(long, value_name = "N", value_parser = lines)]
    lines: Option<usize>,
    /// Choose only among these moves
    #[arg(long, value_name = "MOVE ...")]
    only: Option<String>,
    /// Stop after this long [default without another limit: 1 to analyse, 60 to solve]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Look this many plies ahead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after this many positions
    #[arg(long, value_name = "N", value_parser = at_least_one())]
    nodes: Option<u64>,
    /// Think until the answer is certain, or until Ctrl-C
    #[arg(long, conflicts_with_all = ["seconds", "depth", "nodes"])]
    infinite: bool,
}

impl Thinking {
    pub fn asks_for_lines(&self) -> bool {
        self.lines.is_some() || self.only.is_some()
    }

    /// From here on, Ctrl-C cancels the work and leaves the command time to report it.
    pub fn limits(&self, game: &AnyGame) -> Result<Limits> {
        let mut limits = Limits::new().stop(&interrupt::catch()?);
        limits.time = self.seconds;
        limits.depth = self.depth;
        limits.nodes = self.nodes;
        limits.infinite = self.infinite;
        limits.lines = self.lines;
        if let Some(only) = &self.only {
            let words = only.split([' ', ',']).filter(|word| !word.is_empty());
            let moves: hexad::Result<Vec<_>> = words.map(|word| game.parse_move(word)).collect();
            limits = limits.moves(moves?);
        }
        Ok(limits)
    }

    /// Ctrl-C is the usual end of infinite thinking, and interrupts any other.
    pub fn check_end(&self, limit: Option<Limit>) -> Result {
        if limit == Some(Limit::Stop) && !self.infinite {
            return Err(Failure::Interrupted("stopped before the limit".into()));
        }
        Ok(())
    }
}
