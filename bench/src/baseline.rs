//! The opponent that the engine is measured against, after the description of Alligator, the best
//! public Six MaKING engine: full-width alpha-beta with a table and killer moves, which scores a
//! position as the sum of its towers' heights, signed by their top colour.

use std::collections::HashMap;

use boardcore::Position as _;
use sixmaking::{Move, Position};

const WIN: i32 = 1000;

#[derive(Clone, Copy)]
struct Known {
    depth: u32,
    at_least: i32,
    at_most: i32,
    best: Option<Move>,
}

#[derive(Default)]
struct Baseline {
    table: HashMap<u64, Known>,
    killers: [[Option<Move>; 2]; 16],
}

/// The baseline's move at a fixed `depth`, below 16.
pub fn choose(position: &Position, depth: u32) -> Option<Move> {
    let mut baseline = Baseline::default();
    (1..=depth).map(|depth| baseline.search(position, depth, -2 * WIN, 2 * WIN).1).last()?
}

fn heights(position: &Position) -> i32 {
    let sign = |is_own| if is_own { 1 } else { -1 };
    position.towers().map(|(_, t)| i32::from(t.height()) * sign(t.top() == position.turn())).sum()
}

impl Baseline {
    fn search(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Option<Move>) {
        if let Some(outcome) = position.outcome() {
            let sooner_is_better = WIN + depth as i32;
            let sign = if outcome.winner == Some(position.turn()) { 1 } else { -1 };
            return (sign * sooner_is_better, None);
        }
        if depth == 0 {
            return (heights(position), None);
        }
        let key = position.stable_hash();
        let known = self.table.get(&key).copied();
        match known {
            Some(known) if known.depth >= depth && known.at_least >= beta => {
                return (known.at_least, known.best);
            }
            Some(known) if known.depth >= depth && known.at_most <= alpha => {
                return (known.at_most, known.best);
            }
            _ => {}
        }

        // Lifts come before placements, since only they change the heights by much.
        let mut moves = position.legal_moves();
        moves.reverse();
        let [killer, older_killer] = self.killers[depth as usize];
        for favourite in [older_killer, killer, known.and_then(|known| known.best)] {
            if let Some(index) = moves.iter().position(|&mv| Some(mv) == favourite) {
                moves[..=index].rotate_right(1);
            }
        }
        let (mut score, mut best) = (-2 * WIN, None);
        for mv in moves {
            let mut next = *position;
            next.play_unchecked(mv);
            let reply = -self.search(&next, depth - 1, -beta, -alpha.max(score)).0;
            if reply > score {
                (score, best) = (reply, Some(mv));
            }
            if score >= beta {
                if best != killer {
                    self.killers[depth as usize] = [best, killer];
                }
                break;
            }
        }
        let at_least = if score > alpha { score } else { -2 * WIN };
        let at_most = if score < beta { score } else { 2 * WIN };
        self.table.insert(key, Known { depth, at_least, at_most, best });
        (score, best)
    }
}
