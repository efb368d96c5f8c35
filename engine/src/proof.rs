//! Proofs in full: whole lines, several moves, and margins. Each is a series of solvers' runs.

use std::time::Duration;

use boardcore::Game;

use crate::budget::Budget;
use crate::limits::Choice;
use crate::search::MAX_PLY;
use crate::{Engine, EngineError, Limit, Limits, Line, Score, Searchable, Value};

/// What [`Engine::prove`] has found, for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof<M> {
    /// The result of best play.
    pub value: Value,
    /// For a won or lost game of Six MaKING: the plies to the end, with best play by both.
    pub plies: Option<u32>,
    /// Hatszög: the opponent's final sum less the mover's, komi included, if that was asked for.
    pub margin: Option<i32>,
    /// Best first, each to the game's end unless a limit was met. A finished game has none.
    pub lines: Vec<Line<M>>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// What came before all that was asked for was known.
    pub limit: Option<Limit>,
}

impl<M> Proof<M> {
    /// The same proof with its moves in another form.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// let proof = Engine::new().prove(&game, &Limits::new())?.map(|mv| mv.to_string());
    /// assert_eq!(proof.lines[0].moves, ["e5:6", "pass", "pass"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Proof<T> {
        let Self { value, plies, margin, lines, nodes, elapsed, limit } = self;
        let lines = lines.into_iter().map(|line| line.map(&convert)).collect();
        Proof { value, plies, margin, lines, nodes, elapsed, limit }
    }
}

impl Engine {
    /// As [`solve`](Self::solve), with the whole line to the game's end. It also heeds
    /// [`Limits::lines`], [`Limits::moves`] and [`Limits::margin`].
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits, Value};
    /// let game = hatszog::Game::parse(hatszog::Rules::STANDARD, "5/6/7/8/9/8/7/6/5 w 1,6 4")?;
    /// let proof = Engine::new().prove(&game, &Limits::new().margin())?;
    /// assert_eq!((proof.value, proof.margin, proof.lines[0].moves.len()), (Value::Win, Some(3), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove<P: Searchable>(
        &mut self,
        game: &Game<P>,
        limits: &Limits,
    ) -> Result<Proof<P::Move>, EngineError> {
        if limits.margin && P::MARGINS.is_none() {
            return Err(EngineError::NoMargin);
        }
        let choice = limits.choice(game)?.filter(|choice| choice.wanted > 0);
        self.table.begin_search();
        let horizon = if P::CYCLES { limits.depth } else { limits.horizon }.unwrap_or(u32::MAX);
        let (game, clock) = (game.clone(), Budget::new(limits));
        let mut prover = Prover { engine: self, game, limits, clock, nodes: 0, limit: None };
        let (whole, mut lines) = match choice {
            Some(choice) => prover.choose(&choice, horizon),
            None => {
                let best = prover.best(horizon);
                (best.clone(), Vec::from_iter((!best.moves.is_empty()).then_some(best)))
            }
        };
        let mut is_whole = whole.value != Value::Unknown;
        if !limits.first_moves_only {
            lines.iter_mut().for_each(|line| is_whole &= prover.follow(line, horizon));
        }
        let limit = prover.limit.or((!is_whole).then_some(Limit::Depth));
        let (nodes, elapsed) = (prover.nodes, prover.clock.elapsed());
        let Line { value, score, margin, .. } = whole;
        Ok(Proof { value, plies: score.plies(), margin, lines, nodes, elapsed, limit })
    }
}

struct Prover<'a, P: Searchable> {
    engine: &'a mut Engine,
    /// Moves are played in it, and taken back.
    game: Game<P>,
    limits: &'a Limits,
    clock: Budget,
    nodes: u64,
    /// The time, the nodes or a stop, once met.
    limit: Option<Limit>,
}

impl<P: Searchable> Prover<'_, P> {
    fn remaining(&self) -> Limits {
        let time = self.limits.time.map(|time| time.saturating_sub(self.clock.elapsed()));
        let nodes = self.limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes));
        Limits { time, nodes, ..self.limits.clone() }
    }

    /// The value of the game as it stands, with one move unless it is over.
    fn best(&mut self, horizon: u32) -> Line<P::Move> {
        let limits = Limits { depth: Some(horizon), horizon: Some(horizon), ..self.remaining() };
        // What is known of a game with cycles depends on its history.
        let solution = match P::CYCLES && self.limit.is_none() || self.game.outcome().is_some() {
            true => self.engine.solve(&self.game, &limits),
            false if horizon == 0 || self.limit.is_some() => {
                return unknown(self.game.position().nth_move(0));
            }
            false => self.engine.solve_running(&self.game, &limits),
        };
        self.nodes += solution.nodes;
        self.limit = self.limit.or(solution.limit.filter(|&limit| limit != Limit::Depth));
        let (value, score) = (solution.value, Score::proven(solution.value, solution.plies));
        let mut line = Line { value, score, ..unknown(solution.best) };
        if self.limits.margin && value != Value::Unknown {
            self.add_margin(&mut line);
        }
        line
    }

    fn add_margin(&mut self, line: &mut Line<P::Move>) {
        let (Some(margins), position) = (P::MARGINS, self.game.position()) else { return };
        if self.game.outcome().is_some() {
            line.margin = position.outcome().map(|_| (margins.at_the_end)(position));
            return;
        }
        let (budget, table) = (Budget::new(&self.remaining()), &self.engine.table);
        let found = self
            .engine
            .race(&budget, |meter, helper| (margins.exact)(position, table, meter, helper));
        self.nodes += budget.nodes();
        let Some((margin, best)) = found else { return self.limit = budget.limit_met() };
        line.margin = Some(margin);
        // At 0 the tie-breaks decide, which only the value's move heeds.
        if margin != 0 || line.value == Value::Loss {
            line.moves = Vec::from_iter(best);
        }
    }

    /// What `mv` is worth to its player.
    fn after(&mut self, mv: P::Move, horizon: u32) -> Line<P::Move> {
        if self.game.play(mv).is_err() {
            return unknown(Some(mv));
        }
        let reply = self.best(horizon - 1);
        self.game.undo();
        let value = match reply.value {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            other => other,
        };
        let score = Score::proven(value, reply.score.plies().map(|plies| plies + 1));
        Line { moves: vec![mv], score, value, margin: reply.margin.map(|margin| -margin) }
    }

    /// What the choice is worth as a whole, and its best lines.
    fn choose(
        &mut self,
        choice: &Choice<P::Move>,
        horizon: u32,
    ) -> (Line<P::Move>, Vec<Line<P::Move>>) {
        let mut lines: Vec<_> = choice.moves.iter().map(|&mv| unknown(Some(mv))).collect();
        // The best move comes far sooner than all of them, should a limit be met.
        let known = (!P::CYCLES && self.limits.moves.is_none()).then(|| self.best(horizon));
        let known = known.filter(|best| best.value != Value::Unknown);
        if let Some(best) = &known {
            lines.retain(|line| line.moves != best.moves);
            lines.insert(0, best.clone());
        }
        // With cycles, one move's solver may never end, so all go deeper together.
        let horizons = if P::CYCLES { 1..=horizon.min(MAX_PLY as u32) } else { horizon..=horizon };
        // No move is better than this, so once enough are as good, the others do not matter.
        let wants_margin = self.limits.margin;
        let is_top = |line: &Line<P::Move>| match &known {
            Some(best) => merit(line) == merit(best),
            None => line.value == Value::Win && !wants_margin,
        };
        let mut tops = lines.iter().filter(|line| is_top(line)).count();
        for horizon in horizons {
            for line in lines.iter_mut().filter(|line| line.value == Value::Unknown) {
                if tops < choice.wanted && self.limit.is_none() {
                    *line = self.after(line.moves[0], horizon);
                    tops += usize::from(is_top(line));
                }
            }
        }

        let mut ranked: Vec<Line<P::Move>> = Vec::new();
        for line in lines {
            ranked.insert(
                ranked.partition_point(|other| {
                    (is_top(other), merit(other)) >= (is_top(&line), merit(&line))
                }),
                line,
            );
        }
        let whole = known.unwrap_or_else(|| {
            let (best, is_open) = (&ranked[0], ranked.iter().any(|it| it.value == Value::Unknown));
            let margin = best.margin.filter(|_| ranked.iter().all(|line| line.margin.is_some()));
            if is_open && best.value != Value::Win {
                unknown(None)
            } else {
                Line { margin, ..best.clone() }
            }
        });
        ranked.truncate(choice.wanted);
        (whole, ranked)
    }

    /// Carries a proven line on to the game's end, and says whether it got there.
    fn follow(&mut self, line: &mut Line<P::Move>, horizon: u32) -> bool {
        let root = self.game.ply();
        let mut next = line.moves.first().copied().filter(|_| line.value != Value::Unknown);
        while let Some(mv) = next
            && self.game.play(mv).is_ok()
        {
            let best = self.best(horizon.saturating_sub(line.moves.len() as u32));
            let is_proven = best.value != Value::Unknown && self.limit.is_none();
            next = best.moves.first().copied().filter(|_| is_proven && line.moves.len() < MAX_PLY);
            line.moves.extend(next);
        }
        let has_ended = self.game.outcome().is_some();
        while self.game.ply() > root {
            self.game.undo();
        }
        has_ended
    }
}

fn unknown<M>(mv: Option<M>) -> Line<M> {
    Line::scored(Vec::from_iter(mv), Score::Estimate(0))
}

/// What is not known ranks below a draw, and above a loss.
fn merit<M>(line: &Line<M>) -> (i32, bool, Option<i32>) {
    (line.score.number(), line.value == Value::Draw, line.margin)
}
