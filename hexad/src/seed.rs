//! Seeds that nobody chose.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

/// A seed that differs in every call, run and process. It is no secret, so use it only for games.
///
/// ```
/// assert_ne!(hexad::fresh_seed(), hexad::fresh_seed());
/// ```
pub fn fresh_seed() -> u64 {
    // Forked processes inherit the same `RandomState`, so it alone would give them the same dice.
    RandomState::new().hash_one((std::process::id(), SystemTime::now()))
}
