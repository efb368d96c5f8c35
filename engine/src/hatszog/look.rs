//! What the solver knows of a position before it tries any move.
//!
//! A position's *worth* to its mover is its margin, moved one further from 0. That leaves -1, 0 and 1
//! for the results of the tie-breaks, so one number tells both who wins and by how much.

use boardcore::Notation as _;
use hatszog::future::{Future, Groups};
use hatszog::{Player, Position};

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
    /// The margin if every live group were laid.
    pub(super) dead_lead: i32,
}

impl Look {
    /// Only the rules of `position` are used.
    #[inline(always)]
    pub(super) fn new(position: &Position, groups: &Groups, future: Future, mover: Player) -> Self {
        let komi = i32::from(position.rules().komi());
        let head_start = if mover == Player::White { -komi } else { komi };
        let dead = future.held - future.live;
        let dead_lead = groups.pips(dead, !mover) - groups.pips(dead, mover) + head_start;
        Self { future, mover, dead_lead }
    }

    /// The least and the most that the worth can be.
    #[inline(always)]
    pub(super) fn bounds(&self, groups: &Groups) -> (i32, i32) {
        let Future { live, playable, .. } = self.future;
        let my_best = groups.most_pips(playable, self.mover);
        // If the mover must pass, the opponent's best group is as good as laid.
        let their_best = if my_best == 0 { groups.most_pips(playable, !self.mover) } else { 0 };
        let least = self.dead_lead - groups.pips(live, self.mover) + my_best;
        let most = self.dead_lead + groups.pips(live, !self.mover) - their_best;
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
