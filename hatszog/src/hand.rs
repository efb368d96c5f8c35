use core::cmp::Ordering;
use core::fmt;

use crate::{Dice, Face, Order, Outcome, Player};

const GROUP_BITS: u32 = 12;
const GROUP_MASK: u128 = (1 << GROUP_BITS) - 1;
/// The lowest bit of every group.
const ONES: u128 = ((1 << (GROUP_BITS as usize * Hand::MAX_GROUPS)) - 1) / GROUP_MASK;

/// The groups that a player has not laid yet. It displays as `1356,124,16,3`, or `-` when empty.
///
/// ```
/// # use hatszog::prelude::*;
/// # use hatszog::{Player, Position, Rules};
/// let position = Position::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 3,521 -")?;
/// assert_eq!(position.hand(Player::White).to_string(), "125,3");
/// assert_eq!(position.hand(Player::Black).to_string(), "-");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(
    /// Twelve bits a group, the first one lowest.
    pub(crate) u128,
);

impl Hand {
    /// The most groups in a hand.
    pub const MAX_GROUPS: usize = 10;

    /// Sorts at most [`MAX_GROUPS`](Self::MAX_GROUPS) groups into a hand.
    pub(crate) fn new(order: Order, groups: impl IntoIterator<Item = Dice>) -> Self {
        // Spare keys sort last, and fill a whole vector.
        let mut keys = [i32::MAX; Self::MAX_GROUPS.next_multiple_of(4)];
        let mut count = 0;
        for dice in groups.into_iter().take(Self::MAX_GROUPS) {
            let group = order.group_of(dice);
            let longest_first = (Dice::MAX - group.count()) as i32;
            // The count makes every key unique, so that equal groups get different places.
            keys[count] = longest_first << 16 | i32::from(group.0) << 4 | count as i32;
            count += 1;
        }
        // A sort that branches on random dice would take most of the time of a deal.
        let mut bits = 0;
        for &key in &keys[..count] {
            let place: u32 = keys.iter().map(|&other| u32::from(other < key)).sum();
            bits |= (key as u128 >> 4 & GROUP_MASK) << (GROUP_BITS * place);
        }
        Self(bits)
    }

    /// The groups, longest first and then in ascending order.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position, Rules};
    /// # let position = Position::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 125,3,3 4")?;
    /// let hand = position.hand(Player::White); // 125,3,3
    /// assert!(hand.groups().map(|group| group.count()).eq([3, 1, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn groups(self) -> impl Iterator<Item = Dice> + Clone {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let group = Dice((rest & GROUP_MASK) as u16);
            rest >>= GROUP_BITS;
            (group.0 != 0).then_some(group)
        })
    }

    /// The groups, with equal ones given once.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position, Rules};
    /// # let position = Position::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 125,3,3 4")?;
    /// let hand = position.hand(Player::White); // 125,3,3
    /// assert!(hand.distinct_groups().map(|group| group.to_string()).eq(["125", "3"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn distinct_groups(self) -> impl Iterator<Item = Dice> {
        let mut previous = Dice(0);
        self.groups().filter(move |&group| core::mem::replace(&mut previous, group) != group)
    }

    /// The group that stands at `place`, or no dice.
    #[cfg(feature = "encoding")]
    #[inline(always)]
    pub(crate) fn at(self, place: usize) -> Dice {
        Dice((self.0.unbounded_shr(GROUP_BITS * place as u32) & GROUP_MASK) as u16)
    }

    /// How many groups have more than `length` dice, and so stand before those of that length.
    #[cfg(feature = "encoding")]
    #[inline(always)]
    pub(crate) fn longer_than(self, length: usize) -> usize {
        let dice = (self.0 | self.0 >> 1 | self.0 >> 2) >> (3 * length) & ONES;
        dice.count_ones() as usize * usize::from(length < Dice::MAX)
    }

    /// Whether every group is laid.
    ///
    /// ```
    /// # use hatszog::{Game, Player, Rules};
    /// let mut game = Game::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 3 4")?;
    /// game.play_text("e5:3")?;
    /// assert!(game.position().hand(Player::White).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The sum of all its dice. The lower sum wins.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position, Rules};
    /// # let position = Position::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 125,3,3 4")?;
    /// let hand = position.hand(Player::White); // 125,3,3
    /// assert_eq!(hand.sum(), 14);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn sum(self) -> u32 {
        self.groups().map(Dice::sum).sum()
    }

    /// The number of dice.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position, Rules};
    /// # let position = Position::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 125,3,3 4")?;
    /// let hand = position.hand(Player::White); // 125,3,3
    /// assert_eq!(hand.dice_count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn dice_count(self) -> usize {
        self.groups().map(Dice::count).sum()
    }

    /// Whether any of its dice shows `face`.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Face, Player, Position, Rules};
    /// # let position = Position::parse(Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 125,3,3 4")?;
    /// let hand = position.hand(Player::White); // 125,3,3
    /// assert!(hand.holds(Face::new(5).unwrap()));
    /// assert!(!hand.holds(Face::new(6).unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn holds(self, face: Face) -> bool {
        self.groups().flat_map(Dice::faces).any(|held| held == face)
    }

    /// Where `group` first stands among [`groups`](Self::groups).
    #[inline(always)]
    pub(crate) fn find(self, group: Dice) -> Option<usize> {
        let first = self.first_match(group);
        (first != 0).then(|| (first.trailing_zeros() / GROUP_BITS) as usize)
    }

    /// The lowest bit of the first slot that holds `group`, found in all slots at once: only a
    /// slot that the XOR has zeroed borrows in the subtraction.
    #[inline(always)]
    fn first_match(self, group: Dice) -> u128 {
        let differences = self.0 ^ (ONES * u128::from(group.0));
        let matches = (differences.wrapping_sub(ONES) & !differences) >> (GROUP_BITS - 1) & ONES;
        matches & matches.wrapping_neg()
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, group: Dice) {
        let before = self.first_match(group).wrapping_sub(1);
        self.0 = self.0 & before | self.0 >> GROUP_BITS & !before;
    }
}

/// The result when the game ends with these hands, and these totals.
pub(crate) fn judge([white, black]: [Hand; 2], totals: [i32; 2]) -> Outcome {
    let lower_wins = |ordering: Ordering, reason| match ordering {
        Ordering::Less => Some(Outcome::win(Player::White, reason)),
        Ordering::Greater => Some(Outcome::win(Player::Black, reason)),
        Ordering::Equal => None,
    };
    let holder_wins = |face| lower_wins(black.holds(face).cmp(&white.holds(face)), crate::UNIQUE);
    lower_wins(totals[0].cmp(&totals[1]), crate::SUM)
        .or_else(|| lower_wins(white.dice_count().cmp(&black.dice_count()), crate::DICE))
        .or_else(|| Face::ALL.into_iter().find_map(holder_wins))
        .unwrap_or(Outcome::draw(crate::EQUAL))
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut groups = self.groups();
        let Some(first) = groups.next() else { return f.write_str("-") };
        write!(f, "{first}")?;
        groups.try_for_each(|group| write!(f, ",{group}"))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
