//! What a graphical game needs from either game, with cells as plain numbers.
//!
//! A cell's number counts from 0: rank 1 first, and within a rank file `a` first.

use boardcore::diagram::Diagram;
use boardcore::geometry::{Board, Cell};
use boardcore::notation::quote;
use boardcore::{CellOf, Position};

use crate::game::{check, own_move};
use crate::games::{Hosted, cell_numbered, each_game, numbers_of};
use crate::{AnyGame, AnyMove, Change, Error, ErrorKind, MoveFields, Point, Result};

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

    /// The cells that share an edge with the cell numbered `cell`, ascending.
    pub fn neighbours(&self, cell: usize) -> Result<Vec<usize>> {
        each_game!(Self, self, game => {
            let board = game.position().board();
            let around = board.neighbours(cell_numbered(board, cell)?);
            Ok(around.iter().filter_map(|cell| board.number_of(cell)).collect())
        })
    }

    /// The cell in the middle, which a board of 4×4 lacks.
    pub fn centre(&self) -> Option<usize> {
        let count = each_game!(Self, self, game => game.position().board().cell_count());
        // A half turn reverses the cells' numbers, and leaves only the centre in its place.
        (count % 2 == 1).then_some(count / 2)
    }

    /// The cells of a move on this board, legal now or not, as [`AnyMove::cells`] orders them.
    pub fn move_cells(&self, mv: AnyMove) -> Result<Vec<usize>> {
        each_game!(Self, self, game, as P => numbers_of(game.position(), own_move::<P>(mv)?))
    }

    /// Takes apart a move on this board, whether or not it is legal now.
    pub fn move_fields(&self, mv: AnyMove) -> Result<MoveFields> {
        let cells = self.move_cells(mv)?;
        Ok(mv.fields().map(|index| cells[index]))
    }

    /// Builds a legal move, or says which rule it would break.
    ///
    /// A line has one notation, so the move may run the other way than `fields` do.
    pub fn build_move(&self, fields: &MoveFields) -> Result<AnyMove> {
        each_game!(Self, self, game, as P => {
            let mv = P::move_from(game, fields)?;
            check(game, mv).map(|()| mv.into())
        })
    }

    /// What the move at index `ply` of the history did.
    pub fn changes(&self, ply: usize) -> Result<Vec<Change>> {
        each_game!(Self, self, game => match game.position_at(ply).zip(game.moves().get(ply)) {
            Some((before, &mv)) => before.changes_by(mv),
            None => Err(Error::no_such("move", ply, game.ply())),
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
