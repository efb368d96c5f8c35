//! Which positions the threads are busy with, so that each can turn to another.
//!
//! Claims only order the work. One that is overwritten costs time, and changes no result.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1024;

pub(crate) struct Claims(Vec<AtomicU64>);

/// Lasts until it is dropped.
pub(crate) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub(crate) fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }

    pub(crate) fn claim(&self, key: u64) -> Claim<'_> {
        self.slot(key).store(key, Relaxed);
        Claim(self.slot(key))
    }

    pub(crate) fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
