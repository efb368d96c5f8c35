use boardcore::Rng;

use crate::{Dice, Face, Hand, Player, Position, Rules};

/// The dice that a seed rolls, the same on every platform and in every release.
///
/// Each die is a [`Face::roll`] of one [`Rng::new(seed)`](Rng::new). White's groups are rolled
/// first, longest first, then Black's, and then the initiative dice, White's before Black's.
///
/// ```
/// use hatszog::{Deal, Player, Rules};
///
/// let deal = Deal::new(Rules::STANDARD, 7);
/// let [white, black] = deal.initiative().last().unwrap();
/// assert_eq!(deal.starter() == Player::White, white > black);
/// ```
#[derive(Clone, Debug)]
pub struct Deal {
    rules: Rules,
    hands: [Hand; 2],
    after_hands: Rng,
}

impl Deal {
    /// Rolls both hands.
    ///
    /// ```
    /// # use hatszog::{Deal, Rules};
    /// let deal = Deal::new(Rules::STANDARD, 7);
    /// assert_eq!(deal.position(), Deal::new(Rules::STANDARD, 7).position());
    /// assert_ne!(deal.position(), Deal::new(Rules::STANDARD, 8).position());
    /// ```
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let hands = Player::BOTH.map(|_| {
            let roll = |&length: &usize| Dice::new((0..length).map(|_| Face::roll(&mut rng)));
            Hand::new(rules.order(), rules.mode().group_lengths().iter().filter_map(roll))
        });
        Self { rules, hands, after_hands: rng }
    }

    /// What `player` rolled.
    ///
    /// ```
    /// # use hatszog::{Deal, Player, Rules};
    /// let hand = Deal::new(Rules::STANDARD, 7).hand(Player::White);
    /// assert!(hand.groups().map(|group| group.count()).eq([4, 3, 3, 2, 2, 2, 1, 1]));
    /// ```
    pub fn hand(&self, player: Player) -> Hand {
        self.hands[player]
    }

    /// The initiative rolls, White's die and Black's: any ties, then the pair that decides.
    ///
    /// There are none if the rules say who starts.
    ///
    /// ```
    /// # use hatszog::{Deal, Rules};
    /// let [white, black] = Deal::new(Rules::STANDARD, 7).initiative().last().unwrap();
    /// assert_ne!(white, black);
    /// assert_eq!(Deal::new("hatszog:first=white".parse()?, 7).initiative().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn initiative(&self) -> impl Iterator<Item = [Face; 2]> + use<> {
        let (mut rng, mut undecided) = (self.after_hands.clone(), self.rules.first().is_none());
        core::iter::from_fn(move || {
            let [white, black] = undecided.then(|| Player::BOTH.map(|_| Face::roll(&mut rng)))?;
            undecided = white == black;
            Some([white, black])
        })
    }

    /// Who lays the first group.
    ///
    /// ```
    /// # use hatszog::{Deal, Player};
    /// assert_eq!(Deal::new("hatszog:first=black".parse()?, 7).starter(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn starter(&self) -> Player {
        match self.initiative().last() {
            Some([white, black]) if white < black => Player::Black,
            _ => self.rules.first().unwrap_or(Player::White),
        }
    }

    /// The empty board with these hands.
    ///
    /// ```
    /// # use hatszog::{Deal, Game, Rules};
    /// let position = Deal::new(Rules::STANDARD, 7).position();
    /// assert!(position.occupied().is_empty());
    /// assert_eq!(&position, Game::from_seed(Rules::STANDARD, 7).position());
    /// ```
    pub fn position(&self) -> Position {
        Position::empty(self.rules, self.hands, self.starter())
    }
}
