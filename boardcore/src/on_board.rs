use crate::Position;
use crate::geometry::Board;

/// The cell type of a game's board.
pub type CellOf<P> = <<P as OnBoard>::Board as Board>::Cell;
/// The symmetry type of a game's board.
pub type SymmetryOf<P> = <<P as OnBoard>::Board as Board>::Symmetry;

/// A game that says which board it is played on, as symmetries, diagrams and learners need.
pub trait OnBoard: Position {
    /// The game's board.
    type Board: Board;

    /// The board.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::new(Rules::STANDARD).board().cell_count(), 25);
    /// ```
    fn board(&self) -> Self::Board;
}

/// A game whose rules do not care how the board is turned or mirrored.
pub trait Symmetric: OnBoard {
    /// This position, turned or mirrored.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, SquareSymmetry};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// let mirrored = position.transformed(SquareSymmetry::new(0, true));
    /// assert_eq!(mirrored.to_string(), "5/5/1,b,2,ww/5/5 w 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    fn transformed(&self, symmetry: SymmetryOf<Self>) -> Self;

    /// The move that does in the transformed position what `mv` does in this one.
    ///
    /// `None` if `mv` is off this board.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Move, Position, Rules, Square, SquareSymmetry};
    /// let position = Position::new(Rules::STANDARD);
    /// let quarter_turn = SquareSymmetry::new(1, false);
    /// let image = position.transform_move(Move::Place(Square::A1), quarter_turn);
    /// assert_eq!(image, Some(Move::Place(Square::E1)));
    /// ```
    fn transform_move(&self, mv: Self::Move, symmetry: SymmetryOf<Self>) -> Option<Self::Move>;
}
