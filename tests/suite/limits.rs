//! What every call that thinks does by default, and what it refuses.

use std::time::Duration;

use hexad::engine::{Engine, Level, Limit, Limits, Stop, Value};
use hexad::{AnyGame, ErrorKind};

use crate::support::opened;

#[test]
fn a_stop_token_leaves_a_search_its_default_limit() {
    let limits = Limits::new().stop(&Stop::new());
    let report = opened("sixmaking", "").search(&Engine::new(), &limits).unwrap();
    assert_eq!(report.limit, Some(Limit::Time));
    assert!(report.elapsed >= Duration::from_secs(1));
}

#[test]
fn a_solver_that_has_proven_nothing_recommends_nothing() {
    let limits = Limits::new().nodes(5_000);
    let solution = opened("sixmaking", "").solve(&Engine::new(), &limits).unwrap();
    assert_eq!((solution.limit, solution.value), (Some(Limit::Nodes), Value::Unknown));
    assert_eq!((solution.best, solution.line), (None, vec![]));
}

#[test]
fn an_option_that_a_call_cannot_heed_is_refused_by_name() {
    let engine = Engine::with(1, 1).unwrap();
    let game = opened("hatszog", "");
    let level = Limits::new().level(Level::MAX, 0);
    let refusals = [
        (game.search(&engine, &Limits::new().margin()).err(), "margin"),
        (game.solve(&engine, &level).err(), "level"),
        (game.solve(&engine, &Limits::new().depth(0)).err(), "depth"),
        (game.search(&engine, &Limits::new().infinite().nodes(9)).err(), "infinite"),
        (AnyGame::even(game.rules(), 0, &Limits::new().lines(2)).err(), "lines"),
    ];
    for (error, option) in refusals {
        let error = error.expect(option);
        assert_eq!(error.kind(), ErrorKind::Argument);
        assert!(error.to_string().contains(option), "{error}");
    }
}

#[test]
fn an_even_start_can_be_cancelled_or_run_out() {
    let stop = Stop::new();
    stop.set();
    let kind = |limits| AnyGame::even("hatszog".parse().unwrap(), 7, &limits).unwrap_err().kind();
    assert_eq!(kind(Limits::new().stop(&stop)), ErrorKind::Stopped);
    assert_eq!(kind(Limits::new().nodes(100)), ErrorKind::Limit);
}

#[test]
fn a_level_reports_an_honest_score() {
    let engine = Engine::new();
    for seed in 0..50 {
        let limits = Limits::new().level(Level::new(2).unwrap(), seed);
        let score = opened("sixmaking", "").search(&engine, &limits).unwrap().score;
        assert!(score.number().abs() < 150, "{score} with seed {seed}");
    }
}

#[test]
fn a_busy_engine_answers_as_an_idle_one_does() {
    let engine = Engine::with(1, 1).unwrap();
    let game = opened("sixmaking", "c3");
    let limits = Limits::new().depth(3);
    let mut inner = Vec::new();
    let outer = game.search_reporting(&engine, &limits, |_| {
        inner.push(game.search(&engine, &limits).unwrap().line);
    });
    assert_eq!(inner, vec![outer.unwrap().line; 3]);
}
