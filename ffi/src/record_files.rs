//! Files of saved games.

use std::io::{Cursor, Read};
use std::mem::MaybeUninit;

use hexad::record;
use libc::c_char;

use crate::marshal::{Items, Text, collect, create, create_optional, given};
use crate::record::{Record, format_of, inner};
use crate::status::*;

/// Reads many games, one at a time.
#[derive(Debug)]
pub struct Reader(record::Reader<Box<dyn Read + Send>>);

/// Writes many games to a file that takes its name only when finished.
#[derive(Debug)]
pub struct Writer(Option<record::Writer>);

fn finished() -> Failure {
    fail(HEXAD_ERROR_ARGUMENT, "the writer has finished")
}

/// Reads a file that holds exactly one game. On Windows a path is UTF-8. `HEXAD_ERROR_IO`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let path = unsafe { Text::new(path, "path") };
    create(out, || Ok(Record(record::Record::load(path.path()?)?)))
}

/// Replaces a file by one game in a `HEXAD_FORMAT_*`. If that fails or the process dies, the
/// earlier file is still whole. `HEXAD_ERROR_IO`.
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

/// Opens a file of games, which is read in constant memory. `HEXAD_ERROR_IO`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_reader_open(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<Reader>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let path = unsafe { Text::new(path, "path") };
    create(out, || {
        let path = path.path()?;
        Ok(Reader(record::Reader::new(Box::new(record::open(&path)?) as _).named(path)))
    })
}

/// Reads games from a copy of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_reader_from_memory(
    bytes: *const c_char,
    size: usize,
    out: Option<&mut MaybeUninit<Option<Box<Reader>>>>,
) -> Status {
    // SAFETY: the caller vouches for the bytes.
    let bytes = unsafe { Items::new(bytes.cast::<u8>(), size, "bytes") };
    create(out, || {
        let copy = collect(bytes.get(usize::MAX)?.iter().copied())?;
        Ok(Reader(record::Reader::new(Box::new(Cursor::new(copy)))))
    })
}

/// Names the input's encoding as a web page would, such as "windows-1250", before the first game is
/// read. Without one, text that is not UTF-8 is read on a guess, with a warning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_reader_set_encoding(
    reader: Option<&mut Reader>,
    encoding: *const c_char,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let encoding = unsafe { Text::new(encoding, "encoding") };
    guard(|| Ok(given(reader, "reader")?.0.set_encoding(encoding.get()?)?))
}

/// Reads the rest of the input, which must hold exactly one game.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reader_single(
    reader: Option<&mut Reader>,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    let ended = record::Reader::new(Box::new(std::io::empty()) as _);
    create(out, || Ok(Record(std::mem::replace(&mut given(reader, "reader")?.0, ended).single()?)))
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

/// Begins a file of games in a `HEXAD_FORMAT_*`. `HEXAD_ERROR_IO`.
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

/// Adds a game. `HEXAD_ERROR_IO`, after which the file cannot be finished.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_write(
    writer: Option<&mut Writer>,
    record: Option<&Record>,
) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.as_mut().ok_or_else(finished)?.write(inner(record)?)?))
}

/// Puts the games so far under the file's name, where they outlast a kill, and goes on.
/// `HEXAD_ERROR_IO`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_publish(writer: Option<&mut Writer>) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.as_mut().ok_or_else(finished)?.publish()?))
}

/// Puts the file on the disk under its name. Whether or not that works, the writer takes nothing
/// more, and must still be freed. `HEXAD_ERROR_IO`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_finish(writer: Option<&mut Writer>) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.take().ok_or_else(finished)?.finish()?))
}

/// Frees a writer. What it has neither finished nor published is discarded.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_free(writer: Option<Box<Writer>>) {
    drop(writer);
}
