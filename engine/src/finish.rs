//! Choosing well once the result is forced: the best margin, or the longest defence.
//!
//! The search is content with any move that keeps the result, so a solver has the rest of the limits.

use crate::budget::Budget;
use crate::proof::Prover;
use crate::search::Question;
use crate::table::Table;
use crate::{Limits, Line, Report, Searchable, Value};

pub(crate) fn refine<P: Searchable>(
    question: Question<'_, P>,
    mut report: Report<P::Move>,
    table: &mut Table,
    threads: usize,
    budget: &Budget,
) -> Report<P::Move> {
    let has_margins = P::MARGINS.is_some();
    if !(report.value == Value::Loss || has_margins && report.value == Value::Win) {
        return report;
    }
    let mut limits = Limits::new().depth(question.depth).line_plies(question.line_plies);
    limits.margin = has_margins;
    let is_restricted = |moves: &[_]| moves.len() < question.game.count_moves();
    if let Some(choice) = question.choice.filter(|choice| is_restricted(&choice.moves)) {
        limits = limits.moves(choice.moves.iter().copied());
    }
    let solution =
        Prover::new(question.game, &limits, table, threads, budget).solve(question.choice);

    let is_exact =
        |line: &Line<_>| line.value != Value::Unknown && line.margin.is_some() == has_margins;
    if solution.value != Value::Unknown && solution.lines.first().is_some_and(is_exact) {
        let wanted = report.lines.len();
        let mut lines: Vec<_> = solution.lines.into_iter().take_while(is_exact).collect();
        report.lines.retain(|old| lines.iter().all(|new| new.moves[0] != old.moves[0]));
        lines.append(&mut report.lines);
        lines.truncate(wanted);
        report = report.with_lines(lines);
    } else if has_margins && report.value == Value::Loss && question.choice.is_none() {
        // Every move loses, and there was no time to learn by how much, so shed the most.
        let position = question.game.position();
        let moves = position.legal_moves().into_iter().max_by_key(|&mv| position.static_order(mv));
        let line = Line::scored::<P>(Vec::from_iter(moves), report.score);
        report = report.with_lines(vec![line]);
    }
    let limit = budget.limit_met().or(report.limit);
    Report { nodes: budget.nodes(), elapsed: budget.elapsed(), limit, ..report }
}
