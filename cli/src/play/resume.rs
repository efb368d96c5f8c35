//! Going on with a saved game, without ever losing what its file holds.

use std::path::{Path, PathBuf};

use hexad::record::Record;

use super::prompt::Prompt;
use crate::failure::{Failure, Result};
use crate::output::note;
use crate::reading::Reading;
use crate::subject::rewound;

pub struct Resumed {
    pub record: Record,
    /// Whether saving it would keep all that the file holds.
    pub is_whole: bool,
}

pub fn read(
    path: &Path,
    ply: Option<usize>,
    reading: &Reading,
    prompt: &mut Prompt,
) -> Result<Resumed> {
    let (mut record, is_read) = match reading.open(path)?.single() {
        Ok(record) => (reading.accept(record)?, true),
        Err(error) => {
            let Some(good) =
                error.good_part().filter(|_| error.location().is_some_and(|at| at.game == 1))
            else {
                return Err(error.into());
            };
            let plies = good.game().ply();
            let offer = format!("{error}\nThe first {plies} plies are good");
            if ply.is_some() {
                note(format_args!("hexad: warning: {error}"));
            } else if !prompt.agrees(&format!("{offer}. Go on from there?"))? {
                return Err(Failure::refused(format_args!(
                    "{offer}: to go on from there, add --ply {plies}"
                )));
            }
            (good.clone(), false)
        }
    };
    let is_whole =
        is_read && record.warnings().is_empty() && ply.is_none_or(|ply| ply == record.game().ply());
    record.set_game(rewound(record.game().clone(), ply)?);
    Ok(Resumed { record, is_whole })
}

/// A name beside `path` that no file has, such as `game-2.txt`.
pub fn free_name(path: &Path) -> Option<PathBuf> {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.extension().into_iter().for_each(|ending| name.extend([".".as_ref(), ending]));
        path.with_file_name(name)
    };
    (2..10_000).map(numbered).find(|name| name.symlink_metadata().is_err())
}
