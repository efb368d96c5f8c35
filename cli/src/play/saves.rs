//! Keeping a game's file up to date.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hexad::record::{Format, Record};

use crate::failure::{Failure, Result};
use crate::options::quoted;
use crate::output::note;

pub struct Saves {
    /// The files that hold this game, and may be replaced without asking.
    own_files: Vec<PathBuf>,
    /// The one that is kept up to date.
    current: Option<PathBuf>,
    unsaved_changes: usize,
    last_save: Instant,
    /// Why the game is not in the file that was last asked for.
    failure: Option<String>,
}

impl Saves {
    /// `own` is the file that holds the whole game so far. Any change goes to `current`.
    pub fn new(own: Option<PathBuf>, current: Option<PathBuf>) -> Self {
        let own_files = own.into_iter().chain(current.clone()).collect();
        Self { own_files, current, unsaved_changes: 0, last_save: Instant::now(), failure: None }
    }

    pub fn last_file(&self) -> Option<PathBuf> {
        self.own_files.last().cloned()
    }

    pub fn is_own(&self, path: &Path) -> bool {
        self.own_files.iter().any(|own| own.canonicalize().ok() == path.canonicalize().ok())
    }

    /// Saves now, and after every move from now on.
    pub fn begin(&mut self, path: PathBuf, record: &Record) -> Result {
        self.write(&path, record)?;
        self.own_files.push(path.clone());
        self.current = Some(path);
        Ok(())
    }

    pub fn refuse(&mut self, cause: String) -> Failure {
        Failure::Refused(self.failure.insert(cause).clone())
    }

    fn write(&mut self, path: &Path, record: &Record) -> Result {
        let saved = record.save(path, Format::of_path(path));
        (self.unsaved_changes, self.last_save, self.failure) = (0, Instant::now(), None);
        saved.map_err(|why| self.refuse(why.to_string()))
    }

    /// A save writes the whole game. So when a very long one's moves pour in, they go in batches.
    pub fn note_change(&mut self, record: &Record) {
        self.unsaved_changes += 1;
        let batch = record.game().ply().saturating_sub(500) / 4;
        if self.unsaved_changes > batch || self.last_save.elapsed() > Duration::from_secs(1) {
            self.catch_up(record);
        }
    }

    /// A failure is reported, and tried again after the next move: the game is not lost to it.
    pub fn catch_up(&mut self, record: &Record) {
        if let Some(path) = self.current.clone().filter(|_| self.unsaved_changes > 0)
            && let Err(Failure::Refused(why)) = self.write(&path, record)
        {
            note(format_args!("{why}; try save with another name"));
        }
    }

    /// Where the finished game is saved, if that was asked for.
    pub fn finish(&mut self, record: &Record) -> Result<Option<String>> {
        self.unsaved_changes += usize::from(self.failure.is_some());
        self.catch_up(record);
        match &self.failure {
            Some(why) => Err(Failure::refused(format_args!("the game is not saved: {why}"))),
            None => Ok(self.current.as_deref().filter(|path| path.exists()).map(quoted)),
        }
    }
}
