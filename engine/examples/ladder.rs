//! Measures how each level does against the one below, and how well chances come true.
//!
//! `ladder GAME levels PAIRS [LEVEL...]` and `ladder GAME chances GAMES`, where GAME is `sixmaking`
//! or `hatszog`. Level 0 is the beginner.

use std::error::Error;

use boardcore::{Game, Player, Position, Rng, hash_words};
use hexad_engine::{Engine, EvenStart, Level, Limits, Searchable, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

trait Measured: Searchable<Rules: Default> {
    /// The moves among which a beginner picks at random.
    fn beginners_moves(&self) -> Vec<Self::Move>;
}

/// The moves that score best.
fn best_by<P: Position>(position: &P, merit: impl Fn(P::Move) -> i32) -> Vec<P::Move> {
    let mut moves = position.legal_moves();
    let best = moves.iter().map(|&mv| merit(mv)).max();
    moves.retain(|&mv| Some(merit(mv)) == best);
    moves
}

impl Measured for sixmaking::Position {
    /// It builds its own king if it can, and otherwise does not build the opponent's.
    fn beginners_moves(&self) -> Vec<Self::Move> {
        let merit = |king: sixmaking::Tower| if king.top() == self.turn() { 1 } else { -1 };
        best_by(self, |mv| self.king_built_by(mv).map_or(0, merit))
    }
}

impl Measured for hatszog::Position {
    /// It lays the most pips.
    fn beginners_moves(&self) -> Vec<Self::Move> {
        best_by(self, |mv| match mv {
            hatszog::Move::Lay(line) => line.dice().sum() as i32,
            hatszog::Move::Pass => 0,
        })
    }
}

/// White's points in one game.
fn play<P: Measured>(
    engine: &Engine,
    mut game: Game<P>,
    levels: [u8; 2],
    seed: u64,
) -> Result<f64> {
    let mut rng = Rng::new(seed);
    while game.outcome().is_none() && game.ply() < 300 {
        let mv = match Level::new(levels[game.turn()]) {
            Some(level) => {
                engine.search(&game, &Limits::new().level(level, seed).line_plies(1))?.best
            }
            None => {
                let moves = game.position().beginners_moves();
                moves[rng.below(moves.len())]
            }
        };
        game.play(mv)?;
    }
    Ok(points(&game, Player::White))
}

fn points<P: Position>(game: &Game<P>, player: Player) -> f64 {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    winner.map_or(0.5, |winner| f64::from(winner == player))
}

/// Plays each start from both sides, and prints the first level's share with its 95% interval.
fn compare<P: Measured>(starts: &[Game<P>], one: u8, other: u8) -> Result<()> {
    let engine = Engine::new();
    let mut pairs = Vec::new();
    for (seed, start) in (0..).zip(starts) {
        let as_white = play(&engine, start.clone(), [one, other], hash_words([seed, 0]))?;
        let as_black = 1.0 - play(&engine, start.clone(), [other, one], hash_words([seed, 1]))?;
        pairs.push(50.0 * (as_white + as_black));
    }
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = 1.96 * (variance / count).sqrt();
    println!("level {one} against {other}: {mean:.0}% ± {error:.0} in {} games", 2.0 * count);
    Ok(())
}

fn levels<P: Measured>(pairs: u64, levels: &[u8]) -> Result<()> {
    let usual: Vec<_> =
        (0..pairs).map(|seed| Game::<P>::from_seed(P::Rules::default(), seed)).collect();
    let mut even = Vec::new();
    if P::IS_DEALT && levels.iter().any(|&level| level > 0) {
        let draw =
            |seed| EvenStart::<Game<P>>::draw(P::Rules::default(), seed, &Limits::new().infinite());
        even.extend((0..).flat_map(draw).map(|start| start.game).take(pairs as usize));
    }
    for &level in levels {
        match level {
            0 => [1, 2].into_iter().try_for_each(|other| compare(&usual, 0, other))?,
            _ => compare(if P::IS_DEALT { &even } else { &usual }, level, level - 1)?,
        }
    }
    Ok(())
}

/// Lets the engine play itself, and compares each unproven chance with the points that followed.
fn chances<P: Measured>(games: u64) -> Result<()> {
    let engine = Engine::new();
    // By tenths of chance: the positions, the chances that were given, and the points.
    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for seed in 0..games {
        let mut rng = Rng::new(seed);
        let mut game = Game::<P>::from_seed(P::Rules::default(), seed);
        let mut forecasts = Vec::new();
        while game.outcome().is_none() && game.ply() < 300 {
            let report = engine.search(&game, &Limits::new().nodes(10_000).line_plies(1))?;
            let by_lot = game.random_move(&mut rng).filter(|_| game.ply() < P::PLIES_BY_LOT);
            if report.value == Value::Unknown && by_lot.is_none() {
                forecasts.push((game.turn(), report.chance));
            }
            game.play(by_lot.unwrap_or(report.best))?;
        }
        for (player, chance) in forecasts {
            let (count, given, got) = &mut tenths[(10.0 * chance) as usize];
            *count += 1.0;
            *given += 100.0 * chance;
            *got += 100.0 * points(&game, player);
        }
    }
    for (count, given, got) in tenths {
        println!(
            "a chance of {:.0}% came true {:.0}% in {count} positions",
            given / count,
            got / count
        );
    }
    Ok(())
}

fn measure<P: Measured>(words: &[&str]) -> Result<()> {
    match words {
        ["levels", pairs] => levels::<P>(pairs.parse()?, &[0, 2, 3, 4, 5, 6, 7, 8]),
        ["levels", pairs, chosen @ ..] => {
            let chosen: Vec<_> =
                chosen.iter().map(|it| it.parse()).collect::<std::result::Result<_, _>>()?;
            levels::<P>(pairs.parse()?, &chosen)
        }
        ["chances", games] => chances::<P>(games.parse()?),
        _ => Err("expected levels PAIRS [LEVEL...], or chances GAMES".into()),
    }
}

fn main() -> Result<()> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["sixmaking", words @ ..] => measure::<sixmaking::Position>(words),
        ["hatszog", words @ ..] => measure::<hatszog::Position>(words),
        _ => Err("expected sixmaking or hatszog".into()),
    }
}
