//! One saved game.

use std::io::Read;
use std::mem::MaybeUninit;

use hexad::record::{self, Format};
use libc::c_char;

use crate::game::{Game, read};
use crate::marshal::{Buffer, Items, Text, answer, create, given, out_of_range, utf8};
use crate::status::*;

/// A record as text, in the manner of PGN.
pub const HEXAD_FORMAT_TEXT: i32 = 0;
/// A record as JSON, one object on one line.
pub const HEXAD_FORMAT_JSON: i32 = 1;
/// For a file: JSON if its name ends in .json, .jsonl or .ndjson, and else text.
pub const HEXAD_FORMAT_BY_NAME: i32 = 2;

/// A whole game with its tags, comments and marks.
///
/// Reading one fails with `HEXAD_ERROR_RECORD` or `HEXAD_ERROR_LIMIT`, or with the status of the
/// refused rules, position or move. The message gives the line, the game and the ply.
#[derive(Debug)]
pub struct Record(pub(crate) record::Record);

pub(crate) fn format_of(format: i32, path: Option<&std::path::Path>) -> Result<Format> {
    match (format, path) {
        (HEXAD_FORMAT_TEXT, _) => Ok(Format::Text),
        (HEXAD_FORMAT_JSON, _) => Ok(Format::Json),
        (HEXAD_FORMAT_BY_NAME, Some(path)) => Ok(Format::of_path(path)),
        _ => Err(out_of_range("format", format)),
    }
}

pub(crate) fn inner(record: Option<&Record>) -> Result<&record::Record> {
    given(record, "record").map(|record| &record.0)
}

pub(crate) fn reader<R: Read>(input: R, encoding: &Text<'_>) -> Result<record::Reader<R>> {
    let mut reader = record::Reader::new(input);
    if let Some(encoding) = encoding.optional()? {
        reader.set_encoding(encoding)?;
    }
    Ok(reader)
}

fn tag(record: Option<&Record>, index: usize) -> Result<(&str, &str)> {
    inner(record)?.tags().nth(index).ok_or_else(|| out_of_range("a tag's index", index))
}

fn warning(record: Option<&Record>, index: usize) -> Result<&hexad::Warning> {
    inner(record)?.warnings().get(index).ok_or_else(|| out_of_range("a warning's index", index))
}

/// Makes a record of a copy of a game.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_new(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    create(out, || Ok(Record(record::Record::new(read(game)?.clone()))))
}

/// Reads `size` bytes that hold exactly one game, in either format. `encoding` names their encoding
/// as a web page would, such as "windows-1250", and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_parse(
    bytes: *const c_char,
    size: usize,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    // SAFETY: the caller vouches for the bytes and the text.
    let (bytes, encoding) =
        unsafe { (Items::new(bytes.cast::<u8>(), size, "bytes"), Text::new(encoding, "encoding")) };
    create(out, || Ok(Record(reader(bytes.get(usize::MAX)?, &encoding)?.single()?)))
}

/// Copies a record.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_clone(
    record: Option<&Record>,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    create(out, || Ok(Record(inner(record)?.clone())))
}

/// Frees a record.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_free(record: Option<Box<Record>>) {
    drop(record);
}

/// Copies the record's game: its history, its house rules' counts and any declared result.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_game(
    record: Option<&Record>,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    create(out, || Ok(Game(inner(record)?.game().clone())))
}

/// Replaces the record's game by a copy of `game`. The tags stay, and so do notes on the moves that
/// both games begin with.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_set_game(
    record: Option<&mut Record>,
    game: Option<&Game>,
) -> Status {
    guard(|| {
        given(record, "record")?.0.set_game(read(game)?.clone());
        Ok(())
    })
}

/// Gives how many positions two games have in common before they part, counting the start. When a
/// record's game is replaced, it keeps the notes whose ply is below this number.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_shared_positions(
    game: Option<&Game>,
    other: Option<&Game>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(read(game)?.shared_positions(read(other)?)))
}

/// Writes the record as it is saved, in `HEXAD_FORMAT_TEXT` or `HEXAD_FORMAT_JSON`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_format(
    record: Option<&Record>,
    format: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(inner(record)?.to_text(format_of(format, None)?)))
}

/// Gives the number of tags. Rules, Start and Result follow from the game, and are not among them.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_tag_count(
    record: Option<&Record>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(inner(record)?.tags().len()))
}

/// Writes the name of the tag at an index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_tag_name(
    record: Option<&Record>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }.fill_text(|| Ok(tag(record, index)?.0))
}

/// Writes the value of the tag at an index. It may hold NULs, so go by `*length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_tag_value(
    record: Option<&Record>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }.fill_text(|| Ok(tag(record, index)?.1))
}

/// Adds a tag, or replaces its value, which is `size` bytes of any text. Returns
/// `HEXAD_ERROR_LIMIT` if the record would grow too large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_set_tag(
    record: Option<&mut Record>,
    name: *const c_char,
    value: *const c_char,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for the texts.
    let (name, value) =
        unsafe { (Text::new(name, "name"), Items::new(value.cast::<u8>(), size, "value")) };
    guard(|| {
        Ok(given(record, "record")?
            .0
            .set_tag(name.get()?, utf8(value.get(usize::MAX)?, "value")?)?)
    })
}

/// Removes a tag, if the record has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_remove_tag(
    record: Option<&mut Record>,
    name: *const c_char,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let name = unsafe { Text::new(name, "name") };
    guard(|| {
        given(record, "record")?.0.remove_tag(name.get()?);
        Ok(())
    })
}

/// Lists in order the plies that have a comment or a mark. Ply 0 is before the first move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_noted_plies(
    record: Option<&Record>,
    plies: *mut usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(plies, capacity, count) }.fill_from(|| Ok(inner(record)?.noted_plies()))
}

/// Gives the number of comments that follow `ply` moves.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_comment_count(
    record: Option<&Record>,
    ply: usize,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(inner(record)?.comments_at(ply).len()))
}

/// Writes one of the comments that follow `ply` moves. It may hold NULs, so go by `*length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_comment(
    record: Option<&Record>,
    ply: usize,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(inner(record)?.comment(ply, index)?))
}

/// Adds a comment, `size` bytes of any text, after `ply` moves. Returns `HEXAD_ERROR_LIMIT` if the
/// record would grow too large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_add_comment(
    record: Option<&mut Record>,
    ply: usize,
    text: *const c_char,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let text = unsafe { Items::new(text.cast::<u8>(), size, "text") };
    guard(|| {
        Ok(given(record, "record")?.0.add_comment(ply, utf8(text.get(usize::MAX)?, "text")?)?)
    })
}

/// Replaces one of the comments that follow `ply` moves. Returns `HEXAD_ERROR_LIMIT` if the record
/// would grow too large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_set_comment(
    record: Option<&mut Record>,
    ply: usize,
    index: usize,
    text: *const c_char,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let text = unsafe { Items::new(text.cast::<u8>(), size, "text") };
    guard(|| {
        Ok(given(record, "record")?.0.set_comment(
            ply,
            index,
            utf8(text.get(usize::MAX)?, "text")?,
        )?)
    })
}

/// Removes one of the comments that follow `ply` moves.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_remove_comment(
    record: Option<&mut Record>,
    ply: usize,
    index: usize,
) -> Status {
    guard(|| Ok(given(record, "record")?.0.remove_comment(ply, index).map(drop)?))
}

/// Writes the mark on the move numbered `ply`, from 1, such as "!?". It is empty if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_mark(
    record: Option<&Record>,
    ply: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(inner(record)?.mark(ply).unwrap_or_default()))
}

/// Marks the move numbered `ply`, from 1, with "!", "?", "!!", "??", "!?" or "?!".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_set_mark(
    record: Option<&mut Record>,
    ply: usize,
    mark: *const c_char,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let mark = unsafe { Text::new(mark, "mark") };
    guard(|| Ok(given(record, "record")?.0.set_mark(ply, mark.get()?)?))
}

/// Removes the mark on the move numbered `ply`, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_remove_mark(record: Option<&mut Record>, ply: usize) -> Status {
    guard(|| given(record, "record").map(|record| _ = record.0.remove_mark(ply)))
}

/// Gives how many doubts the reader had about this record's tags and comments, up to 100.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_warning_count(
    record: Option<&Record>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(inner(record)?.warnings().len()))
}

/// Writes the warning at an index, in words, with its file, line and game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_warning(
    record: Option<&Record>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(warning(record, index)?.to_string()))
}

/// Gives the line of the warning at an index, from 1.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_record_warning_line(
    record: Option<&Record>,
    index: usize,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    answer(out, || Ok(warning(record, index)?.location.line))
}
