//! Proves the shortest forced result by asking, for each length in turn, whether one player can
//! win within it. It tries every move that is not certain to fail.

use boardcore::{Game, Player, hash_words};

use crate::Score;
use crate::budget::{Meter, Stopped};
use crate::history::History;
use crate::ordering::{Candidate, Ordering, take_best};
use crate::search::{MAX_ESTIMATE, MAX_PLY};
use crate::searchable::{Proving, Searchable, Survey, after};
use crate::table::{Bound, Entry, Table};

/// Whether the attacker wins within the plies given.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    /// Not with any number of plies.
    Never,
    NotYet,
    Wins,
}

pub(crate) fn solve<P: Searchable>(
    game: &Game<P>,
    table: &Table,
    meter: &mut Meter<'_>,
    most_plies: u32,
) -> Proving<Score, P::Move> {
    let (root, mover, history) = (game.position(), game.turn(), History::new(game));
    let ordering = Ordering::new(P::HISTORY_SLOTS);
    let mut solver =
        Solver { history, table, meter, ordering, candidates: Vec::new(), attacker: mover };
    // The move that has held out longest.
    let mut defence = root.nth_move(0);

    for plies in 1..=most_plies.min(MAX_PLY as u32) {
        solver.attacker = mover;
        let (ours, attack) = solver.try_moves(root, plies, 0, 0)?;
        if ours == Answer::Wins {
            return Ok(Some((Score::Win { plies: Some(plies) }, attack)));
        }
        solver.attacker = !mover;
        let (theirs, holding) = solver.try_moves(root, plies, 0, defence.map_or(0, Into::into))?;
        if theirs == Answer::Wins {
            return Ok(Some((Score::Loss { plies: Some(plies) }, defence)));
        }
        defence = holding;
        if plies as usize == history.plies_left || ours.max(theirs) == Answer::Never {
            return Ok(Some((Score::Draw, defence)));
        }
    }
    Ok(None)
}

struct Solver<'a, 'b, P: Searchable> {
    history: History<'a, P>,
    table: &'a Table,
    meter: &'a mut Meter<'b>,
    ordering: Ordering,
    candidates: Vec<Candidate<P::Move>>,
    attacker: Player,
}

impl<P: Searchable> Solver<'_, '_, P> {
    /// A shortest win passes through no position twice, so only the repetitions that the game
    /// has already seen can spoil it. Those do not depend on the path, and the table stays true.
    fn answer(&mut self, position: &P, plies: u32, ply: usize) -> Result<Answer, Stopped> {
        self.meter.tick()?;
        let won_by =
            |winner| if winner == Some(self.attacker) { Answer::Wins } else { Answer::Never };
        if let Some(outcome) = position.outcome() {
            return Ok(won_by(outcome.winner));
        }
        if self.history.is_drawn_on_reaching(position) {
            return Ok(Answer::Never);
        }
        if plies == 0 {
            return Ok(Answer::NotYet);
        }
        let survey = P::Survey::of(position);
        if survey.mover_wins() == Some(true) {
            return Ok(won_by(Some(position.turn())));
        }
        if survey.rules_out_win(position, self.attacker, plies) {
            return Ok(Answer::NotYet);
        }

        let key = position.key() ^ (self.attacker as u64);
        let stored = self.table.probe(self.table.address(key));
        match stored.map(|entry| (entry.bound, u32::from(entry.depth))) {
            Some((Bound::Exact, _)) => return Ok(Answer::Never),
            Some((Bound::AtLeast, enough)) if plies >= enough => return Ok(Answer::Wins),
            Some((Bound::AtMost, too_few)) if plies <= too_few => return Ok(Answer::NotYet),
            _ => {}
        }
        let (answer, best) =
            self.try_moves(position, plies, ply, stored.map_or(0, |entry| entry.best))?;
        let bound = [Bound::Exact, Bound::AtMost, Bound::AtLeast][answer as usize];
        self.table.store(
            self.table.address(key),
            Entry { best: best.map_or(0, Into::into), score: 0, bound, depth: plies as u8 },
        );
        Ok(answer)
    }

    /// The answer, and the move that decides it if one does.
    fn try_moves(
        &mut self,
        position: &P,
        plies: u32,
        ply: usize,
        first: u32,
    ) -> Result<(Answer, Option<P::Move>), Stopped> {
        let attacks = position.turn() == self.attacker;
        let base = self.candidates.len();
        // A move that ignores a threat loses in two plies, unless a house rule steps in.
        let may_skip = attacks || plies >= 2 && !self.history.may_draw_after(ply);
        self.list(position, may_skip, plies, ply, first);

        let mut result = (if attacks { Answer::Never } else { Answer::Wins }, None);
        for index in base..self.candidates.len() {
            let mv = take_best(&mut self.candidates[index..]);
            let next = after(position, mv);
            let answer = self.answer(&next, plies - 1, ply + 1)?;
            if (answer == Answer::Wins) == attacks {
                let others = self.candidates[base..index].iter().map(|other| other.mv);
                self.ordering.reward(position, mv, others, ply, plies as i32);
                result = (answer, Some(mv));
                break;
            }
            result.0 = result.0.max(answer);
        }
        self.candidates.truncate(base);
        Ok(result)
    }

    fn list(&mut self, position: &P, may_skip: bool, plies: u32, ply: usize, first: u32) {
        let survey = P::Survey::of(position);
        position.for_each_move(|mv| {
            if may_skip && !survey.may_hold(mv) {
                return;
            }
            let mut candidate = self.ordering.rate(position, mv, ply, first);
            // Far from the end, a good first move saves much more than judging them all costs.
            if plies >= 5 {
                let mut next = *position;
                next.play_unchecked(mv);
                if next.outcome().is_none() {
                    let reply = P::Survey::of(&next);
                    let loses = reply.mover_wins() == Some(true);
                    candidate.rating -= if loses {
                        1 << 20
                    } else {
                        32 * next.evaluate_with(&reply).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
                    };
                    candidate.rating += i32::from(reply.is_forcing()) << 13;
                }
            }
            if self.meter.thread() > 0 && ply < 2 {
                candidate.rating =
                    hash_words([self.meter.thread() as u64, u64::from(mv.into())]) as i16 as i32;
            }
            self.candidates.push(candidate);
        });
    }
}
