//! Reading records, for every command that does.

use std::io::{self, Read};
use std::path::Path;

use clap::Args;
use hexad::record::{self, Reader, Record};

use crate::failure::{Failure, Result};
use crate::output::note;

#[derive(Args)]
pub struct Reading {
    /// The file's encoding, such as windows-1250 [default: UTF-8, or else a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Refuse a game that can only be read on a guess
    #[arg(long)]
    strict: bool,
}

impl Reading {
    /// `-` is standard input.
    pub fn open(&self, path: &Path) -> Result<Reader<Box<dyn Read>>> {
        let mut reader = match path.as_os_str() == "-" {
            true => Reader::new(Box::new(io::stdin()) as _).named("standard input"),
            false => Reader::new(Box::new(record::open(path)?) as _).named(path),
        };
        if let Some(name) = &self.encoding {
            reader.set_encoding(name).map_err(|why| Failure::Usage(why.to_string()))?;
        }
        Ok(reader)
    }

    /// Prints the record's warnings, and says whether it is accepted in spite of them.
    pub fn accepts(&self, record: &Record) -> bool {
        for warning in record.warnings() {
            note(format_args!("hexad: {}{warning}", if self.strict { "" } else { "warning: " }));
        }
        !self.strict || record.warnings().is_empty()
    }

    /// Reads a file that holds exactly one game.
    pub fn single(&self, path: &Path) -> Result<Record> {
        let record = self.open(path)?.single()?;
        let refused = || Failure::refused("--strict refuses a game that is read on a guess");
        self.accepts(&record).then_some(record).ok_or_else(refused)
    }
}
