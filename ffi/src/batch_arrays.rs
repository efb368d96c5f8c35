//! Where a batch writes.

use std::mem::MaybeUninit;

use hexad::batch::Step;
use libc::c_void;

use crate::marshal::{create, given, narrow, out_of_range};
use crate::status::*;

/// Each row has an observation, of `uint8_t`.
pub const HEXAD_ARRAY_OBSERVATION: i32 = 0;
/// Each row has one `uint8_t` for each action, which is 1 if that action is legal.
pub const HEXAD_ARRAY_LEGAL: i32 = 1;
/// Each row has one `int8_t`, which says whose turn it is.
pub const HEXAD_ARRAY_TURN: i32 = 2;
/// Each row has a `float` for White and one for Black: 1 and -1 for a game just decided, and else 0.
pub const HEXAD_ARRAY_REWARD: i32 = 3;
/// Each row has one `uint8_t`, which is 1 if the game ended, other than by a cap on its plies.
pub const HEXAD_ARRAY_TERMINATED: i32 = 4;
/// Each row has one `uint8_t`, which is 1 if the batch's cap or the rules' `max_plies` cut the game off.
pub const HEXAD_ARRAY_TRUNCATED: i32 = 5;
/// Each row has an observation, of `uint8_t`: the last one of a game that ended, and else zeros.
pub const HEXAD_ARRAY_FINAL_OBSERVATION: i32 = 6;
/// Each row has one `int8_t`: whose turn it was in that observation, and else -1. To save time, a
/// call does not clear the final observation of a row whose final turn is -1 already. Fill both
/// arrays with zeros before their first use, and do not write to them afterwards.
pub const HEXAD_ARRAY_FINAL_TURN: i32 = 7;

/// The caller's arrays for a batch to write, one for each `HEXAD_ARRAY_*`, exactly the right size.
/// They stay the caller's, and must be alive and otherwise unused during each call that gets them.
#[derive(Debug)]
pub struct Arrays([(*mut c_void, usize); 8]);

/// Every array must be alive, and used by nothing else, for `'a`.
pub(crate) unsafe fn lend<'a>(arrays: Option<&Arrays>) -> Result<Step<'a>> {
    unsafe fn slice<'a, T>(arrays: &Arrays, which: i32) -> Result<&'a mut [T]> {
        let (start, bytes) = arrays.0[which as usize];
        let start = start.cast::<T>();
        let overlaps = |(other, &(its_start, its_bytes)): (usize, &(*mut c_void, usize))| {
            other != which as usize
                && start.addr() < its_start.addr() + its_bytes
                && its_start.addr() < start.addr() + bytes
        };
        if start.is_null()
            || !start.is_aligned()
            || bytes % size_of::<T>() != 0
            || arrays.0.iter().enumerate().any(overlaps)
        {
            return Err(fail(
                HEXAD_ERROR_ARGUMENT,
                format_args!("array {which} is unset, misaligned, or overlaps another"),
            ));
        }
        // SAFETY: it is aligned and apart from the others, and the caller promises the rest.
        Ok(unsafe { std::slice::from_raw_parts_mut(start, bytes / size_of::<T>()) })
    }

    let arrays = given(arrays, "arrays")?;
    let mut step = Step::default();
    // SAFETY: as the caller promises, and each array is lent once.
    unsafe {
        step.observation = slice(arrays, HEXAD_ARRAY_OBSERVATION)?;
        step.legal = slice(arrays, HEXAD_ARRAY_LEGAL)?;
        step.turn = slice(arrays, HEXAD_ARRAY_TURN)?;
        step.reward = slice(arrays, HEXAD_ARRAY_REWARD)?;
        step.terminated = slice(arrays, HEXAD_ARRAY_TERMINATED)?;
        step.truncated = slice(arrays, HEXAD_ARRAY_TRUNCATED)?;
        step.final_observation = slice(arrays, HEXAD_ARRAY_FINAL_OBSERVATION)?;
        step.final_turn = slice(arrays, HEXAD_ARRAY_FINAL_TURN)?;
    }
    Ok(step)
}

/// Makes a set of arrays with none set.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_arrays_new(out: Option<&mut MaybeUninit<Option<Box<Arrays>>>>) -> Status {
    create(out, || Ok(Arrays([(std::ptr::null_mut(), 0); 8])))
}

/// Frees the set, and not the arrays.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_arrays_free(arrays: Option<Box<Arrays>>) {
    drop(arrays);
}

/// Sets one `HEXAD_ARRAY_*` to `size` bytes at `start`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_arrays_set(
    arrays: Option<&mut Arrays>,
    which: i32,
    start: *mut c_void,
    size: usize,
) -> Status {
    guard(|| {
        let slot = given(arrays, "arrays")?.0.get_mut(narrow::<usize, _>(which, "which")?);
        given(std::ptr::NonNull::new(start), "start")?;
        if size > isize::MAX as usize || start.addr().checked_add(size).is_none() {
            return Err(out_of_range("size", size));
        }
        *slot.ok_or_else(|| out_of_range("which", which))? = (start, size);
        Ok(())
    })
}
