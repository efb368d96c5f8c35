//! What the engine knows of a game.

use boardcore::{Game, Player, Position};

use crate::budget::{Meter, Stopped};
use crate::table::Table;
use crate::{Score, Strength, solver};

/// A game that the engine can search and solve. Every method is optional.
///
/// Without an [evaluation](Self::evaluate), the engine plays only by the wins and losses that it
/// can see. Neither that nor the order of moves can make a proof wrong. A [`Survey`] and a
/// [`key`](Self::key) can, so they must be exact.
///
/// `examples/hex.rs` is a whole game that uses it.
pub trait Searchable: Position {
    /// What the game works out once for each position that is searched, or `()` for nothing.
    type Survey: Survey<Self>;

    /// The plies that an even start draws by lot.
    const PLIES_BY_LOT: usize = 2;
    /// How many different numbers [`history_slot`](Self::history_slot) gives.
    const HISTORY_SLOTS: usize = 1 << 14;

    /// How levels 1 to 8 play.
    const LEVELS: [Strength; 8] = Strength::LEVELS;

    /// The logarithm of the mover's odds at a score, which gives its [chance](crate::Report::chance).
    fn log_odds(score: f64) -> f64 {
        score / 200.0
    }

    /// How the mover stands in a running game. About 100 is a clear advantage, and 9,999 the most.
    fn evaluate(&self) -> i32 {
        0
    }

    /// The evaluation that the search uses. Override it if the survey has done part of the work.
    #[inline]
    fn evaluate_with(&self, _survey: &Self::Survey) -> i32 {
        self.evaluate()
    }

    /// A hash that is equal only for positions that have the same future.
    #[inline]
    fn key(&self) -> u64 {
        self.stable_hash()
    }

    /// How early to try a move, within ±2²⁰. Moves above 0, such as captures, are never pruned.
    #[inline]
    fn static_order(&self, _mv: Self::Move) -> i32 {
        0
    }

    /// Who wins or scores by a legal move, if anybody does. Low levels miss some of their own such
    /// moves, and avoid those of the opponent.
    fn scorer(&self, mv: Self::Move) -> Option<Player> {
        after(self, mv).outcome()?.winner
    }

    /// How far a move goes, from 1. Low levels miss long moves more often.
    fn length(&self, _mv: Self::Move) -> u8 {
        1
    }

    /// Moves that share a slot share their record of success in the search.
    #[inline(always)]
    fn history_slot(&self, mv: Self::Move) -> usize {
        (mv.into().wrapping_mul(0x9e37_79b1) >> 18) as usize % Self::HISTORY_SLOTS
    }

    /// False for a game that always ends and has no house rules, and that has its own solver. Its
    /// forced results then come without their plies.
    #[doc(hidden)]
    const CYCLES: bool = true;
    /// For a game that is won by some margin.
    #[doc(hidden)]
    const MARGINS: Option<Margins<Self>> = None;

    /// A key that is also the same for a position's turned and mirrored images.
    #[doc(hidden)]
    fn symmetric_key(&self) -> u64 {
        self.key()
    }

    /// Proves the value of a running game. Several threads may call it at once, with one table.
    #[doc(hidden)]
    fn solve(
        game: &Game<Self>,
        table: &Table,
        meter: &mut Meter<'_>,
        most_plies: u32,
    ) -> Proving<Score, Self::Move> {
        solver::solve(game, table, meter, most_plies)
    }
}

/// What is certain in a running game without a search. It lets the engine see threats sooner.
pub trait Survey<P: Position>: Sized {
    /// Looks at a position. For a finished game, the result is not used.
    fn of(position: &P) -> Self;

    /// `Some(true)` if the mover can win with this very move.
    #[inline]
    fn mover_wins(&self) -> Option<bool> {
        None
    }

    /// Whether the opponent threatens to win with the next move.
    #[inline]
    fn is_forcing(&self) -> bool {
        false
    }

    /// False if the position is forcing, and the opponent wins at once after `mv`.
    #[inline]
    fn may_hold(&self, _mv: P::Move) -> bool {
        true
    }

    /// Whether `attacker` is sure not to win within `plies`. It is asked only if the mover has no
    /// win at once.
    #[inline]
    fn rules_out_win(&self, _position: &P, _attacker: Player, _plies: u32) -> bool {
        false
    }
}

impl<P: Position> Survey<P> for () {
    fn of(_: &P) {}
}

/// The position after a legal move.
#[inline(always)]
pub(crate) fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = *position;
    next.play_unchecked(mv);
    assert!(next.turn() != position.turn(), "the engine needs the turn to pass with every move");
    next
}

/// A proven figure with a move that achieves it, or `None` if the plies were too few to prove it.
pub(crate) type Proving<T, M> = Result<Option<(T, Option<M>)>, Stopped>;

/// How a game proves its margins, each for the mover.
#[allow(missing_debug_implementations, clippy::type_complexity)]
pub struct Margins<P: Position> {
    /// Proves the margin. The number is the most plies.
    pub(crate) exact: fn(&P, &Table, &mut Meter<'_>, u32) -> Proving<i32, P::Move>,
    pub(crate) at_the_end: fn(&P) -> i32,
    /// Whether it is within so much of 0, or `None` if that is too hard to tell. Only a yes is proven.
    pub(crate) is_close: fn(&P, &Table, &mut Meter<'_>, i32) -> Result<Option<bool>, Stopped>,
}
