//! Passing over a JSON value without keeping it.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// How many arrays and objects nest in a value.
///
/// With `IgnoredAny` in its place, `serde_json` would set no limit to the nesting, and a file of
/// lines that are all left open would take quadratic time.
pub(super) struct Depth(pub(super) usize);

impl<'a> Deserialize<'a> for Depth {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(0))
    }
}

macro_rules! scalars {
    ($($visit:ident($($kind:ty)?)),*) => {$(
        fn $visit<E: Error>(self $(, _: $kind)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'a> Visitor<'a> for Depth {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    scalars!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));
    scalars!(visit_str(&str));

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self, A::Error> {
        let mut deepest = 0;
        while let Some(Self(depth)) = items.next_element()? {
            deepest = deepest.max(depth);
        }
        Ok(Self(deepest + 1))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut deepest = 0;
        while let Some((IgnoredAny, Self(depth))) = entries.next_entry()? {
            deepest = deepest.max(depth);
        }
        Ok(Self(deepest + 1))
    }
}
