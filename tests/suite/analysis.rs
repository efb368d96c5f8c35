//! Margins, several lines and even starts, against plain minimax.

use std::collections::HashMap;

use hexad::engine::{Engine, Limits, Line, Value};
use hexad::{AnyGame, AnyMove, AnyRules, ErrorKind, Player, Rng};

use crate::support::{game, random_game};

const DICE: [&str; 5] = [
    "hatszog",
    "hatszog:komi=6",
    "hatszog:side=4,komi=-5",
    "hatszog:mode=advanced,first=black,komi=2",
    "hatszog:side=6,order=rolled,komi=-11",
];

/// For the mover, in a finished game of Hatszög: the margin, and the result's sign.
fn final_standing(game: &AnyGame) -> (i32, i32) {
    let AnyRules::Hatszog(rules) = game.rules() else { panic!("only Hatszög has margins") };
    let sum = |player| game.hand(player).unwrap().sum() as i32;
    let whites = sum(Player::Black) - sum(Player::White) - i32::from(rules.komi());
    let winner = game.outcome().unwrap().winner;
    let sign = winner.map_or(0, |winner| if winner == game.turn() { 1 } else { -1 });
    (if game.turn() == Player::White { whites } else { -whites }, sign)
}

fn minimax(game: &mut AnyGame, known: &mut HashMap<u64, (i32, i32)>) -> (i32, i32) {
    if game.outcome().is_some() {
        return final_standing(game);
    }
    if let Some(&standing) = known.get(&game.stable_hash()) {
        return standing;
    }
    let best = game.legal_moves().into_iter().map(|mv| after(game, mv, known)).max().unwrap();
    *known.entry(game.stable_hash()).or_insert(best)
}

fn after(game: &mut AnyGame, mv: AnyMove, known: &mut HashMap<u64, (i32, i32)>) -> (i32, i32) {
    game.play(mv).unwrap();
    let (margin, sign) = minimax(game, known);
    game.undo();
    (-margin, -sign)
}

fn value_of(sign: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(sign + 1) as usize]
}

fn ending(rules: &str, seed: u64, plies: usize) -> AnyGame {
    let mut game = random_game(rules, seed, usize::MAX);
    (0..plies.min(game.ply().saturating_sub(7)).max(1)).for_each(|_| _ = game.undo());
    game
}

/// The line must run to the game's end, and end as it claims.
fn replay(start: &AnyGame, line: &Line<AnyMove>) {
    let mut game = start.clone();
    line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
    let winner = game.outcome().unwrap_or_else(|| panic!("{line:?} in {start}")).winner;
    let sign = winner.map_or(0, |winner| if winner == start.turn() { 1 } else { -1 });
    assert_eq!(value_of(sign), line.value, "{line:?} in {start}");
    assert!(line.score.plies().is_none_or(|plies| plies as usize == line.moves.len()), "{line:?}");
    if let Some(margin) = line.margin {
        let side = if game.turn() == start.turn() { 1 } else { -1 };
        assert_eq!(side * final_standing(&game).0, margin, "{line:?} in {start}");
    }
}

#[test]
fn hatszog_agrees_with_minimax_under_every_option() {
    let engines = [1, 3].map(|threads| Engine::with(threads, 1).unwrap());
    let mut level_games = 0;
    for seed in 0..250 {
        let engine = &engines[usize::from(seed % 7 == 0)];
        let (mut game, known) = (ending(DICE[seed as usize % 5], seed, 6), &mut HashMap::new());
        let (margin, sign) = minimax(&mut game, known);
        level_games += usize::from(margin == 0);
        for count in [1, 2, usize::MAX] {
            let mut all: Vec<_> =
                game.legal_moves().into_iter().map(|mv| after(&mut game, mv, known)).collect();
            all.sort_by(|one, other| other.cmp(one));
            all.truncate(count);
            for limits in [Limits::new().lines(count), Limits::new().lines(count).margin()] {
                let proof = game.solve(engine, &limits).unwrap();
                assert_eq!((proof.value, proof.limit), (value_of(sign), None), "{game}");
                assert!(proof.margin.is_none_or(|found| found == margin), "{game}");
                assert_eq!(proof.lines.len(), all.len());
                for (line, &(margin, sign)) in proof.lines.iter().zip(&all) {
                    assert_eq!(
                        (line.value, line.margin),
                        (value_of(sign), proof.margin.map(|_| margin)),
                        "{game}"
                    );
                    replay(&game, line);
                }
            }
        }
        let report = game.search(engine, &Limits::new().nodes(20_000).lines(usize::MAX)).unwrap();
        for line in report.lines.iter().filter(|line| line.value != Value::Unknown) {
            assert_eq!(line.value, value_of(after(&mut game, line.moves[0], known).1), "{game}");
        }
    }
    assert!(level_games > 0);
}

/// The solver tries only one of the moves that mirror each other, and minimax tries them all.
#[test]
fn symmetric_positions_agree_with_minimax_at_every_depth() {
    let boards = ["4/5/6/7/6/5/4", "4/5/6/3,w1,3/6/5/4", "4/5/6/1,w1,w2,b3,3/6/5/4"];
    let engine = Engine::with(1, 1).unwrap();
    let mut rng = Rng::new(0);
    for board in boards.repeat(8) {
        let [a, b, c, d, e, f, g, h] = [(); 8].map(|()| 1 + rng.below(4));
        let mut game = game("hatszog:side=4", &format!("{board} w {a}{b},{c} {d}{e},{f}{g},{h}"));
        let known = &mut HashMap::new();
        let (margin, sign) = minimax(&mut game, known);
        // Five groups, each after a pass at worst, and the two passes that end the game.
        let longest = 12;
        for depth in 1..=longest {
            let proof = game.solve(&engine, &Limits::new().depth(depth).margin()).unwrap();
            assert!([Value::Unknown, value_of(sign)].contains(&proof.value), "{game}");
            if depth == longest || proof.margin.is_some() {
                assert_eq!(proof.margin, Some(margin), "{game}");
                assert_eq!(after(&mut game, proof.best.unwrap(), known), (margin, sign), "{game}");
            }
        }
    }
}

/// These proofs are too large for minimax. Within a depth the solver neither turns back nor shares
/// work, and no game from here is as long as this one.
#[test]
fn large_proofs_agree_with_a_depth_first_search() {
    let engines = [Engine::new(), Engine::with(1, 1).unwrap(), Engine::with(2, 1).unwrap()];
    let limits = Limits::new().margin().line_plies(1);
    for seed in 0..6 {
        let mut game = hatszog::Game::from_seed("hatszog:side=4,komi=4".parse().unwrap(), seed);
        let plain = engines[0].solve(&game, &limits.clone().depth(41)).unwrap();
        assert!(plain.margin.is_some() && plain.nodes > 5_000, "{plain:?}");
        for engine in &engines {
            let solution = engine.solve(&game, &limits).unwrap();
            assert_eq!((solution.value, solution.margin), (plain.value, plain.margin));
            game.play(solution.best.unwrap()).unwrap();
            let reply = engine.solve(&game, &limits).unwrap();
            assert_eq!(reply.margin.map(|margin| -margin), plain.margin);
            game.undo();
        }
    }
}

#[test]
fn what_a_stopped_proof_or_search_claims_is_true() {
    let (engine, mut partial) = (Engine::with(1, 1).unwrap(), 0);
    for seed in 0..10 {
        let (mut game, known) = (ending(DICE[seed as usize % 5], seed, 6), &mut HashMap::new());
        let (margin, sign) = minimax(&mut game, known);
        let cuts = (0..150).map(|nodes| Limits::new().nodes(nodes));
        for limits in cuts.chain((1..9).map(|plies| Limits::new().depth(plies))) {
            for mut limits in
                [limits.clone().lines(3), limits.clone().lines(2).margin(), limits.margin()]
            {
                let proof = game.solve(&engine, &limits).unwrap();
                assert!([Value::Unknown, value_of(sign)].contains(&proof.value), "{game}");
                assert!(proof.margin.is_none_or(|found| found == margin), "{game}");
                if proof.limit.is_none() {
                    proof.lines.iter().for_each(|line| replay(&game, line));
                }
                partial += usize::from(proof.limit.is_some() && proof.value != Value::Unknown);
                limits.margin = false;
                let searched = game.search(&engine, &limits).unwrap().lines;
                for line in proof.lines.iter().chain(&searched) {
                    let (margin, sign) = after(&mut game, line.moves[0], known);
                    assert!([Value::Unknown, value_of(sign)].contains(&line.value), "{game}");
                    assert!(line.margin.is_none_or(|found| found == margin), "{game}");
                }
            }
        }
    }
    assert!(partial > 0);
}

#[test]
fn six_makings_lines_are_what_the_solver_finds_after_each_move() {
    let (engine, mut proven) = (Engine::with(1, 1).unwrap(), 0);
    for seed in 0..30 {
        let options = ["points=1", "max_plies=16", "repetitions=2"][seed as usize % 3];
        let mut game = ending(&format!("sixmaking:size=4,{options}"), seed, 2);
        let limits = Limits::new().depth(3).lines(usize::MAX);
        let (proof, report) =
            (game.solve(&engine, &limits).unwrap(), game.search(&engine, &limits).unwrap());
        let solution = game.solve(&engine, &Limits::new().depth(3)).unwrap();
        assert_eq!(
            (proof.value, proof.score.plies()),
            (solution.value, solution.score.plies()),
            "{game}"
        );
        for lines in [&proof.lines, &report.lines] {
            assert_eq!(lines.len(), game.count_moves());
            assert!(lines.is_sorted_by_key(|line| -line.score.number()));
        }
        for line in proof.lines.iter().filter(|line| line.value != Value::Unknown) {
            replay(&game, line);
            proven += 1;
        }
        for line in report.lines.iter().filter(|line| line.value != Value::Unknown) {
            game.play(line.moves[0]).unwrap();
            let reply =
                game.solve(&engine, &Limits::new().depth(line.score.plies().unwrap())).unwrap();
            game.undo();
            assert_eq!(
                reply.value,
                if line.value == Value::Win { Value::Loss } else { Value::Win }
            );
        }
    }
    assert!(proven > 30);
}

#[test]
fn only_the_given_moves_count_and_they_must_be_legal() {
    let (game, engine) =
        (game("hatszog", "5/6/7/8/9/8/7/6/5 w 1,6 4"), &Engine::with(1, 1).unwrap());
    let only = Limits::new().depth(9).moves([game.parse_move("e5:1").unwrap()]);
    let proof = game.solve(engine, &only.clone().margin()).unwrap();
    assert_eq!((proof.value, proof.margin, proof.lines.len()), (Value::Loss, Some(-2), 1));
    assert_eq!(game.search(engine, &only).unwrap().score.value(), Value::Loss);

    let pass = Limits::new().moves([0x2000_0000_u32]);
    assert_eq!(game.search(engine, &pass).unwrap_err().refusal().unwrap().rule, "must-lay");
    assert!(game.solve(engine, &Limits::new().moves([0_u32; 0])).is_err());
    let towers = random_game("sixmaking", 0, 0);
    assert_eq!(
        towers.solve(engine, &Limits::new().margin()).unwrap_err().kind(),
        ErrorKind::WrongGame
    );
}

#[test]
fn an_even_start_is_close_and_repeats() {
    let engine = &Engine::with(1, 16).unwrap();
    for (seed, rules) in
        (0..4).zip(["hatszog:side=4", "hatszog:side=4,order=rolled,komi=3"].iter().cycle())
    {
        let even = AnyGame::even(rules.parse().unwrap(), seed, &Limits::new()).unwrap();
        assert!(even.is_proven && even.game.ply() == 1);
        assert!(
            even.game.solve(engine, &Limits::new().margin()).unwrap().margin.unwrap().abs() <= 3
        );
    }
    let small: AnyRules = "hatszog:side=4".parse().unwrap();
    let keeps_its_deal = |&seed: &u64| {
        AnyGame::even(small, seed, &Limits::new()).unwrap().game.start()
            == AnyGame::new(small, seed).start()
    };
    assert!((0..4).filter(keeps_its_deal).count() >= 2);
    let [one, again, other] = [1, 1, 2]
        .map(|seed| AnyGame::even("sixmaking".parse().unwrap(), seed, &Limits::new()).unwrap());
    assert!(one.game == again.game && one.game != other.game && !one.is_proven);
    assert!(AnyGame::even("hatszog:komi=99".parse().unwrap(), 0, &Limits::new()).is_err());
}
