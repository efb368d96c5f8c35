//! The transposition table, which threads share without locks.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use boardcore::internal::prefetch;

use crate::claims::Claims;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// For a `score` found with the window from `alpha` to `beta`.
    pub(crate) fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match () {
            () if score >= beta => Self::AtLeast,
            () if score <= alpha => Self::AtMost,
            () => Self::Exact,
        }
    }

    /// Whether a stored `score` makes a search with this window needless.
    pub(crate) fn settles(self, score: i32, alpha: i32, beta: i32) -> bool {
        self == Self::Exact || self == Self::of(score, alpha, beta)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// A move's value, which has 30 bits, or 0. Hatszög's solver packs its costs here.
    pub(crate) best: u32,
    pub(crate) score: i16,
    pub(crate) bound: Bound,
    /// Deeper entries are kept longer.
    pub(crate) depth: u8,
}

/// The key is stored mixed with the data, so that a slot torn by two writers matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// A slot for the deepest entry and one for the latest.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

/// A key, and the bucket for its entry.
#[derive(Clone, Copy)]
pub(crate) struct Address {
    pub(crate) key: u64,
    bucket: usize,
}

/// The first buckets of any table, which a processor's cache can hold.
const CACHED_BUCKETS: usize = (1 << 20) / size_of::<Bucket>();

/// Every search starts with an empty table, so that it depends on nothing before it.
pub struct Table {
    buckets: Vec<Bucket>,
    /// Entries of other searches count as empty, which spares clearing them.
    search: u8,
    pub(crate) claims: Claims,
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Table({} bytes)", self.buckets.len() * size_of::<Bucket>())
    }
}

impl Table {
    pub(crate) fn new(mebibytes: usize) -> Result<Self, TryReserveError> {
        let count = (mebibytes << 20) / size_of::<Bucket>();
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        buckets.resize_with(count, Bucket::default);
        Ok(Self { buckets, search: 0, claims: Claims::new() })
    }

    /// Empties the table.
    pub(crate) fn begin_search(&mut self) {
        // Each search wipes one part, so that no entry lives to see its number come round again
        // and no single search pays for the whole table.
        const PARTS: usize = u8::MAX as usize;
        self.search = self.search % u8::MAX + 1;
        let part = self.buckets.len().div_ceil(PARTS);
        if let Some(buckets) = self.buckets.chunks_mut(part).nth(usize::from(self.search) - 1) {
            buckets.fill_with(Bucket::default);
        }
    }

    /// Anywhere in the table.
    #[inline(always)]
    pub(crate) fn address(&self, key: u64) -> Address {
        // WebAssembly has no product of 128 bits, and no table needs more than these 32.
        Address { key, bucket: (((key >> 32) * self.buckets.len() as u64) >> 32) as usize }
    }

    /// In a small part of the table, where an entry is quick to reach but soon replaced.
    #[inline(always)]
    pub(crate) fn address_in_cache(&self, key: u64) -> Address {
        Address { key, bucket: key as usize % CACHED_BUCKETS }
    }

    /// Starts to fetch what a later [`probe`](Self::probe) will read.
    #[inline(always)]
    pub(crate) fn prefetch(&self, address: Address) {
        prefetch(&self.buckets[address.bucket]);
    }

    #[inline]
    fn read(&self, slot: &Slot) -> Option<(u64, Entry)> {
        let data = slot.data.load(Relaxed);
        let entry = Entry {
            best: (data >> 34) as u32,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost, Bound::AtMost]
                [(data >> 32) as usize & 3],
            score: (data >> 16) as i16,
            depth: (data >> 8) as u8,
        };
        (data as u8 == self.search).then(|| (slot.check.load(Relaxed) ^ data, entry))
    }

    #[inline]
    pub(crate) fn probe(&self, Address { key, bucket }: Address) -> Option<Entry> {
        let mut found = self.buckets[bucket].0.iter().filter_map(|slot| self.read(slot));
        found.find(|&(its_key, _)| its_key == key).map(|(_, entry)| entry)
    }

    #[inline]
    pub(crate) fn store(&self, Address { key, bucket }: Address, entry: Entry) {
        let [deepest, latest] = &self.buckets[bucket].0;
        let keeps = |(its_key, old): (u64, Entry)| its_key != key && old.depth > entry.depth;
        let slot = if self.read(deepest).is_some_and(keeps) { latest } else { deepest };
        let data = u64::from(entry.best) << 34
            | (entry.bound as u64) << 32
            | u64::from(entry.score as u16) << 16
            | u64::from(entry.depth) << 8
            | u64::from(self.search);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_entry_outlives_its_search() {
        let entry = Entry { best: 0x2fff_0278, score: -29_990, bound: Bound::AtMost, depth: 9 };
        let mut table = Table::new(1).unwrap();
        let addresses = [1, u64::MAX / 2, u64::MAX].map(|key| table.address(key));
        table.begin_search();
        for address in addresses {
            table.store(address, entry);
            assert_eq!(table.probe(address), Some(entry));
        }
        for _ in 0..600 {
            table.begin_search();
            assert_eq!(addresses.map(|address| table.probe(address)), [None; 3]);
        }
    }
}
