//! What a move does, and why a refused one is refused.

use boardcore::Position as _;

use crate::layout::WORDS;
use crate::words::with_words;
use crate::{Axis, Dice, Die, Hex, IllegalMove, Line, Move, Order, Player, Position};

impl Position {
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        match mv {
            Move::Lay(line) => {
                with_words!(self, N => self.lay::<N>(line, self.turn));
                self.hands[self.turn].remove(self.rules.order().group_of(line.dice));
                self.passes = 0;
            }
            Move::Pass => self.passes += 1,
        }
        self.turn = !self.turn;
    }

    /// Puts dice on empty cells, and narrows what the cells around them take.
    #[inline(always)]
    pub(crate) fn lay<const N: usize>(&mut self, line: Line, owner: Player) {
        let mut room = self.room;
        self.layout().for_each_die(
            line,
            #[inline(always)]
            |place, face| {
                let number = usize::from(place.number);
                room.put::<N>(place, face);
                self.cells[number / 2] |= (face.0 | (owner as u8) << 3) << (number % 2 * 4);
            },
        );
        self.room = room;
        self.dice_laid = true;
    }

    pub(crate) fn put(&mut self, cell: Hex, die: Die) {
        self.lay::<WORDS>(Line { first: cell, axis: Axis::Rank, dice: die.face.into() }, die.owner);
    }

    /// The first rule broken by a move that the generator does not allow.
    #[cold]
    pub(crate) fn objection(&self, mv: Move) -> IllegalMove {
        if let Some(outcome) = self.outcome() {
            return IllegalMove::GameOver(outcome);
        }
        let Move::Lay(line) = mv else { return IllegalMove::MustLay };
        let unanchored = if !self.dice_laid {
            IllegalMove::MissesCentre(self.rules.board().middle())
        } else {
            IllegalMove::TouchesNothing(line)
        };
        self.objection_to_group(line.dice)
            .or_else(|| line.cells().find_map(|(cell, _)| self.objection_to_cell(cell)))
            .or_else(|| self.first_mismatch(line))
            .unwrap_or(unanchored)
    }

    fn objection_to_group(&self, dice: Dice) -> Option<IllegalMove> {
        let held_under = |order: Order| {
            self.hands[self.turn]
                .groups()
                .find(|&group| order.group_of(group) == order.group_of(dice))
        };
        match (held_under(self.rules.order()), held_under(Order::Free)) {
            (Some(_), _) => None,
            (None, Some(group)) => Some(IllegalMove::Rearranged(group)),
            (None, None) => Some(IllegalMove::NotInHand { player: self.turn, dice }),
        }
    }

    fn objection_to_cell(&self, cell: Hex) -> Option<IllegalMove> {
        if self.rules.marker() == Some(cell) {
            Some(IllegalMove::Marker(cell))
        } else if !self.rules.playable().contains(cell) {
            Some(IllegalMove::OffBoard(cell))
        } else {
            self.die(cell).map(|_| IllegalMove::Occupied(cell))
        }
    }

    fn first_mismatch(&self, line: Line) -> Option<IllegalMove> {
        line.cells().find_map(|(cell, face)| {
            cell.neighbours().iter().find_map(|neighbour| {
                let neighbour_face = self.die(neighbour)?.face;
                (neighbour_face != face).then_some(IllegalMove::Mismatch {
                    cell,
                    face,
                    neighbour,
                    neighbour_face,
                })
            })
        })
    }
}
