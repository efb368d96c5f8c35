//! The `hexad` program.

mod analyse;
mod even;
mod failure;
mod go;
mod interrupt;
mod options;
mod output;
mod outside;
mod perft;
mod play;
mod player;
mod playouts;
mod reading;
mod records;
mod review;
mod series;
mod show;
mod solve;
mod statistics;
mod subject;
mod thinking;
mod ugi;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Output;

/// Six MaKING and Hatszög: play, analyse, solve and replay.
#[derive(Parser)]
#[command(name = "hexad", version, after_help = "Try: hexad play, or hexad show hatszog --seed 7")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal
    Play(play::Play),
    /// Draw a position
    Show(show::Show),
    /// Search for the best move
    #[command(alias = "analyze")]
    Analyse(analyse::Analyse),
    /// Prove a position's value for the mover, or tally it over many deals
    Solve(solve::Solve),
    /// Mark the mistakes in saved games, each with a better move
    Review(review::Review),
    /// Let two engines meet, swapping colours
    Match(series::Match),
    /// Check every game in a file of records
    Replay(records::Replay),
    /// Write a file of records as text or as JSON
    Convert(records::Convert),
    /// Count the move sequences of one length
    Perft(perft::Perft),
    /// Play uniformly random games
    Playouts(playouts::Playouts),
    /// Be an engine for a runner that speaks the Universal Game Interface
    Ugi(ugi::Ugi),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let out = &mut Output::new(json);
    let done = match command {
        Command::Play(command) => command.run(out),
        Command::Show(command) => command.run(out),
        Command::Analyse(command) => command.run(out),
        Command::Solve(command) => command.run(out),
        Command::Review(command) => command.run(out),
        Command::Ugi(command) => command.run(out),
        Command::Match(command) => command.run(out),
        Command::Replay(command) => command.run(out),
        Command::Convert(command) => command.run(out),
        Command::Perft(command) => command.run(out),
        Command::Playouts(command) => command.run(out),
    };
    let flushed = out.flush();
    done.and(flushed).map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
