//! What a graphical game needs from either game, with cells as plain numbers.
//!
//! A cell's number counts from 0: rank 1 first, and within a rank file `a` first.

use boardcore::diagram::Diagram;
use boardcore::geometry::{Board, Cell};
use boardcore::notation::quote;
use boardcore::{CellOf, Position};
use hatszog::{Dice, Face};

use crate::game::{check, own_move};
use crate::games::{Hosted, cell_numbered, each_game};
use crate::{AnyGame, AnyMove, Error, ErrorKind, Player, Point, Result};

/// One cell of the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CellInfo {
    /// Such as `c3`.
    pub name: String,
    /// From 0 for `a`.
    pub file: u8,
    /// From 0 for `1`.
    pub rank: u8,
    /// Where to draw it.
    pub centre: Point,
}

/// A move taken apart, with cells by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum MoveFields {
    /// Six MaKING: a disc from the reserve.
    Place { to: usize },
    /// Six MaKING: the top `discs` of one tower onto another.
    Lift { from: usize, to: usize, discs: u8 },
    /// Hatszög: `dice` from one end of a line to the other.
    Lay { from: usize, to: usize, dice: Dice },
    /// Hatszög: nothing.
    Pass,
}

/// One step of what a move did, in the order to animate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Change {
    /// A disc came from `player`'s reserve.
    DiscPlaced { player: Player, cell: usize },
    /// `player` moved the top of a tower.
    DiscsMoved { player: Player, from: usize, to: usize, discs: u8 },
    /// A king of so many `discs` scored for `player`.
    KingScored { player: Player, cell: usize, discs: u8 },
    /// That king left the board.
    KingRemoved { player: Player, cell: usize, discs: u8 },
    /// Some of its discs went back to `player`'s reserve.
    DiscsReturned { player: Player, cell: usize, discs: u8 },
    /// `player` laid one die of a group.
    DieLaid { player: Player, cell: usize, face: Face },
    /// `player` could lay nothing.
    Passed { player: Player },
}

/// The form of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiagramStyle {
    /// Plain text.
    Text,
    /// Text with ANSI colours.
    Ansi,
    /// An SVG image.
    Svg,
}

impl AnyGame {
    /// The board's cells, by number.
    pub fn cells(&self) -> Vec<CellInfo> {
        each_game!(Self, self, game => {
            let board = game.position().board();
            board.cells().map(|cell| describe(board, cell)).collect()
        })
    }

    /// The bottom right corner of the board's bounding box.
    pub fn extent(&self) -> Point {
        each_game!(Self, self, game => game.position().board().extent())
    }

    /// The number of the cell under `point`.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        each_game!(Self, self, game => {
            let board = game.position().board();
            board.number_of(board.cell_at(point)?)
        })
    }

    /// The number of the cell called `name`.
    pub fn cell_named(&self, name: &str) -> Result<usize> {
        let number = each_game!(Self, self, game, as P => {
            name.parse::<CellOf<P>>().ok().and_then(|cell| game.position().board().number_of(cell))
        });
        number.ok_or_else(|| {
            Error::new(ErrorKind::Argument, format_args!("this board has no cell {}", quote(name)))
        })
    }

    /// Takes apart a move on this board, whether or not it is legal now.
    pub fn move_fields(&self, mv: AnyMove) -> Result<MoveFields> {
        each_game!(Self, self, game, as P => game.position().fields_of(own_move::<P>(mv)?))
    }

    /// Builds a legal move, or says which rule it would break.
    pub fn build_move(&self, fields: &MoveFields) -> Result<AnyMove> {
        each_game!(Self, self, game => {
            let mv = game.position().move_from(fields)?;
            check(game, mv).map(|()| mv.into())
        })
    }

    /// What the move at index `ply` of the history did.
    pub fn changes(&self, ply: usize) -> Result<Vec<Change>> {
        each_game!(Self, self, game => match game.position_at(ply).zip(game.moves().get(ply)) {
            Some((before, &mv)) => before.changes_by(mv),
            None => {
                let cause = format!("there is no move {ply}: the history has {}", game.ply());
                Err(Error::new(ErrorKind::Argument, cause))
            }
        })
    }

    /// Draws the position with its last move, and marks the cells numbered `marks`.
    ///
    /// The line under the board is `caption`, or else whose turn it is or the outcome.
    pub fn diagram(
        &self,
        style: DiagramStyle,
        marks: &[usize],
        caption: Option<&str>,
    ) -> Result<String> {
        each_game!(Self, self, game => {
            let mut diagram = Diagram::of_game(game);
            let marks = marks.iter().map(|&number| cell_numbered(game.position().board(), number));
            diagram.marks = marks.collect::<Result<_>>()?;
            diagram.caption = caption.map_or(diagram.caption, str::to_owned);
            Ok(match style {
                DiagramStyle::Text => diagram.to_text(),
                DiagramStyle::Ansi => diagram.to_ansi(),
                DiagramStyle::Svg => diagram.to_svg(),
            })
        })
    }
}

fn describe<B: Board>(board: B, cell: B::Cell) -> CellInfo {
    CellInfo {
        name: cell.to_string(),
        file: cell.file(),
        rank: cell.rank(),
        centre: board.centre_of(cell),
    }
}
