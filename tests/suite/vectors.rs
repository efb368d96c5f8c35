use hexad::engine::{Engine, Limits};
use hexad::{AnyGame, AnyRules, ErrorKind, count};
use serde_json::{Value, json};

use crate::support::{game, sorted_text};

fn read(name: &str) -> Vec<Value> {
    let path = format!("{}/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn start(case: &Value, key: &str) -> AnyGame {
    game(text(&case["rules"]), text(&case[key]))
}

fn assert_outcome(game: &AnyGame, case: &Value) {
    let outcome = game.outcome();
    let found =
        json!([outcome.map(|it| it.result_name()), outcome.map(|it| it.reason.to_string())]);
    assert_eq!(found, json!([case["result"], case["reason"]]), "{case}");
}

#[test]
fn cases() {
    for case in read("cases") {
        let mut game = start(&case, "position");
        assert_eq!(json!(sorted_text(game.legal_moves())), case["legal"], "{}", case["name"]);
        if let Some(mv) = case["play"].as_str() {
            game.play_text(mv).unwrap();
        }
        assert_eq!(game.position(), case["after"], "{}", case["name"]);
        assert_outcome(&game, &case);
    }
}

#[test]
fn games() {
    for case in read("games") {
        let mut game = start(&case, "start");
        for (ply, mv) in case["moves"].as_array().unwrap().iter().enumerate() {
            assert_eq!(game.legal_moves().len(), case["legal"][ply], "{game}");
            assert_eq!(game.play_text(text(mv)).unwrap().to_string(), text(mv));
        }
        assert_eq!(game.position(), case["end"]);
        assert_outcome(&game, &case);
    }
}

#[test]
fn house_rules() {
    for case in read("house-rules") {
        let mut game = start(&case, "start");
        for mv in case["moves"].as_array().unwrap() {
            game.play_text(text(mv)).unwrap();
        }
        assert_outcome(&game, &case);
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
    }
}

#[test]
fn perft() {
    for case in read("perft") {
        let by_depth = (1..).zip(case["leaves"].as_array().unwrap());
        // The program's tests check the larger counts, on the release build.
        for (depth, leaves) in by_depth.filter(|(_, leaves)| leaves.as_u64() < Some(100_000)) {
            assert_eq!(
                count::perft(&start(&case, "position"), depth, 2).unwrap(),
                *leaves,
                "{case}"
            );
        }
    }
}

#[test]
fn refused() {
    for case in read("refused") {
        let rules = text(&case["rules"]).parse::<AnyRules>();
        match (case["position"].as_str(), case["move"].as_str()) {
            (None, _) => assert_eq!(rules.unwrap_err().kind(), ErrorKind::Rules),
            (Some(position), None) => {
                let refusal = AnyGame::from_position(rules.unwrap(), position).expect_err(position);
                assert_eq!(refusal.kind(), ErrorKind::Position);
            }
            (Some(_), Some(mv)) => {
                let mut game = start(&case, "position");
                game.play_text(mv).expect_err(mv);
                assert_eq!(game, start(&case, "position"));
            }
        }
    }
}

#[test]
fn typed() {
    for case in read("typed") {
        let typed = text(&case["typed"]);
        let canonical = match text(&case["field"]) {
            "rules" => typed.parse::<AnyRules>().unwrap().to_string(),
            "position" => start(&case, "typed").position(),
            _ => start(&case, "position").parse_move(typed).unwrap().to_string(),
        };
        assert_eq!(canonical, case["canonical"]);
    }
}

#[test]
fn values() {
    for threads in [1, 2] {
        let engine = Engine::with(threads, 16).unwrap();
        for case in read("values") {
            let mut game = start(&case, "position");
            let solution = game.solve(&engine, &Limits::new()).unwrap();
            assert_eq!(
                json!([solution.value.name(), solution.score.plies()]),
                json!([case["value"], case["plies"]])
            );

            let best = solution.best.unwrap();
            if let Some(winning) = case["moves"].as_array() {
                assert!(winning.contains(&json!(best.to_string())), "{best} in {case}");
            }
            game.play(best).unwrap();
            let reply = game.solve(&engine, &Limits::new()).unwrap();
            assert_eq!(reply.value.name(), if case["value"] == "win" { "loss" } else { "win" });
            assert_eq!(reply.score.plies(), solution.score.plies().map(|plies| plies - 1));
        }
    }
}
