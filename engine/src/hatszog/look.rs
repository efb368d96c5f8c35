//! What the solver knows of a position before it tries any move.

use boardcore::Position as _;
use hatszog::Position;

use super::survey::HandSurvey;

pub(super) const WIN: i32 = 1;
pub(super) const LOSS: i32 = -1;

/// What both players make the most of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stake {
    /// A loss, a draw or a win.
    Result,
    Margin,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// Equal for positions with the same future.
    pub(super) key: u64,
    /// The least and the most that the mover can get.
    pub(super) bounds: (i16, i16),
    /// Roughly, the mover's moves.
    pub(super) moves: u16,
    /// The groups of both players that still have room: a measure of the work left.
    pub(super) work: u8,
    /// The bounds rest on the network's word.
    pub(super) is_guess: bool,
}

impl Look {
    /// Also fills `survey` for the network. Inlined, its tables would swell every frame of the
    /// solver's recursion.
    #[inline(never)]
    pub(super) fn at(position: &Position, stake: Stake, survey: &mut HandSurvey) -> Self {
        let (mover, mut moves, mut work) = (position.turn(), 0, 0);
        *survey = HandSurvey::empty(position);
        let future = position.future(
            #[inline(always)]
            |group| {
                survey.add(position, group);
                moves += group.moves as u16 * u16::from(group.owner == mover);
                work += u8::from(group.spaces > 0);
            },
        );
        let dead = [mover, !mover].map(|player| future.dead[player] as i32);
        let (least, most) = survey.margin_bounds_with(dead);
        let value = |mover_wins| if mover_wins { WIN } else { LOSS };
        let exactly = |value| (value, value);
        let (least, most) = match (stake, position.outcome()) {
            (Stake::Result, Some(outcome)) => {
                exactly(outcome.winner.map_or(0, |winner| value(winner == mover)))
            }
            (Stake::Result, None) => (value(least > 0), value(most >= 0)),
            (Stake::Margin, Some(_)) => exactly(survey.margin()),
            (Stake::Margin, None) => (least, most),
        };
        // One table serves both stakes.
        let key = if stake == Stake::Margin { !future.key } else { future.key };
        Self { key, bounds: (least as i16, most as i16), moves, work, is_guess: false }
    }

    pub(super) fn bounds(&self) -> (i32, i32) {
        (self.bounds.0.into(), self.bounds.1.into())
    }

    /// The same with a value that is only likely.
    pub(super) fn guessing(self, value: i32) -> Self {
        Self { bounds: (value as i16, value as i16), is_guess: true, ..self }
    }
}
