//! This thread's last failure, in words and as data.

use std::cell::RefCell;
use std::fmt::{self, Display, Write};

use hexad::Scalar;
use libc::c_char;

use crate::constants::{HEXAD_NO_CELL, HEXAD_NO_NUMBER};

pub(crate) const MESSAGE_BYTES: usize = 2048;
const WORD_BYTES: usize = 32;

/// Arrays have no destructor, so this still works in `atexit` and in C++ global destructors.
struct LastError {
    message: Field<MESSAGE_BYTES>,
    rule: Field<WORD_BYTES>,
    cells: [(Field<WORD_BYTES>, i32); 4],
    facts: [(Field<WORD_BYTES>, Field<512>, i32); 10],
}

const NO_ERROR: LastError = LastError {
    message: Field::EMPTY,
    rule: Field::EMPTY,
    cells: [(Field::EMPTY, HEXAD_NO_CELL); 4],
    facts: [(Field::EMPTY, Field::EMPTY, HEXAD_NO_NUMBER); 10],
};

thread_local! {
    static LAST_ERROR: RefCell<LastError> = const { RefCell::new(NO_ERROR) };
}

/// Text that ends in a NUL, and is cut between characters to fit.
#[derive(Clone, Copy)]
struct Field<const BYTES: usize>([u8; BYTES], usize);

impl<const BYTES: usize> Field<BYTES> {
    const EMPTY: Self = Self([0; BYTES], 0);

    fn of(text: &dyn Display) -> Self {
        let mut field = Self::EMPTY;
        let _ = write!(field, "{text}");
        field
    }
}

impl<const BYTES: usize> Write for Field<BYTES> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars().map(|letter| if letter == '\0' { '\u{fffd}' } else { letter }) {
            let room = self.0[..BYTES - 1].get_mut(self.1..self.1 + letter.len_utf8());
            self.1 += letter.encode_utf8(room.ok_or(fmt::Error)?).len();
        }
        Ok(())
    }
}

pub(crate) fn number_of(value: &Scalar) -> i32 {
    let Scalar::Number(number) = *value else { return HEXAD_NO_NUMBER };
    number.try_into().unwrap_or(i32::MAX)
}

pub(crate) fn set(message: &dyn Display, error: Option<&hexad::Error>) {
    let mut last = LastError { message: Field::of(message), ..NO_ERROR };
    if let Some(refusal) = error.and_then(hexad::Error::refusal) {
        last.rule = Field::of(&refusal.rule);
        for (slot, cell) in last.cells.iter_mut().zip(&refusal.cells) {
            *slot = (Field::of(&cell.name), cell.number.map_or(HEXAD_NO_CELL, |it| it as i32));
        }
    }
    for (slot, (name, value)) in
        last.facts.iter_mut().zip(error.map_or_else(Vec::new, hexad::Error::facts))
    {
        *slot = (Field::of(&name), Field::of(&value), number_of(&value));
    }
    LAST_ERROR.set(last);
}

fn text(part: impl FnOnce(&LastError) -> Option<&[u8]>) -> *const c_char {
    LAST_ERROR.with_borrow(|last| part(last).unwrap_or(b"\0").as_ptr().cast())
}

/// Returns the message of this thread's last failure, in UTF-8. It is empty before the first, and
/// never NULL. The text of every `hexad_last_error*` function lasts until the thread's next
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error() -> *const c_char {
    text(|last| Some(&last.message.0))
}

/// Returns the name of the rule that the last failure broke, such as "mismatch", or an empty text.
/// For a file it is "missing", "unreadable" or "unwritable".
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error_rule() -> *const c_char {
    text(|last| Some(&last.rule.0))
}

/// Returns the name of the last failure's cell at an index, or an empty text past the last cell.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error_cell_name(index: i32) -> *const c_char {
    text(|last| Some(&last.cells.get(index as usize)?.0.0))
}

/// Returns the number of the last failure's cell at an index. It is `HEXAD_NO_CELL` for a cell that
/// is off the board, and past the last cell.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error_cell(index: i32) -> i32 {
    LAST_ERROR.with_borrow(|last| last.cells.get(index as usize).map_or(HEXAD_NO_CELL, |it| it.1))
}

/// Returns the name of the last failure's fact at an index, such as "height", or an empty text past
/// the last fact. The facts "file", "line", "game", "ply" and "row" say where the fault is.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error_fact_name(index: i32) -> *const c_char {
    text(|last| Some(&last.facts.get(index as usize)?.0.0))
}

/// Returns the last failure's fact at an index as text, cut to 511 bytes.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error_fact_text(index: i32) -> *const c_char {
    text(|last| Some(&last.facts.get(index as usize)?.1.0))
}

/// Returns the last failure's fact at an index as a number, or `HEXAD_NO_NUMBER` if it is none.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error_fact_number(index: i32) -> i32 {
    LAST_ERROR.with_borrow(|last| last.facts.get(index as usize).map_or(HEXAD_NO_NUMBER, |it| it.2))
}
