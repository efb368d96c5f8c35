//! What a move cost, beside the best one.

use hexad::engine::{Analysis, Engine, Limits, Value};
use hexad::{AnyGame, AnyMove, Player};

use crate::failure::Result;

pub struct Judge {
    pub engine: Engine,
    pub limits: Limits,
}

/// Both are for the player who moved.
pub struct Verdict {
    pub player: Player,
    pub played: Analysis,
    best: Analysis,
}

impl Judge {
    pub fn verdict(&mut self, game: &AnyGame, mv: AnyMove) -> Result<Verdict> {
        let best = self.look(game, self.limits.clone())?;
        let only = self.limits.clone().moves([mv]);
        let played = match best.depth {
            _ if best.line[0] == mv => best.clone(),
            // Scores of one depth can be compared. A forced result may need more to show.
            depth @ 1.. if best.value == Value::Unknown => {
                game.search(&mut self.engine, &only.depth(depth))?.into()
            }
            _ => self.look(game, only)?,
        };
        Ok(Verdict { player: game.turn(), played, best })
    }

    /// In Six MaKING, a search finds forced results sooner than the solver does.
    fn look(&mut self, game: &AnyGame, limits: Limits) -> Result<Analysis> {
        if game.rules().is_dealt() {
            let proof = game.prove(&mut self.engine, &limits.clone().margin())?;
            if proof.value != Value::Unknown {
                return Ok(proof.into());
            }
        }
        Ok(game.search(&mut self.engine, &limits)?.into())
    }
}

/// In percent. Only a proof gives 0 or 100.
pub fn chance(analysis: &Analysis) -> i32 {
    match analysis.value {
        Value::Win => 100,
        Value::Loss => 0,
        Value::Draw => 50,
        Value::Unknown => ((100.0 / (1.0 + (f64::from(-analysis.score) / 200.0).exp())).round()
            as i32)
            .clamp(1, 99),
    }
}

impl Verdict {
    /// In points of chance, and then in pips of proven margin.
    pub fn cost(&self) -> (i32, i32) {
        let pips =
            self.best.margin.zip(self.played.margin).map_or(0, |(best, played)| best - played);
        (chance(&self.best) - chance(&self.played), pips)
    }

    pub fn mark(&self) -> Option<&'static str> {
        match self.cost() {
            (40.., _) => Some("??"),
            (25.., _) => Some("?"),
            (15.., _) | (_, 1..) => Some("?!"),
            _ => None,
        }
    }

    pub fn advice(&self) -> String {
        let worth = |analysis: &Analysis| match (analysis.value, analysis.plies, analysis.margin) {
            (Value::Unknown, ..) => format!("a chance of about {}%", chance(analysis)),
            (value, Some(plies), _) => format!("a proven {value} in {plies}"),
            (value, _, Some(margin)) => format!("a proven {value} with a margin of {margin:+}"),
            (value, ..) => format!("a proven {value}"),
        };
        format!(
            "Better was {}, for {}. This leaves {}.",
            self.best.line[0],
            worth(&self.best),
            worth(&self.played)
        )
    }
}
