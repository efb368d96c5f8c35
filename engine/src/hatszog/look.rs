//! What the solver knows of a position before it tries any move.
//!
//! A position's *worth* to its mover is its margin, moved one further from 0. That leaves -1, 0 and 1
//! for the results of the tie-breaks, so one number tells both who wins and by how much.

use boardcore::Position as _;
use hatszog::future::{Future, Groups, Sight};
use hatszog::{Player, Position};

use super::pips::{Pips, head_start, margin_bounds};

/// The least worth that wins.
pub(super) const WIN: i32 = 1;
pub(super) const DRAW: i32 = 0;

/// The least worth with this margin.
#[inline(always)]
pub(super) fn least_worth(margin: i32) -> i32 {
    if margin > 0 { margin + 1 } else { margin - 1 }
}

#[inline(always)]
pub(super) fn margin_of(worth: i32) -> i32 {
    worth - worth.signum()
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) future: Future,
    pub(super) mover: Player,
    /// What the komi adds to the mover's margin.
    pub(super) head_start: i32,
}

impl Look {
    /// Fills `sight` too.
    pub(super) fn at_root(root: &Position, groups: &Groups, sight: &mut Sight) -> Self {
        let future = sight.look_at_root(groups, root);
        Self { future, mover: root.turn(), head_start: head_start(root) }
    }

    /// One ply later.
    #[inline(always)]
    pub(super) fn next(&self, future: Future) -> Self {
        Self { future, mover: !self.mover, head_start: -self.head_start }
    }

    /// The mover's, then the opponent's.
    #[inline(always)]
    pub(super) fn pips(&self, groups: &Groups) -> (Pips, Pips) {
        let Future { held, live, playable, .. } = self.future;
        let of = |owner| Pips {
            held: groups.pips(held, owner),
            dead: groups.pips(held - live, owner),
            best: groups.most_pips(playable, owner),
        };
        (of(self.mover), of(!self.mover))
    }

    /// The least and the most that the worth can be.
    #[inline(always)]
    pub(super) fn bounds(&self, groups: &Groups) -> (i32, i32) {
        let (mine, theirs) = self.pips(groups);
        let (least, most) = margin_bounds(mine, theirs, self.head_start);
        (least_worth(least), -least_worth(-most))
    }

    /// A bound on the worth that tells whether it reaches `goal`, if the hands alone give one.
    #[inline(always)]
    pub(super) fn settles(&self, groups: &Groups, goal: i32) -> Option<i32> {
        let (least, most) = self.bounds(groups);
        if least >= goal { Some(least) } else { (most < goal).then_some(most) }
    }

    /// The live groups of both players: a measure of the work left.
    #[inline(always)]
    pub(super) fn work(&self) -> u8 {
        self.future.live.count() as u8
    }
}
