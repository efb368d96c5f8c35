//! A JSON value that stays raw until it is needed, which also tells its line.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::record::Fault;
use crate::{Error, Result};

/// The object's text, and the line on which it starts.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str, u64);

/// A value, as it stands in the source.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub(super) text: &'a str,
    source: Source<'a>,
}

impl<'a> Value<'a> {
    /// `text` must be valid JSON.
    pub(super) fn new(text: &'a str, line: u64) -> Self {
        Self { text, source: Source(text, line) }
    }

    pub(super) fn line(self) -> u64 {
        let Source(source, first_line) = self.source;
        let before = &source[..self.text.as_ptr().addr() - source.as_ptr().addr()];
        first_line + before.matches('\n').count() as u64
    }

    pub(super) fn fault(self, error: impl Into<Error>) -> Error {
        error.into().on_line(self.line())
    }

    fn mistyped(self, what: &'static str, expected: &'static str) -> Error {
        self.fault(Fault::WrongType { what, expected, found: self.text.into() })
    }

    pub(super) fn string(self, what: &'static str) -> Result<Cow<'a, str>> {
        // The parser has been over it once, so without an escape there is nothing left to do.
        match self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(text) if text.bytes().all(|byte| byte != b'\\') => Ok(text.into()),
            _ => serde_json::from_str(self.text)
                .map(Cow::Owned)
                .map_err(|_| self.mistyped(what, "a string")),
        }
    }

    /// A string's text, or any other value as it is written.
    pub(super) fn as_text(self) -> Cow<'a, str> {
        self.string("").unwrap_or(Cow::Borrowed(self.text))
    }

    pub(super) fn for_each_item(
        self,
        what: &'static str,
        mut visit: impl FnMut(Self) -> Result<()>,
    ) -> Result<()> {
        if !self.text.starts_with('[') {
            return Err(self.mistyped(what, "an array"));
        }
        self.walk(&mut |_, item| visit(item))
    }

    pub(super) fn for_each_entry(
        self,
        what: &'static str,
        mut visit: impl FnMut(&str, Self) -> Result<()>,
    ) -> Result<()> {
        if !self.text.starts_with('{') {
            return Err(self.mistyped(what, "an object"));
        }
        self.walk(&mut visit)
    }

    fn walk(self, visit: &mut dyn FnMut(&str, Self) -> Result<()>) -> Result<()> {
        let mut walker = Walker { source: self.source, visit, fault: None };
        let walked = serde_json::Deserializer::from_str(self.text).deserialize_any(&mut walker);
        walker.fault.map_or(Ok(()), Err)?;
        walked.map_err(|why| self.fault(Fault::InvalidJson(why.to_string())))
    }
}

/// Visits an array or an object without collecting it, and stops at the first fault.
struct Walker<'a, 'v> {
    source: Source<'a>,
    visit: &'v mut dyn FnMut(&str, Value<'a>) -> Result<()>,
    fault: Option<Error>,
}

impl<'a> Walker<'a, '_> {
    fn visit<E: serde::de::Error>(&mut self, key: &str, raw: &'a RawValue) -> Result<(), E> {
        self.fault = (self.visit)(key, Value { text: raw.get(), source: self.source }).err();
        if self.fault.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for &mut Walker<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(raw) = items.next_element()? {
            self.visit("", raw)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, raw)) = entries.next_entry::<String, _>()? {
            self.visit(&key, raw)?;
        }
        Ok(())
    }
}
