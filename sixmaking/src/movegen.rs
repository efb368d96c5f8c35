//! Which moves are legal: placements by square, then lifts by source, target and discs.

use crate::piece::{paths, reach};
use crate::{Move, Position, Square, SquareSet};

impl Position {
    /// The squares on which the mover may place a disc.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.placements().len(), 23);
    /// assert!(!position.placements().contains(Square::A3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn placements(&self) -> SquareSet {
        let may_place = self.winner.is_none() && self.reserves[self.turn] > 0;
        if may_place { self.empty } else { SquareSet::EMPTY }
    }

    /// The towers that the tower on `from` can land on. Ko may forbid one count of discs there.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square, SquareSet};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,b/5/5 w")?;
    /// assert_eq!(position.targets(Square::A3), SquareSet::of(Square::D3)); // It hides e3.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn targets(&self, from: Square) -> SquareSet {
        if self.winner.is_some() { SquareSet::EMPTY } else { self.landings(from) }
    }

    #[inline(always)]
    pub(crate) fn landings(&self, from: Square) -> SquareSet {
        (reach(self.heights[from], from) & self.occupied) - from.hidden_by(self.occupied)
    }

    #[inline(always)]
    pub(crate) fn allows(&self, mv: Move) -> bool {
        match mv {
            Move::Place(square) => self.placements().contains(square),
            Move::Lift { from, to, discs } => {
                (1..=self.heights[from]).contains(&discs)
                    && self.targets(from).contains(to)
                    && u32::from(mv) != self.ko
            }
        }
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        !self.placements().is_empty() || self.count() > 0
    }

    #[inline(always)]
    pub(crate) fn generate(&self, mut visit: impl FnMut(Move)) {
        if self.winner.is_some() {
            return;
        }
        for square in self.placements() {
            visit(Move::Place(square));
        }
        for from in self.occupied {
            for to in self.landings(from) {
                for discs in 1..self.heights[from] + 1 {
                    let mv = Move::Lift { from, to, discs };
                    if u32::from(mv) != self.ko {
                        visit(mv);
                    }
                }
            }
        }
    }

    /// A path with any tower on it has exactly one landing, so counting need not find which.
    /// The eight paths are summed side by side, which compiles to vector instructions.
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        if self.winner.is_some() {
            return 0;
        }
        let mut lifts = [0; 8];
        for from in self.occupied {
            let height = self.heights[from];
            for (lifts, path) in lifts.iter_mut().zip(paths(height, from)) {
                *lifts += if path & self.occupied.bits() == 0 { 0 } else { u32::from(height) };
            }
        }
        self.placements().len() + lifts.iter().sum::<u32>() as usize - usize::from(self.ko != 0)
    }

    pub(crate) fn nth(&self, index: usize) -> Option<Move> {
        let placements = self.placements();
        let Some(mut index) = index.checked_sub(placements.len()) else {
            return placements.nth(index).map(Move::Place);
        };
        for from in self.occupied {
            let ko_is_here = matches!(self.ko(), Some(Move::Lift { from: at, .. }) if at == from);
            let (targets, height) = (self.targets(from), self.heights[from]);
            let lifts = targets.len() * usize::from(height) - usize::from(ko_is_here);
            if index < lifts {
                let onto = |to| (1..=height).map(move |discs| Move::Lift { from, to, discs });
                return targets
                    .iter()
                    .flat_map(onto)
                    .filter(|&mv| Some(mv) != self.ko())
                    .nth(index);
            }
            index -= lifts;
        }
        None
    }
}
