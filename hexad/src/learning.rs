//! Either game as learners see it. [`Encode`] has the guarantees.

use boardcore::OnBoard as _;
use boardcore::geometry::Board;
use boardcore::{Encode, Game, Position, Shape, Symmetric, SymmetryOf};

use crate::game::{check, own_move, play};
use crate::games::each_game;
use crate::{AnyGame, AnyMove, AnyRules, Error, ErrorKind, Player, Result};

fn symmetry<P: Encode>(rules: P::Rules, index: usize) -> Result<SymmetryOf<P>> {
    let mut symmetries = P::start(rules, 0).board().symmetries();
    let count = symmetries.len();
    symmetries.nth(index).ok_or_else(|| Error::no_such("symmetry", index, count))
}

impl AnyRules {
    /// The size of the action space.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// assert_eq!("sixmaking".parse::<AnyRules>()?.action_count(), 1913);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn action_count(self) -> usize {
        each_game!(Self, self, rules, as P => P::action_count(rules))
    }

    /// The dimensions of an observation.
    ///
    /// ```
    /// # use hexad::{AnyRules, Shape};
    /// let rules: AnyRules = "sixmaking".parse()?;
    /// assert_eq!(rules.observation_shape(), Shape { rows: 5, columns: 5, channels: 32 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observation_shape(self) -> Shape {
        each_game!(Self, self, rules, as P => P::shape(rules))
    }

    /// How many symmetries the board has. Symmetry 0 is the identity.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// assert_eq!("sixmaking".parse::<AnyRules>()?.symmetry_count(), 8);
    /// assert_eq!("hatszog".parse::<AnyRules>()?.symmetry_count(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn symmetry_count(self) -> usize {
        each_game!(Self, self, rules, as P => P::start(rules, 0).board().symmetries().len())
    }

    /// For each action, the one that it becomes under a symmetry.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// let quarter_turn = "sixmaking".parse::<AnyRules>()?.action_map(1)?;
    /// assert_eq!(quarter_turn[0], 4); // Placing on a1 becomes placing on e1.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn action_map(self, index: usize) -> Result<Vec<usize>> {
        each_game!(Self, self, rules, as P => Ok(P::action_map(rules, symmetry::<P>(rules, index)?)))
    }

    /// For each `row * columns + column` of an observation, where a symmetry takes its channels.
    ///
    /// ```
    /// # use hexad::AnyRules;
    /// let mirror = "sixmaking".parse::<AnyRules>()?.observation_map(4)?;
    /// assert_eq!(mirror[..5], [4, 3, 2, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observation_map(self, index: usize) -> Result<Vec<usize>> {
        each_game!(Self, self, rules, as P => Ok(P::observation_map(rules, symmetry::<P>(rules, index)?)))
    }
}

impl AnyGame {
    /// Calls `visit` with each legal action, in ascending order.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mut actions = Vec::new();
    /// game.for_each_action(|action| actions.push(action));
    /// assert_eq!(actions, Vec::from_iter(0..25)); // The placements come first.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn for_each_action(&self, visit: impl FnMut(usize)) {
        if self.outcome().is_none() {
            each_game!(Self, self, game => game.position().for_each_action(visit));
        }
    }

    /// The action of a legal move.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert_eq!(game.action_of(game.parse_move("c3")?)?, 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn action_of(&self, mv: AnyMove) -> Result<usize> {
        each_game!(Self, self, game, as P => {
            let mv = own_move::<P>(mv)?;
            check(game, mv)?;
            Ok(game.position().action_of(mv).expect("a legal move has an action"))
        })
    }

    /// The legal move that `action` stands for.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert_eq!(game.move_of(12)?.to_string(), "c3");
    /// assert!(game.move_of(25).is_err()); // A lift, on an empty board.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn move_of(&self, action: usize) -> Result<AnyMove> {
        each_game!(Self, self, game => {
            let mv = named_by(game, action)?;
            check(game, mv).map(|()| mv.into())
        })
    }

    /// Plays the legal move that `action` stands for.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_action(12)?;
    /// assert_eq!(game.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn play_action(&mut self, action: usize) -> Result<()> {
        each_game!(Self, self, game => play(game, named_by(game, action)?))
    }

    /// At most how many legal actions follow a legal action. A house rule may leave none.
    #[doc(hidden)]
    #[inline]
    pub fn count_after(&self, action: usize) -> Result<usize> {
        each_game!(Self, self, game => {
            let (mv, mut next) = (named_by(game, action)?, *game.position());
            check(game, mv)?;
            next.play_unchecked(mv);
            Ok(next.count_moves())
        })
    }

    /// Writes the game as the mover sees it, into as many bytes as the shape's size.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/5/5/wbw,4 w")?;
    /// let mut observation = vec![0; game.rules().observation_shape().size()];
    /// game.observe(&mut observation)?;
    /// assert_eq!(observation[..3], [1, 0, 1]); // The mover's discs on a1, bottom first.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe(&self, observation: &mut [u8]) -> Result<()> {
        let (size, given) = (self.rules().observation_shape().size(), observation.len());
        if given != size {
            let cause = format!("an observation has {size} bytes, not {given}");
            return Err(Error::new(ErrorKind::Argument, cause));
        }
        each_game!(Self, self, game => Encode::observe(game, observation));
        Ok(())
    }

    /// As [`observe`](Self::observe), from `player`'s side, whoever is to move.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/5/5/wbw,4 w")?;
    /// let mut observation = vec![0; game.rules().observation_shape().size()];
    /// game.observe_as(Player::Black, &mut observation)?;
    /// assert_eq!(observation[..3], [0, 1, 0]); // Black's discs on a1, bottom first.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observe_as(&self, player: Player, observation: &mut [u8]) -> Result<()> {
        self.observe(observation)?;
        let pairs = each_game!(Self, self, _, as P => P::SIDED_CHANNELS);
        let cells = observation.chunks_mut(self.rules().observation_shape().channels);
        for channels in cells.filter(|_| player != self.turn()) {
            for (movers, opponents) in
                pairs.iter().flat_map(|(own, other)| own.clone().zip(*other..))
            {
                channels.swap(movers, opponents);
            }
        }
        Ok(())
    }

    /// The whole game, history and all, turned or mirrored by a symmetry.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("a1")?;
    /// let turned = game.transformed(1)?;
    /// assert_eq!(turned.move_at(0).unwrap().to_string(), "e1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transformed(&self, index: usize) -> Result<Self> {
        each_game!(Self, self, game, as P => Ok(transformed(game, symmetry::<P>(game.rules(), index)?).into()))
    }
}

#[inline]
fn named_by<P: Encode>(game: &Game<P>, action: usize) -> Result<P::Move> {
    game.position().move_of(action).ok_or_else(|| {
        let last = P::action_count(game.rules()) - 1;
        let cause = match game.check_open() {
            Err(closed) => return closed.into(),
            Ok(()) if action > last => {
                format!("there is no such action: they run from 0 to {last}")
            }
            Ok(()) => {
                format!("action {action} is for a group or an arrangement that the hand lacks")
            }
        };
        Error::new(ErrorKind::IllegalMove, cause).not_a_move()
    })
}

fn transformed<P: Symmetric>(game: &Game<P>, symmetry: SymmetryOf<P>) -> Game<P> {
    const SAME_RULES: &str = "the rules do not care how the board is turned";
    let mut image =
        Game::from_position(game.rules(), game.start().transformed(symmetry)).expect(SAME_RULES);
    for &mv in game.moves() {
        image.play(game.start().transform_move(mv, symmetry).expect(SAME_RULES)).expect(SAME_RULES);
    }
    if let (Some(declared), None) = (game.outcome(), image.outcome()) {
        match game.declared_by() {
            Some(by) => image.declare_by(declared.winner, by),
            None => image.declare(declared.winner),
        }
        .expect(SAME_RULES);
    }
    image
}
