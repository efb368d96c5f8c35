//! What the engine knows of Hatszög.

mod guess;
mod look;
mod pips;
mod questions;
mod solver;
mod survey;
pub mod training;

use std::hash::Hasher;

use boardcore::geometry::Board as _;
use boardcore::internal::{KeyHasher, with_fast_bits};
use boardcore::{OnBoard as _, Symmetric as _};
use hatszog::{Game, Move, Position};

use self::survey::HandSurvey;
use crate::budget::Meter;
use crate::network::{Features, Network};
use crate::searchable::{Margins, Proving, Searchable, Survey};
use crate::table::Table;
use crate::{Score, Strength};

static NETWORK: Network<{ survey::FEATURES }> =
    Network::new(include_bytes!("../../networks/hatszog.bin"));

impl Searchable for Position {
    type Survey = HandSurvey;

    const CYCLES: bool = false;
    const PLIES_BY_LOT: usize = 1;
    const LEVELS: [Strength; 8] = [
        Strength::new(20, 12_000, 100, 0),
        Strength::new(40, 1_400, 45, 0),
        Strength::new(150, 750, 22, 0),
        Strength::new(600, 450, 10, 0),
        Strength::new(1_800, 290, 3, 0),
        Strength::new(6_000, 170, 0, 0),
        Strength::new(25_000, 80, 0, 0),
        Strength::new(1_500_000, 2, 0, 0),
    ];

    fn log_odds(score: f64) -> f64 {
        score / 135.0
    }

    #[inline]
    fn key(&self) -> u64 {
        let mut hasher = KeyHasher::default();
        self.hash_future(&mut hasher);
        hasher.finish()
    }

    fn symmetric_key(&self) -> u64 {
        let images = self.board().symmetries().map(|by| self.transformed(by));
        images.map(|image| image.key()).fold(u64::MAX, u64::min)
    }

    fn evaluate(&self) -> i32 {
        self.evaluate_with(&HandSurvey::of(self))
    }

    #[inline]
    fn evaluate_with(&self, survey: &HandSurvey) -> i32 {
        with_fast_bits(
            #[inline(always)]
            || {
                let mut sum = NETWORK.begin();
                survey.for_each_feature(
                    #[inline(always)]
                    |feature| sum.add(feature),
                );
                sum.score()
            },
        )
    }

    /// Shedding many pips comes first.
    #[inline(always)]
    fn static_order(&self, mv: Move) -> i32 {
        match mv {
            Move::Lay(line) => 200 * (line.dice().sum() as i32 - 24),
            Move::Pass => 0,
        }
    }

    fn solve(
        game: &Game,
        table: &Table,
        meter: &mut Meter<'_>,
        most_plies: u32,
    ) -> Proving<Score, Move> {
        questions::solve(game.position(), table, meter, most_plies)
    }

    const MARGINS: Option<Margins<Self>> = Some(Margins {
        exact: questions::margin,
        at_the_end: |position| HandSurvey::of(position).margin(),
        is_close: questions::is_close,
    });
}

impl Features for Position {
    const FEATURES: usize = survey::FEATURES;

    fn for_each_feature(&self, visit: impl FnMut(usize)) {
        HandSurvey::of(self).for_each_feature(visit);
    }
}
