//! What the engine knows of Hatszög.

mod look;
mod questions;
mod solver;
mod survey;

use std::hash::Hasher;

use boardcore::internal::with_fast_bits;
use hatszog::{Game, Move, Position};

use self::survey::HandSurvey;
use crate::Score;
use crate::budget::Meter;
use crate::key::KeyHasher;
use crate::network::Network;
use crate::strategy::{Margins, Proving, Strategy};
use crate::table::Table;

static NETWORK: Network<{ survey::FEATURES }> =
    Network::new(include_bytes!("../../networks/hatszog.bin"));

impl Strategy for Position {
    type Survey = HandSurvey;

    const FEATURES: usize = survey::FEATURES;
    const CYCLES: bool = false;
    const PLIES_BY_LOT: usize = 1;
    const HISTORY_SLOTS: usize = 1 << 14;

    #[inline]
    fn key(&self) -> u64 {
        let mut hasher = KeyHasher::default();
        self.hash_future(&mut hasher);
        hasher.finish()
    }

    #[inline]
    fn survey(&self) -> HandSurvey {
        HandSurvey::of(self)
    }

    fn for_each_feature(&self, survey: &HandSurvey, visit: impl FnMut(usize)) {
        survey.for_each_feature(visit);
    }

    #[inline]
    fn evaluate(&self, survey: &HandSurvey) -> i32 {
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

    #[inline(always)]
    fn history_slot(&self, mv: Move) -> usize {
        (u32::from(mv).wrapping_mul(0x9e37_79b1) >> 18) as usize
    }

    fn solve(
        game: &Game,
        table: &Table,
        meter: &mut Meter<'_>,
        most_plies: u32,
        helper: usize,
    ) -> Proving<Score, Move> {
        questions::solve(game.position(), table, meter, most_plies, helper)
    }

    const MARGINS: Option<Margins<Self>> = Some(Margins {
        exact: questions::margin,
        at_the_end: |position| position.survey().margin(),
        is_close: questions::is_close,
    });
}
