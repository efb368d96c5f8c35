use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Level;

/// When a search ends: at the first of these limits that it meets.
///
/// With none and no [`Stop`], a search takes one second and a solver runs until it knows.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) depth: Option<u32>,
    pub(crate) horizon: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) level: Option<(Level, u64)>,
    pub(crate) stop: Option<Stop>,
    pub(crate) interrupt: Option<Stop>,
}

boardcore::numbered_enum! {
    /// The limit that ended a search.
    pub enum Limit {
        /// The time ran out.
        Time = 1 "time",
        /// So did the nodes, or a level's.
        Nodes = 2 "nodes",
        /// The last depth was completed.
        Depth = 3 "depth",
        /// It was stopped or interrupted.
        Stop = 4 "stop",
    }
}

impl Limits {
    /// No limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends after `time`.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Ends once this many plies are complete, at least 1. The Hatszög solver ignores it, and
    /// heeds only a [`horizon`](Self::horizon).
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies.max(1)), ..self }
    }

    /// A [`depth`](Self::depth) that binds every solver too: what takes more plies to prove is
    /// unknown.
    pub fn horizon(self, plies: u32) -> Self {
        Self { horizon: Some(plies.max(1)), ..self.depth(plies) }
    }

    /// Ends after this many positions. On one thread the result is then reproducible.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Plays at `level`, with `seed` varying its choices. Solvers ignore it.
    ///
    /// A level uses one thread and a table of its own, so it is the same on any machine.
    pub fn level(self, level: Level, seed: u64) -> Self {
        Self { level: Some((level, seed)), ..self }
    }

    /// Ends when `stop` is set.
    pub fn stop(self, stop: &Stop) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    /// Ends when `stop` is set, as for Ctrl-C. This is no limit by itself: a search that has no
    /// other still takes one second.
    pub fn interrupt(self, stop: &Stop) -> Self {
        Self { interrupt: Some(stop.clone()), ..self }
    }

    pub(crate) fn are_none(&self) -> bool {
        matches!(self, Self { time: None, depth: None, nodes: None, level: None, stop: None, .. })
    }
}

/// Ends a search from any thread, even one that has not begun. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A token that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends every search that has this token, now and until [`reset`](Self::reset).
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Lets searches run again.
    pub fn reset(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether it is set.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
