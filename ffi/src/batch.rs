//! Many games in one call.

use std::mem::MaybeUninit;

use hexad::batch;
use libc::c_char;

use crate::game::{Game, read};
use crate::marshal::{Buffer, Text, answer, choose, create, given};
use crate::status::*;

/// Games under the same rules, a row each. No result depends on the number of threads.
///
/// Many calls work on chosen rows: `rows` lists `count` row numbers, and the results come in that
/// order. To choose all rows, pass NULL and the batch's number of rows. A call that plays in rows
/// or writes them refuses a row that is listed twice.
///
/// A library that was built without batches has no `hexad_batch_*` functions.
#[derive(Debug)]
pub struct Batch(pub(crate) batch::Batch);

fn inner(batch: Option<&Batch>) -> Result<&batch::Batch> {
    given(batch, "batch").map(|batch| &batch.0)
}

pub(crate) fn change(batch: Option<&mut Batch>) -> Result<&mut batch::Batch> {
    given(batch, "batch").map(|batch| &mut batch.0)
}

/// Makes 1 to 1048576 new games. They run on one thread, restart when they end, and are cut off at
/// `hexad_game_usual_max_plies`. Returns `HEXAD_ERROR_RULES` for an invalid rules string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_new(
    rules: *const c_char,
    rows: usize,
    seed: u64,
    out: Option<&mut MaybeUninit<Option<Box<Batch>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let rules = unsafe { Text::new(rules, "rules") };
    create(out, || Ok(Batch(batch::Batch::new(rules.get()?.parse()?, rows, seed)?)))
}

/// Frees a batch.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_free(batch: Option<Box<Batch>>) {
    drop(batch);
}

/// Gives the number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_rows(
    batch: Option<&Batch>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(inner(batch)?.len()))
}

/// Shares the rows among 1 to 256 threads. Returns `HEXAD_ERROR_LIMIT` if they cannot be started.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_set_threads(batch: Option<&mut Batch>, threads: usize) -> Status {
    guard(|| Ok(change(batch)?.set_threads(threads)?))
}

/// With 1, a game that ends restarts in the same step. With 0, its row goes on reporting that end,
/// with no legal action, until it is reset or replaced.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_set_auto_reset(batch: Option<&mut Batch>, auto_reset: i32) -> Status {
    guard(|| {
        change(batch)?.set_auto_reset(choose(&[false, true], auto_reset, "auto_reset")?);
        Ok(())
    })
}

/// Truncates the running game in every row after so many plies.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_set_max_plies(batch: Option<&mut Batch>, plies: usize) -> Status {
    guard(|| Ok(change(batch)?.set_max_plies(plies)?))
}

/// Copies the game in a row.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_game(
    batch: Option<&Batch>,
    row: usize,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    create(out, || Ok(Game(inner(batch)?.game(row)?.clone())))
}

/// Replaces the game in a row by a copy of one under the same rules.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_set_game(
    batch: Option<&mut Batch>,
    row: usize,
    game: Option<&Game>,
) -> Status {
    guard(|| Ok(change(batch)?.set_game(row, read(game)?.clone())?))
}

/// Writes the games, the settings and the seeds, as JSON that every later release reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_to_json(
    batch: Option<&Batch>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }.fill_text(|| Ok(inner(batch)?.to_json()))
}

/// Restores a batch, which goes on exactly as the stored one would have. Returns
/// `HEXAD_ERROR_RECORD` if the text is no stored batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_from_json(
    json: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Batch>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let json = unsafe { Text::new(json, "json") };
    create(out, || Ok(Batch(batch::Batch::from_json(json.get()?)?)))
}
