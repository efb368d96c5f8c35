use boardcore::hash_words;

/// A playing strength, from 1 for a beginner to 8.
///
/// Lower levels look at fewer positions, misjudge them more, and now and then overlook that a
/// position is decided, as a person overlooks a threat.
///
/// ```
/// # use hexad_engine::{Engine, Level, Limits};
/// # use sixmaking::{Game, Rules};
/// let mut game = Game::new(Rules::STANDARD);
/// let beginner = Limits::new().level(Level::new(1).unwrap(), 42);
/// game.play(Engine::new().search(&game, &beginner)?.best)?;
/// assert_eq!(game.ply(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// By level: nodes, the most that a judgement is off by, and the percentage of oversights.
const LEVELS: [(u64, i32, u64); 8] = [
    (60, 900, 30),
    (200, 500, 12),
    (600, 300, 4),
    (2_000, 160, 0),
    (8_000, 80, 0),
    (35_000, 30, 0),
    (180_000, 8, 0),
    (1_500_000, 2, 0),
];

impl Level {
    /// The strongest.
    pub const MAX: Self = Self(8);

    /// The level `number`, from 1 to 8.
    ///
    /// ```
    /// # use hexad_engine::Level;
    /// assert_eq!(Level::new(8), Some(Level::MAX));
    /// assert_eq!(Level::new(0), None);
    /// ```
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// From 1 to 8.
    ///
    /// ```
    /// # use hexad_engine::Level;
    /// assert_eq!(Level::MAX.number(), 8);
    /// ```
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn nodes(self) -> u64 {
        LEVELS[usize::from(self.0 - 1)].0
    }

    pub(crate) fn flaws(self, seed: u64) -> Flaws {
        let (_, error, oversights) = LEVELS[usize::from(self.0 - 1)];
        Flaws { seed, error, oversights }
    }
}

/// A level's mistakes. They depend on the position, so a search sees it the same way each time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flaws {
    seed: u64,
    error: i32,
    oversights: u64,
}

impl Flaws {
    #[inline]
    pub(crate) fn misjudgement(self, key: u64) -> i32 {
        match self.error {
            0 => 0,
            most => (hash_words([self.seed ^ key]) as u16 as i32) % (2 * most + 1) - most,
        }
    }

    #[inline]
    pub(crate) fn overlooks(self, key: u64) -> bool {
        self.oversights > 0 && (hash_words([self.seed ^ key]) >> 32) % 100 < self.oversights
    }
}
