//! What each player threatens.

use alloc::vec::Vec;

use boardcore::Position as _;

use crate::{Move, Player, Position, Square, SquareSet};

impl Position {
    /// The moves with which `player` would build a king of their own colour, if it were their turn.
    /// Ko binds only the real mover. A finished game has none.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Player, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 b")?;
    /// assert_eq!(position.king_moves(Player::White), ["a3-b3:5".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn king_moves(&self, player: Player) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let ko = if player == self.turn { self.ko } else { 0 };
        let supposed = Self { turn: player, ko, ..*self };
        let mut moves = supposed.legal_moves();
        moves.retain(|&mv| supposed.king_built_by(mv).is_some_and(|king| king.top() == player));
        moves
    }

    /// The squares whose towers can land on the tower on `square`, whatever ko says.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square, SquareSet};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.attackers(Square::D3), SquareSet::of(Square::A3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attackers(&self, square: Square) -> SquareSet {
        self.occupied.iter().filter(|&from| self.targets(from).contains(square)).collect()
    }
}
