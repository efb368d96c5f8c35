use core::{fmt, fmt::Write, str::FromStr};

use boardcore::SyntaxError;

use crate::{Piece, Player};

/// A stack of 1 to 32 discs. It reads and displays as their letters, bottom to top.
///
/// ```
/// use sixmaking::{Piece, Player, Tower};
///
/// let tower: Tower = "wwb".parse()?;
/// assert_eq!((tower.piece(), tower.top()), (Piece::Knight, Player::Black));
/// assert_eq!(tower.count(Player::White), 2);
/// # Ok::<(), boardcore::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tower {
    pub(crate) height: u8,
    /// A bit for each disc from the bottom, set for Black's.
    pub(crate) colours: u32,
}

impl Tower {
    /// The most discs in a tower. Play builds 10 at most, but a composed king may hold them all.
    pub const MAX_HEIGHT: u8 = 32;

    /// Stacks `discs`, bottom first. `None` if there are none, or too many.
    ///
    /// ```
    /// # use sixmaking::{Player, Tower};
    /// assert_eq!(Tower::new([Player::White, Player::Black]), Some("wb".parse()?));
    /// assert_eq!(Tower::new([]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(discs: impl IntoIterator<Item = Player>) -> Option<Self> {
        let mut tower = Self { height: 0, colours: 0 };
        for disc in discs {
            tower.colours |= (disc as u32).checked_shl(tower.height.into())?;
            tower.height += 1;
        }
        (tower.height > 0).then_some(tower)
    }

    /// The number of discs.
    ///
    /// ```
    /// # use sixmaking::Tower;
    /// assert_eq!("wwb".parse::<Tower>()?.height(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// How it moves.
    ///
    /// ```
    /// # use sixmaking::{Piece, Tower};
    /// assert_eq!("wwb".parse::<Tower>()?.piece(), Piece::Knight);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn piece(self) -> Piece {
        Piece::of_height(self.height).expect("a tower has a disc")
    }

    /// The colour of the top disc.
    ///
    /// ```
    /// # use sixmaking::{Player, Tower};
    /// assert_eq!("wwb".parse::<Tower>()?.top(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn top(self) -> Player {
        self.disc(self.height - 1)
    }

    /// The discs, bottom first.
    ///
    /// ```
    /// # use sixmaking::{Player, Tower};
    /// assert!("wb".parse::<Tower>()?.discs().eq([Player::White, Player::Black]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn discs(self) -> impl DoubleEndedIterator<Item = Player> + ExactSizeIterator {
        (0..self.height).map(move |level| self.disc(level))
    }

    /// How many of the discs are `player`'s.
    ///
    /// ```
    /// # use sixmaking::{Player, Tower};
    /// assert_eq!("wwb".parse::<Tower>()?.count(Player::White), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn count(self, player: Player) -> u8 {
        let black = self.colours.count_ones() as u8;
        [self.height - black, black][player as usize]
    }

    /// A bit for each disc, the bottom one lowest, set where the disc is `player`'s.
    ///
    /// ```
    /// # use sixmaking::{Player, Tower};
    /// let tower: Tower = "wwb".parse()?;
    /// assert_eq!((tower.bits(Player::White), tower.bits(Player::Black)), (0b011, 0b100));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bits(self, player: Player) -> u32 {
        let white_flip = (player as u32).wrapping_sub(1);
        (self.colours ^ white_flip) & (u32::MAX >> (Self::MAX_HEIGHT - self.height))
    }

    #[inline]
    const fn disc(self, level: u8) -> Player {
        if self.colours >> level & 1 == 0 { Player::White } else { Player::Black }
    }
}

impl FromStr for Tower {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let discs = text.chars().map(Player::from_letter);
        let tower =
            Self::new(discs.clone().flatten()).filter(|_| discs.clone().all(|d| d.is_some()));
        tower.ok_or_else(|| SyntaxError::new("tower", text, "expected 1 to 32 discs, each w or b"))
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.discs().try_for_each(|disc| f.write_char(disc.letter()))
    }
}

impl fmt::Debug for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
