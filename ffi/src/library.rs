//! Calls that need no handle.

use hexad::{REASONS, Reason};
use libc::c_char;

use crate::constants::{HEXAD_ABI_VERSION, HEXAD_REASON_NONE};

/// Returns the library's version, such as "0.2.0". The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Returns the `HEXAD_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_abi_version() -> u32 {
    HEXAD_ABI_VERSION
}

/// Returns a seed that differs in every call, run and process. Use it wherever a call takes a seed
/// and you do not want to repeat an earlier game.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_fresh_seed() -> u64 {
    hexad::fresh_seed()
}

/// Returns the name of a `HEXAD_REASON_*`, such as "no-move", or "unknown" for any other number.
/// The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reason_name(reason: i32) -> *const c_char {
    let name = match (1..).zip(REASONS).find(|&(number, _)| number == reason) {
        Some((_, (_, name))) => name,
        None if reason == HEXAD_REASON_NONE => c"none",
        None => c"unknown",
    };
    name.as_ptr()
}

pub(crate) fn reason_number(reason: Reason) -> i32 {
    let listed = (1..).zip(REASONS).find(|&(_, (listed, _))| listed == reason);
    listed.map_or(HEXAD_REASON_NONE, |(number, _)| number)
}
