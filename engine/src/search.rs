//! Principal variation search with iterative deepening, for any game. Its steps go by their
//! standard names, under which the literature on chess programs explains them.
//!
//! It prunes moves only once one is known not to lose, so a forced result that it reports is real.

mod lines;
mod question;

use std::ops::RangeInclusive;

pub(crate) use self::question::Question;
use crate::budget::{Meter, Stopped};
use crate::history::History;
use crate::level::Flaws;
use crate::ordering::{Candidate, Ordering, take_best};
use crate::searchable::{Searchable, Survey, after};
use crate::table::{Bound, Entry, Table};
use crate::{Limit, Line, Report, Score};

pub(crate) const MAX_DEPTH: u32 = 60;
pub(crate) const MAX_PLY: usize = 100;
const WIN: i32 = Score::WIN;
/// Scores past this are forced results.
const FORCED: i32 = WIN - 1000;
pub(crate) const MAX_ESTIMATE: i32 = 9_999;
/// For each ply of depth, how far the static evaluation is trusted not to move.
const FUTILITY_MARGIN: i32 = 90;

struct Search<'a, P: Searchable> {
    root: P,
    history: History<'a, P>,
    table: &'a Table,
    meter: Meter<'a>,
    flaws: Flaws,
    line_plies: usize,
    ordering: Ordering,
    /// The moves of every node from the root to here, one list after another.
    candidates: Vec<Candidate<P::Move>>,
    path: [u64; MAX_PLY + 1],
    /// By ply: the principal variation, which is the best line from there.
    pv: Vec<Vec<P::Move>>,
    /// Where even forcing lines are judged.
    last_ply: usize,
    root_pv: Option<(i32, Vec<P::Move>)>,
    /// The root's moves that are known to lose.
    refuted: Vec<P::Move>,
}

/// A position with what has been worked out about it.
struct Node<P: Searchable> {
    position: P,
    survey: P::Survey,
    ply: usize,
}

impl<'a, P: Searchable> Search<'a, P> {
    fn new(question: &Question<'a, P>, table: &'a Table, meter: Meter<'a>) -> Self {
        Self {
            root: *question.game.position(),
            history: History::new(question.game),
            table,
            meter,
            flaws: question.flaws,
            line_plies: question.line_plies,
            ordering: Ordering::new(P::HISTORY_SLOTS),
            candidates: Vec::new(),
            path: [0; MAX_PLY + 1],
            pv: vec![Vec::new(); MAX_PLY + 2],
            last_ply: 0,
            root_pv: None,
            refuted: Vec::new(),
        }
    }

    fn iterative_deepening(
        mut self,
        depths: RangeInclusive<u32>,
        on_depth: &mut dyn FnMut(&Report<P::Move>),
    ) -> Report<P::Move> {
        let root = Node { position: self.root, survey: P::Survey::of(&self.root), ply: 0 };
        let (mut completed, mut limit) = (0, Some(Limit::Depth));
        for depth in depths {
            self.last_ply = (2 * depth as usize + 4).min(MAX_PLY);
            let before = self.root_pv.clone();
            let Ok(score) = self.search(&root, depth as i32, -WIN, WIN) else {
                self.withdraw_unproven_loss(&root, before);
                limit = self.meter.limit_met();
                break;
            };
            completed = depth;
            on_depth(&self.report(&root, completed));
            if is_final::<P>(score, depth) {
                limit = None;
                break;
            }
        }
        Report { limit, ..self.report(&root, completed) }
    }

    /// An unfinished iteration has tried only some moves. That those lose proves nothing, so the
    /// score from `before` it stands, with a move that is not refuted.
    fn withdraw_unproven_loss(&mut self, root: &Node<P>, before: Option<(i32, Vec<P::Move>)>) {
        if self.root_pv.as_ref().is_some_and(|&(score, _)| score <= -FORCED) {
            self.root_pv = before.map(|(score, line)| match score <= -FORCED {
                true => (score, line),
                false => (score, self.guess(root)),
            });
        }
    }

    /// The likeliest move, without a search.
    fn guess(&self, root: &Node<P>) -> Vec<P::Move> {
        let merit = |&mv: &P::Move| {
            let rating = self.ordering.rate(&root.position, mv, 0, 0).rating;
            let mut next = root.position;
            next.play_unchecked(mv);
            let loses = match next.outcome() {
                Some(outcome) => outcome.winner == Some(next.turn()),
                None => {
                    self.refuted.contains(&mv) || P::Survey::of(&next).mover_wins() == Some(true)
                }
            };
            (!loses, rating)
        };
        root.position.legal_moves().into_iter().max_by_key(merit).into_iter().collect()
    }

    fn report(&self, root: &Node<P>, depth: u32) -> Report<P::Move> {
        let best =
            self.root_pv.clone().unwrap_or_else(|| (self.static_eval(root, 0), self.guess(root)));
        self.report_of([best], depth)
    }

    /// There must be a line.
    fn report_of(
        &self,
        found: impl IntoIterator<Item = (i32, Vec<P::Move>)>,
        depth: u32,
    ) -> Report<P::Move> {
        let complete = |(score, mut moves): (i32, Vec<P::Move>)| {
            if score.abs() > FORCED {
                moves.extend(winning_move_after(self.root, &moves));
            }
            moves.truncate(self.line_plies);
            let plies = P::CYCLES.then_some((WIN - score.abs()) as u32);
            let score = match score {
                FORCED.. => Score::Win { plies },
                _ if score <= -FORCED => Score::Loss { plies },
                _ => Score::Estimate(score),
            };
            Line::scored::<P>(moves, score)
        };
        let lines: Vec<_> = found.into_iter().map(complete).collect();
        Report {
            best: lines[0].moves[0],
            score: lines[0].score,
            chance: lines[0].chance,
            value: lines[0].value,
            margin: None,
            depth,
            nodes: self.meter.total(),
            elapsed: self.meter.elapsed(),
            line: lines[0].moves.clone(),
            limit: None,
            lines,
        }
    }

    #[inline]
    fn static_eval(&self, node: &Node<P>, key: u64) -> i32 {
        let score =
            node.position.evaluate_with(&node.survey).saturating_add(self.flaws.misjudgement(key));
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// The score of a node that needs no search.
    #[inline]
    fn settled(&self, node: &Node<P>, key: u64) -> Option<i32> {
        let (position, ply) = (&node.position, node.ply);
        let forced = |wins, plies| if wins { WIN - plies as i32 } else { plies as i32 - WIN };
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner.map_or(0, |winner| forced(winner == position.turn(), ply)));
        }
        // Going round in a circle gains nothing, whether or not a house rule calls it a draw.
        let is_drawn = P::CYCLES
            && (ply >= self.history.plies_left
                || self.path[..ply].contains(&key)
                || self.history.is_drawn_on_reaching(position));
        match node.survey.mover_wins() {
            _ if is_drawn => Some(0),
            // The evaluation knows of threats too, so a level that overlooks one must not ask it.
            Some(_) if self.flaws.overlooks(key) => Some(self.flaws.misjudgement(key)),
            verdict => verdict.map(|wins| forced(wins, ply + 1)),
        }
    }

    fn search(
        &mut self,
        node: &Node<P>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let (ply, is_forcing, is_pv) = (node.ply, node.survey.is_forcing(), beta - alpha > 1);
        self.pv[ply].clear();
        // Near the move limit, a position's worth depends on the plies left.
        let clock = self.history.plies_left.saturating_sub(ply).min(2 * MAX_PLY) as u64;
        self.path[ply] = node.position.key();
        let key = self.path[ply] ^ clock.wrapping_mul(0x9e37_79b9_7f4a_7c15);

        if ply > 0 {
            // Step 1. Terminal nodes, repetitions and forced results.
            if let Some(score) = self.settled(node, self.path[ply]) {
                return Ok(score);
            }
            // Step 2. Quiescence: past the horizon, only a forcing position is searched on.
            if depth <= 0 && !is_forcing || ply >= self.last_ply {
                return Ok(self.static_eval(node, key));
            }
            // Step 3. Mate distance pruning: no win from here can be shorter than one already found.
            if alpha >= WIN - ply as i32 {
                return Ok(alpha);
            }
        }

        // Step 4. Transposition table cut-off.
        let mut depth = depth.max(0);
        let stored = self.table.probe(self.table.address(key));
        match stored {
            Some(entry) if !is_pv && i32::from(entry.depth) >= depth => {
                let score = shift_forced(entry.score.into(), -(ply as i32));
                if entry.bound.settles(score, alpha, beta) {
                    return Ok(score);
                }
            }
            // Step 5. Internal iterative reduction: without a move to try first, a search is dear.
            None if depth >= 4 && ply > 0 => depth -= 1,
            _ => {}
        }

        // Step 6. Reverse futility pruning, and the test for futility pruning in step 8.
        let mut is_futile = false;
        if !is_pv && !is_forcing && depth <= 4 && beta.abs() < FORCED {
            let eval = self.static_eval(node, key);
            if eval - FUTILITY_MARGIN * (depth - 1) >= beta {
                return Ok(eval);
            }
            is_futile = eval + 3 * FUTILITY_MARGIN * depth <= alpha;
        }

        // Step 7. Move ordering.
        let base = self.candidates.len();
        let first = match &self.root_pv {
            Some((_, line)) if ply == 0 => line[0].into(),
            _ => stored.map_or(0, |entry| entry.best),
        };
        self.list_candidates(node, first);
        let result = self.try_candidates(node, base, depth, (alpha, beta), is_futile);
        self.candidates.truncate(base);
        let (score, best) = result?;

        // Step 13. Transposition table store.
        let (bound, depth) = (Bound::of(score, alpha, beta), depth as u8);
        let best = if bound == Bound::AtMost { first } else { best };
        self.table.store(
            self.table.address(key),
            Entry { best, score: shift_forced(score, ply as i32) as i16, bound, depth },
        );
        Ok(score)
    }

    /// Inlined, the generator's tables would swell every frame of the recursion.
    #[inline(never)]
    fn list_candidates(&mut self, node: &Node<P>, first: u32) {
        let keeps_all = node.ply == 0 || self.history.may_draw_after(node.ply);
        node.position.for_each_move(|mv| {
            if keeps_all || node.survey.may_hold(mv) {
                self.candidates.push(self.ordering.rate(&node.position, mv, node.ply, first));
            }
        });
    }

    /// The best score among the candidates from `base` on, and its move's value.
    #[inline]
    fn try_candidates(
        &mut self,
        node: &Node<P>,
        base: usize,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        is_futile: bool,
    ) -> Result<(i32, u32), Stopped> {
        let (ply, end, is_pv) = (node.ply, self.candidates.len(), beta - alpha > 1);
        // The moves that were not listed lose to the reply.
        let all_are_listed = ply == 0 || !P::CYCLES || !node.survey.is_forcing();
        let (mut best_score, mut best) =
            (if all_are_listed { -WIN } else { ply as i32 + 2 - WIN }, 0);
        let mut searched = 0;
        for index in base..end {
            let mv = take_best(&mut self.candidates[index..end]);
            self.meter.tick()?;
            let position = after(&node.position, mv);
            let child = Node { survey: P::Survey::of(&position), position, ply: ply + 1 };

            // Step 8. Futility pruning and late move pruning, of quiet moves.
            let is_quiet = !node.survey.is_forcing()
                && !child.survey.is_forcing()
                && child.survey.mover_wins() != Some(false)
                && node.position.static_order(mv) <= 0;
            let is_late = is_futile || !is_pv && searched >= 3 + depth * depth;
            if is_quiet && is_late && best_score > -FORCED {
                continue;
            }

            // Step 9. Threat extension: the few answers to a threat cost no depth.
            let next = depth - i32::from(!node.survey.is_forcing() || ply == 0 || end - base > 8);
            // Step 10. Late move reduction, and a null-window search of all but the first move.
            let mut score = alpha + 1;
            if searched > 0 {
                let reduction = if depth >= 3 {
                    late_move_reduction(depth, searched, is_quiet, is_pv)
                } else {
                    0
                };
                score = -self.search(
                    &child,
                    (next - reduction).max(next.min(1)),
                    -alpha - 1,
                    -alpha,
                )?;
                if score > alpha && reduction > 0 {
                    score = -self.search(&child, next, -alpha - 1, -alpha)?;
                }
            }
            // Step 11. A full-window search of the first move, and of any that beats it.
            if searched == 0 || score > alpha && score < beta {
                score = -self.search(&child, next, -beta, -alpha)?;
            }
            searched += i32::from(child.survey.mover_wins() != Some(true) || ply == 0);

            if ply == 0 && score <= -FORCED && !self.refuted.contains(&mv) {
                self.refuted.push(mv);
            }
            if score > best_score {
                (best_score, best) = (score, mv.into());
            }
            if score > alpha {
                alpha = score;
                if is_pv {
                    self.update_pv(ply, mv, score);
                }
            }
            // Step 12. Beta cut-off, which feeds the killer moves and the history heuristic.
            if score >= beta {
                let others = self.candidates[base..index].iter().map(|other| other.mv);
                self.ordering.reward(&node.position, mv, others, ply, depth);
                break;
            }
        }
        Ok((best_score, best))
    }

    fn update_pv(&mut self, ply: usize, mv: P::Move, score: i32) {
        let (here, deeper) = self.pv.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend(&deeper[0]);
        if ply == 0 {
            self.root_pv = Some((score, here[0].clone()));
        }
    }
}

/// Whether no deeper search would change a score.
fn is_final<P: Searchable>(score: i32, depth: u32) -> bool {
    score.abs() > FORCED && (!P::CYCLES || WIN - score.abs() <= depth as i32)
}

/// The search sees an immediate win without playing it, so its lines stop one move short.
fn winning_move_after<P: Searchable>(mut position: P, line: &[P::Move]) -> Option<P::Move> {
    line.iter().for_each(|&mv| position.play_unchecked(mv));
    position.legal_moves().into_iter().find(|&mv| {
        let mut next = position;
        next.play_unchecked(mv);
        next.outcome().is_some_and(|outcome| outcome.winner == Some(position.turn()))
    })
}

/// By how many plies to shorten the search of a move that comes late in the order.
#[inline]
fn late_move_reduction(depth: i32, searched: i32, is_quiet: bool, is_pv: bool) -> i32 {
    let quarter_bits = |number: i32| (number * number * number * number).ilog2() as i32;
    let plies = (16 + quarter_bits(depth) * quarter_bits(searched.min(200))) / 60;
    (plies - i32::from(!is_quiet) - i32::from(is_pv)).max(0)
}

/// The table counts a forced result's plies from its own position, the search from the root.
#[inline]
fn shift_forced(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED { score + score.signum() * plies } else { score }
}
