//! The words of UGI's `go` command. Each is heeded or refused.

use std::time::Duration;

use hexad::boardcore::notation::quote;
use hexad::engine::{Level, Limits};
use hexad::{AnyGame, Player};

use crate::failure::{Failure, Result};

/// What the pipes and a busy machine may add to a move.
const OVERHEAD: Duration = Duration::from_millis(30);

pub struct Go {
    pub limits: Limits,
    /// The move is held back until `stop`.
    pub is_infinite: bool,
}

impl Go {
    pub fn read(words: &[&str], game: &AnyGame, level: Option<(Level, u64)>) -> Result<Self> {
        let mut limits = Limits::new();
        limits.level = level;
        let mut is_infinite = false;
        let mut clocks = [None; 2];
        let mut increments = [Duration::ZERO; 2];
        // Hatszög is decided in its first few moves, and solved after them.
        let mut moves_to_go = if game.rules().is_dealt() { 5 } else { 20 };

        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            // A clock that has run out may be negative.
            let mut count =
                || number::<i64>(word, words.next().unwrap_or("")).map(|it| it.max(0) as u64);
            let mut time = || count().map(Duration::from_millis);
            match word {
                "p1time" | "wtime" => clocks[Player::White] = Some(time()?),
                "p2time" | "btime" => clocks[Player::Black] = Some(time()?),
                "p1inc" | "winc" => increments[Player::White] = time()?,
                "p2inc" | "binc" => increments[Player::Black] = time()?,
                "movetime" => limits.time = Some(time()?),
                "movestogo" => moves_to_go = positive(count()?),
                "depth" => limits.depth = Some(positive(count()?)),
                "nodes" => limits.nodes = Some(count()?),
                "infinite" => is_infinite = true,
                "searchmoves" => {
                    let mut moves = Vec::new();
                    while let Some(text) = words.next_if(|word| is_move(word)) {
                        moves.push(game.parse_move(text)?);
                    }
                    if moves.is_empty() {
                        return Err(Failure::refused("searchmoves needs a move"));
                    }
                    limits = limits.moves(moves);
                }
                _ => return Err(Failure::refused(format_args!("go cannot heed {}", quote(word)))),
            }
        }

        let turn = game.turn();
        let on_clock = clocks[turn].map(|left| allowance(left, increments[turn], moves_to_go));
        limits.time = limits.time.into_iter().chain(on_clock).min();
        let is_bounded = limits.time.is_some()
            || limits.nodes.is_some()
            || limits.depth.is_some()
            || level.is_some();
        limits.infinite = is_infinite && !is_bounded;
        Ok(Self { limits, is_infinite })
    }
}

/// Tells a move from the next keyword.
fn is_move(word: &str) -> bool {
    word == "pass" || matches!(word.as_bytes(), [b'a'..=b'k', b'0'..=b'9', ..])
}

fn positive(count: u64) -> u32 {
    count.clamp(1, u32::MAX.into()) as u32
}

/// A clock at zero loses before the increment is added, so no move takes over half of it.
fn allowance(left: Duration, increment: Duration, moves_to_go: u32) -> Duration {
    let left = left.saturating_sub(OVERHEAD);
    (left / moves_to_go + increment * 3 / 4).min(left / 2)
}

pub fn number<T: std::str::FromStr>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|_| Failure::refused(format_args!("{name} cannot be {}", quote(text))))
}

#[test]
fn no_clock_runs_out() {
    for (left, increment) in [(0, 0), (10, 5000), (31, 0), (100, 100_000), (60_000, 0)] {
        let [left, increment] = [left, increment].map(Duration::from_millis);
        let taken = allowance(left, increment, 5);
        assert!(taken <= left / 2 && (left <= OVERHEAD) == taken.is_zero(), "{left:?}");
    }
}
