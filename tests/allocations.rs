//! Generating and playing moves allocates nothing. It has a program of its own for its allocator.

use allocation_counter::measure;
use boardcore::{Game, Notation, Rng, perft, playout};

fn allocates_nothing<P: Notation>(rules: &str) {
    let mut game = Game::<P>::from_seed(rules.parse().unwrap(), 3);
    let mut moves = Vec::with_capacity(hatszog::MAX_MOVES);
    let mut play_and_take_back = |game: &mut Game<P>| {
        let mut rng = Rng::new(5);
        while let Some(mv) = game.random_move(&mut rng) {
            let position = *game.position();
            position.legal_moves_into(&mut moves);
            assert_eq!(moves.last().copied(), position.nth_move(position.count_moves() - 1));
            assert!(playout(game, &mut rng).outcome.is_some());
            game.play(mv).unwrap();
        }
        while game.undo().is_some() {}
        assert!(perft(game.position(), 2) > 0);
    };
    // The first round grows the history, which also shows that the counter counts.
    assert!(measure(|| play_and_take_back(&mut game)).count_total > 0);
    assert_eq!(measure(|| play_and_take_back(&mut game)).count_total, 0);
}

#[test]
fn six_making_allocates_nothing() {
    allocates_nothing::<sixmaking::Position>("sixmaking:points=3");
}

#[test]
fn hatszog_allocates_nothing() {
    allocates_nothing::<hatszog::Position>("hatszog");
    allocates_nothing::<hatszog::Position>("hatszog:side=6,mode=advanced");
}
