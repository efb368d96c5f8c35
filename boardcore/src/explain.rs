//! Refusals as data, so that a program can light the cells and choose its own words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::{Closed, MAX_PLIES, Player};

/// A number or a word: a fact of a refusal, or an option's value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// Such as a tower's height.
    Number(i64),
    /// Such as `white`, a cell's name or a group's dice.
    Text(String),
}

impl Scalar {
    /// Anything as it displays.
    pub fn text(value: impl fmt::Display) -> Self {
        Self::Text(value.to_string())
    }

    /// Any count.
    pub fn number(value: impl TryInto<i64>) -> Self {
        Self::Number(value.try_into().unwrap_or(i64::MAX))
    }
}

impl From<Player> for Scalar {
    fn from(player: Player) -> Self {
        Self::text(player.name())
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A broken rule, taken apart. `C` is the type of a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal<C> {
    /// The rule's name, such as `mismatch`. It is the same in every language and every release.
    pub rule: &'static str,
    /// The cells at fault.
    pub cells: Vec<C>,
    /// Whatever else its message uses, by name.
    pub facts: Vec<(&'static str, Scalar)>,
}

impl<C> Refusal<C> {
    /// The rule `rule`, broken on `cells`.
    pub fn new(rule: &'static str, cells: impl IntoIterator<Item = C>) -> Self {
        Self { rule, cells: cells.into_iter().collect(), facts: Vec::new() }
    }

    /// Adds a fact.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Scalar>) -> Self {
        self.facts.push((name, value.into()));
        self
    }

    /// The fact called `name`.
    pub fn fact(&self, name: &str) -> Option<&Scalar> {
        self.facts.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// The same with its cells in another form.
    pub fn map<T>(self, convert: impl FnMut(C) -> T) -> Refusal<T> {
        Refusal {
            rule: self.rule,
            cells: self.cells.into_iter().map(convert).collect(),
            facts: self.facts,
        }
    }
}

impl Closed {
    /// The same as data: `game-over` or `too-long`.
    pub fn refusal<C>(self) -> Refusal<C> {
        match self {
            Self::Over(outcome) => Refusal::new("game-over", [])
                .with("result", Scalar::text(outcome.result_name()))
                .with("reason", Scalar::text(outcome.reason)),
            Self::TooLong => Refusal::new("too-long", []).with("limit", Scalar::number(MAX_PLIES)),
        }
    }
}
