use clap::Args;
use hexad::engine::{Engine, Limit, Limits, Line, Solution, Value};
use hexad::{AnyGame, AnyMove, AnyRules};
use serde_json::json;

use crate::even::EvenStarts;
use crate::failure::{Failure, Result};
use crate::options::{Threads, at_least_one};
use crate::output::{Output, findings, notation, progress_bar};
use crate::statistics::Share;
use crate::subject::Subject;
use crate::thinking::Thinking;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    thinking: Thinking,
    /// Hatszög: prove by how many pips the game is won or lost
    #[arg(long)]
    margin: bool,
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
        let engine = Engine::with(self.threads.count(), self.table)?;
        if let Some(deals) = self.deals {
            return self.solve_deals(&engine, deals, out);
        }
        let game = self.subject.undeclared_game()?;
        let solution = game.solve(&engine, &self.limits(&game)?)?;
        let mut object = findings(&solution);
        self.subject.start.describe(&mut object);

        let mut text = sentence(&game, &solution);
        for line in &solution.lines {
            if self.thinking.asks_for_lines() || line.value != Value::Unknown {
                let moves = notation(line.moves.iter().copied()).join(" ");
                text += &format!("\n{:>20}  {moves}", worth(line));
            }
        }
        if let Some(limit) = solution.limit {
            text += &format!("\nThe {limit} limit came before all was known.");
        }
        out.result(object, text)?;
        self.thinking.check_end(solution.limit)
    }

    fn limits(&self, game: &AnyGame) -> Result<Limits> {
        let mut limits = self.thinking.limits(game)?;
        limits.margin = self.margin;
        Ok(limits)
    }

    fn solve_deals(&self, engine: &Engine, deals: u64, out: &mut Output) -> Result {
        let Some(rules) = self.subject.rules()? else {
            return Err(Failure::Usage("--deals needs rules, not a file".into()));
        };
        if !rules.is_dealt() {
            let cause = format!("--deals needs a game with dice, and {} has none", rules.name());
            return Err(Failure::Usage(cause));
        }
        let mut tally = Tally::default();
        let ended = self.count_deals(engine, rules, deals, &mut tally, out);
        if tally.deals() > 0 {
            tally.print(out)?;
        }
        ended
    }

    fn count_deals(
        &self,
        engine: &Engine,
        rules: AnyRules,
        deals: u64,
        tally: &mut Tally,
        out: &mut Output,
    ) -> Result {
        let start = &self.subject.start;
        let limits = self.limits(&AnyGame::new(rules, start.seed()))?;
        let mut even_starts = EvenStarts::new(rules, start.seed(), limits.stop.clone());
        let bar = progress_bar(deals);
        for seed in (0..deals).map(|deal| start.seed().wrapping_add(deal)) {
            let (seed, game) =
                if start.even { even_starts.draw()? } else { (seed, AnyGame::new(rules, seed)) };
            let solution = game.solve(engine, &limits)?;
            if solution.limit == Some(Limit::Stop) {
                let cause = format!("stopped after {} of {deals} deals", tally.deals());
                return Err(Failure::Interrupted(cause));
            }
            tally.add(&game, solution.value);
            let mut object = findings(&solution);
            object["seed"] = json!(seed);
            object["position"] = json!(game.position());
            object["started_by"] = json!(game.starter().name());
            let text = format!(
                "seed {seed}: {} starts; {}\n  {}",
                game.starter(),
                sentence(&game, &solution),
                game.position()
            );
            bar.suspend(|| out.result(object, text).and_then(|()| out.flush()))?;
            bar.inc(1);
        }
        Ok(())
    }
}

/// The results of some deals, for whoever starts each.
#[derive(Default)]
struct Tally {
    wins: u64,
    losses: u64,
    draws: u64,
    unsolved: u64,
}

impl Tally {
    fn deals(&self) -> u64 {
        self.wins + self.losses + self.draws + self.unsolved
    }

    fn add(&mut self, game: &AnyGame, value: Value) {
        match (value, game.turn() == game.starter()) {
            (Value::Unknown, _) => self.unsolved += 1,
            (Value::Draw, _) => self.draws += 1,
            (Value::Win, true) | (Value::Loss, false) => self.wins += 1,
            (Value::Win, false) | (Value::Loss, true) => self.losses += 1,
        }
    }

    fn print(&self, out: &mut Output) -> Result {
        let Self { wins, losses, draws, unsolved } = *self;
        let deals = self.deals();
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

fn worth(line: &Line<AnyMove>) -> String {
    let mut text = line.value.to_string();
    text.extend(line.score.plies().map(|plies| format!(" in {plies}")));
    text.extend(line.margin.map(|margin| format!(", margin {margin:+}")));
    text
}

fn sentence(game: &AnyGame, solution: &Solution<AnyMove>) -> String {
    let mut text = format!("{} for {}", solution.value, game.turn());
    text.extend(solution.score.plies().map(|plies| format!(" in {plies} plies")));
    if let Some(best) = solution.best.filter(|_| solution.value != Value::Unknown) {
        text += &format!(" with {best}");
    }
    text.extend(solution.margin.map(|margin| format!(", by a margin of {margin:+}")));
    format!("{text} ({} nodes, {:.2} s)", solution.nodes, solution.elapsed.as_secs_f64())
}
