//! Measures hexad beside its yardsticks, and prints the table of `docs/performance.md`.

mod baseline;
mod chess;
mod engine;
mod outside;
mod rules;
mod solver;
mod table;

use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// Only these parts
    parts: Vec<Part>,
    /// A Python with the packages of bench/requirements.txt
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// A commit whose solver is the yardstick for ours
    #[arg(long, value_name = "COMMIT")]
    against: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Rules,
    Threads,
    Records,
    C,
    Python,
    Js,
    Growth,
    Engine,
    Solver,
    Strength,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { parts, python, against } = Arguments::parse();
    table::print_heading();
    for part in
        Part::value_variants().iter().filter(|part| parts.is_empty() || parts.contains(part))
    {
        match part {
            Part::Rules => rules::beside_chess(),
            Part::Threads => rules::on_two_threads(),
            Part::Records => rules::reading_records(),
            Part::C => outside::through_c()?,
            Part::Python => outside::from_python(&python, "peers.py")?,
            Part::Js => outside::from_node()?,
            Part::Growth => outside::from_python(&python, "growth.py")?,
            Part::Engine => engine::depth_and_time(),
            Part::Solver => {
                solver::deals(against.as_deref())?;
                solver::even_starts()?;
            }
            Part::Strength => engine::against_the_baseline(),
        }
    }
    Ok(())
}
