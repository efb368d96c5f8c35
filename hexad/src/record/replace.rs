//! Replacing a file's contents, so that it stays whole and stays what it was.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// New contents that wait in a temporary file.
#[derive(Debug)]
pub(super) struct Staged {
    temporary: TempPath,
    target: PathBuf,
    /// The earlier file, if a new one cannot be all that it is, so that it must be written over.
    irreplaceable: Option<File>,
}

/// The file to write to. A pipe or a device is written as it is, and nothing is staged.
pub(super) fn open(path: &Path) -> io::Result<(File, Option<Staged>)> {
    let target = follow_links(path)?;
    if is_descriptor(&target) {
        return Ok((open_descriptor(&target)?, None));
    }
    // A rename would go round a file's own protection, so ask for it as a plain write would.
    let earlier = match File::options().write(true).open(path) {
        Ok(file) if !is_regular(&file) => return Ok((file, None)),
        Err(why) if why.kind() == io::ErrorKind::NotFound => None,
        file => Some(file?),
    };
    // Made by hand, since `tempfile`'s own files are private to their owner.
    let mut builder = tempfile::Builder::new();
    let folder = target.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    let beside = builder.prefix(".hexad-").make_in(folder, |path| File::create_new(path));
    let (temporary, irreplaceable) = match (beside, earlier) {
        (beside, None) => (beside?, None),
        (Ok(new), Some(earlier)) => {
            let is_alike = imitate(new.as_file(), &earlier).is_ok_and(|is_alike| is_alike);
            (new, Some(earlier).filter(|_| !is_alike))
        }
        (Err(why), earlier) if why.kind() == io::ErrorKind::PermissionDenied => {
            (builder.tempfile()?, earlier)
        }
        (Err(why), _) => return Err(why),
    };
    let (file, temporary) = temporary.into_parts();
    Ok((file, Some(Staged { temporary, target, irreplaceable })))
}

impl Staged {
    /// Gives the contents of `file` their name, and returns the file that has it now.
    pub(super) fn commit(self, mut file: File) -> io::Result<File> {
        file.sync_all()?;
        let Self { mut temporary, target, irreplaceable } = self;
        let mut earlier = match irreplaceable {
            Some(earlier) => earlier,
            None => match temporary.persist(&target) {
                Ok(()) => {
                    // The file is saved by now. This only hastens its name to the disk.
                    let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
                    return Ok(file);
                }
                // A file that is mounted by itself, as in a container, cannot be renamed over.
                Err(refused) if refused.error.kind() == io::ErrorKind::ResourceBusy => {
                    temporary = refused.path;
                    File::options().write(true).open(&target)?
                }
                Err(refused) => return Err(refused.error),
            },
        };

        // The growth comes first, so that a full disk is met while the earlier contents are whole.
        let (old_length, length) = (earlier.metadata()?.len(), file.metadata()?.len());
        let mut copy_from = |start| {
            file.seek(SeekFrom::Start(start))?;
            earlier.seek(SeekFrom::Start(start))?;
            let copied = io::copy(&mut file, &mut earlier);
            copied
                .inspect_err(|_| _ = earlier.set_len(if start == 0 { length } else { old_length }))
        };
        copy_from(old_length)?;
        match copy_from(0).and_then(|_| earlier.set_len(length)).and_then(|()| earlier.sync_all()) {
            Ok(()) => Ok(earlier),
            Err(why) => {
                let kept = temporary.keep()?;
                Err(io::Error::new(
                    why.kind(),
                    format!("{why}; the games are in {}", kept.display()),
                ))
            }
        }
    }
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Gives `new` the owner, the permissions and the attributes of `earlier`. False if that one has
/// other names, which a new file would not.
fn imitate(new: &File, earlier: &File) -> io::Result<bool> {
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
        for name in earlier.list_xattr().into_iter().flatten() {
            new.set_xattr(&name, &earlier.get_xattr(&name)?.unwrap_or_default())?;
        }
        Ok(metadata.nlink() == 1)
    }
    #[cfg(not(unix))]
    Ok(true)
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
