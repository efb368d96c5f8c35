use core::{fmt, str::FromStr};

use boardcore::{Rng, SyntaxError};

use crate::Player;

/// The number that a die shows, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(pub(crate) u8);

impl Face {
    /// 1 to 6.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with `number` pips.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= 6 { Some(Self(number)) } else { None }
    }

    /// Rolls a die: `rng.below(6) + 1`.
    #[inline]
    pub fn roll(rng: &mut Rng) -> Self {
        Self(rng.below(6) as u8 + 1)
    }

    /// The pips.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)? as u8)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A die on the board. It reads and displays as its owner and number, such as `w3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    /// Who laid it.
    pub owner: Player,
    /// What it shows.
    pub face: Face,
}

impl FromStr for Die {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut letters = text.chars();
        let owner = letters.next().and_then(Player::from_letter);
        match (owner, letters.next().and_then(Face::from_digit), letters.next()) {
            (Some(owner), Some(face), None) => Ok(Self { owner, face }),
            _ => Err(SyntaxError::new("die", text, "expected w or b and a number from 1 to 6")),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.owner.letter(), self.face)
    }
}

/// One to four dice in a row: a group, or one way to arrange it. It reads and displays as `1352`.
///
/// ```
/// let dice: hatszog::Dice = "1352".parse()?;
/// assert_eq!((dice.count(), dice.sum()), (4, 11));
/// assert_eq!(dice.reversed().to_string(), "2531");
/// # Ok::<(), boardcore::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice(
    /// The faces as octal digits, so that dice compare as they read.
    pub(crate) u16,
);

impl Dice {
    /// The most dice in a group.
    pub const MAX: usize = 4;

    /// Puts `faces` in a row. `None` if there are none, or more than four.
    #[inline]
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Option<Self> {
        let push =
            |digits: u16, face: Face| (digits < 0o1000).then(|| digits << 3 | u16::from(face.0));
        faces.into_iter().try_fold(0, push).filter(|&digits| digits != 0).map(Self)
    }

    #[inline]
    pub(crate) const fn from_digits(digits: u16) -> Option<Self> {
        // A face is any octal digit but 0 and 7, so it has a set bit and a clear bit.
        let has_set = digits | digits >> 1 | digits >> 2;
        let has_clear = !(digits & digits >> 1 & digits >> 2);
        let places = 0o1111 >> (3 * (Self::MAX - Self(digits).count()));
        let are_faces = has_set & has_clear & places == places;
        if are_faces && digits <= 0o7777 { Some(Self(digits)) } else { None }
    }

    /// The number of dice.
    #[inline(always)]
    pub const fn count(self) -> usize {
        1 + (self.0 > 0o7) as usize + (self.0 > 0o77) as usize + (self.0 > 0o777) as usize
    }

    /// The faces, first to last.
    #[inline(always)]
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Face> + ExactSizeIterator + Clone {
        (0..self.count()).rev().map(move |place| Face(self.digit(place) as u8))
    }

    /// The sum of the faces.
    #[inline(always)]
    pub const fn sum(self) -> u32 {
        (self.digit(0) + self.digit(1) + self.digit(2) + self.digit(3)) as u32
    }

    /// Bit 1 if it has a one, and so on.
    #[inline(always)]
    pub(crate) const fn face_set(self) -> u8 {
        (1 << self.digit(0) | 1 << self.digit(1) | 1 << self.digit(2) | 1 << self.digit(3)) & !1
    }

    /// The same dice from the other end.
    #[must_use]
    pub const fn reversed(self) -> Self {
        let (mut reversed, mut rest) = (0, self.0);
        while rest != 0 {
            (reversed, rest) = (reversed << 3 | rest & 7, rest >> 3);
        }
        Self(reversed)
    }

    /// Whether it reads the same from both ends.
    #[inline(always)]
    pub(crate) const fn is_palindrome(self) -> bool {
        let last = self.count() - 1;
        self.digit(0) == self.digit(last) && (last < 3 || self.digit(1) == self.digit(2))
    }

    /// The face `place` dice from the end, or 0 before the first die.
    #[inline(always)]
    pub(crate) const fn digit(self, place: usize) -> usize {
        (self.0 >> (3 * place)) as usize & 7
    }
}

impl From<Face> for Dice {
    fn from(face: Face) -> Self {
        Self(face.0.into())
    }
}

impl FromStr for Dice {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let faces = text.chars().map(Face::from_digit);
        if faces.clone().any(|face| face.is_none()) {
            return Err(SyntaxError::new("group", text, "a die shows a number from 1 to 6"));
        }
        Self::new(faces.flatten())
            .ok_or_else(|| SyntaxError::new("group", text, "a group has 1 to 4 dice"))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:o}", self.0)
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
