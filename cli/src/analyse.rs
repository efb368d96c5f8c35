use std::time::Duration;

use clap::Args;
use hexad::AnyMove;
use hexad::engine::{Engine, Limits, Report};
use serde_json::json;

use crate::failure::Result;
use crate::options::{RULES_HELP, Start, Threads, at_least_one, seconds};
use crate::output::{Output, notation, note};

#[derive(Args)]
pub struct Analyse {
    #[arg(help = RULES_HELP)]
    rules: String,
    #[command(flatten)]
    start: Start,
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
        let game = self.start.game(&self.rules)?;
        let limits = self.seconds.into_iter().fold(Limits::new(), Limits::time);
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);

        let mut engine = Engine::with(self.threads.count(), self.table)?;
        let report = game.search_reporting(&mut engine, &limits, |report| note(summary(report)))?;
        let object = json!({
            "move": report.best.to_string(),
            "score": report.score.number(),
            "value": report.score.value().name(),
            "plies": report.score.plies(),
            "depth": report.depth,
            "nodes": report.nodes,
            "seconds": report.elapsed.as_secs_f64(),
            "line": notation(report.line.iter().copied()),
            "limit": report.limit.map(|limit| limit.name()),
            "seed": self.start.used_seed(),
        });
        out.result(
            object,
            format_args!("Best move for {}: {}\n{}", game.turn(), report.best, summary(&report)),
        )
    }
}
