//! The engine's depth, punctuality and strength.

use std::time::{Duration, Instant};

use boardcore::Player;
use hexad_engine::{Engine, Limits, Value};
use rayon::prelude::*;
use sixmaking::Game;

use crate::baseline;
use crate::rules::after_random_plies;
use crate::table::{print_row, spread};

const RUNNING: &str = "a running game";
const TENTH: Duration = Duration::from_millis(100);

/// Games at ply 16 from the engine's own play, in which it sees no forced result yet.
fn middle_games(engine: &Engine) -> Vec<Game> {
    let play = |seed| {
        let mut game = after_random_plies(seed, 4);
        while game.ply() < 16 {
            let report = engine.search(&game, &Limits::new().nodes(100_000)).expect(RUNNING);
            (report.score.value() == Value::Unknown)
                .then(|| game.play(report.best).expect(RUNNING))?;
        }
        Some(game)
    };
    (1..).filter_map(play).take(21).collect()
}

pub fn depth_and_time() {
    let engine = Engine::new();
    let games = middle_games(&engine);
    let depth = |game| {
        f64::from(engine.search(game, &Limits::new().time(10 * TENTH)).expect(RUNNING).depth)
    };
    let [low, median, high] = spread(games.iter().map(depth));
    print_row(
        "Six MaKING plies completed in 1 s, 21 middle games",
        &format!("{median} ({low}–{high})"),
        "",
        "",
        "10",
        median >= 10.0,
    );

    let overrun = |game| {
        let started = Instant::now();
        engine.search(game, &Limits::new().time(TENTH)).expect(RUNNING);
        1000.0 * started.elapsed().saturating_sub(TENTH).as_secs_f64()
    };
    let [_, median, worst] = spread(games.iter().map(overrun));
    print_row(
        "overrun of a 0.1 s limit",
        &format!("{median:.2} ms, worst {worst:.2}"),
        "",
        "",
        "3 ms",
        worst <= 3.0,
    );
}

pub fn against_the_baseline() {
    const GAMES: u64 = 200;
    let play = |engine: &Engine, number: u64| {
        let (mut game, ours): (Game, _) =
            (after_random_plies(number / 2, 4), Player::BOTH[number as usize % 2]);
        while game.outcome().is_none() && game.ply() < 200 {
            let mv = match game.turn() == ours {
                true => engine.search(&game, &Limits::new().time(TENTH)).expect(RUNNING).best,
                false => baseline::choose(game.position(), 7).expect(RUNNING),
            };
            game.play(mv).expect("a legal move");
        }
        game.outcome().map(|outcome| outcome.winner == Some(ours))
    };
    let results: Vec<_> = (0..GAMES)
        .into_par_iter()
        .map_init(Engine::new, |engine, number| play(engine, number))
        .collect();
    let [wins, draws, losses] = [Some(true), None, Some(false)]
        .map(|kind| results.iter().filter(|&&result| result == kind).count());
    let score = (100 * wins + 50 * draws) as f64 / GAMES as f64;
    let ours = format!("{score:.1}% (+{wins} ={draws} −{losses})");
    print_row(
        "Six MaKING at 0.1 s a move against the 7-ply baseline",
        &ours,
        "",
        "",
        "90%",
        score >= 90.0,
    );
}
