use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{Format, Record};
use crate::{Error, Result};

/// Writes games to a file that takes its name only when [finished](Self::finish).
///
/// Until then, an earlier file of that name stays whole, whatever happens to the process or the
/// disk. Dropping the writer discards what it wrote.
#[derive(Debug)]
#[must_use = "nothing is saved without `finish`"]
pub struct Writer {
    path: PathBuf,
    format: Format,
    file: BufWriter<File>,
    /// The temporary file and its final name. `None` for a pipe or a device.
    rename: Option<(TempPath, PathBuf)>,
    is_empty: bool,
    /// After a failed write the file has a hole, and must not replace the earlier one.
    failure: Option<Error>,
}

impl Writer {
    /// Begins a file of games.
    pub fn create(path: impl AsRef<Path>, format: Format) -> Result<Self> {
        let path = path.as_ref().to_owned();
        let (file, rename) = open(&path).map_err(|why| Error::io("write", Some(&path), &why))?;
        Ok(Self { path, format, file: BufWriter::new(file), rename, is_empty: true, failure: None })
    }

    /// Adds a game.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        let gap = if self.is_empty || self.format == Format::Json { "" } else { "\n" };
        self.is_empty = false;
        if self.failure.is_none() {
            let written = write!(self.file, "{gap}{}", record.to_text(self.format));
            self.failure = written.err().map(|why| Error::io("write", Some(&self.path), &why));
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Puts the file on the disk under its name.
    pub fn finish(self) -> Result<()> {
        let Self { path, file, rename, failure, .. } = self;
        failure.map_or(Ok(()), Err)?;
        commit(file, rename).map_err(|why| Error::io("write", Some(&path), &why))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let earlier = fs::metadata(path).ok();
    if let Some(earlier) = &earlier {
        // A rename would go round a file's own protection, so ask for it as a plain write would.
        let file = File::options().write(true).open(path)?;
        if !earlier.is_file() {
            return Ok((file, None));
        }
    }
    let target = follow_links(path)?;
    let folder = target.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    // Made by hand, since `tempfile`'s own files are private to their owner.
    let mut builder = tempfile::Builder::new();
    let temporary = builder.prefix(".hexad-").make_in(folder, |path| File::create_new(path))?;
    if let Some(earlier) = earlier {
        temporary.as_file().set_permissions(earlier.permissions())?;
    }
    let (file, temporary) = temporary.into_parts();
    Ok((file, Some((temporary, target))))
}

/// The file to replace, so that a symbolic link stays one, even if its file does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn commit(file: BufWriter<File>, rename: Option<(TempPath, PathBuf)>) -> io::Result<()> {
    let file = file.into_inner()?;
    let Some((temporary, target)) = rename else { return Ok(()) };
    file.sync_all()?;
    drop(file);
    temporary.persist(&target)?;
    // The file is saved by now. This only hastens the new name to the disk, where that can be done.
    if let Some(Ok(folder)) = target.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}
