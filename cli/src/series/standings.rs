//! A match's results, for the player who has White first.

use hexad::{AnyGame, Player};
use serde_json::{Value, json};

use crate::statistics::{Pairs, Share, elo};

/// One player's wins, draws and losses.
#[derive(Clone, Copy, Default)]
struct Score([u64; 3]);

impl Score {
    fn games(self) -> u64 {
        self.0.iter().sum()
    }

    fn share(self) -> Share {
        Share::new(self.0[0] as f64 + self.0[1] as f64 / 2.0, self.games())
    }

    fn object(self) -> Value {
        let ([wins, draws, losses], share) = (self.0, self.share());
        json!({ "wins": wins, "draws": draws, "losses": losses, "score": share.value, "interval": share.interval })
    }

    fn line(self, name: &str) -> String {
        let [wins, draws, losses] = self.0;
        format!("{name:<12}{:>16}  {}", format!("+{wins} ={draws} -{losses}"), self.share())
    }
}

#[derive(Default)]
pub struct Standings {
    total: Score,
    /// As the starter, then as the second player.
    by_seat: [Score; 2],
    /// Whoever that was.
    starter: Score,
    pairs: Pairs,
    /// The points of a pair's first game.
    unpaired: Option<f64>,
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
        let result_of = |player| winner.map_or(1, |winner| if winner == player { 0 } else { 2 });
        self.total.0[result_of(colour)] += 1;
        self.by_seat[usize::from(game.starter() != colour)].0[result_of(colour)] += 1;
        self.starter.0[result_of(game.starter())] += 1;
        self.capped += u64::from(game.outcome().is_none());
        let points = [1.0, 0.5, 0.0][result_of(colour)];
        match self.unpaired.take() {
            Some(first) => self.pairs.add((first + points) / 2.0),
            None => self.unpaired = Some(points),
        }
    }

    pub fn object(&self) -> Value {
        let mut object = self.total.object();
        object["games"] = json!(self.games());
        object["capped"] = json!(self.capped);
        object["as_starter"] = self.by_seat[0].object();
        object["as_second"] = self.by_seat[1].object();
        object["elo"] = json!(elo(self.share().value));
        object["elo_interval"] = json!(self.share().interval.map(elo));
        object["pairs"] = json!(self.pairs.count);
        object["pair_interval"] = json!(self.pairs.share().interval);
        object["starter_score"] = json!(self.starter.share().value);
        object["starter_interval"] = json!(self.starter.share().interval);
        object["forfeits"] = json!(self.forfeits);
        object
    }

    pub fn text(&self) -> String {
        let (difference, [low, high]) = (elo(self.share().value), self.share().interval.map(elo));
        let mut lines = vec![
            self.total.line("Score"),
            format!("{:<12}{:>16}  {}", "By pairs", self.pairs.count, self.pairs.share()),
            self.by_seat[0].line("As starter"),
            self.by_seat[1].line("As second"),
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
