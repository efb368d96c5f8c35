//! Lists whose length the caller chooses, and which may therefore not fit in memory.

use crate::{Cause, Error, ErrorKind, Result};

/// Collects `items`, and gives an error where `collect` would end the process.
pub(super) fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    if list.try_reserve_exact(items.len()).is_err() {
        let bytes = items.len().saturating_mul(size_of::<T>());
        return Err(Error::of(ErrorKind::Limit, Cause::NoMemory { bytes }));
    }
    list.extend(items);
    Ok(list)
}
