use std::time::Duration;

use clap::Args;
use hexad::AnyGame;
use hexad::engine::{Analysis, Engine, Limits, Value};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::options::{Threads, at_least_one, seconds};
use crate::output::{Output, findings, notation, progress_bar};
use crate::statistics::Share;
use crate::subject::{Choice, Subject};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    choice: Choice,
    /// Hatszög: prove by how many pips the game is won or lost
    #[arg(long)]
    margin: bool,
    /// Give up on a position after this long
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    seconds: Duration,
    #[command(flatten)]
    threads: Threads,
    /// Solve this many deals, from the seed and those after it
    #[arg(long, value_name = "N", value_parser = at_least_one(), conflicts_with_all = ["position", "moves", "only", "ply"])]
    deals: Option<u64>,
    /// The size of the transposition table
    #[arg(long, value_name = "MIB", default_value_t = 128)]
    table: usize,
}

impl Solve {
    pub fn run(self, out: &mut Output) -> Result {
        let game = self.subject.undeclared_game()?;
        let mut engine = Engine::with(self.threads.count(), self.table)?;
        let limits = self.choice.add_to(Limits::new().time(self.seconds), &game)?;
        let limits = if self.margin { limits.margin() } else { limits };
        let mut solve = |game: &AnyGame| Ok(game.prove(&mut engine, &limits)?.into());
        if let Some(deals) = self.deals {
            return self.tally(&game, deals, solve, out);
        }
        let proof = solve(&game)?;
        let mut object = findings(&proof);
        self.subject.start.describe(&mut object);

        let mut text = sentence(&game, &proof);
        for line in
            proof.lines.iter().filter(|line| self.choice.is_asked() || line.value != Value::Unknown)
        {
            text += &format!(
                "\n{:>20}  {}",
                worth(line),
                notation(line.line.iter().copied()).join(" ")
            );
        }
        text.extend(
            proof.limit.map(|limit| format!("\nThe {limit} limit came before all was known.")),
        );
        out.result(object, text)
    }

    fn tally(
        &self,
        first: &AnyGame,
        deals: u64,
        mut solve: impl FnMut(&AnyGame) -> Result<Analysis>,
        out: &mut Output,
    ) -> Result {
        let (rules, start) = (first.rules(), &self.subject.start);
        if self.subject.is_file() {
            return Err(Failure::Usage("--deals needs rules, not a file".into()));
        }
        if !rules.is_dealt() {
            let cause = format!("--deals needs a game with dice, and {} has none", rules.name());
            return Err(Failure::Usage(cause));
        }
        let (bar, [mut wins, mut losses, mut draws, mut unsolved]) = (progress_bar(deals), [0; 4]);
        for seed in (0..deals).map(|deal| start.seed().wrapping_add(deal)) {
            let game = if start.even {
                AnyGame::even(rules, seed)?.game
            } else {
                AnyGame::new(rules, seed)
            };
            let proof = solve(&game)?;
            *match proof.value {
                Value::Unknown => &mut unsolved,
                Value::Draw => &mut draws,
                value if (value == Value::Win) == (game.turn() == game.starter()) => &mut wins,
                _ => &mut losses,
            } += 1;
            let mut object = findings(&proof);
            object["seed"] = json!(seed);
            object["position"] = json!(game.position());
            object["started_by"] = json!(game.starter().name());
            let text = format!(
                "seed {seed}: {} starts; {}\n  {}",
                game.starter(),
                sentence(&game, &proof),
                game.position()
            );
            bar.suspend(|| out.result(object, text).and_then(|()| out.flush()))?;
            bar.inc(1);
        }
        bar.finish_and_clear();

        let solved = deals - unsolved;
        let object = json!({
            "deals": deals, "starter": wins, "second": losses, "draws": draws, "unsolved": unsolved,
            "starter_interval": Share::new(wins as f64, solved).interval,
        });
        let rows = [("Starter wins", wins), ("Second wins", losses), ("Draws", draws)]
            .map(|(name, count)| Share::row(name, count, solved));
        let heading =
            format!("\n{solved} of {deals} deals solved, {unsolved} not. With perfect play:");
        out.result(object, format_args!("{heading}\n{}", rows.join("\n")))
    }
}

fn worth(proof: &Analysis) -> String {
    let mut text = proof.value.to_string();
    text.extend(proof.plies.map(|plies| format!(" in {plies}")));
    text.extend(proof.margin.map(|margin| format!(", margin {margin:+}")));
    text
}

fn sentence(game: &AnyGame, proof: &Analysis) -> String {
    let mut text = format!("{} for {}", proof.value, game.turn());
    text.extend(proof.plies.map(|plies| format!(" in {plies} plies")));
    text.extend(
        proof
            .line
            .first()
            .filter(|_| proof.value != Value::Unknown)
            .map(|mv| format!(" with {mv}")),
    );
    text.extend(proof.margin.map(|margin| format!(", by a margin of {margin:+}")));
    format!("{text} ({} nodes, {:.2} s)", proof.nodes, proof.elapsed.as_secs_f64())
}
