//! Calls that need no handle.

use hexad::Reason;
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
    let name = match Reason::numbered(reason) {
        Some(reason) => reason.c_name(),
        None if reason == HEXAD_REASON_NONE => "none\0",
        None => "unknown\0",
    };
    name.as_ptr().cast()
}
