//! What a graphical game needs from either game, with cells as plain numbers.
//!
//! A cell's number counts from 0: rank 1 first, and within a rank file `a` first.

use boardcore::diagram::Diagram;
use boardcore::geometry::{Board, Cell};
use boardcore::notation::quote;
use boardcore::{CellOf, OnBoard};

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
    ///
    /// ```
    /// # use hexad::{AnyGame, Point};
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// let cell = &game.cells()[7];
    /// assert_eq!((cell.name.as_str(), cell.file, cell.rank), ("c2", 2, 1));
    /// assert_eq!(cell.centre, Point { x: 2.5, y: 3.5 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(&self) -> Vec<CellInfo> {
        each_game!(Self, self, game => {
            let board = game.position().board();
            board.cells().map(|cell| describe(board, cell)).collect()
        })
    }

    /// The bottom right corner of the board's bounding box.
    ///
    /// ```
    /// # use hexad::{AnyGame, Point};
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert_eq!(game.extent(), Point { x: 5.0, y: 5.0 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn extent(&self) -> Point {
        each_game!(Self, self, game => game.position().board().extent())
    }

    /// The number of the cell under `point`.
    ///
    /// ```
    /// # use hexad::{AnyGame, Point};
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert_eq!(game.cell_at(Point { x: 0.2, y: 0.2 }), Some(game.cell_named("a5")?));
    /// assert_eq!(game.cell_at(Point { x: 5.2, y: 0.2 }), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        each_game!(Self, self, game => {
            let board = game.position().board();
            board.number_of(board.cell_at(point)?)
        })
    }

    /// The number of the cell called `name`.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking:size=4".parse()?, 0);
    /// assert_eq!(game.cell_named("a2")?, 4);
    /// assert!(game.cell_named("e1").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cell_named(&self, name: &str) -> Result<usize> {
        let number = each_game!(Self, self, game, as P => {
            name.parse::<CellOf<P>>().ok().and_then(|cell| game.position().board().number_of(cell))
        });
        number.ok_or_else(|| {
            Error::new(ErrorKind::Argument, format_args!("this board has no cell {}", quote(name)))
        })
    }

    /// The cells that share an edge with the cell numbered `cell`, ascending.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert_eq!(game.neighbours(0)?, [1, 5]); // a1 touches b1 and a2.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn neighbours(&self, cell: usize) -> Result<Vec<usize>> {
        each_game!(Self, self, game => {
            let board = game.position().board();
            let around = board.neighbours(cell_numbered(board, cell)?);
            Ok(around.iter().filter_map(|cell| board.number_of(cell)).collect())
        })
    }

    /// The cell in the middle, which a board of 4×4 lacks.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("hatszog".parse()?, 7);
    /// assert_eq!(game.centre(), Some(game.cell_named("e5")?));
    /// assert_eq!(AnyGame::new("sixmaking:size=4".parse()?, 0).centre(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn centre(&self) -> Option<usize> {
        let count = each_game!(Self, self, game => game.position().board().cell_count());
        // A half turn reverses the cells' numbers, and leaves only the centre in its place.
        (count % 2 == 1).then_some(count / 2)
    }

    /// The cells of a move on this board, legal now or not, as [`AnyMove::cells`] orders them.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// assert_eq!(game.move_cells(game.parse_move("e5-g5:512")?)?, [30, 31, 32]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_cells(&self, mv: AnyMove) -> Result<Vec<usize>> {
        each_game!(Self, self, game, as P => numbers_of(game.position(), own_move::<P>(mv)?))
    }

    /// Takes apart a move on this board, whether or not it is legal now.
    ///
    /// ```
    /// # use hexad::{AnyGame, MoveFields};
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// let mv = game.parse_move("a3-d3:2")?;
    /// assert_eq!(game.move_fields(mv)?, MoveFields::Lift { from: 10, to: 13, discs: 2 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_fields(&self, mv: AnyMove) -> Result<MoveFields> {
        let cells = self.move_cells(mv)?;
        Ok(mv.fields().map(|index| cells[index]))
    }

    /// Builds a legal move, or says which rule it would break.
    ///
    /// A line has one notation, so the move may run the other way than `fields` do.
    ///
    /// ```
    /// # use hexad::{AnyGame, MoveFields};
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// let (from, to) = (game.cell_named("g5")?, game.cell_named("e5")?);
    /// let mv = game.build_move(&MoveFields::Lay { from, to, dice: "215".parse()? })?;
    /// assert_eq!(mv.to_string(), "e5-g5:512");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn build_move(&self, fields: &MoveFields) -> Result<AnyMove> {
        each_game!(Self, self, game, as P => {
            let mv = P::move_from(game, fields)?;
            check(game, mv).map(|()| mv.into())
        })
    }

    /// What the move at index `ply` of the history did.
    ///
    /// ```
    /// # use hexad::{AnyGame, Change, Player};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!(game.changes(0)?, [Change::DiscPlaced { player: Player::White, cell: 12 }]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn changes(&self, ply: usize) -> Result<Vec<Change>> {
        each_game!(Self, self, game => match game.position_at(ply).zip(game.moves().get(ply)) {
            Some((before, &mv)) => before.changes_by(mv),
            None => Err(Error::no_such("move", ply, game.ply())),
        })
    }

    /// Draws the position with its last move, and marks the cells numbered `marks`.
    ///
    /// The line under the board is `caption`, or else whose turn it is or the outcome.
    ///
    /// ```
    /// # use hexad::{AnyGame, DiagramStyle};
    /// let game = AnyGame::new("sixmaking".parse()?, 0);
    /// let svg = game.diagram(DiagramStyle::Svg, &[12], Some("Take the centre"))?;
    /// assert!(svg.contains("<svg") && svg.contains("Take the centre"));
    /// assert_eq!(game.diagram(DiagramStyle::Text, &[], None)?, game.to_string());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
