//! `hexad replay` and `hexad convert`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use hexad::record::{Format, Record, Writer};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::options::{holds_data, quoted, refuse_overwrite};
use crate::output::{Output, note, standing};
use crate::reading::Reading;

#[derive(Args)]
pub struct Replay {
    /// Text or JSON records, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

impl Replay {
    pub fn run(self, out: &mut Output) -> Result {
        let read = for_each_game(&self.file, &self.reading, out, |number, record, out| {
            let game = record.game();
            if out.is_json {
                let mut object = standing(game);
                object["game"] = json!(number);
                return out.line(object);
            }
            let outcome = game.outcome().map_or("unfinished".into(), |outcome| outcome.to_string());
            out.line(format_args!(
                "game {number}: {}, {} plies, {outcome}",
                game.rules(),
                game.ply()
            ))
        })?;
        read.verdict()
    }
}

#[derive(Args)]
pub struct Convert {
    /// Text or JSON records, or - for standard input
    file: PathBuf,
    /// Write this file, not standard output
    output: Option<PathBuf>,
    /// The format to write [default: JSON with --json or a name ending in .json or .jsonl, else text]
    #[arg(long, value_name = "FORMAT")]
    to: Option<FormatName>,
    /// Replace the output file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Text,
    Json,
}

impl Convert {
    pub fn run(self, out: &mut Output) -> Result {
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = match self.to {
            Some(FormatName::Text) => Format::Text,
            Some(FormatName::Json) => Format::Json,
            None if out.is_json => Format::Json,
            None => path.map_or(Format::Text, Format::of_path),
        };
        let Some(path) = path else {
            let mut gap = "";
            let read = for_each_game(&self.file, &self.reading, out, |_, record, out| {
                let gap =
                    std::mem::replace(&mut gap, if format == Format::Text { "\n" } else { "" });
                out.write(format_args!("{gap}{}", record.to_text(format)))
            })?;
            return read.verdict();
        };

        let replaces = holds_data(path);
        if replaces && !self.force {
            return Err(refuse_overwrite(path));
        }
        let mut writer = Writer::create(path, format)?;
        let read =
            for_each_game(
                &self.file,
                &self.reading,
                out,
                |_, record, _| Ok(writer.write(&record)?),
            );
        // The earlier file may be the only copy of the refused games.
        let is_worth_saving =
            |read: &Count| read.refused < read.games && !(replaces && read.refused > 0);
        if read.as_ref().is_ok_and(is_worth_saving) {
            writer.finish()?;
        } else {
            writer.discard();
            note(format_args!("hexad: {} is left as it was", quoted(path)));
        }
        read?.verdict()
    }
}

pub struct Count {
    games: u64,
    refused: u64,
}

impl Count {
    pub fn verdict(&self) -> Result {
        match self {
            Self { games: 0, .. } => Err(Failure::refused("the input holds no game")),
            Self { refused: 0, .. } => Ok(()),
            Self { games, refused } => {
                Err(Failure::refused(format_args!("{refused} of {games} games refused")))
            }
        }
    }
}

/// Hands each good game to `visit` with its number, and reports each bad one.
///
/// When nobody reads the output any more, a file is still checked to its end, for the exit status.
pub fn for_each_game(
    path: &Path,
    reading: &Reading,
    out: &mut Output,
    mut visit: impl FnMut(u64, Record, &mut Output) -> Result,
) -> Result<Count> {
    let (mut count, mut is_heard) = (Count { games: 0, refused: 0 }, true);
    for record in reading.open(path)? {
        count.games += 1;
        // Messages keep their place among the results.
        let has_message = !record.as_ref().is_ok_and(|record| record.warnings().is_empty());
        let mut written = if has_message && is_heard { out.flush() } else { Ok(()) };
        match record {
            Ok(record) if !reading.accepts(&record) => count.refused += 1,
            Ok(record) if is_heard => {
                written = written.and_then(|()| visit(count.games, record, out))
            }
            Ok(_) => {}
            Err(error) if error.location().is_none() => return Err(error.into()),
            Err(error) => {
                count.refused += 1;
                note(format_args!("hexad: {error}"));
            }
        }
        match written {
            Err(Failure::ClosedPipe) if path.is_file() => is_heard = false,
            Err(Failure::ClosedPipe) => return count.verdict().and(Err(Failure::Unchecked)),
            other => other?,
        }
    }
    Ok(count)
}
