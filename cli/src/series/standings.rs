//! A match's results, for the player who has White first.

use hexad::{AnyGame, Player};
use serde_json::{Value, json};

use crate::statistics::{Pairs, Share, elo};

/// One player's results. The two games of a pair share an opening, so its interval counts pairs.
#[derive(Clone, Copy, Default)]
struct Score {
    wins: u64,
    draws: u64,
    losses: u64,
    pairs: Pairs,
    /// The points and the games of the pair that is being played.
    open_pair: (f64, u32),
}

impl Score {
    fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    fn add(&mut self, winner: Option<Player>, player: Player) {
        let (count, points) = match winner {
            None => (&mut self.draws, 0.5),
            Some(winner) if winner == player => (&mut self.wins, 1.0),
            Some(_) => (&mut self.losses, 0.0),
        };
        *count += 1;
        self.open_pair.0 += points;
        self.open_pair.1 += 1;
    }

    fn end_pair(&mut self) {
        let (points, games) = std::mem::take(&mut self.open_pair);
        if games > 0 {
            self.pairs.add(points / f64::from(games));
        }
    }

    fn share(mut self) -> Share {
        // A last game without its partner counts as a pair of its own.
        self.end_pair();
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        Share { value: points / self.games().max(1) as f64, interval: self.pairs.interval() }
    }

    fn object(self) -> Value {
        let Self { wins, draws, losses, .. } = self;
        let share = self.share();
        json!({ "wins": wins, "draws": draws, "losses": losses, "score": share.value, "interval": share.interval })
    }

    fn line(self, name: &str) -> String {
        let Self { wins, draws, losses, .. } = self;
        format!("{name:<12}{:>16}  {}", format!("+{wins} ={draws} -{losses}"), self.share())
    }
}

#[derive(Default)]
pub struct Standings {
    total: Score,
    as_starter: Score,
    as_second: Score,
    /// The score of whichever player started.
    starter: Score,
    capped: u64,
    pub forfeits: Vec<Value>,
}

impl Standings {
    pub fn games(&self) -> u64 {
        self.total.games()
    }

    pub fn share(&self) -> Share {
        self.total.share()
    }

    /// A game that has not ended is a draw at the cap.
    pub fn add(&mut self, game: &AnyGame, colour: Player) {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        self.total.add(winner, colour);
        if game.starter() == colour {
            self.as_starter.add(winner, colour);
        } else {
            self.as_second.add(winner, colour);
        }
        self.starter.add(winner, game.starter());
        self.capped += u64::from(game.outcome().is_none());
        if self.games().is_multiple_of(2) {
            let Self { total, as_starter, as_second, starter, .. } = self;
            for score in [total, as_starter, as_second, starter] {
                score.end_pair();
            }
        }
    }

    pub fn object(&self) -> Value {
        let mut object = self.total.object();
        object["games"] = json!(self.games());
        object["capped"] = json!(self.capped);
        object["as_starter"] = self.as_starter.object();
        object["as_second"] = self.as_second.object();
        object["elo"] = json!(elo(self.share().value));
        object["elo_interval"] = json!(self.share().interval.map(elo));
        object["pairs"] = json!(self.games() / 2);
        object["pair_interval"] = json!(self.share().interval);
        object["starter_score"] = json!(self.starter.share().value);
        object["starter_interval"] = json!(self.starter.share().interval);
        object["forfeits"] = json!(self.forfeits);
        object
    }

    pub fn text(&self) -> String {
        let difference = elo(self.share().value);
        let [low, high] = self.share().interval.map(elo);
        let mut lines = vec![
            self.total.line("Score"),
            self.as_starter.line("As starter"),
            self.as_second.line("As second"),
            self.starter.line("Any starter"),
            format!("Elo difference {difference:+.0} (95% interval {low:+.0} to {high:+.0})"),
        ];
        let (capped, forfeits) = (self.capped, self.forfeits.len());
        lines.extend(
            (capped > 0).then(|| format!("{capped} of the draws are games that reached the cap")),
        );
        lines.extend((forfeits > 0).then(|| format!("{forfeits} of the games were forfeited")));
        lines.join("\n")
    }
}
