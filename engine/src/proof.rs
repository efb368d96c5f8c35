//! Proofs in full: whole lines, several moves, and margins. Each is a series of solvers' runs.

use boardcore::Game;

use crate::budget::Budget;
use crate::limits::Choice;
use crate::search::{MAX_ESTIMATE, MAX_PLY};
use crate::searchable::Searchable;
use crate::table::Table;
use crate::threads::race;
use crate::{Limit, Limits, Line, Score, Solution, Value};

pub(crate) struct Prover<'a, P: Searchable> {
    /// Moves are played in it, and taken back.
    game: Game<P>,
    limits: &'a Limits,
    table: &'a mut Table,
    threads: usize,
    budget: &'a Budget,
}

impl<'a, P: Searchable> Prover<'a, P> {
    pub(crate) fn new(
        game: &Game<P>,
        limits: &'a Limits,
        table: &'a mut Table,
        threads: usize,
        budget: &'a Budget,
    ) -> Self {
        table.begin_search();
        Self { game: game.clone(), limits, table, threads, budget }
    }

    pub(crate) fn solve(mut self, choice: Option<&Choice<P::Move>>) -> Solution<P::Move> {
        let depth = self.limits.depth.unwrap_or(u32::MAX);
        let (whole, mut lines) = match choice {
            Some(choice) => self.choose(choice, depth),
            None => {
                let best = self.best(depth);
                (best.clone(), Vec::from_iter((!best.moves.is_empty()).then_some(best)))
            }
        };
        let mut is_complete = self.is_answered(&whole);
        for line in &mut lines {
            is_complete &= self.follow(line, depth) && self.is_answered(line);
        }
        let proven = lines.first().filter(|line| line.value != Value::Unknown);
        let line = proven.map(|line| line.moves.clone()).unwrap_or_default();
        Solution {
            best: line.first().copied(),
            score: whole.score,
            chance: whole.chance,
            value: whole.value,
            margin: whole.margin,
            depth: 0,
            nodes: self.budget.nodes(),
            elapsed: self.budget.elapsed(),
            line,
            limit: self.budget.limit_met().or((!is_complete).then_some(Limit::Depth)),
            lines,
        }
    }

    fn is_spent(&self) -> bool {
        self.budget.limit_met().is_some()
    }

    fn is_answered(&self, line: &Line<P::Move>) -> bool {
        // A declared result has no margin to find.
        let wants_margin = self.limits.margin && self.game.outcome().is_none();
        line.value != Value::Unknown && (line.margin.is_some() || !wants_margin)
    }

    /// The value of the game as it stands, with its first move if one is proven.
    fn best(&mut self, depth: u32) -> Line<P::Move> {
        if depth == 0 || self.is_spent() || self.game.outcome().is_some() {
            return self.at_a_glance();
        }
        // What is known of a game with cycles depends on its history.
        if P::CYCLES {
            self.table.begin_search();
        }
        let proven =
            race(self.threads, self.budget, |meter| P::solve(&self.game, self.table, meter, depth));
        let Some((score, best)) = proven.flatten() else { return self.at_a_glance() };
        let mut line = Line::scored::<P>(Vec::from_iter(best), score);
        self.add_margin(&mut line, depth);
        line
    }

    /// The result of a finished game, or else the evaluation without a search.
    fn at_a_glance(&self) -> Line<P::Move> {
        let position = self.game.position();
        let Some(outcome) = self.game.outcome() else {
            let estimate = position.evaluate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            return Line::scored::<P>(Vec::new(), Score::Estimate(estimate));
        };
        let plies = P::CYCLES.then_some(0);
        let score = match outcome.winner {
            Some(winner) if winner == self.game.turn() => Score::Win { plies },
            Some(_) => Score::Loss { plies },
            None => Score::Draw,
        };
        let margins = P::MARGINS.filter(|_| self.limits.margin && position.outcome().is_some());
        let margin = margins.map(|margins| (margins.at_the_end)(position));
        Line { margin, ..Line::scored::<P>(Vec::new(), score) }
    }

    fn add_margin(&self, line: &mut Line<P::Move>, depth: u32) {
        let Some(margins) = P::MARGINS.filter(|_| self.limits.margin) else { return };
        let proven = race(self.threads, self.budget, |meter| {
            (margins.exact)(self.game.position(), self.table, meter, depth)
        });
        let Some((margin, best)) = proven.flatten() else { return };
        line.margin = Some(margin);
        // At 0 the tie-breaks decide, which only the value's move heeds.
        if margin != 0 || line.value == Value::Loss {
            line.moves = Vec::from_iter(best);
        }
    }

    /// What a legal move is worth to its player.
    fn after(&mut self, mv: P::Move, depth: u32) -> Line<P::Move> {
        if self.game.play(mv).is_err() {
            // The game has reached the longest length that the library holds.
            return Line { moves: vec![mv], ..self.at_a_glance() };
        }
        let reply = self.best(depth - 1);
        self.game.undo();
        let margin = reply.margin.map(|margin| -margin);
        Line { margin, ..Line::scored::<P>(vec![mv], reply.score.one_ply_earlier()) }
    }

    /// What the choice is worth as a whole, and its best lines.
    fn choose(
        &mut self,
        choice: &Choice<P::Move>,
        depth: u32,
    ) -> (Line<P::Move>, Vec<Line<P::Move>>) {
        let mut lines: Vec<_> = choice.moves.iter().map(|&mv| self.after(mv, 1)).collect();
        // The best move comes far sooner than all of them, should a limit be met.
        let known = (!P::CYCLES && self.limits.moves.is_none()).then(|| self.best(depth));
        let known = known.filter(|best| best.value != Value::Unknown);
        if let Some(best) = &known {
            lines.retain(|line| line.moves != best.moves);
            lines.insert(0, best.clone());
        }
        // With cycles, one move's solver may never end, so all go deeper together.
        let depths = if P::CYCLES { 2..=depth.min(MAX_PLY as u32) } else { depth..=depth };
        // No move is better than this, so once enough are as good, the others do not matter.
        let wants_margin = self.limits.margin;
        let is_top = |line: &Line<P::Move>| match &known {
            Some(best) => merit(line) == merit(best),
            None => line.value == Value::Win && !wants_margin,
        };
        let mut tops = lines.iter().filter(|line| is_top(line)).count();
        for depth in depths {
            for line in lines.iter_mut().filter(|line| line.value == Value::Unknown) {
                if tops < choice.wanted && !self.is_spent() {
                    *line = self.after(line.moves[0], depth);
                    tops += usize::from(is_top(line));
                }
            }
        }

        let mut ranked: Vec<Line<P::Move>> = Vec::new();
        for line in lines {
            let rank = (is_top(&line), merit(&line));
            let place = ranked.partition_point(|other| (is_top(other), merit(other)) >= rank);
            ranked.insert(place, line);
        }
        let whole = known.unwrap_or_else(|| worth_of_all::<P>(&ranked));
        ranked.truncate(choice.wanted);
        (whole, ranked)
    }

    /// Carries a proven line on to the game's end, or as far as was asked. Says whether it got there.
    fn follow(&mut self, line: &mut Line<P::Move>, depth: u32) -> bool {
        let root = self.game.ply();
        let wanted = self.limits.line_plies.unwrap_or(usize::MAX);
        let mut next = line.moves.first().copied().filter(|_| line.value != Value::Unknown);
        while let Some(mv) = next
            && line.moves.len() < wanted.min(MAX_PLY)
            && self.game.play(mv).is_ok()
        {
            let best = self.best(depth.saturating_sub(line.moves.len() as u32));
            // Without its margin, the move may give away some of the line's.
            let is_sure = best.margin.is_some() == line.margin.is_some();
            next = best.moves.first().copied().filter(|_| is_sure);
            line.moves.extend(next);
        }
        let is_complete = self.game.outcome().is_some() || line.moves.len() == wanted;
        while self.game.ply() > root {
            self.game.undo();
        }
        is_complete
    }
}

/// The worth of having some ranked moves to choose among.
fn worth_of_all<P: Searchable>(ranked: &[Line<P::Move>]) -> Line<P::Move> {
    let best = &ranked[0];
    match ranked.iter().find(|line| line.value == Value::Unknown) {
        // A proven draw is the least that the mover gets, while another move may still win.
        Some(open) if best.value == Value::Draw => {
            Line::scored::<P>(Vec::new(), Score::Estimate(open.score.number().max(0)))
        }
        _ => {
            let margin = best.margin.filter(|_| ranked.iter().all(|line| line.margin.is_some()));
            Line { margin, ..best.clone() }
        }
    }
}

/// What is not known ranks below a draw, and above a loss.
fn merit<M>(line: &Line<M>) -> (u8, i32, Option<i32>) {
    let class = match line.value {
        Value::Loss => 0,
        Value::Unknown => 1,
        Value::Draw => 2,
        Value::Win => 3,
    };
    (class, line.score.number(), line.margin)
}
