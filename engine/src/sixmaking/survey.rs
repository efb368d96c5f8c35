use boardcore::internal::with_fast_bits;
use sixmaking::prelude::*;
use sixmaking::{Move, Piece, Player, Position, Square, SquareSet};

use crate::searchable::Survey;

/// The kings that each player could build now. A king is its lifted tower's top colour's.
#[derive(Clone, Copy, Debug)]
pub struct KingSurvey {
    /// The mover can build their own king.
    pub(super) can_score: bool,
    can_win: bool,
    /// If the opponent threatens to win: the squares of one such move, from end to end.
    danger: SquareSet,
}

impl KingSurvey {
    #[inline(always)]
    fn look_at(position: &Position) -> Self {
        let mover = position.turn();
        let is_last_point = |player| position.score(player) + 1 == position.rules().points();
        let at_least: [SquareSet; 6] =
            std::array::from_fn(|height| position.at_least(height as u8));

        // Two towers make six discs only if one has three, and a pawn needs a queen.
        let sources = match () {
            () if !at_least[5].is_empty() => at_least[1],
            () if !at_least[4].is_empty() => at_least[2],
            () => at_least[3],
        };
        let mut kings: [Option<(Square, Square)>; 2] = [None; 2];
        for from in sources {
            let needed = Piece::King.height().saturating_sub(position.height(from));
            if let Some(to) = (position.targets(from) & at_least[usize::from(needed)]).first() {
                let top = position.tower(from).map_or(Player::White, |tower| tower.top());
                kings[top] = Some((from, to));
            }
        }

        let danger = kings[!mover]
            .filter(|_| is_last_point(!mover))
            .map_or(SquareSet::EMPTY, |(from, to)| from.between(to).with(from).with(to));
        let can_score = kings[mover].is_some();
        Self { can_score, can_win: can_score && is_last_point(mover), danger }
    }
}

impl Survey<Position> for KingSurvey {
    #[inline]
    fn of(position: &Position) -> Self {
        with_fast_bits(
            #[inline(always)]
            || Self::look_at(position),
        )
    }

    /// A defender who can place a disc neither runs out of moves nor must build a king.
    #[inline]
    fn rules_out_win(&self, position: &Position, attacker: Player, plies: u32) -> bool {
        let empty_squares = position.board().squares() - position.occupied();
        let can_wait = position.reserve(!attacker) > 0 && empty_squares.len() > 1;
        can_wait && plies <= 1 + u32::from(position.turn() == attacker)
    }

    #[inline]
    fn mover_wins(&self) -> Option<bool> {
        self.can_win.then_some(true)
    }

    #[inline]
    fn is_forcing(&self) -> bool {
        !self.danger.is_empty()
    }

    /// A threat stands unless a move changes one of its two towers or comes between them.
    #[inline(always)]
    fn may_hold(&self, mv: Move) -> bool {
        self.danger.is_empty()
            || self.can_win
            || self.danger.contains(mv.target())
            || self.danger.contains(mv.source())
    }
}
