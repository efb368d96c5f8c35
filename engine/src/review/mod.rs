//! What each move of a game cost, beside the best one.

mod advice;

use boardcore::{Game, Player};

pub use self::advice::marks_behind;
use crate::limits::Call;
use crate::{Engine, EngineError, Limit, Limits, Line, Searchable, Value};

/// What one move was worth. Every figure is for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<M> {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: M,
    /// The best move that was found, which may be the same.
    pub best: M,
    /// The player's [chance](crate::Report::chance) after the move.
    pub chance: f64,
    /// The chance after the best move. It is never the lower of the two.
    pub best_chance: f64,
    /// Hatszög's margin after the move, if that is proven.
    pub margin: Option<i32>,
    /// The margin after the best move, if that is proven.
    pub best_margin: Option<i32>,
    /// Whether both chances rest on proofs.
    pub is_proven: bool,
}

impl<M> Verdict<M> {
    /// What the move cost: some chance, and some pips of proven margin.
    pub fn cost(&self) -> (f64, i32) {
        let margins = self.best_margin.zip(self.margin);
        let pips = margins.map_or(0, |(best, played)| best.saturating_sub(played));
        (self.best_chance - self.chance, pips)
    }

    /// `?!`, `?` or `??` for a mistake.
    pub fn mark(&self) -> Option<&'static str> {
        mark_for(self.cost())
    }

    /// Converts both moves.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Verdict<T> {
        Verdict {
            ply: self.ply,
            player: self.player,
            played: convert(self.played),
            best: convert(self.best),
            chance: self.chance,
            best_chance: self.best_chance,
            margin: self.margin,
            best_margin: self.best_margin,
            is_proven: self.is_proven,
        }
    }
}

fn mark_for(cost: (f64, i32)) -> Option<&'static str> {
    match cost {
        (0.4.., _) => Some("??"),
        (0.25.., _) => Some("?"),
        (0.15.., _) | (_, 1..) => Some("?!"),
        _ => None,
    }
}

impl Engine {
    /// Judges each move of a game in turn, and calls `on_verdict` on this thread after each.
    ///
    /// The limits hold for each position, and the default is one second. A review that is
    /// cancelled gives the verdicts that it has finished.
    ///
    /// # Errors
    ///
    /// `limits` hold an option other than a time, nodes, a depth or a stop token.
    ///
    /// ```
    /// # use hexad_engine::{Engine, Limits};
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// game.play_text("e5")?;
    /// let verdicts = Engine::new().review(&game, &Limits::new().nodes(5000), |_| {})?;
    /// assert_eq!((verdicts[0].best.to_string(), verdicts[0].best_chance), ("a3-b3:5".into(), 1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review<P: Searchable>(
        &self,
        game: &Game<P>,
        limits: &Limits,
        mut on_verdict: impl FnMut(&Verdict<P::Move>),
    ) -> Result<Vec<Verdict<P::Move>>, EngineError> {
        limits.check(Call::Review)?;
        let mut replayed = game.clone();
        while replayed.undo().is_some() {}
        let mut verdicts = Vec::new();
        for &played in game.moves() {
            let Some(verdict) = self.judge(&replayed, played, limits)? else { break };
            on_verdict(&verdict);
            verdicts.push(verdict);
            replayed.redo();
        }
        Ok(verdicts)
    }

    /// Judges a move that could be played next. `None` if that is cancelled.
    ///
    /// # Errors
    ///
    /// The move is not legal, or `limits` hold an option that a [review](Self::review) refuses.
    pub fn judge<P: Searchable>(
        &self,
        game: &Game<P>,
        played: P::Move,
        limits: &Limits,
    ) -> Result<Option<Verdict<P::Move>>, EngineError> {
        limits.check(Call::Review)?;
        let half = limits.halved(Call::Review).line_plies(1);
        let (mut best, depth) = self.weigh(game, &half)?;
        let mut own = best.clone();
        if best.moves[0] != played {
            let mut only = half.moves([played]);
            // Estimates of one depth can be compared. A forced result may need more to show.
            if best.value == Value::Unknown && depth > 0 {
                only.depth = Some(depth);
            }
            own = self.weigh(game, &only)?.0;
        }
        if limits.stop.as_ref().is_some_and(|stop| stop.is_set()) {
            return Ok(None);
        }

        let is_capped = best.value != Value::Unknown && own.value == Value::Unknown;
        if own.chance > best.chance && is_capped {
            // No move is worth more than a proven best one.
            own.chance = best.chance;
            own.value = if best.value == Value::Loss { Value::Loss } else { Value::Unknown };
        } else if own.chance > best.chance || own.margin > best.margin && own.chance == best.chance
        {
            best = own.clone();
        }
        Ok(Some(Verdict {
            ply: game.ply(),
            player: game.turn(),
            played,
            best: best.moves[0],
            chance: own.chance,
            best_chance: best.chance,
            margin: own.margin,
            best_margin: best.margin,
            is_proven: best.value != Value::Unknown && own.value != Value::Unknown,
        }))
    }

    /// The best line, and the depth that it comes from. Where there are margins, the solver is far
    /// quicker to a proof than the search, so it has the first half of the limits.
    fn weigh<P: Searchable>(
        &self,
        game: &Game<P>,
        limits: &Limits,
    ) -> Result<(Line<P::Move>, u32), EngineError> {
        let mut limits = limits.clone();
        if P::MARGINS.is_some() {
            limits = limits.halved(Call::Review);
            let mut proof = self.solve(game, &limits.clone().margin())?;
            if proof.best.is_some() && proof.limit != Some(Limit::Stop) {
                return Ok((proof.lines.swap_remove(0), 0));
            }
        }
        let mut report = self.search(game, &limits)?;
        Ok((report.lines.swap_remove(0), report.depth))
    }
}
