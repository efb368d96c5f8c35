use rayon::ThreadPool;

use crate::{Result, threads};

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
        rows.div_ceil(self.threads)
    }

    /// Checks every share, and if none is refused, works on every share.
    pub(super) fn run<T: Send>(
        &mut self,
        shares: impl Iterator<Item = T>,
        check: impl Fn(&mut T) -> Result<()> + Sync,
        work: impl Fn(T) + Sync,
    ) -> Result<()> {
        if self.is_inherited() {
            *self = Self::new(self.threads)?;
        }
        let mut shares: Vec<_> = shares.map(|share| (share, Ok(()))).collect();
        self.for_each(shares.iter_mut(), |(share, verdict)| *verdict = check(share));
        shares.iter().try_for_each(|(_, verdict)| verdict.clone())?;
        self.for_each(shares.into_iter(), |(share, _)| work(share));
        Ok(())
    }

    /// The caller takes the first share itself, which spares it a sleep and a wake-up.
    fn for_each<T: Send>(&self, mut shares: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        let Some(pool) = &self.pool else { return shares.for_each(work) };
        pool.in_place_scope(|scope| {
            let (own, work) = (shares.next(), &work);
            shares.for_each(|share| scope.spawn(move |_| work(share)));
            own.into_iter().for_each(work);
        });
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
