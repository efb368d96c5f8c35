use core::fmt::{self, Display};

use super::number;
use crate::SyntaxError;
use crate::geometry::Board;

/// Reads a board: ranks from the top, split by `/`; in a rank, items split by `,`.
///
/// A number skips empty cells, and `put` gets any other item with its cell.
pub fn read_board<B: Board>(
    board: B,
    text: &str,
    mut put: impl FnMut(B::Cell, &str) -> Result<(), SyntaxError>,
) -> Result<(), SyntaxError> {
    let (found, expected) = (text.split('/').count(), board.ranks());
    if found != usize::from(expected) {
        let cause = alloc::format!("expected {expected} ranks, found {found}");
        return Err(SyntaxError::new("board", text, cause));
    }
    for (rank, items) in (0..expected).rev().zip(text.split('/')) {
        let refuse = |cause: &dyn Display| {
            SyntaxError::new("board", items, format_args!("rank {} {cause}", rank + 1))
        };
        let mut found = 0;
        for item in items.split(',') {
            match item.bytes().next() {
                None => return Err(refuse(&"has an empty item")),
                Some(b'0'..=b'9') => {
                    let run = number::<u8>(item).filter(|&run| run > 0);
                    found +=
                        usize::from(run.ok_or_else(|| refuse(&"has a bad run of empty cells"))?);
                }
                Some(_) => {
                    if let Some(cell) = board.rank(rank).nth(found) {
                        put(cell, item)?;
                    }
                    found += 1;
                }
            }
        }
        let expected = board.rank(rank).count();
        if found != expected {
            return Err(refuse(&format_args!("needs {expected} cells, found {found}")));
        }
    }
    Ok(())
}

/// Writes a board as [`read_board`] reads it. `item` gives what stands on a cell.
pub fn write_board<B: Board, T: Display>(
    f: &mut fmt::Formatter<'_>,
    board: B,
    item: impl Fn(B::Cell) -> Option<T>,
) -> fmt::Result {
    for rank in (0..board.ranks()).rev() {
        let mut items = board.rank(rank).map(&item).peekable();
        while let Some(next) = items.next() {
            match next {
                Some(next) => write!(f, "{next}")?,
                None => {
                    let further = core::iter::from_fn(|| items.next_if(Option::is_none)).count();
                    write!(f, "{}", further + 1)?;
                }
            }
            if items.peek().is_some() {
                f.write_str(",")?;
            }
        }
        if rank > 0 {
            f.write_str("/")?;
        }
    }
    Ok(())
}
