use alloc::vec::Vec;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use crate::geometry::{HexBoard, HexShape, SquareBoard};
use crate::{HouseRules, OptionInfo, RulesError};

/// A game's options.
///
/// A game without any uses `()`, and one whose only option is its board uses that board. To offer
/// the house rules, use [`HouseRules`] itself, or a pair of other rules and those.
pub trait Rules: Copy + Eq + Hash + Debug + Send + Sync {
    /// The draws that depend on history.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Rules;
    /// let rules: Rules = "sixmaking:max_plies=200".parse()?;
    /// assert_eq!(rules.house_rules().max_plies(), Some(200));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn house_rules(&self) -> HouseRules {
        HouseRules::NONE
    }
}

impl Rules for () {}
impl Rules for SquareBoard {}
impl<S: HexShape> Rules for HexBoard<S> {}

impl Rules for HouseRules {
    fn house_rules(&self) -> HouseRules {
        *self
    }
}

impl<R: Rules> Rules for (R, HouseRules) {
    fn house_rules(&self) -> HouseRules {
        self.1
    }
}

/// Options that read from a rules string, and display as its canonical form. The
/// [`notation`](crate::notation) module has helpers for both.
///
/// ```
/// # use sixmaking::prelude::*;
/// # use sixmaking::Rules;
/// let rules: Rules = "Six MaKING: points=1, size=4".parse()?;
/// assert_eq!(rules.to_string(), "sixmaking:size=4");
/// assert_eq!(Rules::NAME, "sixmaking");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait NamedRules: Rules + Default + Display + FromStr<Err = RulesError> {
    /// The game's name in a rules string.
    const NAME: &'static str;

    /// Every option with its value here, in the order of a rules string.
    ///
    /// ```
    /// # use boardcore::Scalar;
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Rules;
    /// let options = Rules::SIXTH_MAKING.options();
    /// let points = options.iter().find(|option| option.key == "points").unwrap();
    /// assert_eq!((&points.value, &points.default), (&Scalar::Number(6), &Scalar::Number(1)));
    /// assert_eq!(points.range, Some(1..=99));
    /// ```
    fn options(&self) -> Vec<OptionInfo> {
        Vec::new()
    }

    /// These rules without what only a game needs: who starts, and the house rules.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Rules;
    /// let rules: Rules = "sixmaking:size=4,first=black,repetitions=3".parse()?;
    /// assert_eq!(rules.of_position().to_string(), "sixmaking:size=4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn of_position(&self) -> Self {
        *self
    }
}
