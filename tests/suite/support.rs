use boardcore::{Game, Position, Rng};
use hexad::{AnyGame, AnyMove};
use proptest::test_runner::{Config, RngSeed};

pub fn game(rules: &str, position: &str) -> AnyGame {
    AnyGame::from_position(rules.parse().unwrap(), position).unwrap()
}

pub fn played(mut game: AnyGame, moves: &str) -> AnyGame {
    for mv in moves.split_whitespace() {
        game.play_text(mv).unwrap();
    }
    game
}

pub fn opened(rules: &str, moves: &str) -> AnyGame {
    played(AnyGame::new(rules.parse().unwrap(), 0), moves)
}

/// A random game, for so many plies at most.
pub fn random_game(rules: &str, seed: u64, plies: usize) -> AnyGame {
    let (mut game, mut rng) = (AnyGame::new(rules.parse().unwrap(), seed), Rng::new(!seed));
    while game.ply() < plies
        && let Some(mv) = game.random_move(&mut rng)
    {
        game.play(mv).unwrap();
    }
    game
}

/// Calls `visit` at every ply of a random game, its end included.
pub fn walk<P: Position>(rules: P::Rules, seed: u64, mut visit: impl FnMut(&Game<P>)) -> Game<P> {
    let (mut game, mut rng) = (Game::<P>::from_seed(rules, seed), Rng::new(!seed));
    visit(&game);
    while let Some(mv) = game.random_move(&mut rng) {
        game.play(mv).unwrap();
        visit(&game);
    }
    game
}

pub fn sorted_text<M: ToString>(moves: impl IntoIterator<Item = M>) -> Vec<String> {
    let mut texts: Vec<_> = moves.into_iter().map(|mv| mv.to_string()).collect();
    texts.sort();
    texts
}

pub fn actions(game: &AnyGame) -> Vec<usize> {
    let mut actions = Vec::new();
    game.for_each_action(|action| actions.push(action));
    actions
}

pub fn observation(game: &AnyGame) -> Vec<u8> {
    let mut bytes = vec![7; game.rules().observation_shape().size()];
    game.observe(&mut bytes).unwrap();
    bytes
}

/// Two rooks' worth of discs that can go back and forth for ever, and one round of that.
pub const CYCLE_START: &str = "ww,2,b,1/5/ww,2,b,1/5/5 w 0-0 -";
pub const CYCLE: [&str; 4] = ["a3-d3:1", "a5-d5:1", "d3-a3:1", "d5-a5:1"];

pub fn cycle_moves() -> [AnyMove; 4] {
    CYCLE.map(|mv| mv.parse::<sixmaking::Move>().unwrap().into())
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}
