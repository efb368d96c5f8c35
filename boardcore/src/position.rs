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
pub trait Rules:
    Copy + Eq + Hash + Default + Debug + Display + FromStr<Err = RulesError> + Send + Sync
{
    /// The game's name in a rules string.
    const NAME: &'static str;

    /// The draws that depend on history.
    fn house_rules(&self) -> HouseRules {
        HouseRules::NONE
    }

    /// Every option with its value here, in the order of a rules string.
    fn options(&self) -> Vec<OptionInfo> {
        Vec::new()
    }

    /// These rules without what only a game needs: who starts, and the house rules.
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
    fn start(rules: Self::Rules, seed: u64) -> Self;

    /// Reads a position, as people type it.
    fn parse(rules: Self::Rules, text: &str) -> Result<Self, PositionError<Self::InvalidPosition>>;

    /// Reads a legal move, as people type it.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError<Self::IllegalMove>>;

    /// The options that shape this position; see [`Rules::of_position`].
    fn rules(&self) -> Self::Rules;

    /// The board.
    fn board(&self) -> Self::Board;

    /// Whose turn it is. The turn passes on the last move of a game too.
    fn turn(&self) -> Player;

    /// How the game ended, house rules aside.
    fn outcome(&self) -> Option<Outcome>;

    /// Calls `visit` with each legal move.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// The number of legal moves, without listing them.
    fn count_moves(&self) -> usize;

    /// The legal move at `index` in the list, without listing them.
    fn nth_move(&self, index: usize) -> Option<Self::Move>;

    /// Says which rule `mv` breaks, if any.
    fn check(&self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Plays a move known to be legal. Any other may panic or leave a senseless position.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// A hash that is the same on every platform and in every release.
    fn stable_hash(&self) -> u64;

    /// Plays `mv`, or says which rule it breaks and changes nothing.
    #[inline]
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Replaces the contents of `moves` with the legal moves. Reuse it to allocate nothing.
    #[inline]
    fn legal_moves_into(&self, moves: &mut Vec<Self::Move>) {
        moves.clear();
        self.for_each_move(|mv| moves.push(mv));
    }

    /// The legal moves, in a new list.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::with_capacity(self.count_moves());
        self.legal_moves_into(&mut moves);
        moves
    }

    /// A legal move, each as likely as any other.
    #[inline]
    fn random_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        self.nth_move(rng.below(self.count_moves()))
    }
}

/// A game whose rules do not care how the board is turned or mirrored.
pub trait Symmetric: Position {
    /// This position, turned or mirrored.
    #[must_use]
    fn transformed(&self, symmetry: SymmetryOf<Self>) -> Self;

    /// The move that does in the transformed position what `mv` does in this one.
    ///
    /// `None` if `mv` is off this board.
    fn transform_move(&self, mv: Self::Move, symmetry: SymmetryOf<Self>) -> Option<Self::Move>;
}
