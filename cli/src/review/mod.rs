//! `hexad review`.

mod chart;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use hexad::engine::{Engine, Limits};
use hexad::record::Format;
use hexad::{AnyGame, AnyMove, Player};

use crate::failure::Result;
use crate::options::{Threads, at_least_one, seconds};
use crate::output::{Output, note, progress_bar};
use crate::reading::Reading;
use crate::records::for_each_game;

type Verdict = hexad::engine::Verdict<AnyMove>;

#[derive(Args)]
pub struct Review {
    /// Text or JSON records, or - for standard input
    file: PathBuf,
    /// The time for each move [default: 1, without --nodes]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// The positions for each, which on one thread makes a review reproducible
    #[arg(long, value_name = "N", value_parser = at_least_one())]
    nodes: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

impl Review {
    pub fn run(self, out: &mut Output) -> Result {
        let mut limits = Limits::new();
        limits.time = self.seconds;
        limits.nodes = self.nodes;
        let engine = Engine::with(self.threads.count(), 64)?;
        let format = if out.is_json { Format::Json } else { Format::Text };
        let mut gap = "";
        let read = for_each_game(&self.file, &self.reading, out, |number, mut record, out| {
            let bar =
                progress_bar(record.game().ply() as u64).with_message(format!("game {number}"));
            let verdicts = record.game().review(&engine, &limits, |_| bar.inc(1))?;
            bar.finish_and_clear();
            record.annotate(&verdicts)?;
            let gap = std::mem::replace(&mut gap, if out.is_json { "" } else { "\n" });
            out.write(format_args!("{gap}{}", record.to_text(format)))?;
            out.flush()?;
            // Standard output is kept for the records.
            note(format_args!(
                "\n{}{}",
                chart::draw(&verdicts),
                worst_moves(record.game(), &verdicts)
            ));
            Ok(())
        })?;
        read.verdict()
    }
}

fn worst_moves(game: &AnyGame, verdicts: &[Verdict]) -> String {
    let worst = |player: Player| {
        let mistakes = verdicts.iter().filter(|it| it.player == player && it.mark().is_some());
        // The first of equals, since it led to the others.
        let worst =
            mistakes.reduce(|worst, next| if next.cost() > worst.cost() { next } else { worst });
        let Some(verdict @ Verdict { ply, played, .. }) = worst else {
            return format!("No mistake of {player}'s was found.");
        };
        let number = (ply + game.starter() as usize) / 2 + 1;
        let dots = [".", "..."][player];
        let mark = verdict.mark().unwrap_or_default();
        format!(
            "{player}'s worst move: {number}{dots} {played}{mark} (--ply {ply}). {}",
            verdict.advice()
        )
    };
    Player::BOTH.map(worst).join("\n")
}
