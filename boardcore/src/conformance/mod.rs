//! Checks that a game keeps the promises of the traits that it implements.
//!
//! Each check plays the same random games on every run, and looks at every position in them.
//!
//! ```
//! use boardcore::conformance;
//! use sixmaking::{Position, Rules};
//!
//! conformance::check::<Position>(Rules::STANDARD)?;
//! conformance::check_notation::<Position>(Rules::STANDARD)?;
//! # Ok::<(), conformance::Violation>(())
//! ```

mod optional;
mod position;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

#[cfg(feature = "encoding")]
pub use self::optional::check_encoding;
pub use self::optional::{check_notation, check_symmetries};
pub use self::position::check;
use crate::{Position, Rng};

const GAMES: u64 = 12;
/// A game that goes round in circles is left after so many plies.
const MOST_PLIES: usize = 300;

/// The promise that a game breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Promise {
    /// The start depends on the seed only if the game says that it is dealt.
    Start,
    /// There is no legal move exactly when there is an outcome.
    Ending,
    /// No two listed moves are equal, or share a number or a text.
    DistinctMoves,
    /// Counting, picking and the other ways to list agree with `for_each_move`.
    Listing,
    /// `check` and `play` accept exactly the listed moves.
    Checking,
    /// Every legal move is as likely as any other at random.
    Randomness,
    /// The turn passes with every move.
    Turns,
    /// Equal positions have the same hash, moves and future, and others have another hash.
    Equality,
    /// Moves, positions and rules read back as they are written.
    Notation,
    /// Turning or mirroring a position does the same to its moves.
    Symmetry,
    /// Every legal move is exactly one action.
    Encoding,
}

/// A broken promise, with the moves that lead to it.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{promise:?}: {detail}, with the seed {seed} after [{}], in {position}", .moves.join(" "))]
#[non_exhaustive]
pub struct Violation {
    /// What kind of fault it is.
    pub promise: Promise,
    /// What was found.
    pub detail: String,
    /// The seed of the game's start.
    pub seed: u64,
    /// The moves from that start.
    pub moves: Vec<String>,
    /// The position that they lead to, as `Debug` shows it.
    pub position: String,
}

/// The message, since this is what `unwrap` prints.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

type Finding = Result<(), (Promise, String)>;

macro_rules! ensure {
    ($holds:expr, $promise:ident, $($detail:tt)*) => {
        if !$holds {
            return Err(($crate::conformance::Promise::$promise, alloc::format!($($detail)*)));
        }
    };
}

use ensure;

/// The moves as the game states them, without any of its faster ways.
fn listed<P: Position>(position: &P) -> Vec<P::Move> {
    let mut moves = Vec::new();
    position.for_each_move(|mv| moves.push(mv));
    moves
}

fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = *position;
    next.play_unchecked(mv);
    next
}

/// Calls `visit` with each position of some random games, and its listed moves.
fn walk<P: Position>(
    rules: P::Rules,
    mut visit: impl FnMut(&P, &[P::Move]) -> Finding,
) -> Result<(), Violation> {
    for seed in 0..GAMES {
        let mut rng = Rng::new(seed);
        let mut position = P::start(rules, seed);
        let mut played: Vec<P::Move> = Vec::new();
        while played.len() < MOST_PLIES {
            let moves = listed(&position);
            visit(&position, &moves).map_err(|(promise, detail)| Violation {
                promise,
                detail,
                seed,
                moves: played.iter().map(ToString::to_string).collect(),
                position: alloc::format!("{position:?}"),
            })?;
            let Some(&mv) = moves.get(rng.below(moves.len())) else { break };
            position.play_unchecked(mv);
            played.push(mv);
        }
    }
    Ok(())
}

/// About `most` of the items, from all over the list, for checks that take long.
fn some_of<T: Copy>(items: &[T], most: usize) -> impl Iterator<Item = T> {
    items.iter().copied().step_by(items.len().div_ceil(most).max(1))
}
