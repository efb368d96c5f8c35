use boardcore::internal::{clear, play_checked};
use boardcore::{Closed, Encode, Game, Outcome, hash_words};
use serde::{Deserialize, Serialize};

use super::NO_ACTION;
use super::step::RowOut;
use crate::ending::Ending;
use crate::games::{Hosted, each_game};
use crate::{AnyGame, AnyMove, AnyRules, Error, ErrorKind, Player, Reason, Result, Rng};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) auto_reset: bool,
    pub(super) max_plies: usize,
}

/// Each row has seeds of its own, so that it does not matter which thread steps it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Seeds {
    deal: u64,
    action: u64,
}

impl Seeds {
    pub(super) fn new(seed: u64, row: usize) -> Self {
        let [deal, action] = [0, 1].map(|stream| hash_words([seed, row as u64, stream]));
        Self { deal, action }
    }
}

fn next(seed: &mut u64) -> u64 {
    *seed = seed.wrapping_add(1);
    hash_words([*seed])
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) game: AnyGame,
    pub(super) seeds: Seeds,
    pub(super) prepared: Option<AnyMove>,
}

impl Row {
    pub(super) fn new(rules: AnyRules, seeds: Seeds) -> Self {
        Self { game: AnyGame::new(rules, seeds.deal), seeds, prepared: None }
    }

    pub(super) fn restart(&mut self) {
        let seed = next(&mut self.seeds.deal);
        each_game!(AnyGame, &mut self.game, game => game.restart(seed));
    }

    #[inline(always)]
    pub(super) fn random_action(&mut self, max_plies: usize) -> i32 {
        let mut rng = Rng::new(next(&mut self.seeds.action));
        let action = each_game!(AnyGame, &self.game, game => {
            game.random_move(&mut rng).and_then(|mv| game.position().action_of_legal(mv))
        });
        action.filter(|_| self.game.ply() < max_plies).map_or(NO_ACTION, |action| action as i32)
    }

    /// Checks an action, and keeps its move for `play_prepared`.
    #[inline]
    pub(super) fn prepare(&mut self, action: i32, max_plies: usize) -> Result<()> {
        let is_cut_off = self.game.ply() >= max_plies;
        self.prepared = if action == NO_ACTION && (is_cut_off || self.game.outcome().is_some()) {
            None
        } else if is_cut_off {
            return Err(Error::new(ErrorKind::GameOver, "the game was truncated")
                .breaking(Closed::Over(Outcome::draw(Reason::MoveLimit)).refusal()));
        } else {
            Some(self.game.move_of(usize::try_from(action).unwrap_or(usize::MAX))?)
        };
        Ok(())
    }

    #[inline(always)]
    pub(super) fn play_prepared(&mut self) {
        if let Some(mv) = self.prepared.take() {
            each_game!(AnyGame, &mut self.game, game, as P => {
                play_checked(game, P::own_move(mv).expect("the move was checked"));
            });
        }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, settings: Settings, out: RowOut<'_>) {
        let Self { game, seeds, .. } = self;
        each_game!(AnyGame, game, game => write(game, &mut seeds.deal, settings, out));
    }
}

#[inline(always)]
fn write<P: Encode>(game: &mut Game<P>, deal: &mut u64, settings: Settings, out: RowOut<'_>) {
    let outcome = game.outcome();
    let ending = Ending::of(outcome, game.ply(), settings.max_plies);
    let has_ended = ending.is_some();
    *out.terminated = (ending == Some(Ending::Terminated)).into();
    *out.truncated = (ending == Some(Ending::Truncated)).into();
    *out.reward = match outcome.and_then(|outcome| outcome.winner) {
        Some(Player::White) => [1.0, -1.0],
        Some(Player::Black) => [-1.0, 1.0],
        None => [0.0; 2],
    };

    if has_ended {
        P::observe(game, out.final_observation);
        *out.final_turn = game.turn() as i8;
        if settings.auto_reset {
            game.restart(next(deal));
        }
    } else if std::mem::replace(out.final_turn, -1) != -1 {
        clear(out.final_observation);
    }

    P::observe(game, out.observation);
    *out.turn = game.turn() as i8;
    if has_ended && !settings.auto_reset {
        out.legal.fill(0);
    } else {
        game.position().write_mask(out.legal);
    }
}
