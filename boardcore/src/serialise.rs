//! Everything is stored as its notation, so reading it back goes through the same checks as
//! typed text, and the stored form does not depend on how a type is laid out.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt::Display, str::FromStr};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Declaration, Game, Notation, Player, Reason};

/// Implements serde for types that display and parse as text. Not part of the public interface.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::internal::deserialize_text(input)
            }
        }
    )*};
}

/// Implements serde for a game's position. Not part of the public interface.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_position {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::internal::serialize_position(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::internal::deserialize_position(input)
            }
        }
    };
}

serde_as_text!(crate::geometry::Square, crate::geometry::Hex);

/// Reads a string and parses it.
pub fn deserialize_text<'de, T, D>(input: D) -> Result<T, D::Error>
where
    T: FromStr<Err: Display>,
    D: Deserializer<'de>,
{
    String::deserialize(input)?.parse().map_err(D::Error::custom)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct StoredPosition {
    rules: String,
    position: String,
}

/// Writes a position with the rules that reading it needs.
pub fn serialize_position<S: Serializer>(from: &impl Notation, to: S) -> Result<S::Ok, S::Error> {
    StoredPosition { rules: from.rules().to_string(), position: from.to_string() }.serialize(to)
}

/// Reads and validates a position.
pub fn deserialize_position<'de, P: Notation, D: Deserializer<'de>>(
    input: D,
) -> Result<P, D::Error> {
    let stored = StoredPosition::deserialize(input)?;
    let rules = stored.rules.parse().map_err(D::Error::custom)?;
    P::parse(rules, &stored.position).map_err(D::Error::custom)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    rules: String,
    start: String,
    /// Why a result was declared comes last among them: a compact format cannot gain a field.
    moves: Vec<String>,
    declared: Option<Declared>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Declared {
    winner: Option<Player>,
}

impl<P: Notation> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let declared = self.outcome().filter(|outcome| outcome.reason == Reason::Declared);
        let moves = self.moves().iter().map(ToString::to_string);
        StoredGame {
            rules: self.rules().to_string(),
            start: self.start().to_string(),
            moves: moves.chain(self.declared_by().map(|by| by.name().into())).collect(),
            declared: declared.map(|outcome| Declared { winner: outcome.winner }),
        }
        .serialize(serializer)
    }
}

impl<'de, P: Notation> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut stored = StoredGame::deserialize(input)?;
        let by =
            stored.declared.as_ref().and(stored.moves.last()).and_then(|it| Declaration::named(it));
        stored.moves.pop_if(|_| by.is_some());
        let rules = stored.rules.parse().map_err(D::Error::custom)?;
        let mut game = Self::parse(rules, &stored.start).map_err(D::Error::custom)?;
        for (ply, text) in (1..).zip(&stored.moves) {
            game.play_text(text)
                .map_err(|why| D::Error::custom(format_args!("ply {ply}: {why}")))?;
        }
        if let Some(Declared { winner }) = stored.declared {
            match by {
                Some(by) => game.declare_by(winner, by),
                None => game.declare(winner),
            }
            .map_err(D::Error::custom)?;
        }
        Ok(game)
    }
}
