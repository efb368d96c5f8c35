//! Proves whether a position's worth reaches a goal, by searching to the end of the game.
//!
//! A large proof is searched [`best_first`], so that a bad move costs little before it is dropped.
//! Its small parts are searched [`depth_first`], which is faster for each node. Both cut only by
//! certain bounds, by symmetry, and by what the table has proven.

mod best_first;
mod depth_first;
mod killers;
mod symmetries;

use boardcore::internal::with_fast_bits;
use boardcore::{Position as _, hash_words};
use hatszog::future::{Groups, Sight, Step};
use hatszog::{Mode, Move, Position};

pub(super) use self::best_first::Progress;
use self::killers::Killers;
use self::symmetries::Symmetries;
use super::guess::Guess;
use super::look::Look;
use crate::budget::{Meter, Stopped};
use crate::searchable::after;
use crate::table::{Address, Bound, Entry, Table};

/// No mode has more groups than the advanced one.
pub(super) const LONGEST_GAME: u32 = Mode::Advanced.longest_game() as u32;
/// A position with no more work than this comes again soon or never.
const LITTLE_WORK: u8 = 8;

/// The best of the moves that were tried. Once a position's search is over, a worth that reaches
/// the goal is a lower bound. Any other worth is an upper bound.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) worth: i32,
    pub(super) best: Option<Step>,
}

impl Found {
    const NOTHING: Self = Self { worth: -i32::MAX, best: None };

    /// Takes in a move, by what the position after it is worth to the opponent.
    #[inline(always)]
    fn add(&mut self, step: Step, reply: i32) {
        if -reply > self.worth {
            *self = Self { worth: -reply, best: Some(step) };
        }
    }
}

/// A position, and what its mover tries to reach.
#[derive(Clone, Copy)]
struct Node {
    look: Look,
    address: Address,
    goal: i32,
    ply: usize,
    symmetries: Symmetries,
}

/// A move whose result is open.
#[derive(Clone, Copy)]
struct Child {
    step: Step,
    node: Node,
    guess: Guess,
}

pub(super) struct Solver<'a, 'b> {
    root: &'a Position,
    table: &'a Table,
    meter: &'a mut Meter<'b>,
    groups: Groups,
    /// Of the position that was looked at last.
    sight: Sight,
    /// Each ply has its own, since only the positions of one ply are alike.
    killers: [Killers; LONGEST_GAME as usize + 1],
    /// The moves of every position that is being looked into.
    steps: Vec<Step>,
    /// Those of them that were looked at and are open.
    children: Vec<Child>,
    /// The last ply to look at, and what the root's mover is taken to get in a game still open there.
    horizon: Option<(usize, i32)>,
}

impl<'a, 'b> Solver<'a, 'b> {
    pub(super) fn new(root: &'a Position, table: &'a Table, meter: &'a mut Meter<'b>) -> Self {
        Self {
            root,
            table,
            meter,
            groups: Groups::new(root),
            sight: Sight::default(),
            killers: [Killers::NONE; LONGEST_GAME as usize + 1],
            steps: Vec::new(),
            children: Vec::new(),
            horizon: None,
        }
    }

    /// Takes a game that is still open after so many plies to be worth `beyond` to the root's mover.
    pub(super) fn prove_within(
        &mut self,
        goal: i32,
        plies: usize,
        beyond: i32,
    ) -> Result<Found, Stopped> {
        self.horizon = Some((plies, beyond));
        // Best first would be misled, because the network knows nothing of a horizon.
        let node = self.root_node(goal);
        self.depth_first(self.root, &node, false)
    }

    fn root_node(&mut self, goal: i32) -> Node {
        let look = Look::at_root(self.root, &self.groups, &mut self.sight);
        let address = self.address(&look, 0);
        Node { look, address, goal, ply: 0, symmetries: Symmetries::of(self.root) }
    }

    #[inline(always)]
    pub(super) fn move_of(&self, step: Step) -> Move {
        self.groups.move_of(self.root, step)
    }

    #[inline(always)]
    fn after(&self, position: &Position, step: Step) -> Position {
        after(position, self.move_of(step))
    }

    /// Adds the moves to the steps. Inlined, its tables would swell every frame of the recursion.
    #[inline(never)]
    fn list(&mut self, position: &Position, node: &Node) {
        let first = self.steps.len();
        self.groups.for_each_step(
            position,
            &node.look.future,
            #[inline(always)]
            |step| self.steps.push(step),
        );
        if node.symmetries != Symmetries::NONE {
            let mut steps = self.steps.split_off(first);
            steps.retain(|&step| node.symmetries.is_first_image(position, self.move_of(step)));
            self.steps.extend(steps);
        }
    }

    /// Looks at the position after a move. That settles the move in `found`, or else adds it to
    /// the children.
    #[inline(always)]
    fn look_after(
        &mut self,
        position: &Position,
        node: &Node,
        step: Step,
        needs_guess: bool,
        found: &mut Found,
    ) -> Result<(), Stopped> {
        self.meter.tick()?;
        with_fast_bits(
            #[inline(always)]
            || {
                let future = self.sight.look_after(&self.groups, position, &node.look.future, step);
                let look = node.look.next(future);
                match look.settles(&self.groups, 1 - node.goal) {
                    Some(reply) => found.add(step, reply),
                    None => self.add_child(node, step, look, needs_guess),
                }
            },
        );
        Ok(())
    }

    /// Adds the position in sight to the children. `step` leads there from `parent`.
    #[inline(always)]
    fn add_child(&mut self, parent: &Node, step: Step, look: Look, needs_guess: bool) {
        let (goal, ply) = (1 - parent.goal, parent.ply + 1);
        let address = self.address(&look, ply);
        self.table.prefetch(address);
        let mut guess = if needs_guess {
            Guess::of(&look, &self.groups, &self.sight, goal)
        } else {
            Guess::NONE
        };
        if self.killers[parent.ply].contains(step) {
            guess.nodes *= Killers::SHARE_OF_NODES;
        }
        let mut symmetries = parent.symmetries;
        if symmetries != Symmetries::NONE {
            symmetries = symmetries.after(self.root, self.move_of(step));
            // The network cannot see that only one of each move's images needs a proof.
            guess.nodes /= symmetries.count() as f32;
        }
        let node = Node { look, address, goal, ply, symmetries };
        self.children.push(Child { step, node, guess });
    }

    /// The worth of a position in which no move is to be tried.
    #[inline(always)]
    fn worth_at_the_end(&self, position: &Position, node: &Node) -> Option<i32> {
        // Only a margin of 0 gets here, because the hands settle any other.
        if let Some(outcome) = position.outcome() {
            let worth = |winner| if winner == position.turn() { 1 } else { -1 };
            return Some(outcome.winner.map_or(0, worth));
        }
        let (0, beyond) = self.horizon_from(node.ply)? else { return None };
        // The table reuses this worth for other goals, so it must agree with the hands' bounds.
        let (least, most) = node.look.bounds(&self.groups);
        Some(beyond.clamp(least, most))
    }

    /// The plies that are left, and the worth beyond them for the mover at `ply`.
    #[inline(always)]
    fn horizon_from(&self, ply: usize) -> Option<(usize, i32)> {
        let (last, worth) = self.horizon?;
        Some((last.saturating_sub(ply), if ply.is_multiple_of(2) { worth } else { -worth }))
    }

    /// Where the table keeps the position in sight. Equal keys mean equal futures from any root,
    /// so one table serves a whole line.
    #[inline(always)]
    fn address(&self, look: &Look, ply: usize) -> Address {
        let key = self.sight.key();
        let key = match self.horizon_from(ply) {
            Some((plies, worth)) => hash_words([key, plies as u64, worth as u64]),
            None => key,
        };
        if look.work() <= LITTLE_WORK {
            self.table.address_in_cache(key)
        } else {
            self.table.address(key)
        }
    }

    /// A proven bound that tells whether the goal is reached.
    #[inline(always)]
    fn recall(&self, node: &Node) -> Option<i32> {
        let Entry { score, bound, .. } = self.table.probe(node.address)?;
        bound.settles(score.into(), node.goal - 1, node.goal).then_some(score.into())
    }

    #[inline(always)]
    fn remember(&mut self, node: &Node, Found { worth, best }: Found) {
        if worth >= node.goal
            && let Some(best) = best
        {
            self.killers[node.ply].add(best);
        }
        let entry = Entry {
            best: 0,
            score: worth as i16,
            bound: Bound::of(worth, node.goal - 1, node.goal),
            depth: node.look.work(),
        };
        self.table.store(node.address, entry);
    }
}
