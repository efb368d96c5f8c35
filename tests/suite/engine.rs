use std::collections::HashMap;

use hexad::engine::{Engine, Level, Limits, Score, Stop, Value};
use hexad::{AnyGame, ErrorKind, Rng};
use hexad_tests::claims::VARIANTS;

use crate::support::{CYCLE, CYCLE_START, game, opened, played, random_game};

/// The value for the mover by plain minimax: a win is 100 less its plies. 0 is a draw or too deep.
fn minimax(game: &mut AnyGame, plies: i32, known: &mut HashMap<u64, i32>) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == game.turn() { 100 } else { -100 });
    }
    let is_timeless = game.rules().is_dealt();
    if let Some(&value) = known.get(&game.stable_hash()).filter(|_| is_timeless) {
        return value;
    }
    let mut best = if plies == 0 { return 0 } else { -100 };
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        let reply = minimax(game, plies - 1, known);
        best = best.max(reply.signum() - reply);
        game.undo();
    }
    if is_timeless {
        known.insert(game.stable_hash(), best);
    }
    best
}

fn near_the_end(rules: &str, seed: u64, plies: usize) -> AnyGame {
    let mut game = random_game(rules, seed, usize::MAX);
    // Minimax cannot cope with the first plies of a short game.
    (0..plies.min(game.ply().saturating_sub(6)).max(1)).for_each(|_| _ = game.undo());
    game
}

#[test]
fn the_hatszog_solver_and_search_agree_with_minimax() {
    let (engine, mut values) = (Engine::with(1, 1).unwrap(), HashMap::new());
    for seed in 0..600 {
        let plies = if seed % 50 == 0 { 7 } else { 3 + seed as usize / 4 % 3 };
        let mut game = near_the_end(VARIANTS[3 + seed as usize % 4], seed, plies);
        let expected = minimax(&mut game, 99, &mut HashMap::new()).signum();
        let solution = game.solve(&engine, &Limits::new()).unwrap();
        assert_eq!(
            solution.value,
            [Value::Loss, Value::Draw, Value::Win][(expected + 1) as usize],
            "{game}"
        );
        let searched = game.search(&engine, &Limits::new().nodes(100_000)).unwrap();
        assert_eq!(searched.score.number().signum(), expected, "{game}");
        for best in [solution.best.unwrap(), searched.best] {
            assert_eq!(
                minimax(&mut played(game.clone(), &best.to_string()), 99, &mut HashMap::new())
                    .signum(),
                -expected
            );
        }
        *values.entry(solution.value).or_insert(0) += 1;
    }
    assert_eq!(values.len(), 3, "{values:?}");
}

#[test]
fn the_six_making_solver_agrees_with_minimax_under_every_option() {
    let (engine, mut lengths) = (Engine::with(1, 1).unwrap(), HashMap::new());
    let options = ["points=1", "points=2", "max_plies=20", "repetitions=2"];
    for seed in 0..96 {
        let mut game = near_the_end(
            &format!("sixmaking:size=4,{}", options[seed as usize % 4]),
            seed,
            1 + seed as usize / 4 % 6,
        );
        let expected = minimax(&mut game, 3, &mut HashMap::new());
        let solution = game.solve(&engine, &Limits::new().depth(3)).unwrap();
        let sign =
            i32::from(solution.value == Value::Win) - i32::from(solution.value == Value::Loss);
        assert_eq!(
            sign * solution.score.plies().map_or(0, |plies| 100 - plies as i32),
            expected,
            "{game}"
        );
        *lengths.entry((solution.value, solution.score.plies())).or_insert(0) += 1;
    }
    for kind in
        [(Value::Win, Some(3)), (Value::Loss, Some(2)), (Value::Draw, None), (Value::Unknown, None)]
    {
        assert!(lengths.contains_key(&kind), "{lengths:?}");
    }
}

#[test]
fn a_forced_result_that_the_search_reports_is_real() {
    let (engine, mut forced) = (Engine::with(1, 4).unwrap(), 0);
    for seed in 0..300 {
        let game = random_game(
            ["sixmaking", "sixmaking:size=4", "sixmaking:max_plies=22"][seed as usize % 3],
            seed,
            18,
        );
        let Ok(report) = game.search(&engine, &Limits::new().nodes(5_000)) else { continue };
        if let Some(plies) = report.score.plies().filter(|&plies| plies <= 7) {
            assert_eq!(
                game.solve(&engine, &Limits::new().depth(plies)).unwrap().value,
                report.score.value(),
                "{game}"
            );
            forced += 1;
        }
    }
    assert!(forced > 30);
}

#[test]
fn the_solver_sees_wins_without_a_king_of_the_winners_making() {
    let solve = |position| {
        let solution = game("sixmaking", position).solve(&Engine::new(), &Limits::new()).unwrap();
        (solution.value, solution.score.plies())
    };
    assert_eq!(solve("5/5/5/5/wwww,wwww,wwww,wwww,1 b"), (Value::Win, Some(1)));
    assert_eq!(solve("5/5/5/5/wwwwb,wwwwb,wwwwb,wwwwb,1 w"), (Value::Loss, Some(1)));
}

#[test]
fn a_win_that_comes_after_the_move_limit_is_a_draw() {
    let position = "1,b,1,bww,1/b,3,w/1,w,wb,1,wb/2,w,1,b/2,w,2 w";
    let engine = Engine::new();
    for (plies, value, score) in
        [(3, Value::Win, Score::Win { plies: Some(3) }), (2, Value::Draw, Score::Estimate(0))]
    {
        let game = game(&format!("sixmaking:max_plies={plies}"), position);
        assert_eq!(game.solve(&engine, &Limits::new()).unwrap().value, value);
        assert_eq!(game.search(&engine, &Limits::new().depth(6)).unwrap().score, score);
    }
}

#[test]
fn a_player_who_is_behind_takes_the_repetition() {
    let start = CYCLE_START.replace("0-0", "0-5");
    let game = played(game("sixmaking:points=6,repetitions=2", &start), &CYCLE.join(" "));
    let report = game.search(&Engine::new(), &Limits::new().depth(4)).unwrap();
    assert_eq!((report.best.to_string(), report.score), (CYCLE[0].into(), Score::Estimate(0)));
}

#[test]
fn keys_tell_apart_positions_that_differ_only_in_ko() {
    use hexad_engine::Searchable;
    let key = |ko| {
        let text = format!("5/5/w,2,bw,1/5/5 b 0-0 {ko}");
        <sixmaking::Position as boardcore::Notation>::parse(Default::default(), &text)
            .unwrap()
            .key()
    };
    assert_ne!(key("-"), key("d3-a3:1"));
}

#[test]
fn every_limit_gives_a_legal_move_and_a_legal_line() {
    let (stopped, engine) = (Stop::new(), Engine::with(2, 1).unwrap());
    stopped.set();
    let limits = [
        Limits::new().stop(&stopped),
        Limits::new().nodes(0),
        Limits::new().nodes(700),
        Limits::new().time(Default::default()),
        Limits::new().depth(1),
    ];
    for (seed, rules) in (0..).zip(VARIANTS) {
        for (plies, limits) in (0..14).zip(limits.iter().cycle()) {
            let mut game = random_game(rules, seed, plies);
            if game.outcome().is_some() {
                assert_eq!(game.search(&engine, limits).unwrap_err().kind(), ErrorKind::GameOver);
                continue;
            }
            let report = game.search(&engine, limits).unwrap();
            assert_eq!(report.line.first(), Some(&report.best));
            report.line.into_iter().for_each(|mv| game.play(mv).unwrap());
        }
    }
    let unknown = opened("sixmaking", "").solve(&engine, &limits[0]).unwrap();
    assert_eq!((unknown.value, unknown.score.plies(), unknown.best), (Value::Unknown, None, None));
}

#[test]
fn a_search_reports_each_depth_and_stops_when_told() {
    let (stop, mut depths) = (Stop::new(), Vec::new());
    let report = opened("sixmaking", "c3").search_reporting(
        &Engine::with(2, 1).unwrap(),
        &Limits::new().infinite().stop(&stop),
        |report| {
            depths.push(report.depth);
            if report.depth == 6 {
                std::thread::scope(|scope| _ = scope.spawn(|| stop.set()));
            }
        },
    );
    assert_eq!((depths, report.unwrap().depth), (vec![1, 2, 3, 4, 5, 6], 6));
}

#[test]
fn a_node_limit_is_reproducible_and_a_level_ignores_the_engines_settings() {
    for rules in ["sixmaking", "hatszog"] {
        let game = random_game(rules, 2, 3);
        let search = |engine: &Engine, limits| {
            game.search(engine, limits).map(|it| (it.line, it.score, it.depth, it.nodes)).unwrap()
        };
        let (nodes, level) =
            (Limits::new().nodes(20_000), Limits::new().level(Level::new(5).unwrap(), 9));
        let used = Engine::new();
        let first = search(&used, &nodes);
        assert!(first.3 <= 20_000);
        assert_eq!(search(&used, &nodes), first);
        assert_eq!(search(&Engine::with(4, 1).unwrap(), &level), search(&used, &level));
    }
}

#[test]
fn a_middling_level_beats_random_play() {
    let (engine, mut rng) = (Engine::new(), Rng::new(0));
    for rules in
        ["sixmaking", "sixmaking:size=4,points=3", "hatszog", "hatszog:mode=advanced,order=rolled"]
    {
        let mut wins = 0;
        for seed in 0..20 {
            let (mut game, side) =
                (random_game(rules, seed, 0), hexad::Player::BOTH[seed as usize % 2]);
            let limits = Limits::new().level(Level::new(4).unwrap(), seed);
            while let Some(random) = game.random_move(&mut rng) {
                let mv = if game.turn() == side {
                    game.search(&engine, &limits).unwrap().best
                } else {
                    random
                };
                game.play(mv).unwrap();
            }
            wins += usize::from(game.outcome().unwrap().winner == Some(side));
        }
        assert!(wins >= 17, "{rules}: {wins} of 20");
    }
}

#[test]
fn a_depth_binds_the_hatszog_solver_and_never_makes_it_wrong() {
    let (engine, mut unknown) = (Engine::with(1, 1).unwrap(), 0);
    for seed in 0..60 {
        let game = near_the_end(VARIANTS[3 + seed as usize % 4], seed, 7);
        let exact = game.solve(&engine, &Limits::new()).unwrap().value;
        let values =
            (1..=42).map(|plies| game.solve(&engine, &Limits::new().depth(plies)).unwrap().value);
        let known: Vec<_> = values.skip_while(|&value| value == Value::Unknown).collect();
        assert!(known.len() > 20 && known.iter().all(|&value| value == exact), "{game}");
        unknown += 42 - known.len();
    }
    assert!(unknown > 60);
}

#[test]
fn a_depth_hides_no_margin_that_the_hands_settle() {
    let board = "1,w5,w1,1/1,b5,3/1,b2,1,w3,2/2,b2,b3,3/3,b3,2/2,b5,2/1,b1,2";
    let game = game("hatszog:side=4", &format!("{board} w 5566,126,446,11,66,1 1235,126,11,1,6"));
    let engine = Engine::with(1, 1).unwrap();
    for limits in [Limits::new(), Limits::new().depth(4)] {
        assert_eq!(game.solve(&engine, &limits.margin()).unwrap().margin, Some(-31));
    }
}
