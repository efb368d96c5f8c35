//! Many games in one call.

use std::mem::MaybeUninit;

use hexad::batch;
use libc::c_char;

use crate::batch_arrays::{Arrays, lend};
use crate::game::{Game, read};
use crate::marshal::{Buffer, Items, Text, answer, choose, collect, create, given, out_of_range};
use crate::status::*;

/// Games under the same rules, a row each. Nothing in it depends on the number of threads.
#[derive(Debug)]
pub struct Batch(pub(crate) batch::Batch);

fn inner(batch: Option<&Batch>) -> Result<&batch::Batch> {
    given(batch, "batch").map(|batch| &batch.0)
}

pub(crate) fn change(batch: Option<&mut Batch>) -> Result<&mut batch::Batch> {
    given(batch, "batch").map(|batch| &mut batch.0)
}

fn flags(chosen: &Items<'_, u8>, batch: &batch::Batch) -> Result<Option<Vec<bool>>> {
    let flags = || collect(chosen.get(batch.len())?.iter().map(|&flag| flag != 0));
    (!chosen.is_null()).then(flags).transpose()
}

/// Makes 1 to 1048576 new games, on one thread, with automatic reset, and cut off at
/// `hexad_game_usual_max_plies`. From here on, a library that was built without batches lacks the
/// functions. `HEXAD_ERROR_RULES`.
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

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_rows(
    batch: Option<&Batch>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(inner(batch)?.len()))
}

/// Shares the rows among 1 to 256 threads. `HEXAD_ERROR_LIMIT` if they cannot be started.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_batch_set_threads(batch: Option<&mut Batch>, threads: usize) -> Status {
    guard(|| Ok(change(batch)?.set_threads(threads)?))
}

/// 1: a game that ends restarts in the same step. 0: its row goes on reporting that end, with no
/// legal action, until it is reset or replaced.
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

/// Writes a uniformly random legal action for each of the batch's `rows`, or `HEXAD_NO_ACTION`
/// where the game has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_random_actions(
    batch: Option<&mut Batch>,
    actions: *mut i32,
    rows: usize,
) -> Status {
    guard(|| {
        let batch = change(batch)?;
        if rows != batch.len() {
            return Err(out_of_range("rows", rows));
        }
        // SAFETY: the caller vouches for room for `rows` actions.
        unsafe { draw_into(actions, rows, |drawn| batch.random_actions(drawn)) }
    })
}

/// `actions` must be NULL, or have room for `count`.
pub(crate) unsafe fn draw_into(
    actions: *mut i32,
    count: usize,
    draw: impl FnOnce(&mut [i32]) -> hexad::Result<()>,
) -> Result {
    let mut drawn = collect(std::iter::repeat_n(0, count))?;
    if count > 0 {
        let start = given(std::ptr::NonNull::new(actions), "actions")?;
        draw(&mut drawn)?;
        // SAFETY: as the caller promises.
        unsafe { start.as_ptr().copy_from(drawn.as_ptr(), count) };
    }
    Ok(())
}

/// Writes every row as it stands. With automatic reset, one that has ended restarts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_observe(
    batch: Option<&mut Batch>,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the arrays.
    guard(|| Ok(change(batch)?.observe(unsafe { lend(arrays) }?)?))
}

/// As `hexad_batch_observe`, but changes nothing: a row that has ended shows its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_peek(
    batch: Option<&mut Batch>,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the arrays.
    guard(|| Ok(change(batch)?.peek(unsafe { lend(arrays) }?)?))
}

/// Restarts rows with new deals, and writes every row. `chosen` has a byte for each of the batch's
/// `rows`, not 0 for those to restart; NULL chooses all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_reset(
    batch: Option<&mut Batch>,
    chosen: *const u8,
    rows: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the choice.
    let chosen = unsafe { Items::new(chosen, rows, "chosen") };
    guard(|| {
        let batch = change(batch)?;
        let chosen = flags(&chosen, batch)?;
        // SAFETY: the caller vouches for the arrays.
        Ok(batch.reset(chosen.as_deref(), unsafe { lend(arrays) }?)?)
    })
}

/// Plays an action in each chosen row, and writes every row. A row whose game has ended takes only
/// `HEXAD_NO_ACTION`. It fails as `hexad_game_play_action` does, names the row, and changes no game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_step(
    batch: Option<&mut Batch>,
    actions: *const i32,
    chosen: *const u8,
    rows: usize,
    arrays: Option<&Arrays>,
) -> Status {
    // SAFETY: the caller vouches for the actions and the choice.
    let (actions, chosen) =
        unsafe { (Items::new(actions, rows, "actions"), Items::new(chosen, rows, "chosen")) };
    guard(|| {
        let batch = change(batch)?;
        let (actions, chosen) = (actions.copied(batch.len())?, flags(&chosen, batch)?);
        // SAFETY: the caller vouches for the arrays.
        Ok(batch.step(&actions, chosen.as_deref(), unsafe { lend(arrays) }?)?)
    })
}

/// The games, the settings and the seeds, as JSON that every later release reads.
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

/// Restores a batch, which goes on exactly as the stored one would have. It fails as reading a
/// record does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_batch_from_json(
    json: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Batch>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let json = unsafe { Text::new(json, "json") };
    create(out, || Ok(Batch(batch::Batch::from_json(json.get()?)?)))
}
