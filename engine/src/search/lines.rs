//! Multi-PV: a score and a line for each of several moves.

use std::ops::RangeInclusive;

use super::{MAX_PLY, Node, Search, WIN, is_final};
use crate::budget::Stopped;
use crate::limits::Choice;
use crate::searchable::{Searchable, Survey, after};
use crate::{Limit, Report};

/// Each move's score and line, best first. Past the wanted ones, a score is only a bound.
type Ranking<M> = Vec<(i32, Vec<M>)>;

impl<P: Searchable> Search<'_, P> {
    /// An unfinished depth is dropped, so that all the scores can be compared.
    pub(super) fn deepen_lines(
        mut self,
        &Choice { ref moves, wanted }: &Choice<P::Move>,
        depths: RangeInclusive<u32>,
        on_depth: &mut dyn FnMut(&Report<P::Move>),
    ) -> Report<P::Move> {
        self.path[0] = self.root.key();
        let mut ranking = Ranking::new();
        for &mv in moves {
            let child = self.child(mv);
            let key = child.position.key();
            let score = self.settled(&child, key).unwrap_or_else(|| self.static_eval(&child, key));
            insert(&mut ranking, -score, vec![mv]);
        }
        let (mut completed, mut limit) = (0, Some(Limit::Depth));
        for depth in depths {
            self.last_ply = (2 * depth as usize + 4).min(MAX_PLY);
            let Ok(deeper) = self.rank(&ranking, wanted, depth as i32) else {
                limit = self.meter.limit_met();
                break;
            };
            (ranking, completed) = (deeper, depth);
            on_depth(&self.report_of(ranking[..wanted].to_vec(), completed));
            // A solver does better from here on in a game with margins, and finds those too.
            let needed = if P::MARGINS.is_some() { 1 } else { wanted };
            if ranking[..needed].iter().all(|&(score, _)| is_final::<P>(score, depth)) {
                limit = None;
                break;
            }
        }
        Report { limit, ..self.report_of(ranking[..wanted].to_vec(), completed) }
    }

    fn child(&self, mv: P::Move) -> Node<P> {
        let position = after(&self.root, mv);
        Node { survey: P::Survey::of(&position), position, ply: 1 }
    }

    fn rank(
        &mut self,
        before: &Ranking<P::Move>,
        wanted: usize,
        depth: i32,
    ) -> Result<Ranking<P::Move>, Stopped> {
        let mut ranking = Ranking::new();
        for (_, line) in before {
            self.meter.tick()?;
            let (mut moves, child) = (vec![line[0]], self.child(line[0]));
            // A move needs an exact score only if it beats the last of the wanted ones.
            let alpha = ranking.get(wanted - 1).map_or(-WIN, |&(score, _)| score);
            let mut score = alpha + 1;
            if alpha > -WIN {
                score = -self.search(&child, depth - 1, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.search(&child, depth - 1, -WIN, -alpha)?;
                moves.extend(&self.pv[1]);
            }
            insert(&mut ranking, score, moves);
        }
        Ok(ranking)
    }
}

/// After any line that is as good.
fn insert<M>(ranking: &mut Ranking<M>, score: i32, moves: Vec<M>) {
    ranking.insert(ranking.partition_point(|&(other, _)| other >= score), (score, moves));
}
