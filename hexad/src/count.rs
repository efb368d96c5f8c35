//! Perft and random games, on several threads. The results do not depend on how many.

use std::collections::BTreeMap;

use boardcore::{Playout, Position, hash_words, playout};
use rayon::prelude::*;

use crate::games::each_game;
pub use crate::threads::MAX_THREADS;
use crate::{AnyGame, AnyMove, AnyRules, Error, ErrorKind, Player, Reason, Result, Rng, threads};

/// The deepest perft. No game of Hatszög is this long, and no count of Six MaKING would end.
pub const MAX_PERFT_DEPTH: u32 = 64;

/// Counts the move sequences of exactly `depth` plies from the position. House rules do not apply.
///
/// ```
/// # use hexad::count::perft;
/// # use hexad::AnyGame;
/// let game = AnyGame::new("sixmaking".parse()?, 0);
/// assert_eq!(perft(&game, 2, 1)?, 25 * 24);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perft(game: &AnyGame, depth: u32, threads: usize) -> Result<u64> {
    let by_move = divide(game, depth.max(1), threads)?;
    Ok(if depth == 0 { 1 } else { by_move.iter().map(|(_, leaves)| leaves).sum() })
}

/// [`perft`] for each first move. `depth` counts that move.
///
/// ```
/// # use hexad::count::divide;
/// # use hexad::AnyGame;
/// let game = AnyGame::new("sixmaking".parse()?, 0);
/// let by_move = divide(&game, 2, 1)?;
/// assert_eq!((by_move.len(), by_move[0]), (25, (game.parse_move("a1")?, 24)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn divide(game: &AnyGame, depth: u32, threads: usize) -> Result<Vec<(AnyMove, u64)>> {
    if !(1..=MAX_PERFT_DEPTH).contains(&depth) {
        let cause = format!("a depth of {depth} is outside the limits of 1 to {MAX_PERFT_DEPTH}");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(threads::pool(threads)?.install(|| {
        each_game!(AnyGame, game, game => {
            let root = game.position();
            let count = |mv| (AnyMove::from(mv), leaves_after(root, mv, depth - 1));
            root.legal_moves().into_par_iter().map(count).collect()
        })
    }))
}

/// Splits once more, since a few first moves make uneven shares.
fn leaves_after<P: Position>(position: &P, mv: P::Move, depth: u32) -> u64 {
    let after = |position: &P, mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        next
    };
    let next = after(position, mv);
    if depth < 3 {
        return boardcore::perft(&next, depth);
    }
    next.legal_moves()
        .into_par_iter()
        .map(|mv| boardcore::perft(&after(&next, mv), depth - 1))
        .sum()
}

/// Where the games of a series start.
#[derive(Clone, Copy, Debug)]
pub enum Starts<'a> {
    /// All go on from this game.
    From(&'a AnyGame),
    /// Game `n`, from 0, is dealt from the series' seed plus `n`.
    Dealt(AnyRules),
}

/// How a series of games ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub games: u64,
    /// The random moves played in all.
    pub plies: u64,
    /// White's wins, then Black's.
    pub wins: [u64; 2],
    /// The wins of whoever moved first, then of the other.
    pub wins_by_seat: [u64; 2],
    /// The drawn ones.
    pub draws: u64,
    /// Those that reached [`MAX_PLIES`](crate::MAX_PLIES) without an end.
    pub unfinished: u64,
    /// How many ended for each reason.
    pub reasons: BTreeMap<Reason, u64>,
}

impl Tally {
    fn add_game(mut self, starter: Player, playout: Playout) -> Self {
        self.games += 1;
        self.plies += playout.plies as u64;
        let Some(outcome) = playout.outcome else {
            return Self { unfinished: self.unfinished + 1, ..self };
        };
        *self.reasons.entry(outcome.reason).or_default() += 1;
        match outcome.winner {
            Some(winner) => {
                self.wins[winner] += 1;
                self.wins_by_seat[usize::from(winner != starter)] += 1;
            }
            None => self.draws += 1,
        }
        self
    }

    fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.plies += other.plies;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        for index in 0..2 {
            self.wins[index] += other.wins[index];
            self.wins_by_seat[index] += other.wins_by_seat[index];
        }
        for (reason, games) in other.reasons {
            *self.reasons.entry(reason).or_default() += games;
        }
        self
    }
}

/// Plays uniformly random games. `progress` hears, from any thread, how many more are done.
///
/// ```
/// # use hexad::count::{Starts, playouts};
/// let tally = playouts(Starts::Dealt("hatszog".parse()?), 10, 7, 1, |_| {})?;
/// assert_eq!(tally.wins[0] + tally.wins[1] + tally.draws, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn playouts(
    starts: Starts<'_>,
    games: u64,
    seed: u64,
    threads: usize,
    progress: impl Fn(u64) + Sync,
) -> Result<Tally> {
    const SHARE: u64 = 256;
    let play = |tally: Tally, number: u64| {
        let finish = |game: &AnyGame| {
            let mut rng = Rng::new(hash_words([seed, number]));
            tally.add_game(
                game.starter(),
                each_game!(AnyGame, game, game => playout(game, &mut rng)),
            )
        };
        match starts {
            Starts::From(game) => finish(game),
            Starts::Dealt(rules) => finish(&AnyGame::new(rules, seed.wrapping_add(number))),
        }
    };
    let play_share = |share: u64| {
        let tally = (share * SHARE..games).take(SHARE as usize).fold(Tally::default(), play);
        progress(tally.games);
        tally
    };
    let shares = (0..games.div_ceil(SHARE)).into_par_iter();
    Ok(threads::pool(threads)?
        .install(|| shares.map(play_share).reduce(Tally::default, Tally::merge)))
}
