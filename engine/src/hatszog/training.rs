//! What `hexad-tune` needs to fit the network of Hatszög's solver. Every goal here is a margin.

use hatszog::future::{Groups, Sight};
use hatszog::{Move, Position};

use super::guess;
pub use super::guess::FEATURES;
use super::look::{Look, least_worth};
use super::solver::{Progress, Solver};
use crate::budget::Budget;
use crate::engine::allocate;
use crate::limits::Call;
use crate::table::Table;
use crate::{EngineError, Limits};

/// What a short search has found out about a goal.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// Whether the mover reaches the goal, if that was proven.
    pub is_reached: Option<bool>,
    /// Those that were spent, and those that seem to be left.
    pub nodes: f32,
    /// The move that seems best.
    pub best: Option<Move>,
}

/// Runs trials, each with an empty table.
#[derive(Debug)]
pub struct Trials(Table);

impl Trials {
    /// Allocates the table.
    pub fn new() -> Result<Self, EngineError> {
        allocate(1).map(Self)
    }

    /// Searches a running game for about so many nodes.
    pub fn run(&mut self, position: &Position, goal: i32, nodes: u64) -> Trial {
        self.0.begin_search();
        let goal = least_worth(goal);
        let budget = Budget::new(&Limits::new().infinite(), Call::Solve);
        let mut meter = budget.meter();
        let mut solver = Solver::new(position, &self.0, &mut meter);
        let (is_reached, left, best) = match solver.work_on(goal, nodes).expect("no limit") {
            Progress::Proven(found) => (Some(found.worth >= goal), 0.0, found.best),
            Progress::Open(costs, best) => (None, costs.reach.min(costs.miss), Some(best)),
        };
        let best = best.map(|step| solver.move_of(step));
        Trial { is_reached, nodes: meter.total() as f32 + left, best }
    }
}

/// What the network sees, or `None` if the hands settle the goal, so that it is never asked.
pub fn features(position: &Position, goal: i32) -> Option<Vec<usize>> {
    let groups = Groups::new(position);
    let mut sight = Sight::default();
    let look = Look::at_root(position, &groups, &mut sight);
    let goal = least_worth(goal);
    let mut features = Vec::new();
    guess::for_each_feature(&look, &groups, &sight, goal, |feature| features.push(feature));
    look.settles(&groups, goal).is_none().then_some(features)
}
