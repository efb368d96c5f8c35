//! What a move does, and why a refused one is refused.

use boardcore::Position as _;

use crate::piece::{KING, reach};
use crate::{IllegalMove, Move, Player, Position, Square, SquareSet, Tower};

impl Position {
    /// The king that `mv` would build, if it is legal and builds one.
    ///
    /// The king scores for its top disc, whoever moves. Unless that wins the game, it leaves the
    /// board and its discs return to their reserves.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// assert_eq!(position.king_built_by("a3-b3:5".parse()?), Some("bwwbbw".parse()?));
    /// assert_eq!(position.king_built_by("a3-b3:4".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn king_built_by(&self, mv: Move) -> Option<Tower> {
        let Move::Lift { from, to, discs } = mv else { return None };
        self.allows(mv).then(|| self.stacked(from, to, discs)).filter(|tower| tower.height >= KING)
    }

    #[inline(always)]
    fn stacked(&self, from: Square, to: Square, discs: u8) -> Tower {
        let lifted = u32::from(self.colours[from]) >> (self.heights[from] - discs);
        let colours = u32::from(self.colours[to]) | lifted << self.heights[to];
        Tower { height: self.heights[to] + discs, colours }
    }

    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        self.ko = 0;
        match mv {
            Move::Place(square) => {
                self.put(square, Tower { height: 1, colours: self.turn as u32 });
                self.reserves[self.turn] -= 1;
            }
            Move::Lift { from, to, discs } => self.lift(from, to, discs),
        }
        self.turn = !self.turn;
    }

    #[inline(always)]
    fn lift(&mut self, from: Square, to: Square, discs: u8) {
        let tower = self.stacked(from, to, discs);
        let left = self.heights[from] - discs;
        self.cut(from, left);
        self.pawns -= SquareSet::of(from).with(to);
        self.pawns |= if left == 1 { SquareSet::of(from) } else { SquareSet::EMPTY };
        if tower.height < KING {
            (self.heights[to], self.colours[to]) = (tower.height, tower.colours as u8);
            // The way just travelled is clear, so only the new height's pattern matters.
            let can_return = (left > 0) & reach(tower.height, to).contains(from);
            self.ko = u32::from(Move::Lift { from: to, to: from, discs }) * u32::from(can_return);
        } else {
            self.crown(to, tower);
        }
    }

    /// Leaves the lowest `height` discs on `square`.
    #[inline(always)]
    fn cut(&mut self, square: Square, height: u8) {
        self.heights[square] = height;
        self.colours[square] &= (1 << height) - 1;
        let vacated = if height == 0 { SquareSet::of(square) } else { SquareSet::EMPTY };
        self.occupied ^= vacated;
        self.empty ^= vacated;
    }

    #[inline(always)]
    fn crown(&mut self, square: Square, king: Tower) {
        let scorer = king.top();
        self.cut(square, 0);
        self.scores[scorer] += 1;
        if self.scores[scorer] == self.points {
            self.winner = Some(scorer);
            self.put(square, king);
        } else {
            for owner in Player::BOTH {
                self.reserves[owner] += king.count(owner);
            }
        }
    }

    /// The first rule broken by a move that the generator does not allow.
    #[cold]
    pub(crate) fn objection(&self, mv: Move) -> IllegalMove {
        if let Some(outcome) = self.outcome() {
            return IllegalMove::GameOver(outcome);
        }
        let off_board = |square| !self.board.squares().contains(square);
        match mv {
            _ if off_board(mv.target()) => IllegalMove::OffBoard(mv.target()),
            Move::Place(square) if self.occupied.contains(square) => IllegalMove::Occupied(square),
            Move::Place(_) => IllegalMove::EmptyReserve(self.turn),
            Move::Lift { from, .. } if off_board(from) => IllegalMove::OffBoard(from),
            Move::Lift { from, to, discs } => self.objection_to_lift(from, to, discs),
        }
    }

    fn objection_to_lift(&self, from: Square, to: Square, discs: u8) -> IllegalMove {
        let Some(tower) = self.tower(from) else { return IllegalMove::NoTower(from) };
        let in_the_way = from.between(to) & from.first_in_sight(self.occupied);
        if discs == 0 {
            IllegalMove::NoDiscs
        } else if discs > tower.height {
            IllegalMove::TooManyDiscs { from, height: tower.height }
        } else if !tower.piece().reach(from).contains(to) {
            IllegalMove::WrongPattern { from, to, piece: tower.piece() }
        } else if let Some(blocker) = in_the_way.first() {
            IllegalMove::Blocked(blocker)
        } else if !self.occupied.contains(to) {
            IllegalMove::EmptyTarget(to)
        } else {
            IllegalMove::Ko
        }
    }
}
