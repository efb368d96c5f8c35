use std::time::Instant;

use clap::Args;
use hexad::count;
use serde_json::json;

use crate::failure::Result;
use crate::options::{RULES_HELP, Start, Threads};
use crate::output::{Output, note};

#[derive(Args)]
pub struct Perft {
    #[arg(help = RULES_HELP)]
    rules: String,
    /// The plies in each sequence
    depth: u32,
    #[command(flatten)]
    start: Start,
    /// Also give the count for each first move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Perft {
    pub fn run(self, out: &mut Output) -> Result {
        let (game, started) = (self.start.game(&self.rules)?, Instant::now());
        let mut object = json!({ "rules": game.rules().to_string(), "position": game.position(), "depth": self.depth });
        let mut text = String::new();

        let leaves = if self.divide && self.depth > 0 {
            let by_move = count::divide(&game, self.depth, self.threads.count())?;
            object["divide"] =
                by_move.iter().map(|(mv, leaves)| (mv.to_string(), *leaves)).collect();
            text.extend(by_move.iter().map(|(mv, leaves)| format!("{mv} {leaves}\n")));
            by_move.iter().map(|(_, leaves)| leaves).sum()
        } else {
            count::perft(&game, self.depth, self.threads.count())?
        };
        let seconds = started.elapsed().as_secs_f64();
        object["leaves"] = json!(leaves);
        object["seconds"] = json!(seconds);
        self.start.describe(&mut object);
        if !out.is_json {
            note(format_args!(
                "{seconds:.3} s, {:.0} million leaves a second",
                leaves as f64 / seconds / 1e6
            ));
        }
        out.result(object, format_args!("{text}{leaves}"))
    }
}
