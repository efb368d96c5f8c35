use crate::RulesError;
use crate::notation::RuleOption;

/// The most plies in one game.
pub const MAX_PLIES: usize = 1_000_000;

/// Optional draws that depend on a game's history. Both are off by default.
///
/// ```
/// let house = boardcore::HouseRules::NONE.with_repetitions(Some(3))?;
/// assert_eq!(house.repetitions(), Some(3));
/// assert!(house.with_max_plies(Some(0)).is_err());
/// # Ok::<(), boardcore::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    repetitions: Option<u32>,
    max_plies: Option<u32>,
}

impl HouseRules {
    /// No house rules.
    pub const NONE: Self = Self { repetitions: None, max_plies: None };
    /// The option `repetitions` of a rules string.
    pub const REPETITIONS: RuleOption =
        RuleOption::new("repetitions", "off or 2 to 99").one_of(&["off"]).within(2, 99);
    /// The option `max_plies` of a rules string.
    pub const MAX_PLIES: RuleOption = RuleOption::new("max_plies", "off or 1 to 1000000")
        .one_of(&["off"])
        .within(1, MAX_PLIES as i64);

    /// The game is drawn when one position arises this many times.
    pub const fn repetitions(self) -> Option<u32> {
        self.repetitions
    }

    /// The game is drawn once this many plies are played.
    pub const fn max_plies(self) -> Option<u32> {
        self.max_plies
    }

    /// Sets [`repetitions`](Self::repetitions): off, or 2 to 99.
    pub fn with_repetitions(self, times: Option<u32>) -> Result<Self, RulesError> {
        Ok(Self { repetitions: times.map(|it| Self::REPETITIONS.check(it)).transpose()?, ..self })
    }

    /// Sets [`max_plies`](Self::max_plies): off, or 1 to [`MAX_PLIES`].
    pub fn with_max_plies(self, plies: Option<u32>) -> Result<Self, RulesError> {
        Ok(Self { max_plies: plies.map(|it| Self::MAX_PLIES.check(it)).transpose()?, ..self })
    }
}
