use std::time::Instant;

use clap::Args;
use hexad::count::{self, Starts};
use serde_json::json;

use crate::failure::Result;
use crate::options::{RULES_HELP, Start, Threads, at_least_one};
use crate::output::{Output, progress_bar};
use crate::statistics::Share;

#[derive(Args)]
pub struct Playouts {
    #[arg(help = RULES_HELP)]
    rules: String,
    /// Play this many
    #[arg(long, value_name = "N", value_parser = at_least_one())]
    games: u64,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    threads: Threads,
}

impl Playouts {
    pub fn run(self, out: &mut Output) -> Result {
        let game = self.start.game(&self.rules)?;
        let (rules, seed) = (game.rules(), self.start.seed());
        let starts =
            if self.start.deals_afresh(rules) { Starts::Dealt(rules) } else { Starts::From(&game) };

        let (bar, started) = (progress_bar(self.games), Instant::now());
        let tally =
            count::playouts(starts, self.games, seed, self.threads.count(), |done| bar.inc(done))?;
        let seconds = started.elapsed().as_secs_f64();
        bar.finish_and_clear();

        let (games, plies) = (tally.games, tally.plies);
        let mut object =
            json!({ "rules": rules.to_string(), "seed": seed, "games": games, "plies": plies });
        let mut lines = vec![format!(
            "{games} random games of {rules}, {:.1} plies on average, in {seconds:.2} s\n",
            plies as f64 / games as f64
        )];
        for (name, label, count) in [
            ("white", "White wins", tally.wins[0]),
            ("black", "Black wins", tally.wins[1]),
            ("starter", "Starter wins", tally.wins_by_seat[0]),
            ("second", "Second wins", tally.wins_by_seat[1]),
            ("draws", "Draws", tally.draws),
            ("unfinished", "Unfinished", tally.unfinished),
        ] {
            object[name] = json!(count);
            object["intervals"][name] = json!(Share::new(count as f64, games).interval);
            if count > 0 || name != "unfinished" {
                lines.push(Share::row(label, count, games));
            }
        }
        lines.push("\nEnded by".into());
        lines.extend(
            tally.reasons.iter().map(|(reason, &count)| Share::row(reason.name(), count, games)),
        );
        object["reasons"] =
            tally.reasons.iter().map(|(reason, &count)| (reason.name(), count)).collect();
        out.result(object, lines.join("\n"))
    }
}
