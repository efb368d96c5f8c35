//! `hexad review`.

mod chart;
mod judge;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use hexad::engine::{Engine, Limits};
use hexad::record::{Format, Record};
use hexad::{AnyGame, Player};

use self::judge::{Judge, Verdict};
use crate::failure::Result;
use crate::options::{Threads, at_least_one, seconds};
use crate::output::{Output, note, progress_bar};
use crate::reading::Reading;
use crate::records::for_each_game;

#[derive(Args)]
pub struct Review {
    /// Text or JSON records, or - for standard input
    file: PathBuf,
    /// The time for each search or proof; a move takes up to four [default: 0.5, without --nodes]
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
        let time = self.seconds.or(self.nodes.is_none().then_some(Duration::from_millis(500)));
        let mut limits = Limits::new();
        limits.time = time;
        limits.nodes = self.nodes;
        let judge = Judge { engine: Engine::with(self.threads.count(), 64)?, limits };
        let format = if out.is_json { Format::Json } else { Format::Text };
        let mut gap = "";
        let read = for_each_game(&self.file, &self.reading, out, |number, mut record, out| {
            let verdicts = annotate(&mut record, &judge, number)?;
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

/// Whatever people have written stays, their marks too.
fn annotate(record: &mut Record, judge: &Judge, number: u64) -> Result<Vec<Verdict>> {
    let played = record.game().clone();
    let mut game = AnyGame::from_position(played.rules(), &played.start())?;
    let bar = progress_bar(played.ply() as u64).with_message(format!("game {number}"));
    let mut verdicts = Vec::new();
    for (ply, mv) in (1..).zip(played.history()) {
        let verdict = judge.verdict(&game, mv)?;
        if let Some(mark) = verdict.mark() {
            if record.mark(ply).is_none() {
                record.set_mark(ply, mark)?;
            }
            if !record.comments_at(ply).contains(&verdict.advice()) {
                record.add_comment(ply, &verdict.advice())?;
            }
        }
        verdicts.push(verdict);
        game.play(mv)?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(verdicts)
}

fn worst_moves(game: &AnyGame, verdicts: &[Verdict]) -> String {
    let worst = |player: Player| {
        let mistakes = verdicts.iter().enumerate().filter(|(_, it)| it.player == player);
        // The first of equals, since it led to the others.
        let mistakes = mistakes.filter_map(|(ply, it)| Some((ply, it, it.mark()?))).rev();
        let Some((ply, verdict, mark)) = mistakes.max_by_key(|(_, it, _)| it.cost()) else {
            return format!("No mistake of {player}'s was found.");
        };
        let number = (ply + game.starter() as usize) / 2 + 1;
        let (dots, mv, advice) = ([".", "..."][player], verdict.played.line[0], verdict.advice());
        format!("{player}'s worst move: {number}{dots} {mv}{mark} (--ply {ply}). {advice}")
    };
    Player::BOTH.map(worst).join("\n")
}
