use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::replace::{self, Staged};
use super::{Format, Record};
use crate::{Error, Result};

/// Games are gathered until there are this many bytes to write.
const BUFFER_BYTES: usize = 64 << 10;

/// Writes games to a file that takes its name only when [finished](Self::finish) or
/// [published](Self::publish).
///
/// Until then, an earlier file of that name stays whole, whatever happens to the process or the
/// disk. A writer that is dropped is [closed](Self::close), and reports a failure on standard error.
///
/// ```
/// use hexad::AnyGame;
/// use hexad::record::{Format, Reader, Record, Writer};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("deals.txt");
/// let mut writer = Writer::create(&path, Format::Text)?;
/// for seed in 0..3 {
///     writer.write(&Record::new(AnyGame::new("hatszog".parse()?, seed)))?;
/// }
/// writer.finish()?;
/// assert_eq!(Reader::open(&path)?.count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "only `finish` replaces an earlier file"]
pub struct Writer {
    path: PathBuf,
    format: Format,
    /// After a failed write, the failure: the file has a hole, and must not replace the earlier one.
    sink: Result<Sink>,
    /// Whole games that are not yet in the file.
    pending: String,
    is_empty: bool,
    /// A game has been added since the last publishing.
    has_unsaved_games: bool,
}

#[derive(Debug)]
struct Sink {
    file: File,
    staged: Option<Staged>,
    /// Once the file has its name: the bytes that hold the published games.
    published: Option<u64>,
}

impl Writer {
    /// Begins a file of games.
    pub fn create(path: impl AsRef<Path>, format: Format) -> Result<Self> {
        let path = path.as_ref().to_owned();
        let (file, staged) =
            replace::open(&path).map_err(|why| Error::io(true, Some(&path), &why))?;
        let sink = Ok(Sink { file, staged, published: None });
        Ok(Self {
            path,
            format,
            sink,
            pending: String::new(),
            is_empty: true,
            has_unsaved_games: false,
        })
    }

    /// Adds a game.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        let text = record.to_text(self.format);
        if !std::mem::take(&mut self.is_empty) && self.format == Format::Text {
            self.pending.push('\n');
        }
        self.pending.push_str(&text);
        self.has_unsaved_games = true;
        if self.pending.len() < BUFFER_BYTES && self.sink.is_ok() { Ok(()) } else { self.flush(Ok) }
    }

    /// Puts the games so far under the file's name, where they outlast a kill, and goes on.
    pub fn publish(&mut self) -> Result<()> {
        self.has_unsaved_games = false;
        self.flush(Sink::publish)
    }

    /// Puts the file on the disk under its name.
    pub fn finish(mut self) -> Result<()> {
        self.save()
    }

    /// Ends a writer that may be unfinished. Its games are saved only if they replace
    /// nothing, since part of a file must not take the place of a whole one.
    ///
    /// # Errors
    ///
    /// If there is an earlier file, that stays, and the games are discarded.
    pub fn close(mut self) -> Result<()> {
        self.save_unless_replacing()
    }

    /// Ends the writer, and drops the games that it has not published.
    pub fn discard(mut self) {
        self.has_unsaved_games = false;
    }

    fn save(&mut self) -> Result<()> {
        self.has_unsaved_games = false;
        self.flush(|sink| {
            let is_appending = sink.published.is_some();
            let sink = sink.publish()?;
            if is_appending { sink.file.sync_all().map(|()| sink) } else { Ok(sink) }
        })
    }

    fn save_unless_replacing(&mut self) -> Result<()> {
        let has_unsaved_games = std::mem::take(&mut self.has_unsaved_games);
        match &self.sink {
            // A failed write has been reported already.
            Err(_) => Ok(()),
            Ok(_) if !has_unsaved_games => Ok(()),
            Ok(Sink { staged: Some(staged), .. }) if staged.replaces_data() => {
                let why = "the writer was not finished, so the earlier file stays and the new games are not saved";
                Err(Error::io(true, Some(&self.path), &io::Error::other(why)))
            }
            Ok(_) => self.save(),
        }
    }

    fn flush(&mut self, then: impl FnOnce(Sink) -> io::Result<Sink>) -> Result<()> {
        let pending = std::mem::take(&mut self.pending);
        let unfinished = Error::io(true, Some(&self.path), &io::ErrorKind::Other.into());
        self.sink = std::mem::replace(&mut self.sink, Err(unfinished)).and_then(|mut sink| {
            let written = sink.file.write_all(pending.as_bytes());
            if let (Err(_), Some(length)) = (&written, sink.published) {
                // Half a game must not follow the whole ones.
                let _ = sink.file.set_len(length);
            }
            written.and_then(|()| then(sink)).map_err(|why| Error::io(true, Some(&self.path), &why))
        });
        self.sink.as_ref().map(drop).map_err(Error::clone)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Err(error) = self.save_unless_replacing() {
            // There is no other way to tell anybody, and no way at all if this fails.
            let _ = writeln!(io::stderr(), "hexad: {error}");
        }
    }
}

impl Sink {
    fn publish(self) -> io::Result<Self> {
        let file = match (self.staged, self.published) {
            (Some(staged), _) => {
                staged.commit(&self.file)?;
                self.file
            }
            (None, Some(_)) => self.file,
            (None, None) => return Ok(Self { staged: None, ..self }),
        };
        Ok(Self { published: Some(file.metadata()?.len()), file, staged: None })
    }
}
