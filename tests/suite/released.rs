//! What users may have stored. Nothing in `tests/released` is ever changed, only added to.

use hexad::record::{Format, Reader};
use hexad::{AnyGame, AnyMove};
use serde_json::{Value, json};

use crate::support::{actions, observation};

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/released/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn records_of_version_1_open_whole() {
    let load = |name| Reader::new(read(name).as_bytes()).collect::<Result<Vec<_>, _>>().unwrap();
    let records = load("records-1.txt");
    assert_eq!(records, load("records-1.jsonl"));
    assert!(records.iter().chain(&load("records-1.jsonl")).all(|it| it.warnings().is_empty()));
    let endings: Vec<_> =
        records.iter().map(|it| it.game().outcome().map(|outcome| outcome.reason)).collect();
    assert_eq!(
        endings,
        [None, Some("declared"), Some("repetition"), Some("sum")]
            .map(|name| name.and_then(hexad::Reason::named))
    );
    assert_eq!(records[1].tag("black"), Some("Kovács \"Hat\" Ödön\n六"));
    assert_eq!(
        (records[1].comments_at(2), records[1].mark(1)),
        (&["{braces} and\n[a line]".to_owned()][..], Some("!?"))
    );
    assert_eq!(
        records.iter().map(|it| it.to_text(Format::Json)).collect::<String>(),
        read("records-1.jsonl")
    );
}

#[test]
fn records_with_komi_and_a_declared_reason_open_whole() {
    for (name, format) in
        [("records-1-komi.txt", Format::Text), ("records-1-komi.jsonl", Format::Json)]
    {
        let stored = read(name);
        let records = Reader::new(stored.as_bytes()).collect::<Result<Vec<_>, _>>().unwrap();
        assert!(records.iter().all(|record| record.warnings().is_empty()));
        assert_eq!(records[0].game().declared_by(), Some(hexad::Declaration::Time));
        let written: Vec<_> = records.iter().map(|record| record.to_text(format)).collect();
        assert_eq!(written.join(if format == Format::Text { "\n" } else { "" }), stored);
    }
}

#[test]
fn serde_data_opens_whole() {
    fn round_trip<T: serde::Serialize + serde::de::DeserializeOwned>(stored: &Value) {
        assert_eq!(json!(serde_json::from_value::<T>(stored.clone()).unwrap()), *stored);
    }
    let stored: Value = serde_json::from_str(&read("serde-1.json")).unwrap();
    round_trip::<(sixmaking::Game, sixmaking::Position, sixmaking::Setup, sixmaking::Move)>(
        &stored["sixmaking"],
    );
    round_trip::<(hatszog::Game, hatszog::Position, hatszog::Setup, hatszog::Move)>(
        &stored["hatszog"],
    );
    round_trip::<hexad::Outcome>(&stored["outcome"]);
    let with_komi = serde_json::from_str(&read("serde-1-komi.json")).unwrap();
    round_trip::<(hatszog::Game, hatszog::Position)>(&with_komi);
}

/// Each line is a seed's deal and a game from it, with every number that is fixed for good.
#[test]
fn deals_move_values_hashes_actions_and_observations_are_as_released() {
    for line in read("fixed-numbers.jsonl").lines() {
        let pinned: Value = serde_json::from_str(line).unwrap();
        let mut game = AnyGame::new(
            pinned["rules"].as_str().unwrap().parse().unwrap(),
            pinned["seed"].as_u64().unwrap(),
        );
        assert_eq!(game.position(), pinned["start"]);
        for ply in pinned["plies"].as_array().unwrap() {
            let mv = AnyMove::try_from(ply[1].as_u64().unwrap() as u32).unwrap();
            let (action, action_sum) =
                (game.action_of(mv).unwrap(), actions(&game).iter().sum::<usize>());
            game.play(mv).unwrap();
            let weighted: usize =
                (1..).zip(observation(&game)).map(|(place, byte)| place * usize::from(byte)).sum();
            assert_eq!(
                json!([
                    mv.to_string(),
                    u32::from(mv),
                    action,
                    action_sum,
                    game.stable_hash(),
                    weighted
                ]),
                *ply
            );
        }
    }
}
