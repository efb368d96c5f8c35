use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Error, ErrorKind, Result};

/// The most threads that one call or one batch uses.
pub const MAX_THREADS: usize = 256;

/// A pool of our own, so that the caller's number of threads is what runs.
pub(crate) fn pool(threads: usize) -> Result<ThreadPool> {
    check(threads)?;
    ThreadPoolBuilder::new().num_threads(threads).build().map_err(|why| {
        Error::new(ErrorKind::Limit, format_args!("cannot start {threads} threads: {why}"))
    })
}

pub(crate) fn check(threads: usize) -> Result<()> {
    if (1..=MAX_THREADS).contains(&threads) {
        return Ok(());
    }
    let cause = format!("the threads must number 1 to {MAX_THREADS}, not {threads}");
    Err(Error::new(ErrorKind::Argument, cause))
}
