use alloc::string::ToString;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::{Hash, Hasher};
use core::mem::MaybeUninit;

use crate::hasher::KeyHasher;
use crate::notation::tidy;
use crate::{Closed, MoveError, NotAMove, Outcome, Player, Rng, Rules, RulesMismatch, SyntaxError};

/// A state of a game, without history. This is all that a new game must implement.
///
/// Five methods state the rules: [`start`](Self::start), [`turn`](Self::turn),
/// [`for_each_move`](Self::for_each_move), [`play_unchecked`](Self::play_unchecked) and
/// [`outcome`](Self::outcome). The others have defaults, which a game may override for speed.
///
/// A position has no legal move exactly when it has an outcome. Equal positions list their moves in
/// the same order. The `conformance` feature checks all of this.
///
/// In this game, the players take one or two of seven sticks in turn, and the last stick wins:
///
/// ```
/// use boardcore::{Game, IllegalMove, Outcome, Player, Position, Reason};
///
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
/// struct Sticks {
///     left: u8,
///     turn: Player,
/// }
///
/// impl Position for Sticks {
///     type Rules = ();
///     type Move = u8;
///     type IllegalMove = IllegalMove;
///
///     fn start(_rules: (), _seed: u64) -> Self {
///         Self { left: 7, turn: Player::White }
///     }
///
///     fn turn(&self) -> Player {
///         self.turn
///     }
///
///     fn for_each_move(&self, visit: impl FnMut(u8)) {
///         (1..=self.left.min(2)).for_each(visit);
///     }
///
///     fn play_unchecked(&mut self, taken: u8) {
///         self.left -= taken;
///         self.turn = !self.turn;
///     }
///
///     fn outcome(&self) -> Option<Outcome> {
///         (self.left == 0).then(|| Outcome::win(!self.turn, Reason::rule("last-stick")))
///     }
/// }
///
/// let mut game = Game::<Sticks>::new(());
/// game.play_text("2")?;
/// assert_eq!(game.play(3), Err(IllegalMove::NotLegal));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// In the methods' examples, `Position` and `Rules` are the `sixmaking` crate's.
pub trait Position: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// The game's options, or `()`.
    type Rules: Rules;
    /// A move. It displays as its notation, and converts to a number that no other move has.
    type Move: Copy + Eq + Hash + Debug + Display + Into<u32> + Send + Sync;
    /// Why a move is refused. [`IllegalMove`](crate::IllegalMove) serves a game that gives no details.
    type IllegalMove: Error + From<Closed> + From<NotAMove> + Send + Sync + 'static;

    /// Whether the start depends on its seed.
    const IS_DEALT: bool = false;

    /// The position in which a game starts. A game without chance ignores `seed`.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::start(Rules::STANDARD, 0).to_string(), "5/5/5/5/5 w 0-0 -");
    /// ```
    fn start(rules: Self::Rules, seed: u64) -> Self;

    /// Whose turn it is. It passes with every move, even the last. A game in which a player moves
    /// twice gives the other a pass in between.
    ///
    /// ```
    /// # use boardcore::Player;
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let mut position = Position::new(Rules::STANDARD);
    /// position.play(Move::Place(Square::C3))?;
    /// assert_eq!(position.turn(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn turn(&self) -> Player;

    /// How the game ended, house rules aside.
    ///
    /// ```
    /// # use boardcore::{Outcome, Player};
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/2,bbbbbw,2/5/5 b 1-0")?;
    /// assert_eq!(position.outcome(), Some(Outcome::win(Player::White, sixmaking::KING)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn outcome(&self) -> Option<Outcome>;

    /// Calls `visit` with each legal move. A finished game has none.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// let mut lifts = 0;
    /// position.for_each_move(|mv| lifts += u32::from(matches!(mv, Move::Lift { .. })));
    /// assert_eq!(lifts, 2); // One disc or both, from a3 to d3.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// Plays a move known to be legal. Any other may panic or leave a senseless position.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::new(Rules::STANDARD);
    /// position.for_each_move(|mv| {
    ///     let mut next = position;
    ///     next.play_unchecked(mv);
    ///     assert_eq!(next.count_moves(), 24);
    /// });
    /// ```
    fn play_unchecked(&mut self, mv: Self::Move);

    /// The number of legal moves.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.count_moves(), 23 + 2); // Placements and lifts.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// The legal move at `index` in the list.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let position = Position::new(Rules::STANDARD);
    /// assert_eq!(position.nth_move(12), Some(Move::Place(Square::C3)));
    /// assert_eq!(position.nth_move(25), None);
    /// ```
    fn nth_move(&self, index: usize) -> Option<Self::Move> {
        let mut found = None;
        let mut seen = 0;
        self.for_each_move(|mv| {
            if seen == index {
                found = Some(mv);
            }
            seen += 1;
        });
        found
    }

    /// Says which rule `mv` breaks, if any. By default it only looks for `mv` in the list.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{IllegalMove, Move, Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.check(Move::Place(Square::C3)), Ok(()));
    /// assert_eq!(position.check(Move::Place(Square::A3)), Err(IllegalMove::Occupied(Square::A3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn check(&self, mv: Self::Move) -> Result<(), Self::IllegalMove> {
        let mut is_listed = false;
        self.for_each_move(|listed| is_listed |= listed == mv);
        if is_listed { Ok(()) } else { Err(NotAMove(mv.into()).into()) }
    }

    /// Reads a legal move, as people type it. By default it is the one that displays so, in any
    /// letter case.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.parse_move("A3-D3")?.to_string(), "a3-d3:2");
    /// assert!(position.parse_move("a3-b3").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError<Self::IllegalMove>> {
        let typed = tidy("move", text, &[])?;
        let is_typed = |mv: &Self::Move| mv.to_string().eq_ignore_ascii_case(&typed);
        let unknown = || SyntaxError::new("move", text, "it is not among the legal moves").into();
        self.legal_moves().into_iter().find(is_typed).ok_or_else(unknown)
    }

    /// A hash that is the same in every run. By default it comes from [`Hash`]. The games of this
    /// workspace have one that is also the same on every platform and in every release.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::new(Rules::STANDARD);
    /// // The bytes 1, size, points, turn and both scores, and then no ko.
    /// assert_eq!(position.stable_hash(), boardcore::hash_words([0x01_05_01, 0]));
    /// ```
    fn stable_hash(&self) -> u64 {
        let mut hasher = KeyHasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }

    /// Says whether a game under `rules` can start in this position. By default any can.
    ///
    /// # Errors
    ///
    /// The position was made under other rules.
    fn check_rules(&self, _rules: Self::Rules) -> Result<(), RulesMismatch> {
        Ok(())
    }

    /// Plays `mv`, or says which rule it breaks and changes nothing.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let mut position = Position::new(Rules::STANDARD);
    /// position.play(Move::Place(Square::C3))?;
    /// assert!(position.play(Move::Place(Square::C3)).is_err());
    /// assert_eq!(position.to_string(), "5/5/2,w,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Replaces the contents of `moves` with the legal moves. Reuse it to allocate nothing.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let mut position = Position::new(Rules::STANDARD);
    /// let mut moves = Vec::new();
    /// position.legal_moves_into(&mut moves);
    /// position.play(moves[0])?;
    /// position.legal_moves_into(&mut moves);
    /// assert_eq!(moves.len(), 24);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    fn legal_moves_into(&self, moves: &mut Vec<Self::Move>) {
        moves.clear();
        self.for_each_move(|mv| moves.push(mv));
    }

    /// Writes the values of as many legal moves as fit, and counts them all. The rest of `room` may
    /// be overwritten. Not part of the public interface.
    #[doc(hidden)]
    fn write_move_values(&self, room: &mut [MaybeUninit<u32>]) -> usize {
        let mut count = 0;
        self.for_each_move(|mv| {
            if let Some(slot) = room.get_mut(count) {
                slot.write(mv.into());
            }
            count += 1;
        });
        count
    }

    /// The legal moves, in a new list.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let moves = Position::new(Rules::STANDARD).legal_moves();
    /// assert_eq!((moves.len(), moves[0]), (25, Move::Place(Square::A1)));
    /// ```
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.legal_moves_into(&mut moves);
        moves.shrink_to_fit();
        moves
    }

    /// A legal move, each as likely as any other.
    ///
    /// ```
    /// # use boardcore::Rng;
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::new(Rules::STANDARD);
    /// let mv = position.random_move(&mut Rng::new(1)).unwrap();
    /// assert_eq!(position.check(mv), Ok(()));
    /// assert_eq!(position.random_move(&mut Rng::new(1)), Some(mv));
    /// ```
    #[inline]
    fn random_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        self.nth_move(rng.below(self.count_moves()))
    }
}
