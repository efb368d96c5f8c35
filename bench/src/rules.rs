//! The speed of the rules, in Rust.

use std::hint::black_box;

use boardcore::{Game, Notation, Rng, perft, playout};
use hexad::AnyGame;
use hexad::batch::{Arrays, Batch};
use hexad::count::{self, Starts};
use hexad::record::{Format, Reader, Record};

use crate::chess;
use crate::table::{ROUNDS, compare, print_row, rate, spread};

/// The game that `seed` deals, after so many random plies or at its end.
pub fn after_random_plies<P: Notation>(seed: u64, plies: usize) -> Game<P> {
    let (mut game, mut rng) = (Game::<P>::from_seed(Default::default(), seed), Rng::new(!seed));
    while game.ply() < plies && game.random_move(&mut rng).is_some_and(|mv| game.play(mv).is_ok()) {
    }
    game
}

fn perfts<P: Notation>(positions: u64, plies: usize, depth: u32) -> u64 {
    (1..=positions)
        .map(|seed| perft(black_box(after_random_plies::<P>(seed, plies).position()), depth))
        .sum()
}

fn random_games<P: Notation>(games: u64) -> u64 {
    let mut rng = Rng::new(1);
    (0..games)
        .map(|seed| playout(&Game::<P>::from_seed(Default::default(), seed), &mut rng).plies as u64)
        .sum()
}

fn list_and_play<P: Notation>(games: u64) -> u64 {
    let (mut rng, mut moves, mut plies) = (Rng::new(1), Vec::new(), 0);
    for seed in 0..games {
        let mut position = P::start(Default::default(), seed);
        loop {
            position.legal_moves_into(&mut moves);
            let Some(&mv) = moves.get(rng.below(moves.len())) else { break };
            position.play(mv).expect("a listed move");
            plies += 1;
        }
    }
    plies
}

pub fn beside_chess() {
    use {hatszog::Position as Hatszog, sixmaking::Position as SixMaking};
    let chess_perft = || chess::perft(black_box(&Default::default()), 6);
    let beside_perft =
        |work, target, ours: fn() -> u64| compare(work, "leaves", target, ours, chess_perft);
    beside_perft("Six MaKING perft 7, empty board", 6.0, || perfts::<SixMaking>(1, 0, 7));
    beside_perft("Six MaKING perft 5, 12 games at ply 16", 6.0, || perfts::<SixMaking>(12, 16, 5));
    beside_perft("Hatszög perft 4, 8 deals", 1.0, || perfts::<Hatszog>(8, 0, 4));
    beside_perft("Hatszög perft 5, 24 games at ply 4", 1.0, || perfts::<Hatszog>(24, 4, 5));

    let chess_games = || chess::random_games(1_000);
    compare(
        "Six MaKING random games",
        "plies",
        4.0,
        || random_games::<SixMaking>(40_000),
        chess_games,
    );
    compare("Hatszög random games", "plies", 1.0, || random_games::<Hatszog>(30_000), chess_games);

    let chess_lists = || chess::list_and_play(1_000);
    let beside_lists =
        |work, target, ours: fn() -> u64| compare(work, "plies", target, ours, chess_lists);
    beside_lists("Six MaKING list and play", 3.0, || list_and_play::<SixMaking>(20_000));
    beside_lists("Hatszög list and play", 1.0, || list_and_play::<Hatszog>(20_000));
}

pub fn on_two_threads() {
    const VALID: &str = "valid arguments";
    let game = AnyGame::new(sixmaking::Rules::STANDARD.into(), 0);
    let beside_one =
        |work, unit, run: &dyn Fn(usize) -> u64| compare(work, unit, 1.8, || run(2), || run(1));
    beside_one("perft, two threads against one", "leaves", &|threads| {
        count::perft(&game, 6, threads).expect(VALID)
    });
    beside_one("playouts, two threads against one", "plies", &|threads| {
        count::playouts(Starts::From(&game), 100_000, 1, threads, |_| {}).expect(VALID).plies
    });

    for (work, rules) in
        [("Six MaKING", game.rules()), ("Hatszög", hatszog::Rules::STANDARD.into())]
    {
        let stepper = |threads| {
            let mut batch = Batch::new(rules, 1024, 0).expect(VALID);
            batch.set_threads(threads).expect(VALID);
            let (mut arrays, mut actions) =
                (Arrays::new(&batch).expect(VALID), vec![0; batch.len()]);
            move || {
                for _ in 0..100 {
                    batch.random_actions(None, &mut actions).expect(VALID);
                    batch.step(&actions, arrays.step()).expect(VALID);
                }
                100 * batch.len() as u64
            }
        };
        compare(
            &format!("{work} `Batch` of 1,024, two threads against one"),
            "steps",
            1.8,
            stepper(2),
            stepper(1),
        );
    }
}

pub fn reading_records() {
    const GAMES: u64 = 10_000;
    for (work, format) in
        [("reading Six MaKING games, text", Format::Text), ("the same, JSON", Format::Json)]
    {
        let record =
            |seed| Record::new(after_random_plies::<sixmaking::Position>(seed, usize::MAX).into());
        let file: String = (0..GAMES).map(|seed| record(seed).to_text(format)).collect();
        let read = || Reader::new(file.as_bytes()).filter(Result::is_ok).count() as u64;
        assert_eq!(read(), GAMES);
        let [low, median, high] = spread([0; ROUNDS].map(|_| rate(read) / 1000.0));
        print_row(
            work,
            &format!("{median:.0},000 games/s ({low:.0}–{high:.0})"),
            "",
            "",
            "50,000",
            median >= 50.0,
        );
    }
}
