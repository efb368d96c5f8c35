//! What a move cost, beside the best one.

use hexad::engine::{Engine, Limits, Solution, Value};
use hexad::{AnyGame, AnyMove, Player};

use crate::failure::Result;

pub struct Judge {
    pub engine: Engine,
    pub limits: Limits,
}

/// Both are for the player who moved.
pub struct Verdict {
    pub player: Player,
    pub played: Solution<AnyMove>,
    best: Solution<AnyMove>,
}

impl Judge {
    pub fn verdict(&self, game: &AnyGame, mv: AnyMove) -> Result<Verdict> {
        let best = self.look(game, self.limits.clone())?;
        let only = self.limits.clone().moves([mv]);
        let played = match best.depth {
            _ if best.line[0] == mv => best.clone(),
            // Scores of one depth can be compared. A forced result may need more to show.
            depth @ 1.. if best.value == Value::Unknown => {
                game.search(&self.engine, &only.depth(depth))?.into()
            }
            _ => self.look(game, only)?,
        };
        Ok(Verdict { player: game.turn(), played, best })
    }

    /// In Six MaKING, a search finds forced results sooner than the solver does.
    fn look(&self, game: &AnyGame, limits: Limits) -> Result<Solution<AnyMove>> {
        if game.rules().is_dealt() {
            let proof = game.solve(&self.engine, &limits.clone().margin())?;
            if proof.value != Value::Unknown {
                return Ok(proof);
            }
        }
        Ok(game.search(&self.engine, &limits)?.into())
    }
}

/// In percent. Only a proof gives 0 or 100.
pub fn chance(analysis: &Solution<AnyMove>) -> i32 {
    match analysis.value {
        Value::Win => 100,
        Value::Loss => 0,
        Value::Draw => 50,
        Value::Unknown => ((100.0 / (1.0 + (f64::from(-analysis.score.number()) / 200.0).exp()))
            .round() as i32)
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
        let worth = |analysis: &Solution<AnyMove>| match (
            analysis.value,
            analysis.score.plies(),
            analysis.margin,
        ) {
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
