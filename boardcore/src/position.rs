use alloc::vec::Vec;
use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use crate::geometry::Board;
use crate::{
    Closed, HouseRules, MoveError, NotAMove, OptionInfo, Outcome, Player, PositionError, Rng,
    RulesError,
};

/// A game's options. They read from a rules string and display as its canonical form.
///
/// ```
/// # use sixmaking::prelude::*;
/// # use sixmaking::Rules;
/// let rules: Rules = "Six MaKING: points=1, size=4".parse()?;
/// assert_eq!(rules.to_string(), "sixmaking:size=4");
/// assert_eq!(Rules::NAME, "sixmaking");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Rules:
    Copy + Eq + Hash + Default + Debug + Display + FromStr<Err = RulesError> + Send + Sync
{
    /// The game's name in a rules string.
    const NAME: &'static str;

    /// The draws that depend on history.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Rules;
    /// let rules: Rules = "sixmaking:max_plies=200".parse()?;
    /// assert_eq!(rules.house_rules().max_plies(), Some(200));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn house_rules(&self) -> HouseRules {
        HouseRules::NONE
    }

    /// Every option with its value here, in the order of a rules string.
    ///
    /// ```
    /// # use boardcore::Scalar;
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Rules;
    /// let options = Rules::SIXTH_MAKING.options();
    /// let points = options.iter().find(|option| option.key == "points").unwrap();
    /// assert_eq!((&points.value, &points.default), (&Scalar::Number(6), &Scalar::Number(1)));
    /// assert_eq!(points.range, Some(1..=99));
    /// ```
    fn options(&self) -> Vec<OptionInfo> {
        Vec::new()
    }

    /// These rules without what only a game needs: who starts, and the house rules.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Rules;
    /// let rules: Rules = "sixmaking:size=4,first=black,repetitions=3".parse()?;
    /// assert_eq!(rules.of_position().to_string(), "sixmaking:size=4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn of_position(&self) -> Self;
}

/// The cell type of a game's board.
pub type CellOf<P> = <<P as Position>::Board as Board>::Cell;
/// The symmetry type of a game's board.
pub type SymmetryOf<P> = <<P as Position>::Board as Board>::Symmetry;

/// A valid state of a game, without history. It displays as its canonical notation.
///
/// It has no legal move exactly when it has an outcome. Equal positions list their moves in the
/// same order. Generating, counting, checking and playing moves allocate nothing.
///
/// In the methods' examples, `Position` and `Rules` are the `sixmaking` crate's.
///
/// ```
/// fn has_choice(position: &impl boardcore::Position) -> bool {
///     position.count_moves() > 1
/// }
///
/// assert!(has_choice(&sixmaking::Position::new(sixmaking::Rules::STANDARD)));
/// ```
pub trait Position: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static {
    /// The game's options.
    type Rules: Rules;
    /// The game's board.
    type Board: Board;
    /// A move. It displays as its notation and converts to a value that is fixed for good.
    type Move: Copy
        + Eq
        + Hash
        + Debug
        + Display
        + Into<u32>
        + TryFrom<u32, Error = NotAMove>
        + Send
        + Sync;
    /// The rule that a move breaks.
    type IllegalMove: Error + From<Closed> + Send + Sync + 'static;
    /// What is wrong with a well-written position.
    type InvalidPosition: Error + Send + Sync + 'static;

    /// The position in which a game starts. A game without chance ignores `seed`.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::start(Rules::STANDARD, 0).to_string(), "5/5/5/5/5 w 0-0 -");
    /// ```
    fn start(rules: Self::Rules, seed: u64) -> Self;

    /// Reads a position, as people type it.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/1,1,WB,2/5/5 b")?;
    /// assert_eq!(position.to_string(), "5/5/2,wb,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn parse(rules: Self::Rules, text: &str) -> Result<Self, PositionError<Self::InvalidPosition>>;

    /// Reads a legal move, as people type it.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.parse_move("A3-D3")?.to_string(), "a3-d3:2");
    /// assert!(position.parse_move("a3-b3").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError<Self::IllegalMove>>;

    /// The options that shape this position; see [`Rules::of_position`].
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Position;
    /// let position = Position::new("sixmaking:size=4,repetitions=3".parse()?);
    /// assert_eq!(position.rules().to_string(), "sixmaking:size=4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn rules(&self) -> Self::Rules;

    /// The board.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::new(Rules::STANDARD).board().cell_count(), 25);
    /// ```
    fn board(&self) -> Self::Board;

    /// Whose turn it is. The turn passes on the last move of a game too.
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
    /// # use boardcore::{Outcome, Player, Reason};
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/2,bbbbbw,2/5/5 b 1-0")?;
    /// assert_eq!(position.outcome(), Some(Outcome::win(Player::White, Reason::King)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn outcome(&self) -> Option<Outcome>;

    /// Calls `visit` with each legal move.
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

    /// The number of legal moves, without listing them.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.count_moves(), 23 + 2); // Placements and lifts.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn count_moves(&self) -> usize;

    /// The legal move at `index` in the list, without listing them.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square};
    /// let position = Position::new(Rules::STANDARD);
    /// assert_eq!(position.nth_move(12), Some(Move::Place(Square::C3)));
    /// assert_eq!(position.nth_move(25), None);
    /// ```
    fn nth_move(&self, index: usize) -> Option<Self::Move>;

    /// Says which rule `mv` breaks, if any.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{IllegalMove, Move, Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.check(Move::Place(Square::C3)), Ok(()));
    /// assert_eq!(position.check(Move::Place(Square::A3)), Err(IllegalMove::Occupied(Square::A3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn check(&self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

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

    /// A hash that is the same on every platform and in every release.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::new(Rules::STANDARD);
    /// // The bytes 1, size, points, turn and both scores, and then no ko.
    /// assert_eq!(position.stable_hash(), boardcore::hash_words([0x01_05_01, 0]));
    /// ```
    fn stable_hash(&self) -> u64;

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
    #[inline]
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
        // Runs take more code, which every visitor of a page would download.
        if cfg!(target_family = "wasm") {
            return self.for_each_move(|mv| moves.push(mv));
        }
        self.for_each_run(
            #[inline(always)]
            |run| moves.extend_from_slice(run),
        );
    }

    /// The legal moves in their order, many at a time. Not part of the public interface.
    #[doc(hidden)]
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[Self::Move])) {
        self.for_each_move(|mv| visit(&[mv]));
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
        let mut moves = Vec::with_capacity(self.count_moves());
        self.legal_moves_into(&mut moves);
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

/// A game whose rules do not care how the board is turned or mirrored.
pub trait Symmetric: Position {
    /// This position, turned or mirrored.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, SquareSymmetry};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// let mirrored = position.transformed(SquareSymmetry::new(0, true));
    /// assert_eq!(mirrored.to_string(), "5/5/1,b,2,ww/5/5 w 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    fn transformed(&self, symmetry: SymmetryOf<Self>) -> Self;

    /// The move that does in the transformed position what `mv` does in this one.
    ///
    /// `None` if `mv` is off this board.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square, SquareSymmetry};
    /// let position = Position::new(Rules::STANDARD);
    /// let quarter_turn = SquareSymmetry::new(1, false);
    /// let image = position.transform_move(Move::Place(Square::A1), quarter_turn);
    /// assert_eq!(image, Some(Move::Place(Square::E1)));
    /// ```
    fn transform_move(&self, mv: Self::Move, symmetry: SymmetryOf<Self>) -> Option<Self::Move>;
}
