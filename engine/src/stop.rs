use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Cancels the engine's work from any thread, even work that has not begun. Clones share their state.
///
/// ```
/// # use hexad_engine::{Engine, Limit, Limits, Stop};
/// # use sixmaking::{Game, Rules};
/// # let (engine, game) = (Engine::new(), Game::new(Rules::STANDARD));
/// let stop = Stop::new();
/// let limits = Limits::new().infinite().stop(&stop);
/// let thinking = std::thread::spawn(move || engine.search(&game, &limits));
/// stop.set();
/// assert_eq!(thinking.join().unwrap()?.limit, Some(Limit::Stop));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    condition: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stop").field("flag", &self.flag).finish_non_exhaustive()
    }
}

impl Stop {
    /// A token that is not set.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// assert!(!Stop::new().is_set());
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that also counts as set while `condition` holds, for a host that has its own way
    /// to cancel. The engine asks about every 256 positions, so the answer must be quick.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let deadline = std::time::Instant::now();
    /// assert!(Stop::when(move || std::time::Instant::now() >= deadline).is_set());
    /// ```
    pub fn when(condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { condition: Some(Arc::new(condition)), ..Self::default() }
    }

    /// Cancels every call that has this token, now and until [`reset`](Self::reset).
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let stop = Stop::new();
    /// stop.clone().set();
    /// assert!(stop.is_set());
    /// ```
    pub fn set(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Lets calls with this token run again.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let stop = Stop::new();
    /// stop.set();
    /// stop.reset();
    /// assert!(!stop.is_set());
    /// ```
    pub fn reset(&self) {
        self.flag.store(false, Ordering::Relaxed);
    }

    /// Whether it is set.
    ///
    /// ```
    /// # use hexad_engine::Stop;
    /// let stop = Stop::new();
    /// assert!(!stop.is_set());
    /// stop.set();
    /// assert!(stop.is_set());
    /// ```
    pub fn is_set(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.condition.as_ref().is_some_and(|holds| holds())
    }
}
