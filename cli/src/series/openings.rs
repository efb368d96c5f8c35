//! Where each pair of a match's games begins.

use hexad::boardcore::hash_words;
use hexad::engine::Stop;
use hexad::{AnyGame, Rng};

use super::Match;
use crate::even::EvenStarts;
use crate::failure::{Failure, Result};

/// The most times that an opening is drawn, to find one that leaves something to play.
const TRIES: usize = 1000;

pub struct Openings<'a> {
    options: &'a Match,
    starts: Starts,
}

enum Starts {
    Even(EvenStarts),
    /// The game that the options describe.
    Given(Box<AnyGame>),
}

impl<'a> Openings<'a> {
    pub fn new(options: &'a Match, interrupt: &Stop) -> Result<Self> {
        let start = &options.start;
        // Given moves fit only the start that they were played from.
        let starts = if start.even && start.moves.is_none() {
            let rules = options.rules.parse()?;
            Starts::Even(EvenStarts::new(rules, start.seed(), Some(interrupt.clone())))
        } else {
            Starts::Given(Box::new(start.game(&options.rules)?))
        };
        Ok(Self { options, starts })
    }

    pub fn draw(&mut self, pair: u64) -> Result<AnyGame> {
        let options = self.options;
        let seed = options.start.seed();
        let start = match &mut self.starts {
            Starts::Even(starts) => starts.draw()?.1,
            Starts::Given(game) if options.start.deals_afresh(game.rules()) => {
                AnyGame::new(game.rules(), seed.wrapping_add(pair))
            }
            Starts::Given(game) => AnyGame::clone(game),
        };
        let rules = start.rules();
        let cap = options.cap(&start);
        let is_empty_board = options.start.is_usual() && !rules.is_dealt();
        let usual = if is_empty_board { 4.min(cap.min(rules.usual_max_plies()) - 1) } else { 0 };
        let plies = options.opening.unwrap_or(usual);
        let mut rng = Rng::new(hash_words([seed, pair, 1]));
        for _ in 0..TRIES {
            let mut game = start.clone();
            while game.ply() - start.ply() < plies
                && let Some(mv) = game.random_move(&mut rng)
            {
                game.play(mv)?;
            }
            if game.outcome().is_none() && game.ply() < cap {
                return Ok(game);
            }
        }
        Err(Failure::refused(match plies {
            0 => "the game is over, or at its cap, before either player moves".into(),
            _ => format!(
                "{TRIES} openings of {plies} random plies all ended the game or reached its cap: choose a shorter --opening"
            ),
        }))
    }
}
