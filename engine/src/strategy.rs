use boardcore::{Game, Position};

use crate::Score;
use crate::budget::{Meter, Stopped};
use crate::table::Table;

/// A game that the engine knows: [`sixmaking::Position`] and [`hatszog::Position`].
///
/// It is only a bound: it cannot be implemented outside this crate, and its methods are private.
pub trait Searchable: Strategy {}

impl<P: Strategy> Searchable for P {}

/// A proven figure with a move that achieves it, or `None` if the plies were too few to prove it.
pub(crate) type Proving<T, M> = Result<Option<(T, Option<M>)>, Stopped>;

/// What the engine knows of one game.
#[doc(hidden)]
pub trait Strategy: Position {
    /// What a look at a position has shown.
    type Survey: Survey<Self::Move>;

    /// The features that the evaluation can see.
    const FEATURES: usize;
    /// Whether positions can recur. Such a game's forced results also come with their plies.
    const CYCLES: bool;
    /// The plies that an even start draws.
    const PLIES_BY_LOT: usize;
    /// For a game that is won by some margin.
    const MARGINS: Option<Margins<Self>> = None;
    /// The slots that [`history_slot`](Self::history_slot) uses.
    const HISTORY_SLOTS: usize;

    /// Equal for positions that have the same future, ko and all.
    fn key(&self) -> u64;

    /// Looks for what is forced in a running game.
    fn survey(&self) -> Self::Survey;

    /// Calls `visit` with each feature, as the mover sees it.
    fn for_each_feature(&self, survey: &Self::Survey, visit: impl FnMut(usize));

    /// How the mover stands.
    fn evaluate(&self, survey: &Self::Survey) -> i32;

    /// A move's place in the move ordering before any search. Moves above 0 are never pruned.
    fn static_order(&self, mv: Self::Move) -> i32;

    /// Moves that share a slot share their record of success.
    fn history_slot(&self, mv: Self::Move) -> usize;

    /// Proves the value of a running game. Threads with a `helper` above 0 vary their order.
    fn solve(
        game: &Game<Self>,
        table: &Table,
        meter: &mut Meter<'_>,
        most_plies: u32,
        helper: usize,
    ) -> Proving<Score, Self::Move>;
}

/// How a game proves its margins, each for the mover.
#[allow(missing_debug_implementations, clippy::type_complexity)]
pub struct Margins<P: Position> {
    /// Proves the margin. The numbers are the most plies and the helper's.
    pub(crate) exact: fn(&P, &Table, &mut Meter<'_>, u32, usize) -> Proving<i32, P::Move>,
    pub(crate) at_the_end: fn(&P) -> i32,
    /// Whether it is within so much of 0.
    pub(crate) is_close: fn(&P, &Table, &mut Meter<'_>, i32) -> Result<bool, Stopped>,
}

/// What is forced in a position. All of it is certain.
pub trait Survey<M> {
    /// Whether the mover wins or loses, if that is clear without a search.
    fn mover_wins(&self) -> Option<bool>;

    /// Whether the position is too unsettled to judge, and has few moves worth trying.
    fn is_forcing(&self) -> bool;

    /// False if `mv` loses at once.
    fn may_hold(&self, mv: M) -> bool;
}
