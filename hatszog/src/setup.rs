use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::{Dice, Die, Hand, Hex, InvalidPosition, Player, Position, Rules};

/// Plain data for an editor or a parser to fill in. Converting it to a [`Position`] checks it.
///
/// This is also how dice rolled on a real table get in:
///
/// ```
/// use hatszog::{Player, Position, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::STANDARD);
/// setup.hands[Player::White] = vec!["4".parse()?, "6153".parse()?];
/// setup.hands[Player::Black] = vec!["22".parse()?];
/// assert_eq!(Position::try_from(&setup)?.to_string(), "5/6/7/8/9/8/7/6/5 w 1356,4 22 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Setup {
    /// The board, the mode and the order.
    pub rules: Rules,
    /// What lies where.
    pub dice: BTreeMap<Hex, Die>,
    /// Who moves next.
    pub turn: Player,
    /// White's groups, then Black's, in any order.
    pub hands: [Vec<Dice>; 2],
    /// The passes just made.
    pub passes: u8,
}

impl Setup {
    /// The empty board, with empty hands.
    pub fn new(rules: Rules) -> Self {
        let turn = rules.first().unwrap_or(Player::White);
        Self { rules, dice: BTreeMap::new(), turn, hands: [Vec::new(), Vec::new()], passes: 0 }
    }

    fn hand(&self, player: Player) -> Result<Hand, InvalidPosition> {
        let (groups, mode) = (&self.hands[player], self.rules.mode());
        for length in 1..=Dice::MAX {
            let found = groups.iter().filter(|group| group.count() == length).count();
            let dealt = mode.groups_of(length);
            if found > dealt {
                return Err(InvalidPosition::TooManyGroups { player, length, found, dealt });
            }
        }
        let hand = Hand::new(self.rules.order(), groups.iter().copied());
        let found =
            hand.dice_count() + self.dice.values().filter(|die| die.owner == player).count();
        let exist = mode.group_lengths().iter().sum();
        if found > exist {
            return Err(InvalidPosition::TooManyDice { player, found, exist });
        }
        Ok(hand)
    }
}

impl TryFrom<&Setup> for Position {
    type Error = InvalidPosition;

    fn try_from(setup: &Setup) -> Result<Self, InvalidPosition> {
        let hands = [setup.hand(Player::White)?, setup.hand(Player::Black)?];
        let mut position = Self::empty(setup.rules, hands, setup.turn);
        for (&cell, &die) in &setup.dice {
            if setup.rules.marker() == Some(cell) {
                return Err(InvalidPosition::DieOnMarker(cell));
            }
            if !setup.rules.playable().contains(cell) {
                return Err(InvalidPosition::OffBoard(cell));
            }
            position.put(cell, die);
        }
        let latest_first = [!setup.turn, setup.turn];
        let passers = latest_first.get(..setup.passes.into());
        let passers = passers.ok_or(InvalidPosition::TooManyPasses(setup.passes))?;
        if let Some(&player) = passers.iter().find(|&&player| position.can_lay(player)) {
            return Err(InvalidPosition::PassedWhileAble(player));
        }
        Ok(Self { passes: setup.passes, ..position })
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Self {
            rules: position.rules,
            dice: position.dice().collect(),
            turn: position.turn,
            hands: position.hands.map(|hand| hand.groups().collect()),
            passes: position.passes,
        }
    }
}
