use std::{fmt, str::FromStr};

use boardcore::notation::RulesText;
use boardcore::{NamedRules, Position as _, RulesError};

use crate::games::{Hosted, each_game};
use crate::{Error, OptionInfo};

/// A game and its options. It reads from a rules string and displays as its canonical form.
///
/// ```
/// let rules: hexad::AnyRules = "Sixth MaKING".parse()?;
/// assert_eq!(rules.to_string(), "sixmaking:points=6");
/// # Ok::<(), hexad::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyRules {
    /// Six MaKING.
    SixMaking(sixmaking::Rules),
    /// Hatszög.
    Hatszog(hatszog::Rules),
}

impl AnyRules {
    /// Every game, with its usual rules.
    pub const GAMES: &[Self] =
        &[Self::SixMaking(sixmaking::Rules::STANDARD), Self::Hatszog(hatszog::Rules::STANDARD)];

    /// Every option, with its value here and the values that it takes.
    ///
    /// ```
    /// # use hexad::{AnyRules, Scalar};
    /// let options = "hatszog:side=4".parse::<AnyRules>()?.options();
    /// assert_eq!((options[0].key, &options[0].value), ("side", &Scalar::Number(4)));
    /// assert_eq!(options[0].choices, [5, 4, 6].map(Scalar::Number));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn options(self) -> Vec<OptionInfo> {
        each_game!(Self, self, rules => rules.options())
    }

    /// These rules with one option changed. `value` is as in a rules string.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// let rules: AnyRules = "hatszog:mode=advanced".parse()?;
    /// assert_eq!(rules.with_option("side", 4)?.to_string(), "hatszog:side=4,mode=advanced");
    /// assert!(rules.with_option("side", 9).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_option(self, key: &str, value: impl fmt::Display) -> Result<Self, Error> {
        let is_other = |option: &OptionInfo| !RulesText::is_same_key(option.key, key);
        let others = self.options().into_iter().filter(is_other);
        let others: String =
            others.map(|option| format!("{}={},", option.key, option.value)).collect();
        format!("{}:{others}{key}={value}", self.name()).parse()
    }

    /// The game's name in a rules string.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// assert_eq!("Sixth MaKING".parse::<AnyRules>()?.name(), "sixmaking");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(self) -> &'static str {
        each_game!(Self, self, _, as P => <P as boardcore::Position>::Rules::NAME)
    }

    /// Whether the start depends on a seed.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// assert!("hatszog".parse::<AnyRules>()?.is_dealt());
    /// assert!(!"sixmaking".parse::<AnyRules>()?.is_dealt());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_dealt(self) -> bool {
        each_game!(Self, self, _, as P => P::IS_DEALT)
    }

    /// The usual cap on plies. Only a game that goes round in circles reaches it.
    ///
    /// In Six MaKING it is the rules' `max_plies`, or else 500 plies for each point. No game of
    /// Hatszög reaches its cap unfinished.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// assert_eq!("sixmaking:points=2".parse::<AnyRules>()?.usual_max_plies(), 1000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn usual_max_plies(self) -> usize {
        each_game!(Self, self, rules, as P => P::usual_max_plies(rules))
    }
}

impl From<sixmaking::Rules> for AnyRules {
    fn from(rules: sixmaking::Rules) -> Self {
        Self::SixMaking(rules)
    }
}

impl From<hatszog::Rules> for AnyRules {
    fn from(rules: hatszog::Rules) -> Self {
        Self::Hatszog(rules)
    }
}

impl FromStr for AnyRules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // A bare name is the usual text, and reading it in full takes as long as several plies.
        if let Some(&rules) = Self::GAMES.iter().find(|rules| rules.name() == text) {
            return Ok(rules);
        }
        type Parser = fn(&str) -> Result<AnyRules, RulesError>;
        let games: [Parser; 2] =
            [|text| text.parse().map(Self::SixMaking), |text| text.parse().map(Self::Hatszog)];
        let mut names = Vec::new();
        for parse in games {
            match parse(text) {
                Err(RulesError::UnknownGame { allowed, .. }) => names.push(allowed),
                parsed => return Ok(parsed?),
            }
        }
        Err(RulesText::new(text)?.unknown_game(&names.join(", ")).into())
    }
}

impl fmt::Display for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_game!(Self, self, rules => rules.fmt(f))
    }
}
