use alloc::{vec, vec::Vec};
use core::{fmt, str::FromStr};

use boardcore::notation::{RuleOption, RulesText, write_rules};
use boardcore::{NamedRules, OptionInfo, RulesError, Scalar};

use crate::{Hex, HexBoard, HexSet, Player};

const SIDE: RuleOption = RuleOption::new("side", "5, 4 or 6").one_of(&["5", "4", "6"]);
const MODE: RuleOption =
    RuleOption::new("mode", "standard or advanced").one_of(&["standard", "advanced"]);
const ORDER: RuleOption = RuleOption::new("order", "free or rolled").one_of(&["free", "rolled"]);
const FIRST: RuleOption =
    RuleOption::new("first", "roll, white or black").one_of(&["roll", "white", "black"]);
const KOMI: RuleOption = RuleOption::new("komi", "-99 to 99").within(-99, 99);

/// Which of the two published ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The first group covers the centre.
    Standard,
    /// A marker blocks the centre, the first group goes anywhere, and hands hold two more dice.
    Advanced,
}

impl Mode {
    /// The name in a rules string.
    pub const fn name(self) -> &'static str {
        ["standard", "advanced"][self as usize]
    }

    /// How many groups of `length` a player rolls.
    #[inline]
    pub(crate) const fn groups_of(self, length: usize) -> usize {
        let (mut rest, mut count) = (self.group_lengths(), 0);
        while let [dealt, others @ ..] = rest {
            (rest, count) = (others, count + (*dealt == length) as usize);
        }
        count
    }

    /// The length of each group that a player rolls, longest first.
    ///
    /// ```
    /// # use hatszog::Mode;
    /// assert_eq!(Mode::Standard.group_lengths(), [4, 3, 3, 2, 2, 2, 1, 1]);
    /// ```
    pub const fn group_lengths(self) -> &'static [usize] {
        match self {
            Self::Standard => &[4, 3, 3, 2, 2, 2, 1, 1],
            Self::Advanced => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        }
    }

    /// The most plies in a game: a pass before every group, and two passes to end. Not part of the
    /// public interface.
    #[doc(hidden)]
    pub const fn longest_game(self) -> usize {
        4 * self.group_lengths().len() + 2
    }
}

/// Whether the dice of a group may be rearranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// In any order.
    Free,
    /// As rolled, in either direction.
    Rolled,
}

impl Order {
    /// The name in a rules string.
    pub const fn name(self) -> &'static str {
        ["free", "rolled"][self as usize]
    }
}

/// The options of a game, always in range.
///
/// ```
/// use hatszog::{Order, Rules};
///
/// let rules = Rules::ADVANCED.with_order(Order::Rolled);
/// assert_eq!(rules.to_string(), "hatszog:mode=advanced,order=rolled");
/// assert!(rules.with_side(7).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    board: HexBoard,
    mode: Mode,
    order: Order,
    first: Option<Player>,
    komi: i8,
}

impl Rules {
    /// Side 5, standard mode, free order, and a roll decides who starts.
    pub const STANDARD: Self = Self {
        board: HexBoard::new(5).unwrap(),
        mode: Mode::Standard,
        order: Order::Free,
        first: None,
        komi: 0,
    };
    /// The same in advanced mode.
    pub const ADVANCED: Self = Self::STANDARD.with_mode(Mode::Advanced);

    /// The board.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::Rules;
    /// assert_eq!(Rules::STANDARD.board().cell_count(), 61);
    /// ```
    #[inline]
    pub const fn board(self) -> HexBoard {
        self.board
    }

    /// Standard or advanced.
    ///
    /// ```
    /// # use hatszog::{Mode, Rules};
    /// assert_eq!(Rules::ADVANCED.mode(), Mode::Advanced);
    /// ```
    #[inline]
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// Whether groups may be rearranged.
    ///
    /// ```
    /// # use hatszog::{Order, Rules};
    /// assert_eq!("hatszog:order=rolled".parse::<Rules>()?.order(), Order::Rolled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn order(self) -> Order {
        self.order
    }

    /// Who starts when no position is given. `None` if the initiative roll decides.
    ///
    /// ```
    /// # use hatszog::{Player, Rules};
    /// assert_eq!(Rules::STANDARD.first(), None);
    /// assert_eq!("hatszog:first=black".parse::<Rules>()?.first(), Some(Player::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn first(self) -> Option<Player> {
        self.first
    }

    /// The pips that are added to White's final sum.
    ///
    /// ```
    /// # use hatszog::Rules;
    /// assert_eq!("hatszog:komi=-3".parse::<Rules>()?.komi(), -3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn komi(self) -> i8 {
        self.komi
    }

    /// The cell that the marker blocks, in advanced mode.
    ///
    /// ```
    /// # use hatszog::Rules;
    /// assert_eq!(Rules::ADVANCED.marker(), Some("e5".parse()?));
    /// assert_eq!(Rules::STANDARD.marker(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn marker(self) -> Option<Hex> {
        (self.mode == Mode::Advanced).then(|| self.board.middle())
    }

    /// The cells that can hold a die: the board without the marker.
    ///
    /// ```
    /// # use hatszog::Rules;
    /// assert_eq!((Rules::STANDARD.playable().len(), Rules::ADVANCED.playable().len()), (61, 60));
    /// ```
    pub fn playable(self) -> HexSet {
        self.board.hexes() - self.marker().map_or(HexSet::EMPTY, HexSet::of)
    }

    /// Sets the cells along an edge: 4, 5 or 6.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::Rules;
    /// assert_eq!(Rules::STANDARD.with_side(4)?.board().cell_count(), 37);
    /// assert!(Rules::STANDARD.with_side(3).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_side(self, side: u8) -> Result<Self, RulesError> {
        let board = HexBoard::new(side).filter(|_| side >= 4);
        Ok(Self { board: board.ok_or_else(|| SIDE.refuse(side))?, ..self })
    }

    /// Sets the mode.
    ///
    /// ```
    /// # use hatszog::{Mode, Rules};
    /// assert_eq!(Rules::STANDARD.with_mode(Mode::Advanced), Rules::ADVANCED);
    /// ```
    #[must_use]
    pub const fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets whether groups may be rearranged.
    ///
    /// ```
    /// # use hatszog::{Order, Rules};
    /// assert_eq!(Rules::STANDARD.with_order(Order::Rolled).to_string(), "hatszog:order=rolled");
    /// ```
    #[must_use]
    pub const fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Sets who starts. `None` leaves it to the initiative roll.
    ///
    /// ```
    /// # use hatszog::{Game, Player, Rules};
    /// let rules = Rules::STANDARD.with_first(Some(Player::Black));
    /// assert_eq!(Game::from_seed(rules, 7).turn(), Player::Black);
    /// ```
    #[must_use]
    pub const fn with_first(self, first: Option<Player>) -> Self {
        Self { first, ..self }
    }

    /// Sets a handicap of -99 to 99 pips, which is added to White's final sum.
    ///
    /// ```
    /// # use hatszog::Rules;
    /// assert_eq!(Rules::STANDARD.with_komi(7)?.to_string(), "hatszog:komi=7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_komi(self, komi: i8) -> Result<Self, RulesError> {
        Ok(Self { komi: KOMI.check(komi)?, ..self })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl boardcore::Rules for Rules {}

impl NamedRules for Rules {
    const NAME: &'static str = "hatszog";

    fn options(&self) -> Vec<OptionInfo> {
        vec![
            SIDE.info(self, |rules| Scalar::number(rules.board.side())),
            MODE.info(self, |rules| Scalar::text(rules.mode.name())),
            ORDER.info(self, |rules| Scalar::text(rules.order.name())),
            FIRST.info(self, |rules| Scalar::text(first_name(rules.first))),
            KOMI.info(self, |rules| Scalar::number(rules.komi)),
        ]
    }

    fn of_position(&self) -> Self {
        self.with_first(None)
    }
}

fn first_name(first: Option<Player>) -> &'static str {
    first.map_or("roll", Player::name)
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = RulesText::new(text)?;
        if text.name() != Self::NAME {
            return Err(text.unknown_game(Self::NAME));
        }
        let [side, mode, order, first, komi] = text.values([SIDE, MODE, ORDER, FIRST, KOMI])?;

        let mut rules = Self::STANDARD;
        if let Some(side) = side {
            rules = rules.with_side(SIDE.number(side)?)?;
        }
        if let Some(mode) = mode {
            rules.mode = MODE.choice(mode, &[Mode::Standard, Mode::Advanced], Mode::name)?;
        }
        if let Some(order) = order {
            rules.order = ORDER.choice(order, &[Order::Free, Order::Rolled], Order::name)?;
        }
        if let Some(first) = first {
            let choices = [None, Some(Player::White), Some(Player::Black)];
            rules.first = FIRST.choice(first, &choices, first_name)?;
        }
        if let Some(komi) = komi {
            rules = rules.with_komi(komi.parse().map_err(|_| KOMI.refuse(komi))?)?;
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rules(f, self)
    }
}
