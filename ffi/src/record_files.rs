//! Files of saved games.

use std::fs::File;
use std::io::Cursor;
use std::mem::MaybeUninit;

use hexad::record;
use libc::c_char;

use crate::marshal::{Items, Text, create, create_optional, given};
use crate::record::{Record, format_of, inner};
use crate::status::*;

/// Reads many games, one at a time.
#[derive(Debug)]
pub struct Reader(Source);

#[derive(Debug)]
enum Source {
    File(record::Reader<File>),
    Memory(record::Reader<Cursor<Vec<u8>>>),
}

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
    create(out, || Ok(Reader(Source::File(record::Reader::open(path.path()?)?))))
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
        Ok(Reader(Source::Memory(record::Reader::new(Cursor::new(
            bytes.get(usize::MAX)?.to_vec(),
        )))))
    })
}

/// Reads the next game, or gives NULL with `HEXAD_OK` at the end. After a bad game, the next call
/// reads the game after it; after `HEXAD_ERROR_IO` the input has ended.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_reader_next(
    reader: Option<&mut Reader>,
    out: Option<&mut MaybeUninit<Option<Box<Record>>>>,
) -> Status {
    create_optional(out, || {
        let next = match &mut given(reader, "reader")?.0 {
            Source::File(reader) => reader.next(),
            Source::Memory(reader) => reader.next(),
        };
        Ok(next.transpose()?.map(Record))
    })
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

/// Puts the file on the disk under its name. Whether or not that works, the writer takes nothing
/// more, and must still be freed. `HEXAD_ERROR_IO`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_finish(writer: Option<&mut Writer>) -> Status {
    guard(|| Ok(given(writer, "writer")?.0.take().ok_or_else(finished)?.finish()?))
}

/// Frees a writer. If it was not finished, what it wrote is discarded.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_writer_free(writer: Option<Box<Writer>>) {
    drop(writer);
}
