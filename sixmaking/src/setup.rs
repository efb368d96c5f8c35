use alloc::collections::BTreeMap;

use boardcore::geometry::Board;
use boardcore::{Notation as _, Position as _};

use crate::piece::KING;
use crate::{InvalidPosition, Move, Player, Position, Rules, Square, Tower};

/// Plain data for an editor or a parser to fill in. Converting it to a [`Position`] checks it.
///
/// ```
/// use sixmaking::{InvalidPosition, Position, Rules, Setup, Square};
///
/// let mut setup = Setup::new(Rules::STANDARD);
/// setup.towers.insert(Square::C3, "wbwbwb".parse()?);
/// assert_eq!(Position::try_from(&setup), Err(InvalidPosition::KingWithoutWin(Square::C3)));
/// setup.scores = [0, 1];
/// assert!(Position::try_from(&setup).is_ok());
/// # Ok::<(), boardcore::SyntaxError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Setup {
    /// The board's size and the points needed.
    pub rules: Rules,
    /// What stands where. The reserves follow from this.
    pub towers: BTreeMap<Square, Tower>,
    /// Who moves next.
    pub turn: Player,
    /// White's points, then Black's.
    pub scores: [u8; 2],
    /// The move that the ko rule forbids.
    pub ko: Option<Move>,
}

impl Setup {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, towers: BTreeMap::new(), turn: rules.first(), scores: [0; 2], ko: None }
    }

    fn reserve(&self, player: Player) -> Result<u8, InvalidPosition> {
        let found: usize = self.towers.values().map(|tower| usize::from(tower.count(player))).sum();
        let exist = self.rules.discs();
        let reserve = usize::from(exist).checked_sub(found);
        reserve.map(|left| left as u8).ok_or(InvalidPosition::TooManyDiscs { player, found, exist })
    }

    fn winner(&self) -> Result<Option<Player>, InvalidPosition> {
        let points = self.rules.points();
        if let Some(player) = Player::BOTH.into_iter().find(|&p| self.scores[p] > points) {
            return Err(InvalidPosition::ScoreTooHigh {
                player,
                score: self.scores[player],
                points,
            });
        }
        if self.scores == [points; 2] {
            return Err(InvalidPosition::TwoWinners);
        }
        let winner = Player::BOTH.into_iter().find(|&player| self.scores[player] == points);
        let mut kings = self.towers.iter().filter(|(_, tower)| tower.height >= KING);
        match (winner, kings.next(), kings.next()) {
            (None, None, _) => Ok(None),
            (None, Some((&square, _)), _) => Err(InvalidPosition::KingWithoutWin(square)),
            (Some(winner), Some((_, king)), None) if king.top() == winner => Ok(Some(winner)),
            (Some(winner), ..) => Err(InvalidPosition::WinWithoutKing(winner)),
        }
    }
}

impl TryFrom<&Setup> for Position {
    type Error = InvalidPosition;

    fn try_from(setup: &Setup) -> Result<Self, InvalidPosition> {
        let mut position = Self {
            reserves: [setup.reserve(Player::White)?, setup.reserve(Player::Black)?],
            scores: setup.scores,
            winner: setup.winner()?,
            turn: setup.turn,
            ..Self::new(setup.rules)
        };
        for (&square, &tower) in &setup.towers {
            if !position.board.contains(square) {
                return Err(InvalidPosition::OffBoard(square));
            }
            position.put(square, tower);
        }
        if let Some(ko) = setup.ko {
            let Move::Lift { from, discs, .. } = ko else {
                return Err(InvalidPosition::NotAReversal(ko));
            };
            position.check(ko).map_err(|why| InvalidPosition::IllegalKo(ko, why))?;
            if discs == position.height(from) || position.king_built_by(ko).is_some() {
                return Err(InvalidPosition::NotAReversal(ko));
            }
            position.ko = ko.into();
        }
        Ok(position)
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            towers: position.towers().collect(),
            turn: position.turn,
            scores: position.scores,
            ko: position.ko(),
        }
    }
}
