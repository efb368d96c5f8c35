//! Some rows of a batch, at a cost that the others do not add to.

use hexad::batch::MAX_GAMES;
use libc::c_char;

use crate::batch::{Batch, change, draw_into};
use crate::batch_arrays::{Arrays, lend};
use crate::marshal::{Items, Text, collect, given, out_of_range};
use crate::status::*;

/// `numbers` must be NULL, which stands for the first rows, or hold `count`.
pub(crate) unsafe fn rows(numbers: *const usize, count: usize) -> Result<Vec<usize>> {
    match numbers.is_null() {
        true if count > MAX_GAMES => Err(out_of_range("count", count)),
        true => collect(0..count),
        // SAFETY: as the caller promises.
        false => unsafe { Items::new(numbers, count, "numbers") }.copied(MAX_GAMES),
    }
}

/// Plays an action in each of `count` rows, and writes just those, in that order, into arrays of
/// `count` rows. Here and below, `numbers` names the rows, and NULL stands for the first `count`.
/// It refuses a row that is named twice, and else fails as `hexad_batch_step` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_step_rows(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    actions: *const i32,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the numbers, the actions and the arrays.
    guard(|| unsafe {
        let actions = Items::new(actions, count, "actions").copied(MAX_GAMES)?;
        Ok(change(batch)?.step_rows(&rows(numbers, count)?, &actions, lend(arrays)?)?)
    })
}

/// As `hexad_batch_reset`, but it restarts and writes just these rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_reset_rows(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the numbers and the arrays.
    guard(|| unsafe { Ok(change(batch)?.reset_rows(&rows(numbers, count)?, lend(arrays)?)?) })
}

/// As `hexad_batch_observe`, for just these rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_observe_rows(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the numbers and the arrays.
    guard(|| unsafe { Ok(change(batch)?.observe_rows(&rows(numbers, count)?, lend(arrays)?)?) })
}

/// As `hexad_batch_peek`, for just these rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_peek_rows(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the numbers and the arrays.
    guard(|| unsafe { Ok(change(batch)?.peek_rows(&rows(numbers, count)?, lend(arrays)?)?) })
}

/// As `hexad_batch_random_actions`, for just these rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_random_actions_for(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    actions: *mut i32,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the numbers, and for room for `count` actions.
    guard(|| unsafe {
        let (batch, rows) = (change(batch)?, rows(numbers, count)?);
        draw_into(actions, count, |drawn| batch.random_actions_for(&rows, drawn))
    })
}

/// Gives these rows the seeds that they have in a new batch with `seed`. The games stay, and what
/// follows a reset is then the same as there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_reseed(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    count: usize,
    seed: u64,
) -> Status {
    // SAFETY: the caller vouches for the numbers.
    guard(|| Ok(change(batch)?.reseed(Some(&unsafe { rows(numbers, count) }?), seed)?))
}

/// Starts a game from a position string in each of these rows. `HEXAD_ERROR_POSITION` names the
/// row, and no game has then changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_set_positions(
    batch: Option<&mut Batch>,
    numbers: *const usize,
    positions: *const *const c_char,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the numbers, the array and each text in it.
    guard(|| unsafe {
        let starts = Items::new(positions, count, "positions").get(MAX_GAMES)?;
        let mut texts = collect(std::iter::repeat_n("", count))?;
        for (text, &start) in texts.iter_mut().zip(starts) {
            *text = Text::new(start, "a position").get()?;
        }
        Ok(change(batch)?.set_positions(Some(&rows(numbers, count)?), &texts)?)
    })
}

/// Copies `count` rows of `source`, which may be `batch` itself, to rows of `batch`. Every source
/// row is read before any target row is written, and a target cannot have two sources. A copied
/// game is cut off where its source would be, or at this batch's limit if sooner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_copy_rows(
    batch: *mut Batch,
    source: *const Batch,
    sources: *const usize,
    targets: *const usize,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the handles and the arrays.
    guard(|| unsafe {
        let sources = Items::new(sources, count, "sources").get(MAX_GAMES)?;
        copy(batch, source, sources, &Items::new(targets, count, "targets"))
    })
}

/// The same from one row to `count` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_copy_row(
    batch: *mut Batch,
    source: *const Batch,
    row: usize,
    targets: *const usize,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the handles and the array.
    guard(|| unsafe { copy(batch, source, &[row], &Items::new(targets, count, "targets")) })
}

/// Each handle must be NULL or live. They may be the same.
unsafe fn copy(
    batch: *mut Batch,
    source: *const Batch,
    sources: &[usize],
    targets: &Items<'_, usize>,
) -> Result {
    // SAFETY: as the caller promises, and one batch is borrowed once.
    let (batch, other) = unsafe {
        let other = if std::ptr::eq(batch, source) { None } else { Some(source.as_ref()) };
        (batch.as_mut(), other)
    };
    let other = other.map(|other| given(other, "source")).transpose()?;
    Ok(change(batch)?.copy_rows(other.map(|other| &other.0), sources, targets.get(MAX_GAMES)?)?)
}
