//! Keeping all the threads of a search within its limits.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use crate::limits::Call;
use crate::{Limit, Limits, Stop};

/// Nodes between looks at the clock: a fraction of a millisecond.
const BATCH: u64 = 256;

/// A limit was met.
#[derive(Debug)]
pub struct Stopped;

/// What the threads share.
pub(crate) struct Budget {
    started: Instant,
    time: Duration,
    most_nodes: u64,
    stop: Option<Stop>,
    /// The first that any thread met.
    met: OnceLock<Limit>,
    nodes: AtomicU64,
    is_finished: AtomicBool,
}

impl Budget {
    pub(crate) fn new(limits: &Limits, call: Call) -> Self {
        Self {
            started: Instant::now(),
            time: limits.time_for(call),
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            stop: limits.stop.clone(),
            met: OnceLock::new(),
            nodes: AtomicU64::new(0),
            is_finished: AtomicBool::new(false),
        }
    }

    /// Gives one step of the work what is left, but at most `most_nodes`, and then charges for it.
    pub(crate) fn spend<T>(&self, most_nodes: u64, step: impl FnOnce(&Self) -> T) -> T {
        let part = Self {
            started: self.started,
            time: self.time,
            most_nodes: most_nodes.min(self.most_nodes.saturating_sub(self.nodes())),
            stop: self.stop.clone(),
            met: OnceLock::new(),
            nodes: AtomicU64::new(0),
            is_finished: AtomicBool::new(false),
        };
        let result = step(&part);
        self.nodes.fetch_add(part.nodes(), Relaxed);
        match part.limit_met() {
            // The step has used up only its own share.
            Some(Limit::Nodes) if self.nodes() < self.most_nodes => {}
            Some(limit) => _ = self.met.set(limit),
            None => {}
        }
        result
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        self.meter_for(0)
    }

    /// The main thread is number 0.
    pub(crate) fn meter_for(&self, thread: usize) -> Meter<'_> {
        Meter { budget: self, thread, reported: 0, unreported: 0, allowance: 0 }
    }

    /// Stops the threads that still run.
    pub(crate) fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }

    pub(crate) fn limit_met(&self) -> Option<Limit> {
        self.met.get().copied()
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

/// One thread's account.
#[allow(missing_debug_implementations)]
pub struct Meter<'a> {
    budget: &'a Budget,
    thread: usize,
    reported: u64,
    unreported: u64,
    allowance: u64,
}

impl Meter<'_> {
    /// Pays for one node.
    #[inline]
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        if self.unreported >= self.allowance {
            self.renew()?;
        }
        self.unreported += 1;
        Ok(())
    }

    pub(crate) fn limit_met(&self) -> Option<Limit> {
        self.budget.limit_met()
    }

    /// The main thread is number 0.
    pub(crate) fn thread(&self) -> usize {
        self.thread
    }

    /// The nodes of all threads so far.
    pub(crate) fn total(&self) -> u64 {
        self.budget.nodes() + self.unreported
    }

    /// The nodes of this thread alone.
    pub(crate) fn own(&self) -> u64 {
        self.reported + self.unreported
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.budget.elapsed()
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Stopped> {
        let budget = self.budget;
        self.reported += self.unreported;
        budget.nodes.fetch_add(std::mem::take(&mut self.unreported), Relaxed);
        let nodes_left = budget.most_nodes.saturating_sub(budget.nodes());
        if budget.stop.as_ref().is_some_and(Stop::is_set) {
            _ = budget.met.set(Limit::Stop);
        } else if budget.elapsed() >= budget.time {
            _ = budget.met.set(Limit::Time);
        } else if nodes_left == 0 {
            _ = budget.met.set(Limit::Nodes);
        }
        let must_end = budget.limit_met().is_some() || budget.is_finished.load(Relaxed);
        self.allowance = if must_end { 0 } else { nodes_left.min(BATCH) };
        if self.allowance == 0 { Err(Stopped) } else { Ok(()) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.nodes.fetch_add(self.unreported, Relaxed);
    }
}
