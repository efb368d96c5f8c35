//! What the engine knows of Six MaKING.

mod features;
mod survey;

use std::hash::Hasher;

use boardcore::internal::with_fast_bits;
use boardcore::{Notation as _, Position as _};
use sixmaking::{Move, Piece, Player, Position};

use self::survey::KingSurvey;
use crate::Strength;
use crate::network::{Features, Network};
use crate::searchable::{Searchable, Survey};
use boardcore::internal::KeyHasher;

static NETWORK: Network<{ features::COUNT }> =
    Network::new(include_bytes!("../../networks/sixmaking.bin"));

/// The worth of a king that does not end the game. The network learns from games of one king.
const POINT: i32 = 1000;

impl Searchable for Position {
    type Survey = KingSurvey;

    const PLIES_BY_LOT: usize = 4;
    const HISTORY_SLOTS: usize = 32 * 32 * 8;
    const LEVELS: [Strength; 8] = [
        Strength::new(30, 4_000, 90, 45),
        Strength::new(60, 1_000, 28, 14),
        Strength::new(150, 600, 9, 5),
        Strength::new(400, 350, 2, 0),
        Strength::new(1_500, 200, 0, 0),
        Strength::new(7_000, 100, 0, 0),
        Strength::new(40_000, 35, 0, 0),
        Strength::new(1_500_000, 2, 0, 0),
    ];

    /// In real games, the odds rise fastest with the first few points of a lead.
    fn log_odds(score: f64) -> f64 {
        (score.abs() / 40.0).powf(0.6).copysign(score)
    }

    fn scorer(&self, mv: Move) -> Option<Player> {
        self.king_built_by(mv).map(|king| king.top())
    }

    fn length(&self, mv: Move) -> u8 {
        mv.source().distance(mv.target())
    }

    #[inline]
    fn key(&self) -> u64 {
        let mut hasher = KeyHasher::default();
        self.hash_future(&mut hasher);
        hasher.finish()
    }

    fn evaluate(&self) -> i32 {
        self.evaluate_with(&KingSurvey::of(self))
    }

    #[inline]
    fn evaluate_with(&self, survey: &KingSurvey) -> i32 {
        let lead = i32::from(self.score(self.turn())) - i32::from(self.score(!self.turn()));
        let standing = match survey.can_score {
            true => POINT * 9 / 10,
            false => with_fast_bits(
                #[inline(always)]
                || {
                    let mut sum = NETWORK.begin();
                    features::for_each(
                        self,
                        #[inline(always)]
                        |feature| sum.add(feature),
                    );
                    sum.score()
                },
            ),
        };
        // With more kings to come, nothing short of a king is worth as much as one.
        let bound = if self.rules().points() > 1 { POINT * 9 / 10 } else { i32::MAX };
        POINT * lead.clamp(-8, 8) + standing.clamp(-bound, bound)
    }

    #[inline(always)]
    fn static_order(&self, mv: Move) -> i32 {
        match mv {
            Move::Lift { from, to, discs } if self.height(to) + discs >= Piece::King.height() => {
                let is_own = self.tower(from).is_some_and(|tower| tower.top() == self.turn());
                if is_own { 1 << 20 } else { -1 << 20 }
            }
            _ => 0,
        }
    }

    #[inline(always)]
    fn history_slot(&self, mv: Move) -> usize {
        let (from, discs) = match mv {
            Move::Place(square) => (square, 0),
            Move::Lift { from, discs, .. } => (from, discs),
        };
        (usize::from(discs) * 32 + from.index()) * 32 + mv.target().index()
    }
}

impl Features for Position {
    const FEATURES: usize = features::COUNT;

    fn for_each_feature(&self, visit: impl FnMut(usize)) {
        features::for_each(self, visit);
    }
}
