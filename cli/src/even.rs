//! Even starts for a series of games.

use hexad::engine::{EngineError, Limits, Stop};
use hexad::{AnyGame, AnyRules, Cause};

use crate::failure::{Failure, Result};

/// After so many seeds in a row without an even start, the rules are taken to have none.
const MOST_FAILURES: u64 = 20;

/// The even starts of one seed after another.
pub struct EvenStarts {
    rules: AnyRules,
    next_seed: u64,
    limits: Limits,
}

impl EvenStarts {
    pub fn new(rules: AnyRules, first_seed: u64, stop: Option<Stop>) -> Self {
        let mut limits = Limits::new();
        limits.stop = stop;
        Self { rules, next_seed: first_seed, limits }
    }

    /// The next seed that has an even start, and that start.
    pub fn draw(&mut self) -> Result<(u64, AnyGame)> {
        for _ in 0..MOST_FAILURES {
            let seed = self.next_seed;
            self.next_seed = seed.wrapping_add(1);
            match AnyGame::even(self.rules, seed, &self.limits) {
                Ok(even) => return Ok((seed, even.game)),
                Err(error) => match error.cause() {
                    Cause::Engine(EngineError::NoEvenStart(_)) => {}
                    Cause::Engine(EngineError::Cancelled) => {
                        return Err(Failure::Interrupted(error.to_string()));
                    }
                    _ => return Err(error.into()),
                },
            }
        }
        Err(Failure::refused(format_args!(
            "{MOST_FAILURES} seeds in a row gave no even start for {}",
            self.rules
        )))
    }
}
