use alloc::{vec, vec::Vec};
use core::{fmt, str::FromStr};

use boardcore::notation::{RuleOption, RulesText, write_rules};
use boardcore::{NamedRules, OptionInfo, RulesError, Scalar};

use crate::{HouseRules, Player, SquareBoard};

const SIZE: RuleOption = RuleOption::new("size", "5 or 4").one_of(&["5", "4"]);
const POINTS: RuleOption = RuleOption::new("points", "1 to 99").within(1, 99);
const FIRST: RuleOption = RuleOption::new("first", "white or black").one_of(&["white", "black"]);

/// The options of a game, always in range.
///
/// ```
/// use sixmaking::Rules;
///
/// let rules = Rules::SIXTH_MAKING.with_size(4)?;
/// assert_eq!(rules.to_string(), "sixmaking:size=4,points=6");
/// assert_eq!("Sixth MaKING: size=4".parse(), Ok(rules));
/// # Ok::<(), boardcore::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) board: SquareBoard,
    pub(crate) points: u8,
    first: Player,
    house: HouseRules,
}

impl Rules {
    /// 5×5, the first king wins, White starts, and no house rules.
    pub const STANDARD: Self = Self {
        board: SquareBoard::new(5).unwrap(),
        points: 1,
        first: Player::White,
        house: HouseRules::NONE,
    };
    /// The variant Sixth MaKING: six kings win.
    pub const SIXTH_MAKING: Self = Self { points: 6, ..Self::STANDARD };

    pub(crate) const fn plain(board: SquareBoard, points: u8) -> Self {
        Self { board, points, ..Self::STANDARD }
    }

    /// The board.
    ///
    /// ```
    /// # use sixmaking::Rules;
    /// assert_eq!(Rules::STANDARD.board().size(), 5);
    /// ```
    pub const fn board(self) -> SquareBoard {
        self.board
    }

    /// The discs of each colour: 16 on 5×5, 12 on 4×4.
    ///
    /// ```
    /// # use sixmaking::Rules;
    /// assert_eq!(Rules::STANDARD.with_size(4)?.discs(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn discs(self) -> u8 {
        if self.board.size() == 5 { 16 } else { 12 }
    }

    /// The kings needed to win.
    ///
    /// ```
    /// # use sixmaking::Rules;
    /// assert_eq!((Rules::STANDARD.points(), Rules::SIXTH_MAKING.points()), (1, 6));
    /// ```
    pub const fn points(self) -> u8 {
        self.points
    }

    /// Who starts when no position is given.
    ///
    /// ```
    /// # use sixmaking::{Player, Rules};
    /// assert_eq!(Rules::STANDARD.first(), Player::White);
    /// ```
    pub const fn first(self) -> Player {
        self.first
    }

    /// Sets the board's width: 5 or 4.
    ///
    /// ```
    /// # use sixmaking::Rules;
    /// assert_eq!(Rules::STANDARD.with_size(4)?.to_string(), "sixmaking:size=4");
    /// assert!(Rules::STANDARD.with_size(3).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_size(self, size: u8) -> Result<Self, RulesError> {
        let board = SquareBoard::new(size).filter(|_| size >= 4);
        Ok(Self { board: board.ok_or_else(|| SIZE.refuse(size))?, ..self })
    }

    /// Sets the kings needed to win: 1 to 99.
    ///
    /// ```
    /// # use sixmaking::Rules;
    /// assert_eq!(Rules::STANDARD.with_points(6)?, Rules::SIXTH_MAKING);
    /// assert!(Rules::STANDARD.with_points(0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_points(self, points: u8) -> Result<Self, RulesError> {
        Ok(Self { points: POINTS.check(points)?, ..self })
    }

    /// Sets who starts.
    ///
    /// ```
    /// # use sixmaking::{Game, Player, Rules};
    /// assert_eq!(Game::new(Rules::STANDARD.with_first(Player::Black)).turn(), Player::Black);
    /// ```
    #[must_use]
    pub const fn with_first(self, first: Player) -> Self {
        Self { first, ..self }
    }

    /// Sets the house rules.
    ///
    /// ```
    /// # use sixmaking::{HouseRules, Rules};
    /// let house = HouseRules::NONE.with_repetitions(Some(3))?;
    /// assert_eq!(Rules::STANDARD.with_house_rules(house).to_string(), "sixmaking:repetitions=3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_house_rules(self, house: HouseRules) -> Self {
        Self { house, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl boardcore::Rules for Rules {
    #[inline]
    fn house_rules(&self) -> HouseRules {
        self.house
    }
}

impl NamedRules for Rules {
    const NAME: &'static str = "sixmaking";

    fn options(&self) -> Vec<OptionInfo> {
        let or_off =
            |number: Option<u32>| number.map_or_else(|| Scalar::text("off"), Scalar::number);
        vec![
            SIZE.info(self, |rules| Scalar::number(rules.board.size())),
            POINTS.info(self, |rules| Scalar::number(rules.points)),
            FIRST.info(self, |rules| rules.first.into()),
            HouseRules::REPETITIONS.info(self, |rules| or_off(rules.house.repetitions())),
            HouseRules::MAX_PLIES.info(self, |rules| or_off(rules.house.max_plies())),
        ]
    }

    fn of_position(&self) -> Self {
        Self::plain(self.board, self.points)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut text = RulesText::new(text)?;
        match text.name() {
            Self::NAME => {}
            "sixthmaking" => text.imply("points=6"),
            _ => return Err(text.unknown_game("sixmaking, sixthmaking")),
        }
        let [size, points, first, repetitions, max_plies] =
            text.values([SIZE, POINTS, FIRST, HouseRules::REPETITIONS, HouseRules::MAX_PLIES])?;

        let mut rules = Self::STANDARD;
        if let Some(size) = size {
            rules = rules.with_size(SIZE.number(size)?)?;
        }
        if let Some(points) = points {
            rules = rules.with_points(POINTS.number(points)?)?;
        }
        if let Some(first) = first {
            rules.first = FIRST.choice(first, &Player::BOTH, Player::name)?;
        }
        rules.house = HouseRules::NONE
            .with_repetitions(HouseRules::REPETITIONS.number_or_off(repetitions.unwrap_or("off"))?)?
            .with_max_plies(HouseRules::MAX_PLIES.number_or_off(max_plies.unwrap_or("off"))?)?;
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rules(f, self)
    }
}
