use std::time::Duration;

use clap::Args;
use hexad::AnyMove;
use hexad::engine::{Engine, Limits, Report};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::options::{Threads, at_least_one, seconds};
use crate::output::{Output, findings, notation, note};
use crate::subject::{Choice, Subject};

#[derive(Args)]
pub struct Analyse {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    choice: Choice,
    /// Stop after this long [default: 1, without another limit]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Stop after this many plies
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after this many positions
    #[arg(long, value_name = "N", value_parser = at_least_one())]
    nodes: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// The size of the transposition table
    #[arg(long, value_name = "MIB", default_value_t = Engine::DEFAULT_MEBIBYTES)]
    table: usize,
}

fn summary(report: &Report<AnyMove>) -> String {
    let Report { depth, score, nodes, .. } = report;
    let (seconds, line) =
        (report.elapsed.as_secs_f64(), notation(report.line.iter().copied()).join(" "));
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
        let limits = self.seconds.into_iter().fold(Limits::new(), Limits::time);
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        let limits =
            self.choice.add_to(self.nodes.into_iter().fold(limits, Limits::nodes), &game)?;

        let mut engine = Engine::with(self.threads.count(), self.table)?;
        let report = game.search_reporting(&mut engine, &limits, |report| note(summary(report)))?;
        let mut object = findings(&report.clone().into());
        object["depth"] = json!(report.depth);
        self.subject.start.describe(&mut object);

        let mut text =
            format!("Best move for {}: {}\n{}", game.turn(), report.best, summary(&report));
        for (rank, line) in (1..).zip(&report.lines).filter(|_| self.choice.is_asked()) {
            text += &format!(
                "\n{rank:7}.  {:>10}  {}",
                line.score,
                notation(line.moves.iter().copied()).join(" ")
            );
        }
        out.result(object, text)
    }
}
