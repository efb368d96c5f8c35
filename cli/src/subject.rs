//! The position that `show`, `analyse` and `solve` look at: a start, or a ply of a saved game.

use std::path::Path;

use clap::Args;
use hexad::{AnyGame, AnyRules, Reason};

use crate::failure::{Failure, Result};
use crate::options::{RULES_HELP, Start, at_least_one, quoted};
use crate::output::note;
use crate::reading::Reading;

#[derive(Args)]
pub struct Subject {
    #[arg(value_name = "RULES|FILE", help = format!("{RULES_HELP}; or a file of records"))]
    source: String,
    #[command(flatten)]
    pub start: Start,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "N", value_parser = at_least_one())]
    game: Option<u64>,
    /// After this many of its moves; 0 is the start [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    #[command(flatten)]
    reading: Reading,
}

impl Subject {
    pub fn is_file(&self) -> bool {
        let looks_so = self.source.contains(['.', '/', '\\']) && !self.source.contains('=');
        let is_there = self.source == "-" || Path::new(&self.source).exists();
        self.source.parse::<AnyRules>().is_err() && (looks_so || is_there)
    }

    /// The rules, unless the subject is a file.
    pub fn rules(&self) -> Result<Option<AnyRules>> {
        if self.is_file() { Ok(None) } else { Ok(Some(self.source.parse()?)) }
    }

    pub fn game(&self) -> Result<AnyGame> {
        let usage = |cause: &str| Err(Failure::Usage(cause.into()));
        let names_a_start = self.start.position.is_some() && self.reading.assumed_rules.is_none();
        match self.is_file() {
            true if self.start.even || names_a_start => {
                usage("a saved game has its own start: leave out --even and --position")
            }
            true => self.start.after_moves(self.saved()?),
            false if self.game.is_some() || self.reading.assumed_rules.is_some() => {
                usage("--game and --rules are for a file")
            }
            false => rewound(self.start.game(&self.source)?, self.ply),
        }
    }

    /// A resignation leaves a position to think about.
    pub fn undeclared_game(&self) -> Result<AnyGame> {
        let mut game = self.game()?;
        if game.outcome().is_some_and(|outcome| outcome.reason == Reason::Declared) {
            game.undo();
        }
        Ok(game)
    }

    fn saved(&self) -> Result<AnyGame> {
        let (path, wanted) = (Path::new(&self.source), self.game.unwrap_or(1));
        let (mut reader, mut count) = (self.reading.starting_at(&self.start)?.open(path)?, 0);
        while let Some(read) = reader.next() {
            count += 1;
            let record = match read {
                Err(error) if error.location().is_none() => return Err(error.into()),
                _ if count < wanted => continue,
                read => self.reading.accept(read?)?,
            };
            if self.game.is_none() && path.is_file() && reader.next().is_some() {
                note("this is the first of several games: choose one with --game");
            }
            return rewound(record.into_game(), self.ply);
        }
        Err(Failure::refused(format_args!(
            "there is no game {wanted}: {} holds {count}",
            quoted(path)
        )))
    }
}

pub fn rewound(mut game: AnyGame, ply: Option<usize>) -> Result<AnyGame> {
    let (plies, wanted) = (game.ply(), ply.unwrap_or(game.ply()));
    if wanted > plies {
        return Err(Failure::refused(format_args!(
            "there is no ply {wanted}: the game has {plies}"
        )));
    }
    while game.ply() > wanted {
        game.undo();
    }
    Ok(game)
}
