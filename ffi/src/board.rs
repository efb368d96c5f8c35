//! Cells, and pictures of the board.

use std::mem::MaybeUninit;

use hexad::DiagramStyle;
use libc::c_char;

use crate::game::{Game, read};
use crate::marshal::{
    Buffer, Items, Text, answer, cell, char_array, narrow, numbers, out_of_range,
};
use crate::status::*;

/// A diagram in plain text.
pub const HEXAD_DIAGRAM_TEXT: i32 = 0;
/// A diagram in text with ANSI colours.
pub const HEXAD_DIAGRAM_ANSI: i32 = 1;
/// A diagram as an SVG image.
pub const HEXAD_DIAGRAM_SVG: i32 = 2;

/// A point of a drawing. Neighbouring cells are 1 apart, the origin is the top left of the board's
/// bounding box, and y grows downwards. Hexagons have a corner upwards.
#[repr(C)]
#[derive(Debug)]
pub struct Point {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

/// One cell of the board.
#[repr(C)]
#[derive(Debug)]
pub struct Cell {
    /// Where to draw it.
    pub centre: Point,
    /// From 0 for a.
    pub file: i32,
    /// From 0 for 1.
    pub rank: i32,
    /// Such as "c3", with a NUL.
    pub name: [c_char; 8],
}

impl From<hexad::Point> for Point {
    fn from(hexad::Point { x, y }: hexad::Point) -> Self {
        Self { x, y }
    }
}

/// Lists the board's cells, by number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_cells(
    game: Option<&Game>,
    cells: *mut Cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    let convert = |cell: hexad::CellInfo| Cell {
        centre: cell.centre.into(),
        file: cell.file.into(),
        rank: cell.rank.into(),
        name: char_array(&cell.name),
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(cells, capacity, count) }
        .fill_from(|| Ok(read(game)?.cells().into_iter().map(convert)))
}

/// Gives the bottom right corner of the board's bounding box.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_extent(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Point>>,
) -> Status {
    answer(out, || Ok(read(game)?.extent().into()))
}

/// Gives the cell under a point, or `HEXAD_NO_CELL`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_cell_at(
    game: Option<&Game>,
    x: f64,
    y: f64,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(cell(read(game)?.cell_at(hexad::Point { x, y }))))
}

/// Gives the cell with a name such as "c3". Returns `HEXAD_ERROR_ARGUMENT` if this board has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_cell_named(
    game: Option<&Game>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let name = unsafe { Text::new(name, "name") };
    answer(out, || Ok(read(game)?.cell_named(name.get()?)? as i32))
}

/// Lists the cells that share an edge with a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_neighbours(
    game: Option<&Game>,
    cell: i32,
    cells: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(cells, capacity, count) }
        .fill_from(|| Ok(numbers(read(game)?.neighbours(narrow(cell, "cell")?)?)))
}

/// Gives the cell in the middle, or `HEXAD_NO_CELL` on a board of 4x4.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_centre(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(cell(read(game)?.centre())))
}

/// Draws the position with its last move, in a `HEXAD_DIAGRAM_*` style. `marks` are up to 1024
/// cells to mark, or NULL and 0. `caption` replaces the line under the board, unless it is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_diagram(
    game: Option<&Game>,
    style: i32,
    marks: *const i32,
    mark_count: usize,
    caption: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the marks and the text.
    let (marks, caption) =
        unsafe { (Items::new(marks, mark_count, "marks"), Text::new(caption, "caption")) };
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }.fill_text(|| {
        let style = match style {
            HEXAD_DIAGRAM_TEXT => DiagramStyle::Text,
            HEXAD_DIAGRAM_ANSI => DiagramStyle::Ansi,
            HEXAD_DIAGRAM_SVG => DiagramStyle::Svg,
            _ => return Err(out_of_range("style", style)),
        };
        let marks = marks.get(1024)?.iter().map(|&cell| narrow(cell, "a mark"));
        Ok(read(game)?.diagram(style, &marks.collect::<Result<Vec<_>>>()?, caption.optional()?)?)
    })
}
