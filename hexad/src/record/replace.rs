//! Replacing a file's contents, so that it stays whole and stays what it was.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// New contents that wait in a temporary file.
#[derive(Debug)]
pub(super) struct Staged {
    temporary: TempPath,
    target: PathBuf,
}

/// The file to write to. A pipe or a device is written as it is, and nothing is staged.
pub(super) fn open(path: &Path) -> io::Result<(File, Option<Staged>)> {
    let target = follow_links(path)?;
    if is_descriptor(&target) {
        return Ok((open_descriptor(&target)?, None));
    }
    // A rename would go round a file's own protection, so ask for it as a plain write would.
    let earlier = match File::options().write(true).open(path) {
        Ok(file) if !file.metadata().is_ok_and(|it| it.is_file()) => return Ok((file, None)),
        Err(why) if why.kind() == io::ErrorKind::NotFound => None,
        file => Some(file?),
    };
    let folder = target.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    // The files that `tempfile` opens itself are private, and a new record should not be.
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".hexad-")
        .make_in(folder, |path| File::create_new(path))
        .map_err(|why| explain(&why, "a save must make a new file in its folder"))?
        .into_parts();
    if let Some(earlier) = earlier {
        copy_rights(&earlier, &file)
            .map_err(|why| explain(&why, "its owner and permissions could not be kept"))?;
    }
    Ok((file, Some(Staged { temporary, target })))
}

impl Staged {
    /// Whether committing would take the place of anything.
    pub(super) fn replaces_data(&self) -> bool {
        self.target.metadata().is_ok_and(|earlier| earlier.len() > 0)
    }

    /// Gives `file` the target's name, in one step.
    pub(super) fn commit(self, file: &File) -> io::Result<()> {
        file.sync_all()?;
        self.temporary.persist(&self.target).map_err(|refused| {
            explain(&refused.error, "it could not be replaced, perhaps because it is in use")
        })?;
        // The file is saved by now. This only hastens its name to the disk.
        let _ = self.target.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

fn explain(why: &io::Error, context: &str) -> io::Error {
    io::Error::new(why.kind(), format!("{why}; {context}"))
}

fn copy_rights(earlier: &File, new: &File) -> io::Result<()> {
    let metadata = earlier.metadata()?;
    // First of all, so that a private file's successor is never readable.
    new.set_permissions(metadata.permissions())?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        use xattr::FileExt;

        let own = new.metadata()?;
        if (own.uid(), own.gid()) != (metadata.uid(), metadata.gid()) {
            fchown(new, Some(metadata.uid()), Some(metadata.gid()))?;
        }
        // Access lists are among these. Those that only the system may set are left to it.
        for name in earlier.list_xattr().into_iter().flatten() {
            let _ = new.set_xattr(&name, &earlier.get_xattr(&name)?.unwrap_or_default());
        }
    }
    Ok(())
}

/// The file to replace, so that a symbolic link stays one, even if its file does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let Some(target) = fs::read_link(&path).ok().filter(|_| !is_descriptor(&path)) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether `path` names an open file of this process, as `/dev/stdout` leads to.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().filter(|folder| folder.ends_with("fd"));
    let own =
        |folder: &Path| Some(folder.canonicalize().ok()? == fs::canonicalize("/dev/fd").ok()?);
    folder.and_then(own).unwrap_or(false)
}

/// Goes on where that file stands, whatever the shell has sent it to.
fn open_descriptor(path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;

        match path.file_name().and_then(|name| name.to_str()) {
            Some("1") => return io::stdout().as_fd().try_clone_to_owned().map(File::from),
            Some("2") => return io::stderr().as_fd().try_clone_to_owned().map(File::from),
            _ => {}
        }
    }
    File::options().append(true).open(path)
}
