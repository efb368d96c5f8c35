//! Even starts: the first plies by lot, drawn again until neither player is clearly ahead. Here a
//! *lot* is a game with one such draw of its first plies.
//!
//! Only nodes limit each judgement, on one thread, so a seed gives the same start on any machine.
//! The caller's limits can end the work, but never change its result.

use std::collections::HashSet;
use std::iter;

use boardcore::{Game, Rng, hash_words};

use crate::budget::Budget;
use crate::engine::allocate;
use crate::level::Flaws;
use crate::limits::Call;
use crate::search::{MAX_DEPTH, Question};
use crate::searchable::Margins;
use crate::table::Table;
use crate::{Engine, EngineError, Limit, Limits, Searchable};

/// The widest margin that counts as even.
const CLOSE_PIPS: i32 = 3;
/// Without a proof, a lot must pass a quick search and then a longer one. Each pair gives the
/// search's nodes, and the largest score that counts as even.
const ESTIMATES: [(u64, i32); 2] = [(1_500, 400), (20_000, 100)];
/// A lot that leaves more replies is seldom proven in time, so no proof of it is tried.
const MOST_REPLIES: usize = 60;
/// Ends the work on a lot whose proof is far larger than it seemed.
const NODES_OF_A_LOT: u64 = 1_500_000;
/// Once the proofs have taken so many nodes, an estimate decides.
const PROOF_NODES: u64 = 8_000_000;
const DEALS: u64 = 32;
const LOTS_OF_A_DEAL: usize = 400;

/// A game that has begun with some plies by lot, and in which neither player is clearly ahead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EvenStart<G> {
    /// With those plies played.
    pub game: G,
    /// True if the margin is proven to be within 3 pips, and false if an estimate decided.
    pub is_proven: bool,
}

impl<G> EvenStart<G> {
    /// Converts the game.
    pub fn map<T>(self, convert: impl FnOnce(G) -> T) -> EvenStart<T> {
        EvenStart { game: convert(self.game), is_proven: self.is_proven }
    }
}

impl<P: Searchable> EvenStart<Game<P>> {
    /// Draws an even start from `seed`, usually in under a second. It tries the seed's own deal
    /// first. If no first move of that deal is quickly proven to be even, it deals again.
    ///
    /// # Errors
    ///
    /// The seed has no even start, or the time, the nodes or the stop of `limits` come first. Any
    /// other option of `limits` is refused.
    ///
    /// ```
    /// # use hexad_engine::{EvenStart, Limits};
    /// let even = EvenStart::<hatszog::Game>::draw("hatszog:side=4".parse()?, 7, &Limits::new())?;
    /// assert_eq!((even.game.ply(), even.is_proven), (1, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draw(rules: P::Rules, seed: u64, limits: &Limits) -> Result<Self, EngineError> {
        limits.check(Call::EvenStart)?;
        let mut judge = Judge {
            budget: Budget::new(limits, Call::EvenStart),
            table: allocate(Engine::DEFAULT_MEBIBYTES)?,
        };
        let mut lots = lots::<P>(rules, seed);
        // First look for a lot that is proven to be even. If there is none, an estimate decides.
        let mut undecided = Vec::new();
        while let Some(margins) = P::MARGINS
            && judge.budget.nodes() < PROOF_NODES
            && let Some(game) = lots.next()
        {
            if game.position().count_moves() <= MOST_REPLIES {
                match judge.is_close(&margins, game.position())? {
                    Some(true) => return Ok(Self { game, is_proven: true }),
                    Some(false) => continue,
                    None => {}
                }
            }
            undecided.push(game);
        }
        for game in undecided.into_iter().chain(lots) {
            if judge.seems_even(&game)? {
                return Ok(Self { game, is_proven: false });
            }
        }
        Err(EngineError::NoEvenStart(seed))
    }
}

/// Running games with their first plies drawn by lot, deal after deal. No two are alike.
fn lots<P: Searchable>(rules: P::Rules, seed: u64) -> impl Iterator<Item = Game<P>> {
    let mut rng = Rng::new(hash_words([seed, 0xe7e9]));
    let mut seen = HashSet::new();
    let other_seeds = (1..DEALS).map(move |deal| hash_words([seed, deal]));
    iter::once(seed)
        .chain(other_seeds)
        .flat_map(move |seed| iter::repeat_n(Game::<P>::from_seed(rules, seed), LOTS_OF_A_DEAL))
        .map(move |mut game| {
            for _ in 0..P::PLIES_BY_LOT {
                if let Some(mv) = game.position().random_move(&mut rng) {
                    // A house rule may have ended the game, which is then dropped below.
                    _ = game.play(mv);
                }
            }
            game
        })
        .filter(|game| game.outcome().is_none())
        .filter(move |game| seen.insert(game.position().symmetric_key()))
}

struct Judge {
    budget: Budget,
    table: Table,
}

impl Judge {
    fn seems_even<P: Searchable>(&mut self, game: &Game<P>) -> Result<bool, EngineError> {
        let flaws = Flaws::default();
        let question = Question { game, choice: None, depth: MAX_DEPTH, line_plies: 1, flaws };
        for (nodes, most) in ESTIMATES {
            let report = self
                .budget
                .spend(nodes, |part| question.search(&mut self.table, 1, part, &mut |_| {}));
            self.check_limits()?;
            if report.score.number().abs() > most {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `None` if that is too hard to tell. A lot is dropped on a guess, but kept only on a proof.
    fn is_close<P: Searchable>(
        &mut self,
        margins: &Margins<P>,
        position: &P,
    ) -> Result<Option<bool>, EngineError> {
        self.table.begin_search();
        let ask = |part: &Budget| {
            (margins.is_close)(position, &self.table, &mut part.meter(), CLOSE_PIPS)
        };
        let answer = self.budget.spend(NODES_OF_A_LOT, ask);
        self.check_limits()?;
        Ok(answer.ok().flatten())
    }

    fn check_limits(&self) -> Result<(), EngineError> {
        match self.budget.limit_met() {
            Some(Limit::Stop) => Err(EngineError::Cancelled),
            Some(limit) => Err(EngineError::Unfinished(limit)),
            None => Ok(()),
        }
    }
}
