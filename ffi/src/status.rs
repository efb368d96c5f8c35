//! Statuses.

use std::ffi::CStr;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use hexad::ErrorKind;
use libc::c_char;

use crate::last_error;

/// `HEXAD_OK`, or one of the `HEXAD_ERROR_*`. More may come.
pub type Status = i32;

/// The call did what was asked.
pub const HEXAD_OK: Status = 0;
/// A pointer that the call needs is NULL.
pub const HEXAD_ERROR_NULL: Status = 1;
/// Text is not UTF-8.
pub const HEXAD_ERROR_UTF8: Status = 2;
/// An argument is refused, such as a number out of range, an array of the wrong length, an unknown
/// cell name, or an option that the call cannot heed.
pub const HEXAD_ERROR_ARGUMENT: Status = 3;
/// The result does not fit. Its full size was stored.
pub const HEXAD_ERROR_BUFFER_TOO_SMALL: Status = 4;
/// A rules string names an unknown game or option, or a value out of range.
pub const HEXAD_ERROR_RULES: Status = 5;
/// A position is malformed or invalid.
pub const HEXAD_ERROR_POSITION: Status = 6;
/// Text, a value or fields describe no move at all.
pub const HEXAD_ERROR_MALFORMED_MOVE: Status = 7;
/// A move breaks a rule, or belongs to the other game.
pub const HEXAD_ERROR_ILLEGAL_MOVE: Status = 8;
/// The call needs a running game.
pub const HEXAD_ERROR_GAME_OVER: Status = 9;
/// The game is at its start.
pub const HEXAD_ERROR_NOTHING_TO_UNDO: Status = 10;
/// The call is for the other game.
pub const HEXAD_ERROR_WRONG_GAME: Status = 11;
/// A record is malformed, or uses what is not supported.
pub const HEXAD_ERROR_RECORD: Status = 12;
/// Something is past one of the library's limits, or there is no memory for it.
pub const HEXAD_ERROR_LIMIT: Status = 13;
/// A file cannot be read or written.
pub const HEXAD_ERROR_IO: Status = 14;
/// A fault in the library. Please report it.
pub const HEXAD_ERROR_INTERNAL: Status = 15;
/// The call was cancelled before it had anything to give.
pub const HEXAD_ERROR_STOPPED: Status = 16;
/// Nothing has been taken back.
pub const HEXAD_ERROR_NOTHING_TO_REDO: Status = 17;

const NAMES: [&CStr; 18] = [
    c"ok",
    c"null",
    c"utf8",
    c"argument",
    c"buffer-too-small",
    c"rules",
    c"position",
    c"malformed-move",
    c"illegal-move",
    c"game-over",
    c"nothing-to-undo",
    c"wrong-game",
    c"record",
    c"limit",
    c"io",
    c"internal",
    c"stopped",
    c"nothing-to-redo",
];

/// A failure whose message is already this thread's last error.
pub(crate) struct Failure(Status);

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

#[cold]
pub(crate) fn fail(status: Status, cause: impl Display) -> Failure {
    last_error::set(&cause, None);
    Failure(status)
}

impl From<hexad::Error> for Failure {
    #[cold]
    fn from(error: hexad::Error) -> Self {
        last_error::set(&error, Some(&error));
        Self(status_of(error.kind()))
    }
}

/// A kind and its status have the same name.
fn status_of(kind: ErrorKind) -> Status {
    let status = NAMES.iter().position(|name| name.to_bytes() == kind.name().as_bytes());
    status.map_or(HEXAD_ERROR_INTERNAL, |status| status as Status)
}

/// Runs the body of an export. No panic gets past it.
#[inline]
pub(crate) fn guard(body: impl FnOnce() -> Result) -> Status {
    let result = panic::catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(fail(
            HEXAD_ERROR_INTERNAL,
            format_args!("internal error: {}", message.unwrap_or("a panic")),
        ))
    });
    result.map_or_else(|Failure(status)| status, |()| HEXAD_OK)
}

/// Returns the name of a status, such as "illegal-move", or "unknown". The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_status_name(status: Status) -> *const c_char {
    usize::try_from(status).ok().and_then(|index| NAMES.get(index)).unwrap_or(&c"unknown").as_ptr()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::last_error::{MESSAGE_BYTES, hexad_last_error};

    fn last_error() -> String {
        // SAFETY: the last error always ends in a NUL.
        unsafe { CStr::from_ptr(hexad_last_error()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("at the disco")), HEXAD_ERROR_INTERNAL);
        assert_eq!(last_error(), "internal error: at the disco");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        fail(HEXAD_ERROR_IO, "ö".repeat(MESSAGE_BYTES));
        assert_eq!(last_error(), "ö".repeat(MESSAGE_BYTES / 2 - 1));
    }
}
