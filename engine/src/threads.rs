//! Sharing one piece of work among several threads.

use std::sync::OnceLock;
use std::thread;

use crate::budget::{Budget, Meter, Stopped};

/// Every thread does `work`, and the first answer ends them all. `None` if a limit comes first.
pub(crate) fn race<T: Send + Sync>(
    threads: usize,
    budget: &Budget,
    work: impl Fn(&mut Meter<'_>) -> Result<T, Stopped> + Sync,
) -> Option<T> {
    budget.spend(u64::MAX, |budget| {
        let answer = OnceLock::new();
        let run = |thread| {
            if let Ok(found) = work(&mut budget.meter_for(thread)) {
                answer.get_or_init(|| found);
                budget.finish();
            }
        };
        with_helpers(threads, budget, || run(0), run);
        answer.into_inner()
    })
}

/// Runs `main` on this thread, and `help` on the others until it returns or panics.
pub(crate) fn with_helpers<T>(
    threads: usize,
    budget: &Budget,
    main: impl FnOnce() -> T,
    help: impl Fn(usize) + Sync,
) -> T {
    struct Finish<'a>(&'a Budget);

    impl Drop for Finish<'_> {
        fn drop(&mut self) {
            self.0.finish();
        }
    }

    // A scope asks for the current thread's handle, which is gone by the time `atexit` runs.
    if threads == 1 {
        return main();
    }
    thread::scope(|scope| {
        let (_finish, help) = (Finish(budget), &help);
        for helper in 1..threads {
            // A helper that the system refuses only slows the search.
            let _ = thread::Builder::new().spawn_scoped(scope, move || help(helper));
        }
        main()
    })
}
