//! A proof-number search, which always works where a proof seems cheapest.
//!
//! A position's [`Costs`] follow from those of its moves: to reach the goal takes one move, and to
//! miss it takes them all. The search stays below a position until its costs pass the limits at
//! which another line looks better. It then leaves them in the table, and turns back.
//!
//! Where every move seems to need a proof, each thread avoids the moves that another is busy with.
//! A thread sees the others' proofs only as it descends, so it restarts from the root at intervals.

use std::mem;

use boardcore::hash_words;
use hatszog::Position;
use hatszog::future::Step;

use super::{Child, Found, Node, Solver};
use crate::budget::Stopped;
use crate::hatszog::guess::Costs;
use crate::table::{Address, Bound, Entry};

/// A move that seems to need fewer nodes than this is searched depth first.
const SMALL_PROOF: f32 = 600.0;
/// A move is kept until it costs this many times the next best, since every return costs nodes too.
const PATIENCE: f32 = 1.25;
/// Any visit may raise a cost this many times, so that none ends without progress.
const LEAST_RISE: f32 = 1.1;
/// Threads split a position's moves while missing the goal costs less than this many times reaching it.
const SHARE_BELOW: f32 = 8.0;
/// A move that another thread is busy with seems this many times as costly.
const TAKEN: f32 = 10.0;
/// The fewest nodes that a thread visits before it restarts from the root.
const LEAST_DESCENT: u64 = 10_000;

#[derive(Clone, Copy)]
pub(in crate::hatszog) enum Progress {
    Proven(Found),
    /// With the move that seems best.
    Open(Costs, Step),
}

/// When to turn back from a position.
#[derive(Clone, Copy)]
struct Limits {
    costs: Costs,
    /// The thread turns back once it has visited so many nodes in all.
    nodes: u64,
}

/// A move, with the costs of the position after it.
struct Open {
    child: Child,
    costs: Costs,
}

impl Child {
    /// A game without a live group is as good as over, whatever the network says.
    fn is_small(&self) -> bool {
        self.guess.nodes < SMALL_PROOF || self.node.look.work() == 0
    }
}

impl Solver<'_, '_> {
    /// Searches for about so many nodes. Another call goes on from what the table has kept.
    pub(in crate::hatszog) fn work_on(
        &mut self,
        goal: i32,
        nodes: u64,
    ) -> Result<Progress, Stopped> {
        let costs = Costs { reach: f32::INFINITY, miss: f32::INFINITY };
        let end = self.meter.total().saturating_add(nodes);
        let node = self.root_node(goal);
        loop {
            // The descents grow, so that a proof ends even if the table keeps losing its parts.
            let descent = LEAST_DESCENT + self.meter.own() / 64;
            let nodes_left = end.saturating_sub(self.meter.total());
            let limits = Limits { costs, nodes: self.meter.own() + descent.min(nodes_left) };
            let progress = self.best_first(self.root, &node, limits)?;
            if matches!(progress, Progress::Proven(_)) || self.meter.total() >= end {
                return Ok(progress);
            }
        }
    }

    fn best_first(
        &mut self,
        position: &Position,
        node: &Node,
        limits: Limits,
    ) -> Result<Progress, Stopped> {
        let mut found = Found::NOTHING;
        let mut open = self.open_moves(position, node, &mut found)?;
        while found.worth < node.goal
            && let Some(cheapest) = open.iter().min_by_key(|open| open.costs.miss.to_bits())
        {
            let miss = open.iter().map(|open| open.costs.reach).sum();
            let costs = Costs { reach: cheapest.costs.miss, miss };
            let is_too_dear = costs.reach > limits.costs.reach || costs.miss > limits.costs.miss;
            if is_too_dear || self.meter.own() >= limits.nodes {
                self.remember_costs(node, costs);
                return Ok(Progress::Open(costs, cheapest.child.step));
            }

            let (Open { child, costs: before }, next_best) = self.take_next(&mut open, costs);
            // The child has the other mover, so each of its limits comes from the opposite one here.
            let reach = limits.costs.miss - costs.miss + before.reach;
            let miss = limits.costs.reach.min(next_best * PATIENCE);
            let most = Costs {
                reach: reach.max(before.reach * LEAST_RISE),
                miss: miss.max(before.miss * LEAST_RISE),
            };
            match self.visit(position, &child, Limits { costs: most, ..limits })? {
                Progress::Proven(reply) => found.add(child.step, reply.worth),
                Progress::Open(costs, _) => open.push(Open { child, costs }),
            }
        }
        self.remember(node, found);
        Ok(Progress::Proven(found))
    }

    /// Takes the move to work on, and gives the cost of the next best. There must be a move.
    fn take_next(&self, open: &mut Vec<Open>, whole: Costs) -> (Open, f32) {
        let is_worth_sharing = whole.miss < whole.reach * SHARE_BELOW;
        let cost = |open: &Open| {
            let is_taken =
                is_worth_sharing && self.table.claims.is_claimed(open.child.node.address.key);
            if is_taken { open.costs.miss * TAKEN } else { open.costs.miss }
        };
        let index = (0..open.len()).min_by_key(|&index| cost(&open[index]).to_bits());
        let next = open.swap_remove(index.unwrap_or(0));
        (next, open.iter().map(cost).fold(f32::INFINITY, f32::min))
    }

    fn visit(
        &mut self,
        position: &Position,
        child: &Child,
        limits: Limits,
    ) -> Result<Progress, Stopped> {
        let _claim = self.table.claims.claim(child.node.address.key);
        let proven = if child.is_small() {
            Some(self.follow(position, child)?)
        } else {
            self.recall(&child.node)
        };
        match proven {
            Some(worth) => Ok(Progress::Proven(Found { worth, best: None })),
            None => self.best_first(&self.after(position, child.step), &child.node, limits),
        }
    }

    /// Looks at every move, and takes those that need no search into `found`.
    #[inline(never)]
    fn open_moves(
        &mut self,
        position: &Position,
        node: &Node,
        found: &mut Found,
    ) -> Result<Vec<Open>, Stopped> {
        self.list(position, node);
        for step in mem::take(&mut self.steps) {
            self.look_after(position, node, step, true, found)?;
        }
        for child in self.children.iter().filter(|child| !child.is_small()) {
            self.table.prefetch(self.address_of_costs(&child.node));
        }
        let mut open = Vec::with_capacity(self.children.len());
        while let Some(child) = self.children.pop() {
            if let Some(reply) = self.recall(&child.node) {
                found.add(child.step, reply);
                continue;
            }
            let stored = if child.is_small() { None } else { self.recall_costs(&child.node) };
            open.push(Open { child, costs: stored.unwrap_or(child.guess.costs()) });
        }
        Ok(open)
    }

    /// Packs the upper 15 bits of each cost, without its sign, where an entry keeps its move.
    fn remember_costs(&self, node: &Node, Costs { reach, miss }: Costs) {
        let best = reach.to_bits() >> 16 << 15 | miss.to_bits() >> 16;
        let entry = Entry { best, score: 0, bound: Bound::Exact, depth: node.look.work() };
        self.table.store(self.address_of_costs(node), entry);
    }

    fn recall_costs(&self, node: &Node) -> Option<Costs> {
        let Entry { best, .. } = self.table.probe(self.address_of_costs(node))?;
        Some(Costs {
            reach: f32::from_bits(best >> 15 << 16),
            miss: f32::from_bits((best & 0x7fff) << 16),
        })
    }

    fn address_of_costs(&self, node: &Node) -> Address {
        self.table.address(hash_words([node.address.key, node.goal as u64]))
    }
}
