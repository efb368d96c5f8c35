//! What the pips in both hands say about the margin.

use hatszog::prelude::*;
use hatszog::{Player, Position};

/// The pips in one hand.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pips {
    pub(super) held: i32,
    /// Those of the groups that can never be laid.
    pub(super) dead: i32,
    /// The most that can be laid now.
    pub(super) best: i32,
}

/// What the komi adds to the mover's margin.
#[inline(always)]
pub(super) fn head_start(position: &Position) -> i32 {
    let komi = i32::from(position.rules().komi());
    if position.turn() == Player::White { -komi } else { komi }
}

/// The least and the most that the mover's margin can be. No hand ends below its dead pips.
#[inline(always)]
pub(super) fn margin_bounds(mine: Pips, theirs: Pips, head_start: i32) -> (i32, i32) {
    let my_most = mine.held - mine.best;
    // If the mover must pass, the opponent's best group is as good as laid.
    let their_most = theirs.held - if mine.best == 0 { theirs.best } else { 0 };
    (theirs.dead - my_most + head_start, their_most - mine.dead + head_start)
}
