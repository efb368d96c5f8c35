use core::{fmt, ops};

/// One of the two players. It also indexes pairs, White's item first.
///
/// ```
/// use boardcore::Player;
///
/// let scores = [2, 5];
/// assert_eq!(scores[!Player::White], 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Player {
    /// Written `w`.
    White = 0,
    /// Written `b`.
    Black = 1,
}

impl Player {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// `white` or `black`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }

    /// `w` or `b`.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The player written `w` or `b`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.letter().eq_ignore_ascii_case(&letter))
    }
}

impl ops::Not for Player {
    type Output = Self;

    /// The opponent.
    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl<T> ops::Index<Player> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> ops::IndexMut<Player> for [T] {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["White", "Black"][*self])
    }
}
