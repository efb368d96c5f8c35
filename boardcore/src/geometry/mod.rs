//! Rectangles of squares up to 8×8, and hexagons, rhombuses and triangles of hexes up to 11×11.
//!
//! A cell is a file (`a`, `b`, …) and a rank (`1`, `2`, …), whatever the board's size. A set of
//! cells is one integer, and [`Board`] holds whatever depends on the size and the shape.

mod board;
pub(crate) mod cell;
mod hex;
mod hex_board;
mod set;
mod square;
mod square_board;
mod symmetry;

pub use board::{Board, Point};
pub use cell::Cell;
pub use hex::{Axis, Hex, HexDirection, HexSet, HexSetIter};
pub use hex_board::{HexBoard, HexShape, Hexagon, Rhombus, Triangle};
pub use square::{Direction, Square, SquareSet, SquareSetIter};
pub use square_board::SquareBoard;
pub use symmetry::{HexSymmetry, SquareSymmetry, Symmetry};
