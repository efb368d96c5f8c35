//! Rust ends the process when an allocation fails, so work that a caller sizes asks first.

use crate::{Cause, Error, ErrorKind, Result};

/// Needs below this are not asked about one by one.
pub(crate) const STEP: usize = 64 << 10;
/// For the allocator's own use, and for reporting a refusal later.
const HEADROOM: usize = 1 << 20;

/// Refuses work that would need `bytes` more than the system gives now.
#[inline]
pub(crate) fn ensure(bytes: usize) -> Result<()> {
    if bytes < STEP { Ok(()) } else { probe(bytes) }
}

/// The same however few the bytes are, for small needs that add up.
#[cold]
pub(crate) fn probe(bytes: usize) -> Result<()> {
    let mut room = Vec::<u8>::new();
    let granted = room.try_reserve_exact(bytes.saturating_add(HEADROOM));
    // Or the compiler removes an allocation that nothing uses.
    std::hint::black_box(&mut room);
    granted.map_err(|_| Error::of(ErrorKind::Limit, Cause::NoMemory { bytes }))
}
