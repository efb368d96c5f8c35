//! Square boards up to 5×5 and hexagonal boards up to side 6.
//!
//! A cell is a file (`a`, `b`, …) and a rank (`1`, `2`, …), whatever the board's size. A set of
//! cells is one integer, and [`Board`] holds whatever depends on the size.

mod board;
mod cell;
mod hex;
mod hex_board;
mod set;
mod square;
mod square_board;
mod symmetry;

pub use board::{Board, Point};
pub use cell::Cell;
pub use hex::{Axis, Hex, HexDirection};
pub use hex_board::HexBoard;
pub use set::{HexSet, HexSetIter, SquareSet, SquareSetIter};
pub use square::{Direction, Square};
pub use square_board::SquareBoard;
pub use symmetry::{HexSymmetry, SquareSymmetry, Symmetry};
