use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use super::{number, tidy};
use crate::RulesError;

/// One option of a rules string: its key, and its values in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleOption {
    key: &'static str,
    allowed: &'static str,
}

impl RuleOption {
    /// The option `key`, whose values an error describes as `allowed`.
    pub const fn new(key: &'static str, allowed: &'static str) -> Self {
        Self { key, allowed }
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
            let Some(index) = known.iter().position(|option| fold(option.key) == fold(key)) else {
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
#[allow(missing_debug_implementations, reason = "a formatter has none")]
pub struct OptionWriter<'a, 'b> {
    f: &'a mut fmt::Formatter<'b>,
    separator: char,
}

impl<'a, 'b> OptionWriter<'a, 'b> {
    /// Writes the game's name.
    pub fn new(f: &'a mut fmt::Formatter<'b>, name: &str) -> Result<Self, fmt::Error> {
        f.write_str(name)?;
        Ok(Self { f, separator: ':' })
    }

    /// Writes `option`, unless its value is the default.
    pub fn write<T: Display + PartialEq>(
        &mut self,
        option: RuleOption,
        value: T,
        default: T,
    ) -> fmt::Result {
        if value == default {
            return Ok(());
        }
        let separator = core::mem::replace(&mut self.separator, ',');
        write!(self.f, "{separator}{}={value}", option.key)
    }
}
