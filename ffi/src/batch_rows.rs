//! Playing in a batch's rows.

use std::ptr::NonNull;

use hexad::batch::MAX_GAMES;
use libc::c_char;

use crate::batch::{Batch, change};
use crate::batch_arrays::{Arrays, lend};
use crate::marshal::{Items, Text, collect, given};
use crate::status::*;

/// The batch, and a copy of its chosen rows, or `None` for all. `rows` must be NULL or hold `count`.
pub(crate) unsafe fn choose_rows(
    batch: Option<&mut Batch>,
    rows: *const usize,
    count: usize,
) -> Result<(&mut hexad::batch::Batch, Option<Vec<usize>>)> {
    let batch = change(batch)?;
    // An empty list often has no address.
    if rows.is_null() && count > 0 {
        if count != batch.len() {
            let cause = format!("NULL stands for all {} rows, but count is {count}", batch.len());
            return Err(fail(HEXAD_ERROR_ARGUMENT, cause));
        }
        return Ok((batch, None));
    }
    // SAFETY: as the caller promises.
    let rows = unsafe { Items::new(rows, count, "rows") }.copied(MAX_GAMES)?;
    Ok((batch, Some(rows)))
}

/// Plays one action in each of the chosen rows, and writes those rows into `arrays`. A row whose
/// game has ended takes only `HEXAD_NO_ACTION`. If any action is not legal, the call returns
/// `HEXAD_ERROR_ILLEGAL_MOVE` or `HEXAD_ERROR_GAME_OVER`, names the row, and changes no game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_step(
    batch: Option<&mut Batch>,
    rows: *const usize,
    actions: *const i32,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the rows, the actions and the arrays.
    guard(|| unsafe {
        let (batch, rows) = choose_rows(batch, rows, count)?;
        let actions = Items::new(actions, count, "actions").copied(MAX_GAMES)?;
        match rows {
            Some(rows) => Ok(batch.step_rows(&rows, &actions, lend(arrays)?)?),
            None => Ok(batch.step(&actions, lend(arrays)?)?),
        }
    })
}

/// Restarts the chosen rows with new deals, and writes them into `arrays`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_reset(
    batch: Option<&mut Batch>,
    rows: *const usize,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the rows and the arrays.
    guard(|| unsafe {
        let (batch, rows) = choose_rows(batch, rows, count)?;
        Ok(batch.reset(rows.as_deref(), lend(arrays)?)?)
    })
}

/// Writes the chosen rows into `arrays` as they stand. No game changes, so one that has ended shows
/// its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_observe(
    batch: Option<&mut Batch>,
    rows: *const usize,
    count: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the rows and the arrays.
    guard(|| unsafe {
        let (batch, rows) = choose_rows(batch, rows, count)?;
        Ok(batch.observe(rows.as_deref(), lend(arrays)?)?)
    })
}

/// Writes a uniformly random legal action for each of the chosen rows. A row whose game has ended
/// gets `HEXAD_NO_ACTION`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_random_actions(
    batch: Option<&mut Batch>,
    rows: *const usize,
    actions: *mut i32,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the rows, and for room for `count` actions.
    guard(|| unsafe {
        let (batch, rows) = choose_rows(batch, rows, count)?;
        if count > 0 {
            let actions = given(NonNull::new(actions), "actions")?;
            let mut drawn = collect(std::iter::repeat_n(0, count))?;
            batch.random_actions(rows.as_deref(), &mut drawn)?;
            actions.as_ptr().copy_from(drawn.as_ptr(), count);
        }
        Ok(())
    })
}

/// Sets the seed for the future deals and random actions of the chosen rows. Running games are not
/// changed. Call `hexad_batch_reset` next to repeat a run from its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_reseed(
    batch: Option<&mut Batch>,
    rows: *const usize,
    count: usize,
    seed: u64,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the rows.
        let (batch, rows) = unsafe { choose_rows(batch, rows, count) }?;
        Ok(batch.reseed(rows.as_deref(), seed)?)
    })
}

/// Starts a game from a position string in each of the chosen rows. If any position is invalid, the
/// call returns `HEXAD_ERROR_POSITION`, names the row, and changes no game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_set_positions(
    batch: Option<&mut Batch>,
    rows: *const usize,
    positions: *const *const c_char,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the rows, the array and each text in it.
    guard(|| unsafe {
        let (batch, rows) = choose_rows(batch, rows, count)?;
        let starts = Items::new(positions, count, "positions").get(MAX_GAMES)?;
        let mut texts = collect(std::iter::repeat_n("", count))?;
        for (text, &start) in texts.iter_mut().zip(starts) {
            *text = Text::new(start, "a position").get()?;
        }
        Ok(batch.set_positions(rows.as_deref(), &texts)?)
    })
}

/// Copies the games in the `sources` rows of `source` to the `targets` rows of `batch`. The two
/// batches may be the same, since every source is read before any target is written. Give either
/// one source for each target, or a single source for them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_copy_rows(
    batch: *mut Batch,
    source: *const Batch,
    sources: *const usize,
    source_count: usize,
    targets: *const usize,
    target_count: usize,
) -> Status {
    // SAFETY: the caller vouches for the handles and the arrays, and one batch is borrowed once.
    guard(|| unsafe {
        let sources = Items::new(sources, source_count, "sources").get(MAX_GAMES)?;
        let targets = Items::new(targets, target_count, "targets").get(MAX_GAMES)?;
        let is_same = std::ptr::eq(batch, source);
        let other = if is_same { None } else { Some(&given(source.as_ref(), "source")?.0) };
        Ok(change(batch.as_mut())?.copy_rows(other, sources, targets)?)
    })
}
