//! Files of saved games.

use std::io::{Cursor, Read};
use std::mem::MaybeUninit;

use hexad::record;
use libc::c_char;

use crate::marshal::{Items, Text, collect, create, create_optional, given};
use crate::record::{Record, format_of, inner, reader};
use crate::status::*;

/// Reads many games, one at a time.
#[derive(Debug)]
pub struct Reader(record::Reader<Box<dyn Read + Send>>);

/// Writes many games to a file. They appear under its name only when the writer is finished or
/// published.
#[derive(Debug)]
pub struct Writer(Option<record::Writer>);

fn open(path: &Text<'_>, encoding: &Text<'_>) -> Result<Reader> {
    let path = path.path()?;
    Ok(Reader(reader(Box::new(record::open(&path)?) as _, encoding)?.named(path)))
}

fn finished() -> Failure {
    fail(HEXAD_ERROR_ARGUMENT, "the writer has finished")
}

/// Reads a file that holds exactly one game. `encoding` names its encoding as a web page would,
/// such as "windows-1250", and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_load(
    path: *const c_char,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    // SAFETY: the caller vouches for the texts.
    let (path, encoding) = unsafe { (Text::new(path, "path"), Text::new(encoding, "encoding")) };
    create(out, || Ok(Record(open(&path, &encoding)?.0.single()?)))
}

/// Replaces a file by one game in a `HEXAD_FORMAT_*`. If that fails or the process dies, the
/// earlier file is still whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_save(
    record: Option<&Record>,
    path: *const c_char,
    format: i32,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let path = unsafe { Text::new(path, "path") };
    guard(|| {
        let path = path.path()?;
        Ok(inner(record)?.save(&path, format_of(format, Some(&path))?)?)
    })
}

/// Opens a file of games, which is read in constant memory. `encoding` names its encoding as a web
/// page would, such as "windows-1250", and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_reader_open(
    path: *const c_char,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Reader>>>>,
) -> Status {
    // SAFETY: the caller vouches for the texts.
    let (path, encoding) = unsafe { (Text::new(path, "path"), Text::new(encoding, "encoding")) };
    create(out, || open(&path, &encoding))
}

/// Reads games from a copy of `size` bytes. `encoding` names their encoding, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_reader_from_memory(
    bytes: *const c_char,
    size: usize,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Reader>>>>,
) -> Status {
    // SAFETY: the caller vouches for the bytes and the text.
    let (bytes, encoding) =
        unsafe { (Items::new(bytes.cast::<u8>(), size, "bytes"), Text::new(encoding, "encoding")) };
    create(out, || {
        let copy = collect(bytes.get(usize::MAX)?.iter().copied())?;
        Ok(Reader(reader(Box::new(Cursor::new(copy)) as _, &encoding)?))
    })
}

/// Reads the next game, or gives NULL with `HEXAD_OK` at the end. After a bad game, the next call
/// reads the game after it; after `HEXAD_ERROR_IO` the input has ended.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reader_next(
    reader: Option<&mut Reader>,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    create_optional(out, || Ok(given(reader, "reader")?.0.next().transpose()?.map(Record)))
}

/// Frees a reader.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reader_free(reader: Option<Box<Reader>>) {
    drop(reader);
}

/// Begins a file of games in a `HEXAD_FORMAT_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_writer_create(
    path: *const c_char,
    format: i32,
    out: Option<&mut MaybeUninit<Option<Box<Writer>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let path = unsafe { Text::new(path, "path") };
    create(out, || {
        let path = path.path()?;
        Ok(Writer(Some(record::Writer::create(&path, format_of(format, Some(&path))?)?)))
    })
}

/// Adds a game. After `HEXAD_ERROR_IO`, the file cannot be finished.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_write(
    writer: Option<&mut Writer>,
    record: Option<&Record>,
) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.as_mut().ok_or_else(finished)?.write(inner(record)?)?))
}

/// Puts the games so far under the file's name, where they outlast a kill, and goes on.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_publish(writer: Option<&mut Writer>) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.as_mut().ok_or_else(finished)?.publish()?))
}

/// Puts the file on the disk under its name. Whether or not that works, the writer takes nothing
/// more, and must still be freed.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_finish(writer: Option<&mut Writer>) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.take().ok_or_else(finished)?.finish()?))
}

/// Ends a writer that may be unfinished, and is meant for destructors. Its games are saved only
/// if there is no earlier file. If there is one, it stays, and the call fails with
/// `HEXAD_ERROR_IO`. It does nothing to a writer that has finished. The writer must still be freed.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_close(writer: Option<&mut Writer>) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.take().map_or(Ok(()), record::Writer::close)?))
}

/// Frees a writer. To keep its games, call `hexad_writer_finish` first. Freeing it without that
/// abandons the save, and discards what was not published.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_free(writer: Option<Box<Writer>>) {
    if let Some(unfinished) = writer.and_then(|writer| writer.0) {
        unfinished.discard();
    }
}
