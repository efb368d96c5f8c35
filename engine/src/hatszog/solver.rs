//! Proves whether a position's worth reaches a goal, by searching to the end of the game.
//!
//! A large proof is searched [`best_first`], so that a bad move costs little before it is dropped.
//! Its small parts are searched [`depth_first`], which is faster for each node. Both cut only by
//! certain bounds, by symmetry, and by what the table has proven.

mod best_first;
mod depth_first;

use boardcore::geometry::Board as _;
use boardcore::internal::with_fast_bits;
use boardcore::{OnBoard as _, Position as _, Symmetric as _, hash_words};
use hatszog::future::{Groups, Sight, Step};
use hatszog::{Move, Position};

pub(super) use self::best_first::Progress;
use super::guess::Guess;
use super::look::Look;
use crate::budget::{Meter, Stopped};
use crate::ordering::{Candidate, Ordering};
use crate::searchable::Searchable;
use crate::table::{Bound, Entry, Table};

/// A position with no more work than this comes again soon or never.
const LITTLE_WORK: u8 = 8;
/// A position further from the root is seldom symmetric, so it is not checked.
const SYMMETRIC_PLIES: usize = 3;

/// The best of the moves that were tried. Once a position's search is over, a worth that reaches
/// the goal is a lower bound. Any other worth is an upper bound.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) worth: i32,
    pub(super) best: Option<Move>,
}

impl Found {
    const NOTHING: Self = Self { worth: -i32::MAX, best: None };

    /// Takes in a move, by what the position after it is worth to the opponent.
    #[inline(always)]
    fn add(&mut self, mv: Move, reply: i32) {
        if -reply > self.worth {
            *self = Self { worth: -reply, best: Some(mv) };
        }
    }
}

/// A position, and what its mover tries to reach.
#[derive(Clone, Copy)]
struct Node {
    look: Look,
    key: u64,
    goal: i32,
    ply: usize,
}

/// A move whose result is open.
#[derive(Clone, Copy)]
struct Child {
    mv: Move,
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
    ordering: Ordering,
    /// The moves of every position that is being looked into.
    steps: Vec<Candidate<Step>>,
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
            ordering: Ordering::new(Position::HISTORY_SLOTS),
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
        let future = self.sight.look_at_root(&self.groups, self.root);
        let look = Look::new(self.root, &self.groups, future, self.root.turn());
        Node { look, key: self.key(&look, 0), goal, ply: 0 }
    }

    /// Adds the moves to the steps. Inlined, its tables would swell every frame of the recursion.
    #[inline(never)]
    fn list(&mut self, position: &Position, node: &Node, rate: impl Fn(&Ordering, Move) -> i32) {
        let first = self.steps.len();
        self.groups.for_each_step(
            position,
            &node.look.future,
            #[inline(always)]
            |step| self.steps.push(Candidate { mv: step, rating: rate(&self.ordering, step.mv) }),
        );
        if node.ply < SYMMETRIC_PLIES {
            let steps = self.steps.split_off(first);
            self.steps.extend(without_mirror_images(position, steps));
        }
    }

    /// Looks at the position after a move. That settles the move in `found`, or else adds it to
    /// the children.
    #[inline(never)]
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
                let look = Look::new(position, &self.groups, future, !node.look.mover);
                let (goal, ply) = (1 - node.goal, node.ply + 1);
                if let Some(reply) = look.settles(&self.groups, goal) {
                    return found.add(step.mv, reply);
                }
                let node = Node { look, key: self.key(&look, ply), goal, ply };
                self.table.prefetch(node.key);
                let guess = if needs_guess {
                    Guess::of(&look, &self.groups, &self.sight, goal)
                } else {
                    Guess::NONE
                };
                self.children.push(Child { mv: step.mv, node, guess });
            },
        );
        Ok(())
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

    /// The key of the position in sight. Equal keys mean equal futures from any root, so one table
    /// serves a whole line.
    #[inline(always)]
    fn key(&self, look: &Look, ply: usize) -> u64 {
        let key = self.sight.key();
        let key = match self.horizon_from(ply) {
            Some((plies, worth)) => hash_words([key, plies as u64, worth as u64]),
            None => key,
        };
        if look.work() <= LITTLE_WORK { self.table.in_cache(key) } else { key }
    }

    /// A proven bound that tells whether the goal is reached.
    #[inline(always)]
    fn recall(&self, node: &Node) -> Option<i32> {
        let Entry { score, bound, .. } = self.table.probe(node.key)?;
        bound.settles(score.into(), node.goal - 1, node.goal).then_some(score.into())
    }

    #[inline(always)]
    fn remember(&self, node: &Node, worth: i32) {
        let entry = Entry {
            best: 0,
            score: worth as i16,
            bound: Bound::of(worth, node.goal - 1, node.goal),
            depth: node.look.work(),
        };
        self.table.store(node.key, entry);
    }
}

fn without_mirror_images(
    position: &Position,
    mut steps: Vec<Candidate<Step>>,
) -> Vec<Candidate<Step>> {
    let symmetries = position.board().symmetries().skip(1);
    let own: Vec<_> = symmetries.filter(|&by| position.transformed(by) == *position).collect();
    steps.retain(|&Candidate { mv: Step { mv, .. }, .. }| {
        let mut images = own.iter().filter_map(|&by| position.transform_move(mv, by));
        images.all(|image| u32::from(mv) <= u32::from(image))
    });
    steps
}
