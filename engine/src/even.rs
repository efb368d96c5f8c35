//! Even starts: the first plies by lot, drawn again until neither player is clearly ahead.
//!
//! Only nodes limit each judgement, on one thread, so a seed gives the same start on any machine.
//! The caller's limits can end the work, but never change its result.

use boardcore::{Game, Rng, hash_words};

use crate::budget::Budget;
use crate::engine::allocate;
use crate::level::Flaws;
use crate::limits::Call;
use crate::search::{MAX_DEPTH, Question};
use crate::table::Table;
use crate::{Engine, EngineError, Limit, Limits, Searchable};

/// The widest margin that counts as even.
const CLOSE_PIPS: i32 = 3;
/// Searches of so many nodes must find the score within so much: first a glance, and then an
/// estimate of about 62% to 38% at most.
const ESTIMATES: [(u64, i32); 2] = [(1_500, 400), (20_000, 100)];
/// One lot's proof ends after so many nodes, and none begins after so many in one round.
const PROOF_NODES: (u64, u64) = (1_500_000, 2_000_000);
/// So many lots are drawn from each of so many deals.
const TRIES: (usize, u64) = (400, 8);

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
    /// Draws an even start from `seed`, usually in a second or two. The deal is the seed's own,
    /// unless no first move makes that even.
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
            nodes: 0,
        };
        let mut rng = Rng::new(hash_words([seed, 0xe7e9]));
        for deal in 0..TRIES.1 {
            let start = Game::<P>::from_seed(
                rules,
                if deal == 0 { seed } else { hash_words([seed, deal]) },
            );
            let (mut seen, mut unlikely, mut estimated) = (Vec::new(), Vec::new(), None);
            for _ in 0..TRIES.0 {
                let mut game = start.clone();
                for _ in 0..P::PLIES_BY_LOT {
                    _ = game.position().random_move(&mut rng).map(|mv| game.play(mv));
                }
                let key = game.position().key();
                let is_new = !seen.contains(&key);
                seen.push(key);
                if !is_new || game.outcome().is_some() {
                    continue;
                }
                if !judge.seems_even(&game)? {
                    unlikely.push(game);
                    continue;
                }
                match judge.is_close(&game)? {
                    Some(true) => return Ok(Self { game, is_proven: true }),
                    Some(false) => {}
                    None => estimated = estimated.or(Some(game)),
                }
                if estimated.is_some() && !judge.may_prove::<P>() {
                    break;
                }
            }
            if let Some(game) = estimated {
                return Ok(Self { game, is_proven: false });
            }
            // A win by one pip is close, though no estimate says so.
            judge.nodes = 0;
            for game in unlikely {
                if judge.is_close(&game)? == Some(true) {
                    return Ok(Self { game, is_proven: true });
                }
            }
            judge.nodes = 0;
        }
        Err(EngineError::NoEvenStart(seed))
    }
}

struct Judge {
    budget: Budget,
    table: Table,
    /// Spent on proofs.
    nodes: u64,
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

    fn may_prove<P: Searchable>(&self) -> bool {
        P::MARGINS.is_some() && self.nodes < PROOF_NODES.1
    }

    /// `None` if that is too hard to prove.
    fn is_close<P: Searchable>(&mut self, game: &Game<P>) -> Result<Option<bool>, EngineError> {
        let Some(margins) = P::MARGINS.filter(|_| self.may_prove::<P>()) else { return Ok(None) };
        let before = self.budget.nodes();
        self.table.begin_search();
        let answer = self.budget.spend(PROOF_NODES.0, |part| {
            (margins.is_close)(game.position(), &self.table, &mut part.meter(), CLOSE_PIPS)
        });
        self.nodes += self.budget.nodes() - before;
        self.check_limits()?;
        Ok(answer.ok())
    }

    fn check_limits(&self) -> Result<(), EngineError> {
        match self.budget.limit_met() {
            Some(Limit::Stop) => Err(EngineError::Cancelled),
            Some(limit) => Err(EngineError::Unfinished(limit)),
            None => Ok(()),
        }
    }
}
