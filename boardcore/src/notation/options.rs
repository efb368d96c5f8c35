use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use super::{number, tidy};
use crate::{NamedRules, OptionInfo, RulesError, Scalar};

/// One option of a rules string: its key, and its values in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleOption {
    key: &'static str,
    allowed: &'static str,
    choices: &'static [&'static str],
    range: Option<(i64, i64)>,
}

impl RuleOption {
    /// The option `key`, whose values an error describes as `allowed`.
    pub const fn new(key: &'static str, allowed: &'static str) -> Self {
        Self { key, allowed, choices: &[], range: None }
    }

    /// Lists its values, the default first.
    pub const fn one_of(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    /// Lets it take the numbers from `least` to `most`.
    pub const fn within(self, least: i64, most: i64) -> Self {
        Self { range: Some((least, most)), ..self }
    }

    /// Refuses a number outside its range.
    pub fn check<T: Copy + Display + Into<i64>>(self, value: T) -> Result<T, RulesError> {
        let is_within =
            self.range.is_some_and(|(least, most)| (least..=most).contains(&value.into()));
        if is_within { Ok(value) } else { Err(self.refuse(value)) }
    }

    /// The option as data. `value` reads it from any rules.
    pub fn info<R: NamedRules>(self, rules: &R, value: impl Fn(&R) -> Scalar) -> OptionInfo {
        let choice = |&text: &&str| number(text).map_or_else(|| Scalar::text(text), Scalar::Number);
        OptionInfo {
            key: self.key,
            value: value(rules),
            default: value(&R::default()),
            choices: self.choices.iter().map(choice).collect(),
            range: self.range.map(|(least, most)| least..=most),
        }
    }

    /// The error for a value that the option does not take.
    pub fn refuse(self, value: impl Display) -> RulesError {
        RulesError::BadValue { key: self.key, value: value.to_string(), allowed: self.allowed }
    }

    /// Reads a number.
    pub fn number<T: FromStr>(self, value: &str) -> Result<T, RulesError> {
        number(value).ok_or_else(|| self.refuse(value))
    }

    /// Reads a number, or `off`.
    pub fn number_or_off<T: FromStr>(self, value: &str) -> Result<Option<T>, RulesError> {
        if value == "off" { Ok(None) } else { self.number(value).map(Some) }
    }

    /// Reads the one of `choices` whose `name` is `value`.
    pub fn choice<T: Copy>(
        self,
        value: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, RulesError> {
        choices.iter().copied().find(|&one| name(one) == value).ok_or_else(|| self.refuse(value))
    }
}

/// A rules string, `name[:key=value,...]`, taken apart.
///
/// ```
/// use boardcore::notation::{RuleOption, RulesText};
///
/// let text = RulesText::new(" Hatszög : Side = 4")?;
/// assert_eq!(text.name(), "hatszog");
/// assert_eq!(text.values([RuleOption::new("side", "4 to 6")])?, [Some("4")]);
/// # Ok::<(), boardcore::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RulesText {
    typed_name: String,
    name: String,
    options: Option<String>,
}

impl RulesText {
    /// Splits `text` into its name and its options.
    pub fn new(text: &str) -> Result<Self, RulesError> {
        let text = tidy("rules", text, &[':', '=', ',', '/'])?;
        let (name, options) = text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b)));
        Ok(Self { typed_name: name.into(), name: fold(name), options: options.map(Into::into) })
    }

    /// The game's name in lower case, without spaces, hyphens, underscores or the accent.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The error for a name that is none of `allowed`.
    pub fn unknown_game(&self, allowed: &str) -> RulesError {
        RulesError::UnknownGame { name: self.typed_name.clone(), allowed: allowed.into() }
    }

    /// Whether `typed` names the option `key`.
    pub fn is_same_key(key: &str, typed: &str) -> bool {
        fold(key) == fold(&typed.to_ascii_lowercase())
    }

    /// Adds `key=value`, for a name that stands for an option.
    pub fn imply(&mut self, option: &str) {
        let typed = self.options.take();
        self.options = Some(typed.map_or_else(|| option.into(), |rest| [option, &rest].join(",")));
    }

    /// The value given for each of the `known` options. Any other option is an error.
    pub fn values<const N: usize>(
        &self,
        known: [RuleOption; N],
    ) -> Result<[Option<&str>; N], RulesError> {
        let allowed = || known.iter().map(|option| option.key).collect::<Vec<_>>().join(", ");
        let mut values = [None; N];
        for item in self.options.iter().flat_map(|options| options.split(',')) {
            let (key, value) = item.split_once('=').unwrap_or((item, ""));
            let Some(index) = known.iter().position(|option| Self::is_same_key(option.key, key))
            else {
                return Err(RulesError::UnknownOption { key: key.into(), allowed: allowed() });
            };
            let option = known[index];
            if value.is_empty() {
                return Err(RulesError::MissingValue { key: option.key, allowed: option.allowed });
            }
            if values[index].replace(value).is_some() {
                return Err(RulesError::RepeatedOption { key: option.key, allowed: allowed() });
            }
        }
        Ok(values)
    }
}

fn fold(name: &str) -> String {
    name.replace("o\u{308}", "o")
        .chars()
        .filter(|letter| !matches!(letter, ' ' | '-' | '_'))
        .map(|letter| if matches!(letter, 'ö' | 'Ö') { 'o' } else { letter })
        .collect()
}

/// Writes a canonical rules string: the name, then the options that differ from their default.
pub fn write_rules<R: NamedRules>(f: &mut fmt::Formatter<'_>, rules: &R) -> fmt::Result {
    f.write_str(R::NAME)?;
    let mut separator = ':';
    // The usual rules are written far more often than any others.
    for option in if *rules == R::default() { Vec::new() } else { rules.options() } {
        if option.value != option.default {
            write!(
                f,
                "{}{}={}",
                core::mem::replace(&mut separator, ','),
                option.key,
                option.value
            )?;
        }
    }
    Ok(())
}
