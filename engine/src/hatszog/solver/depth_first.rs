//! Alpha-beta, which follows each move that it tries to the end of its proof.

use boardcore::internal::with_fast_bits;
use hatszog::Position;

use super::{Child, Found, Node, Solver};
use crate::budget::Stopped;

/// Another move is looked at while the cheapest proof costs more than this for each waiting move.
const NODES_PER_LOOK: f32 = 8.0;
/// At these odds every move is likely to need a proof, so their order is not worth finding.
const HOPELESS: f32 = 0.25;

impl Solver<'_, '_> {
    /// What the position after a move is worth to the opponent.
    #[inline(always)]
    pub(super) fn follow(&mut self, position: &Position, child: &Child) -> Result<i32, Stopped> {
        if let Some(worth) = self.recall(&child.node) {
            return Ok(worth);
        }
        let next = self.after(position, child.step);
        if let Some(worth) = self.worth_at_the_end(&next, &child.node) {
            return Ok(worth);
        }
        Ok(self.depth_first(&next, &child.node, child.guess.odds < HOPELESS)?.worth)
    }

    #[inline(always)]
    pub(super) fn depth_first(
        &mut self,
        position: &Position,
        node: &Node,
        is_hopeless: bool,
    ) -> Result<Found, Stopped> {
        let (first_step, first_child) = (self.steps.len(), self.children.len());
        let found = with_fast_bits(
            #[inline(always)]
            || {
                if is_hopeless {
                    self.try_all(position, node)
                } else {
                    self.try_cheapest_first(position, node)
                }
            },
        )?;
        self.steps.truncate(first_step);
        self.children.truncate(first_child);
        self.remember(node, found);
        Ok(found)
    }

    /// Looks at every move before it follows any, which gives the table time to fetch their entries.
    #[inline(always)]
    fn try_all(&mut self, position: &Position, node: &Node) -> Result<Found, Stopped> {
        let (first_step, first_child) = (self.steps.len(), self.children.len());
        self.list(position, node);
        let mut found = Found::NOTHING;
        for index in first_step..self.steps.len() {
            self.look_after(position, node, self.steps[index], false, &mut found)?;
        }
        for index in first_child..self.children.len() {
            if found.worth >= node.goal {
                break;
            }
            let child = self.children[index];
            found.add(child.step, self.follow(position, &child)?);
        }
        Ok(found)
    }

    /// Looks at no more moves than the choice among them is worth.
    #[inline(always)]
    fn try_cheapest_first(&mut self, position: &Position, node: &Node) -> Result<Found, Stopped> {
        let first_child = self.children.len();
        let mut next_step = self.steps.len();
        let mut next_child = first_child;
        self.list(position, node);
        self.killers[node.ply].bring_to_front(&mut self.steps[next_step..]);
        let mut found = Found::NOTHING;
        let mut cheapest = f32::INFINITY;
        while found.worth < node.goal {
            let choices = self.children.len() - next_child;
            if next_step < self.steps.len() && cheapest > NODES_PER_LOOK * choices as f32 {
                let step = self.steps[next_step];
                next_step += 1;
                self.look_after(position, node, step, true, &mut found)?;
                if let Some(new) = self.children.get(next_child + choices) {
                    cheapest = cheapest.min(new.guess.costs().miss);
                }
            } else if choices > 0 {
                let child = take_cheapest(&mut self.children[next_child..]);
                next_child += 1;
                cheapest = f32::INFINITY;
                found.add(child.step, self.follow(position, &child)?);
            } else {
                break;
            }
        }
        Ok(found)
    }
}

/// Brings the move that seems cheapest to the front. There must be a move.
#[inline(always)]
fn take_cheapest(children: &mut [Child]) -> Child {
    let cost = |index: &usize| children[*index].guess.costs().miss.to_bits();
    children.swap(0, (0..children.len()).min_by_key(cost).unwrap_or(0));
    children[0]
}
