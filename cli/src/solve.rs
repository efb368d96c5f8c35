use std::time::Duration;

use clap::Args;
use hexad::engine::{Engine, Limits, Solution, Value};
use hexad::{AnyGame, AnyMove, AnyRules};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::options::{RULES_HELP, Start, Threads, at_least_one, seconds};
use crate::output::{Output, progress_bar};
use crate::statistics::Share;

#[derive(Args)]
pub struct Solve {
    #[arg(help = RULES_HELP)]
    rules: String,
    #[command(flatten)]
    start: Start,
    /// Give up on a position after this long
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    seconds: Duration,
    #[command(flatten)]
    threads: Threads,
    /// Solve this many deals, from the seed and those after it
    #[arg(long, value_name = "N", value_parser = at_least_one(), conflicts_with_all = ["position", "moves"])]
    deals: Option<u64>,
    /// The size of the transposition table
    #[arg(long, value_name = "MIB", default_value_t = 128)]
    table: usize,
}

impl Solve {
    pub fn run(self, out: &mut Output) -> Result {
        let game = self.start.game(&self.rules)?;
        let mut engine = Engine::with(self.threads.count(), self.table)?;
        let limits = Limits::new().time(self.seconds);
        let mut solve = |game: &AnyGame| game.solve(&mut engine, &limits);
        match self.deals {
            Some(deals) => tally(game.rules(), self.start.seed(), deals, solve, out),
            None => {
                let solution = solve(&game);
                out.result(object(&solution, self.start.used_seed()), sentence(&game, &solution))
            }
        }
    }
}

fn object(solution: &Solution<AnyMove>, seed: Option<u64>) -> serde_json::Value {
    json!({
        "value": solution.value.name(),
        "move": solution.best.map(|mv| mv.to_string()),
        "plies": solution.plies,
        "nodes": solution.nodes,
        "seconds": solution.elapsed.as_secs_f64(),
        "limit": solution.limit.map(|limit| limit.name()),
        "seed": seed,
    })
}

fn sentence(game: &AnyGame, solution: &Solution<AnyMove>) -> String {
    let mut text = format!("{} for {}", solution.value, game.turn());
    text.extend(solution.plies.map(|plies| format!(" in {plies} plies")));
    text.extend(
        solution.best.filter(|_| solution.value != Value::Unknown).map(|mv| format!(" with {mv}")),
    );
    format!("{text} ({} nodes, {:.2} s)", solution.nodes, solution.elapsed.as_secs_f64())
}

fn tally(
    rules: AnyRules,
    first_seed: u64,
    deals: u64,
    mut solve: impl FnMut(&AnyGame) -> Solution<AnyMove>,
    out: &mut Output,
) -> Result {
    if !rules.is_dealt() {
        return Err(Failure::Usage(format!(
            "--deals needs a game with dice, and {} has none",
            rules.name()
        )));
    }
    let (bar, mut counts) = (progress_bar(deals), [0; 4]);
    for seed in (0..deals).map(|deal| first_seed.wrapping_add(deal)) {
        let game = AnyGame::new(rules, seed);
        let solution = solve(&game);
        counts[solution.value as usize] += 1;
        bar.suspend(|| {
            out.result(
                object(&solution, Some(seed)),
                format_args!("seed {seed}: {}", sentence(&game, &solution)),
            )?;
            out.flush()
        })?;
        bar.inc(1);
    }
    bar.finish_and_clear();

    let [wins, losses, draws, unsolved] =
        [Value::Win, Value::Loss, Value::Draw, Value::Unknown].map(|value| counts[value as usize]);
    let solved = deals - unsolved;
    let object = json!({
        "deals": deals, "starter": wins, "second": losses, "draws": draws, "unsolved": unsolved,
        "starter_interval": Share::new(wins as f64, solved).interval,
    });
    let rows = [("Starter wins", wins), ("Second wins", losses), ("Draws", draws)]
        .map(|(name, count)| Share::row(name, count, solved));
    let heading = format!("\n{solved} of {deals} deals solved, {unsolved} not. With perfect play:");
    out.result(object, format_args!("{heading}\n{}", rows.join("\n")))
}
