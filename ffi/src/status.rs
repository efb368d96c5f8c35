//! Statuses, and the last failure in words.

use std::cell::UnsafeCell;
use std::ffi::CStr;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use hexad::ErrorKind;
use libc::c_char;

/// `HEXAD_OK`, or one of the `HEXAD_ERROR_*`. More may come.
pub type Status = i32;

/// The call did what was asked.
pub const HEXAD_OK: Status = 0;
/// A pointer that the call needs is NULL.
pub const HEXAD_ERROR_NULL: Status = 1;
/// Text is not UTF-8.
pub const HEXAD_ERROR_UTF8: Status = 2;
/// A number is out of range, or an array has the wrong length.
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
/// The engine is in use.
pub const HEXAD_ERROR_BUSY: Status = 16;

const NAMES: [&CStr; 17] = [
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
    c"busy",
];

const MESSAGE_BYTES: usize = 2048;

thread_local! {
    // An array has no destructor, so this still works in `atexit` and in C++ global destructors.
    static LAST_ERROR: UnsafeCell<[u8; MESSAGE_BYTES]> = const { UnsafeCell::new([0; MESSAGE_BYTES]) };
}

/// A failure whose message is already this thread's last error.
pub(crate) struct Failure(Status);

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

#[cold]
pub(crate) fn fail(status: Status, cause: impl Display) -> Failure {
    let mut message = cause.to_string().replace('\0', "\u{fffd}");
    while message.len() >= MESSAGE_BYTES {
        message.pop();
    }
    message.push('\0');
    // SAFETY: the array is this thread's, no reference to it exists, and the message fits.
    LAST_ERROR
        .with(|last| unsafe { last.get().cast::<u8>().copy_from(message.as_ptr(), message.len()) });
    Failure(status)
}

impl From<hexad::Error> for Failure {
    #[cold]
    fn from(error: hexad::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Argument => HEXAD_ERROR_ARGUMENT,
            ErrorKind::Rules => HEXAD_ERROR_RULES,
            ErrorKind::Position => HEXAD_ERROR_POSITION,
            ErrorKind::MalformedMove => HEXAD_ERROR_MALFORMED_MOVE,
            ErrorKind::IllegalMove => HEXAD_ERROR_ILLEGAL_MOVE,
            ErrorKind::GameOver => HEXAD_ERROR_GAME_OVER,
            ErrorKind::Record => HEXAD_ERROR_RECORD,
            ErrorKind::Limit => HEXAD_ERROR_LIMIT,
            ErrorKind::Io => HEXAD_ERROR_IO,
            _ => HEXAD_ERROR_INTERNAL,
        };
        fail(status, error)
    }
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

/// The name at `index`, or "unknown".
pub(crate) fn name_in(names: &[&'static CStr], index: i32) -> *const c_char {
    usize::try_from(index).ok().and_then(|index| names.get(index)).unwrap_or(&c"unknown").as_ptr()
}

/// This thread's last failure, in UTF-8; empty before the first. Never NULL. The text lasts until
/// the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_last_error() -> *const c_char {
    LAST_ERROR.with(|last| last.get().cast_const().cast())
}

/// A status's name, such as "illegal-move", or "unknown". Never NULL, and it lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_status_name(status: Status) -> *const c_char {
    name_in(&NAMES, status)
}

#[cfg(test)]
mod tests {
    use super::*;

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
