use core::fmt;

/// Why a game ended. A game names its own rules, and the other reasons serve every game.
///
/// ```
/// use boardcore::Reason;
///
/// const CONNECTION: Reason = Reason::rule("connection");
/// assert_eq!(CONNECTION.name(), "connection");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// One of the game's own rules; see [`rule`](Self::rule).
    Rule(RuleName),
    /// The player to move had no legal move.
    NoMove,
    /// House rule: one position arose too often.
    Repetition,
    /// House rule: the plies ran out.
    MoveLimit,
    /// A resignation, a loss on time or an agreed draw.
    Declared,
}

/// The name of a rule that ends a game. It is held in place, so that it can be copied and stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleName([u8; Reason::MAX_NAME_BYTES]);

impl Reason {
    /// The most bytes in a rule's name.
    pub const MAX_NAME_BYTES: usize = 22;

    /// The game's own rule called `name`.
    ///
    /// # Panics
    ///
    /// If `name` is longer than [`MAX_NAME_BYTES`](Self::MAX_NAME_BYTES).
    #[inline]
    pub const fn rule(name: &str) -> Self {
        assert!(name.len() <= Self::MAX_NAME_BYTES, "a rule's name has at most 22 bytes");
        let mut bytes = [0; Self::MAX_NAME_BYTES];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self::Rule(RuleName(bytes))
    }

    /// The name in every language and in output.
    pub fn name(&self) -> &str {
        match self {
            Self::Rule(name) => name.as_str(),
            Self::NoMove => "no-move",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move-limit",
            Self::Declared => "declared",
        }
    }

    /// The reverse of [`name`](Self::name). `None` if the name is too long.
    pub fn named(name: &str) -> Option<Self> {
        let shared = [Self::NoMove, Self::Repetition, Self::MoveLimit, Self::Declared];
        let own = || (name.len() <= Self::MAX_NAME_BYTES).then(|| Self::rule(name));
        shared.into_iter().find(|reason| reason.name() == name).or_else(own)
    }
}

impl RuleName {
    fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("it was copied from a string").trim_end_matches('\0')
    }
}

impl fmt::Debug for RuleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A reason is stored as a variant of an enum, which compact formats write as its index. So the
/// names that version 1 of the stored form has must keep their places.
#[cfg(feature = "serde")]
mod stored {
    use alloc::string::String;

    use serde::de::{Error, IntoDeserializer, value};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Reason {
        King,
        NoMove,
        Sum,
        Dice,
        Unique,
        Equal,
        Repetition,
        MoveLimit,
        Declared,
        Rule(String),
    }

    impl Serialize for super::Reason {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let listed: Result<_, value::Error> =
                Reason::deserialize(self.name().into_deserializer());
            listed.unwrap_or_else(|_| Reason::Rule(self.name().into())).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for super::Reason {
        fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
            let stored = Reason::deserialize(input)?;
            let name = match &stored {
                Reason::King => "king",
                Reason::NoMove => "no-move",
                Reason::Sum => "sum",
                Reason::Dice => "dice",
                Reason::Unique => "unique",
                Reason::Equal => "equal",
                Reason::Repetition => "repetition",
                Reason::MoveLimit => "move-limit",
                Reason::Declared => "declared",
                Reason::Rule(name) => name,
            };
            Self::named(name).ok_or_else(|| D::Error::custom("the rule's name is too long"))
        }
    }
}
