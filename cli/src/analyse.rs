use clap::Args;
use hexad::AnyMove;
use hexad::engine::{Engine, Report};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::options::Threads;
use crate::output::{Output, findings, notation, note};
use crate::subject::Subject;
use crate::thinking::Thinking;

#[derive(Args)]
pub struct Analyse {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    threads: Threads,
    /// The size of the transposition table
    #[arg(long, value_name = "MIB", default_value_t = Engine::DEFAULT_MEBIBYTES)]
    table: usize,
}

fn summary(report: &Report<AnyMove>) -> String {
    let Report { depth, score, nodes, .. } = report;
    let seconds = report.elapsed.as_secs_f64();
    let line = notation(report.line.iter().copied()).join(" ");
    format!("depth {depth:2}  {score:>10}  {nodes:>10} nodes  {seconds:6.2} s  {line}")
}

impl Analyse {
    pub fn run(self, out: &mut Output) -> Result {
        let game = self.subject.undeclared_game()?;
        if let Some(outcome) = game.outcome().filter(|_| self.subject.is_file()) {
            return Err(Failure::refused(format_args!(
                "the game is over, {outcome}: choose a --ply below {}",
                game.ply()
            )));
        }
        let limits = self.thinking.limits(&game)?;
        let engine = Engine::with(self.threads.count(), self.table)?;
        let report = game.search_reporting(&engine, &limits, |report| note(summary(report)))?;
        let mut object = findings(&report.clone().into());
        object["depth"] = json!(report.depth);
        self.subject.start.describe(&mut object);

        let mut text =
            format!("Best move for {}: {}\n{}", game.turn(), report.best, summary(&report));
        for (rank, line) in (1..).zip(&report.lines).filter(|_| self.thinking.asks_for_lines()) {
            text += &format!(
                "\n{rank:7}.  {:>10}  {}",
                line.score,
                notation(line.moves.iter().copied()).join(" ")
            );
        }
        out.result(object, text)?;
        self.thinking.check_end(report.limit)
    }
}
