use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::Scalar;

/// One option of a game's rules, with all that a lobby needs to offer it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its name in a rules string.
    pub key: &'static str,
    /// What it is in these rules.
    pub value: Scalar,
    /// What it is unless it is given.
    pub default: Scalar,
    /// The values to choose from, the default first.
    pub choices: Vec<Scalar>,
    /// The numbers that it takes besides those.
    pub range: Option<RangeInclusive<i64>>,
}
