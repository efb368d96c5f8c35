use std::error::Error;
use std::io;

use boardcore::{Game, Player, Rng};
use hexad_engine::internal::SCORE_PER_LOGIT;
use hexad_engine::{Engine, Limits, Survey, internal::Features};

use crate::fit::{Sample, sigmoid};
use crate::games::print_games;

const MOST_PLIES: usize = 120;
/// The share of a label that comes from the game's result; the rest is the search's score.
const RESULT_WEIGHT: f32 = 0.25;

pub fn print_samples<P: Features>(games: u64, nodes: u64, seed: u64) -> io::Result<()> {
    let new_engine = || Engine::with(1, 1).expect("a valid size");
    print_games(games, seed, new_engine, |engine, rng| play::<P>(engine, nodes, rng))
}

/// The network is asked about many positions that good play avoids, so some moves are random.
fn play<P: Features>(engine: &Engine, nodes: u64, rng: &mut Rng) -> String {
    let mut game = Game::<P>::from_seed(Default::default(), rng.next_u64());
    let random_plies = if P::CYCLES { 2 + rng.below(12) } else { rng.below(3) };
    let (mut judged, mut last_random) = (Vec::new(), 0);
    while game.ply() < MOST_PLIES
        && let Some(mut mv) = game.random_move(rng)
    {
        if game.ply() >= random_plies {
            let report = engine.search(&game, &Limits::new().nodes(nodes)).expect("a running game");
            let survey = P::Survey::of(game.position());
            let is_forced = survey.mover_wins().is_some() || P::CYCLES && survey.is_forcing();
            if !is_forced {
                judged.push((*game.position(), game.ply(), report.score.number()));
            }
            if is_forced || rng.below(6) > 0 {
                mv = report.best;
            } else {
                last_random = game.ply();
            }
        }
        game.play(mv).expect("a legal move");
    }

    let winner: Option<Player> = game.outcome().and_then(|outcome| outcome.winner);
    let line = |(position, ply, score): (P, usize, i32)| {
        let expected = sigmoid(score as f32 / SCORE_PER_LOGIT as f32);
        let result = winner.map_or(0.5, |winner| f32::from(winner == position.turn()));
        // A result says nothing about the positions before a random move.
        let weight = if ply > last_random { RESULT_WEIGHT } else { 0.0 };
        format!("{:.3} {position}\n", expected + weight * (result - expected))
    };
    judged.into_iter().map(line).collect()
}

pub fn read_sample<P: Features>(line: &str) -> Result<Sample, Box<dyn Error>> {
    let (label, position) = line.split_once(' ').ok_or("expected a label and a position")?;
    let position = P::parse(Default::default(), position)?;
    let mut features = Vec::new();
    position.for_each_feature(|feature| features.push(feature as u16));
    Ok(Sample { features: features.into(), chance: label.parse()?, nodes: None })
}
