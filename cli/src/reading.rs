//! Reading records, for every command that does.

use std::io::{self, Read};
use std::path::Path;

use clap::Args;
use hexad::AnyGame;
use hexad::record::{self, Reader, Record};

use crate::failure::{Failure, Result};
use crate::options::Start;
use crate::output::note;

#[derive(Args, Clone)]
pub struct Reading {
    /// The file's encoding, such as windows-1250 [default: UTF-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Refuse a game that has a warning about a tag or a comment
    #[arg(long)]
    strict: bool,
    /// The rules of games that have no Rules tag
    #[arg(long = "rules", value_name = "RULES")]
    pub assumed_rules: Option<String>,
    /// The position in which those games begin, which Hatszög needs for its dice
    #[arg(long = "start", value_name = "TEXT", requires = "assumed_rules")]
    pub assumed_start: Option<String>,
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
        Ok(match &self.assumed_rules {
            Some(rules) => reader.assuming(rules.parse()?, self.assumed_start.as_deref()),
            None => reader,
        })
    }

    /// Without `--start`, games without tags begin at any `--position` or `--seed`.
    pub fn starting_at(&self, start: &Start) -> Result<Self> {
        let dealt = self.assumed_rules.as_ref().zip(start.seed);
        let dealt = dealt
            .map(|(rules, seed)| rules.parse().map(|rules| AnyGame::new(rules, seed).position()));
        let assumed_start =
            self.assumed_start.clone().or(start.position.clone()).or(dealt.transpose()?);
        Ok(Self { assumed_start, ..self.clone() })
    }

    /// Prints the record's warnings, and says whether it is accepted in spite of them.
    pub fn accepts(&self, record: &Record) -> bool {
        for warning in record.warnings() {
            note(format_args!("hexad: {}{warning}", if self.strict { "" } else { "warning: " }));
        }
        !self.strict || record.warnings().is_empty()
    }

    pub fn accept(&self, record: Record) -> Result<Record> {
        let refused = || Failure::refused("--strict refuses a game that has a warning");
        self.accepts(&record).then_some(record).ok_or_else(refused)
    }
}
