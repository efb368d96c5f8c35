//! Samples for the network of Hatszög's solver, from the kind of lines that its proofs consist of.

use std::error::Error;
use std::io;

use boardcore::Rng;
use hatszog::prelude::*;
use hatszog::{Position, Rules};
use hexad_engine::internal::training::{Trial, Trials, features};

use crate::fit::Sample;
use crate::games::print_games;

/// Each entry has an equal share of the games, so the usual rules are listed more often.
const RULES: [&str; 8] = [
    "hatszog",
    "hatszog",
    "hatszog",
    "hatszog",
    "hatszog:side=6",
    "hatszog:side=6",
    "hatszog:mode=advanced",
    "hatszog:order=rolled",
];

pub fn print_samples(games: u64, nodes: u64, seed: u64) -> io::Result<()> {
    let new_trials = || Trials::new().expect("a small table");
    print_games(games, seed, new_trials, |trials, rng| play(trials, nodes, rng))
}

/// As in a proof, one player mostly finds good moves, while the other mostly tries anything.
fn play(trials: &mut Trials, nodes: u64, rng: &mut Rng) -> String {
    let rules: Rules = RULES[rng.below(RULES.len())].parse().expect("valid rules");
    let mut position = Position::start(rules, rng.next_u64());
    // A third of the games ask who wins, and the others by how much.
    let mut goal = if rng.below(3) == 0 { rng.below(2) as i32 } else { rng.below(30) as i32 - 5 };
    let mut is_prover = rng.below(2) == 0;
    let mut lines = String::new();
    let mut is_start = true;
    while features(&position, goal).is_some()
        && let Some(any_move) = position.random_move(rng)
    {
        // No move leads to the start, so the network is never asked about it.
        let trial = trials.run(&position, goal, if is_start { 0 } else { nodes });
        if !is_start {
            let result = u8::from(play_out(trials, position, goal, trial, nodes));
            lines += &format!("{result} {:.0} {goal} {rules} {position}\n", trial.nodes);
        }
        let is_careful = rng.below(6) < if is_prover { 5 } else { 1 };
        position.play_unchecked(trial.best.filter(|_| is_careful).unwrap_or(any_move));
        goal = 1 - goal;
        is_prover = !is_prover;
        is_start = false;
    }
    lines
}

/// Whether the mover reaches the goal, when both follow their trials until one is a proof.
fn play_out(
    trials: &mut Trials,
    mut position: Position,
    goal: i32,
    trial: Trial,
    nodes: u64,
) -> bool {
    let Trial { is_reached: None, best: Some(best), .. } = trial else {
        return trial.is_reached == Some(true);
    };
    position.play_unchecked(best);
    let reply = trials.run(&position, 1 - goal, nodes);
    !play_out(trials, position, 1 - goal, reply, nodes)
}

pub fn read_sample(line: &str) -> Result<Sample, Box<dyn Error>> {
    let [result, nodes, goal, rules, position] = line.splitn(5, ' ').collect::<Vec<_>>()[..] else {
        return Err("expected a result, nodes, a goal, rules and a position".into());
    };
    let position = Position::parse(rules.parse()?, position)?;
    let features = features(&position, goal.parse()?)
        .ok_or_else(|| format!("the hands settle the goal of {line}"))?;
    Ok(Sample {
        features: features.into_iter().map(|feature| feature as u16).collect(),
        chance: result.parse()?,
        nodes: Some(nodes.parse()?),
    })
}
