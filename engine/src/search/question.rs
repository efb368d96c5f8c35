//! One whole search, on one thread or several.

use boardcore::Game;

use super::Search;
use crate::Report;
use crate::budget::Budget;
use crate::level::Flaws;
use crate::limits::Choice;
use crate::searchable::Searchable;
use crate::table::Table;
use crate::threads::with_helpers;

/// What a search is asked about a running game.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a, P: Searchable> {
    pub(crate) game: &'a Game<P>,
    pub(crate) choice: Option<&'a Choice<P::Move>>,
    pub(crate) depth: u32,
    pub(crate) line_plies: usize,
    pub(crate) flaws: Flaws,
}

impl<P: Searchable> Question<'_, P> {
    pub(crate) fn search(
        self,
        table: &mut Table,
        threads: usize,
        budget: &Budget,
        on_depth: &mut dyn FnMut(&Report<P::Move>),
    ) -> Report<P::Move> {
        table.begin_search();
        let deepen = |first_depth, on_depth: &mut dyn FnMut(&Report<P::Move>)| {
            let search = Search::new(&self, table, budget.meter());
            match self.choice {
                Some(choice) => search.deepen_lines(choice, first_depth..=self.depth, on_depth),
                None => search.iterative_deepening(first_depth..=self.depth, on_depth),
            }
        };
        // Lazy SMP: helpers only fill the table. Every other one runs a ply ahead, to be of use sooner.
        let report = with_helpers(
            threads,
            budget,
            || deepen(1, on_depth),
            |helper| drop(deepen(1 + helper as u32 % 2, &mut |_| {})),
        );
        Report { nodes: budget.nodes(), elapsed: budget.elapsed(), ..report }
    }
}
