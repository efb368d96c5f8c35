use rayon::ThreadPool;

use crate::{Result, threads};

/// Fewer rows than this take less time than waking a thread does.
const SMALLEST_SHARE: usize = 32;

/// The threads that step a batch: the caller's, and a pool for the rest.
#[derive(Debug)]
pub(super) struct Workers {
    pub(super) threads: usize,
    pool: Option<ThreadPool>,
    /// A forked process inherits the pool but none of its threads.
    process: u32,
}

impl Workers {
    pub(super) fn new(threads: usize) -> Result<Self> {
        threads::check(threads)?;
        let pool = (threads > 1).then(|| threads::pool(threads - 1)).transpose()?;
        Ok(Self { threads, pool, process: std::process::id() })
    }

    /// The rows for each thread.
    pub(super) fn share(&self, rows: usize) -> usize {
        rows.div_ceil(self.threads).max(SMALLEST_SHARE)
    }

    /// Works on every share, and gives the first refusal in their order.
    ///
    /// The caller takes the first share itself, which spares it a sleep and a wake-up.
    pub(super) fn run<T: Send>(
        &mut self,
        mut shares: impl Iterator<Item = T>,
        work: impl Fn(T) -> Result<()> + Sync,
    ) -> Result<()> {
        if self.is_inherited() {
            *self = Self::new(self.threads)?;
        }
        let Some(pool) = &self.pool else { return shares.try_for_each(work) };
        let mut verdicts = vec![Ok(()); self.threads];
        pool.in_place_scope(|scope| {
            let (mut shares, work) = (shares.zip(&mut verdicts), &work);
            let own = shares.next();
            shares.for_each(|(share, verdict)| scope.spawn(move |_| *verdict = work(share)));
            own.into_iter().for_each(|(share, verdict)| *verdict = work(share));
        });
        verdicts.into_iter().collect()
    }

    fn is_inherited(&self) -> bool {
        self.pool.is_some() && self.process != std::process::id()
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        if self.is_inherited() {
            std::mem::forget(self.pool.take());
        }
    }
}
