//! Tunes a network by self-play: `play` with the current weights, `fit` new ones, rebuild.

mod fit;
mod games;
mod proofs;
mod selfplay;

use std::error::Error;
use std::io;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use hexad_engine::internal::{Features, training};

use crate::fit::ReadSample;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    network: NetworkName,
    #[command(subcommand)]
    step: Step,
}

#[derive(Clone, Copy, ValueEnum)]
enum NetworkName {
    Sixmaking,
    Hatszog,
    HatszogSolver,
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

/// What differs between the networks.
struct Subject {
    features: usize,
    print_samples: fn(u64, u64, u64) -> io::Result<()>,
    read_sample: ReadSample,
}

impl Subject {
    const SOLVER: Self = Self {
        features: training::FEATURES,
        print_samples: proofs::print_samples,
        read_sample: proofs::read_sample,
    };

    fn evaluation<P: Features>() -> Self {
        Self {
            features: P::FEATURES,
            print_samples: selfplay::print_samples::<P>,
            read_sample: selfplay::read_sample::<P>,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { network, step } = Arguments::parse();
    let subject = match network {
        NetworkName::Sixmaking => Subject::evaluation::<sixmaking::Position>(),
        NetworkName::Hatszog => Subject::evaluation::<hatszog::Position>(),
        NetworkName::HatszogSolver => Subject::SOLVER,
    };
    match step {
        Step::Play { games, nodes, seed } => (subject.print_samples)(games, nodes, seed)?,
        Step::Fit { samples, out, epochs } => {
            let weights = fit::fit(subject.features, subject.read_sample, &samples, epochs)?;
            std::fs::write(out, weights)?;
        }
    }
    Ok(())
}
