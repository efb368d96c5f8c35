//! Tunes an evaluation by self-play: `play` with the current weights, `fit` new ones, rebuild.

mod fit;
mod selfplay;

use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use hexad_engine::internal::Features;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    game: GameName,
    #[command(subcommand)]
    step: Step,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Sixmaking,
    Hatszog,
}

#[derive(Subcommand)]
enum Step {
    /// Prints positions from self-play, each after the mover's expected result
    Play {
        #[arg(long)]
        games: u64,
        /// For each move
        #[arg(long, default_value_t = 3000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fits a network to files that `play` printed
    Fit {
        samples: Vec<PathBuf>,
        #[arg(long)]
        out: PathBuf,
        #[arg(long, default_value_t = 8)]
        epochs: u32,
    },
}

fn run<P: Features>(step: Step) -> Result<(), Box<dyn Error>> {
    match step {
        Step::Play { games, nodes, seed } => Ok(selfplay::print_samples::<P>(games, nodes, seed)?),
        Step::Fit { samples, out, epochs } => {
            Ok(std::fs::write(out, fit::fit::<P>(&samples, epochs)?)?)
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { game, step } = Arguments::parse();
    match game {
        GameName::Sixmaking => run::<sixmaking::Position>(step),
        GameName::Hatszog => run::<hatszog::Position>(step),
    }
}
