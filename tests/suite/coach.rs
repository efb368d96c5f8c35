//! Low levels, hints in decided games, chances and reviews.

use hexad::engine::{Engine, Level, Limits, Stop, Value};
use hexad::record::Record;
use hexad::{AnyGame, Player};

use crate::support::{game, random_game};

fn level(number: u8, seed: u64) -> Limits {
    Limits::new().level(Level::new(number).unwrap(), seed)
}

#[test]
fn level_one_misses_some_wins_and_the_long_ones_more_often() {
    let engine = Engine::with(1, 1).unwrap();
    let wins_taken = |position| {
        let game = game("sixmaking", position);
        let wins = game.king_moves(Player::White).unwrap();
        let is_taken =
            |&seed: &u64| wins.contains(&game.search(&engine, &level(1, seed)).unwrap().best);
        (0..300).filter(is_taken).count()
    };
    let short = wins_taken("5/5/wwbbw,w,3/5/5 w");
    let long = wins_taken("5/5/wwbbw,3,w/5/5 w");
    assert!(long > 0 && long + 50 < short && short < 250, "{long} and {short} of 300");
}

#[test]
fn no_low_level_builds_the_opponents_king_while_it_has_another_move() {
    let engine = Engine::with(1, 1).unwrap();
    for rules in ["sixmaking", "sixmaking:points=6"] {
        let game = game(rules, "5/5/wwwwb,b,b,2/5/5 w");
        let gifts = game.king_moves(Player::Black).unwrap();
        assert!(!gifts.is_empty());
        for seed in 0..300 {
            let chosen = game.search(&engine, &level(1 + seed as u8 % 3, seed)).unwrap().best;
            assert!(!gifts.contains(&chosen), "{rules}, seed {seed}");
        }
    }
}

#[test]
fn a_hint_in_a_decided_game_of_hatszog_gives_no_pip_away() {
    let engine = Engine::new();
    let position = "5/b4,b4,w4,w4,w5,w5/b3,1,b4,4/b2,2,b5,4/b1,3,w5,w5,3/3,w2,1,w2,2/2,w5,2,w3,1/6/5 b 26,33,34,2,3 236,12,23,46,3,6 0";
    let hint = game("hatszog", position).search(&engine, &Limits::new().nodes(500_000)).unwrap();
    assert_eq!((hint.best.to_string(), hint.margin), ("g3-i5:326".into(), Some(-3)));

    for seed in 0..20 {
        let game = random_game("hatszog:side=4", seed, 2);
        let limits = Limits::new().nodes(500_000).lines(1 + seed as usize % 2);
        let hint = game.search(&engine, &limits).unwrap();
        let margin = |limits: Limits| game.solve(&engine, &limits.margin()).unwrap().margin;
        assert_eq!(margin(Limits::new().moves([hint.best])), margin(Limits::new()), "{seed}");
    }
}

#[test]
fn a_lost_game_of_six_making_is_defended_for_as_long_as_it_can_be() {
    let engine = Engine::new();
    let mut lost = 0;
    for seed in 0..150 {
        let mut game = random_game("sixmaking", seed, 16);
        let limits = Limits::new().nodes(3000);
        while let Ok(hint) = game.search(&engine, &limits) {
            if hint.value == Value::Loss {
                let hint = game.search(&engine, &Limits::new().nodes(300_000)).unwrap();
                let plies = |limits: Limits| game.solve(&engine, &limits).unwrap().score.plies();
                if hint.limit.is_none() {
                    assert_eq!(plies(Limits::new().moves([hint.best])), plies(Limits::new()));
                    lost += 1;
                }
                break;
            }
            game.play(hint.best).unwrap();
        }
        if lost == 20 {
            return;
        }
    }
    panic!("only {lost} games were lost");
}

#[test]
fn only_a_proof_gives_a_certain_chance() {
    let engine = Engine::with(1, 1).unwrap();
    for seed in 0..40 {
        let game = random_game(["sixmaking:points=6", "hatszog"][seed % 2], seed as u64, seed / 5);
        let report = game.search(&engine, &Limits::new().nodes(2000).lines(3)).unwrap();
        assert_eq!(report.chance, report.lines[0].chance);
        for line in report.lines {
            match line.value {
                Value::Unknown => assert!(line.chance > 0.0 && line.chance < 1.0),
                value => assert_eq!(line.chance, f64::from(value == Value::Win)),
            }
        }
    }
}

#[test]
fn a_review_has_a_verdict_for_each_ply_and_can_be_cancelled() {
    let engine = Engine::with(1, 1).unwrap();
    for rules in ["sixmaking", "hatszog:side=4"] {
        let game = random_game(rules, 1, 60);
        let stop = Stop::new();
        let limits = Limits::new().nodes(5000).stop(&stop);
        let verdicts = game.review(&engine, &limits, |_| {}).unwrap();
        assert!(verdicts.iter().map(|it| (it.ply, it.played)).eq(game.history().enumerate()));
        assert!(verdicts.iter().all(|it| it.chance <= it.best_chance));
        assert!(verdicts.iter().all(|it| it.best != it.played || it.mark().is_none()));
        assert!(verdicts.iter().any(|it| it.is_proven));
        assert!(verdicts.iter().any(|it| it.mark().is_some()));

        let stop_after_two = |it: &hexad::engine::Verdict<_>| _ = (it.ply == 1).then(|| stop.set());
        assert_eq!(game.review(&engine, &limits, stop_after_two).unwrap(), verdicts[..2]);
    }
}

fn reviewed(mut record: Record, nodes: u64) -> Record {
    let limits = Limits::new().nodes(nodes);
    let verdicts = record.game().review(&Engine::new(), &limits, |_| {}).unwrap();
    record.annotate(&verdicts).unwrap();
    record
}

#[test]
fn a_second_review_replaces_the_first_and_keeps_what_people_wrote() {
    for rules in ["sixmaking", "hatszog"] {
        let mut records = (0..20).map(|seed| Record::new(random_game(rules, seed, 40)));
        let has_mistakes = |record: &Record| reviewed(record.clone(), 300).marks().count() >= 2;
        let mut typed = records.find(has_mistakes).unwrap();
        let marks: Vec<_> = reviewed(typed.clone(), 300).marks().collect();
        let [(agreed, mark), (disputed, _), ..] = marks[..] else { panic!("too few mistakes") };
        typed.set_mark(agreed, mark).unwrap();
        typed.set_mark(disputed, "!").unwrap();
        typed.add_comment(disputed, "Better was to resign.").unwrap();

        let mut twice = reviewed(reviewed(typed.clone(), 300), 10_000);
        assert_eq!(twice, reviewed(typed.clone(), 10_000));
        twice.annotate(&[]).unwrap();
        assert_eq!(twice, typed);
    }
}

#[test]
fn verdicts_on_another_game_are_refused() {
    let other = random_game("sixmaking", 1, 2);
    let verdicts = other.review(&Engine::new(), &Limits::new().nodes(100), |_| {}).unwrap();
    let mut record = Record::new(AnyGame::new(other.rules(), 0));
    assert!(record.annotate(&verdicts).unwrap_err().to_string().contains("does not have"));
}
