//! `hexad play`: setting a game up.

mod dice;
mod help;
mod prompt;
mod resume;
mod saves;
mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use hexad::engine::Level;
use hexad::record::Record;
use hexad::{AnyRules, Player};

use self::prompt::Prompt;
use self::resume::Resumed;
use self::saves::Saves;
use self::table::Table;
use crate::failure::{Failure, Result};
use crate::options::{RULES_HELP, Start, refuse_overwrite, seconds};
use crate::output::Output;
use crate::player::{self, Who};
use crate::reading::Reading;

#[derive(Args)]
pub struct Play {
    #[arg(help = format!("{RULES_HELP} [default: sixmaking]"))]
    rules: Option<String>,
    #[command(flatten)]
    start: Start,
    #[arg(
        long,
        value_name = "WHO",
        help = "human, random, engine, or engine:1 to engine:8 [default: human]"
    )]
    white: Option<Who>,
    #[arg(
        long,
        value_name = "WHO",
        help = "The same for Black [default: engine:3, or human against a program]"
    )]
    black: Option<Who>,
    /// The time a move for an engine without a level
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "1")]
    seconds: Duration,
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the game in this file, and save its further moves
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "even"])]
    resume: Option<PathBuf>,
    /// Go on after this many of its moves, as you may before a typo
    #[arg(long, value_name = "N", requires = "resume")]
    ply: Option<usize>,
    /// Hatszög: type in the dice of a real table, group by group
    #[arg(long, conflicts_with_all = ["position", "resume", "even"])]
    dice: bool,
    /// Replace the file to save to without asking
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Play {
    pub fn run(self, out: &mut Output) -> Result {
        let mut prompt = Prompt::new()?;
        let Resumed { mut record, is_whole } = self.record(&mut prompt)?;
        let file = self.resume.as_ref().filter(|path| path.is_file());
        let own = file.filter(|_| is_whole).cloned();
        let current = own.clone().or_else(|| resume::free_name(file?));
        let players = self.players(&mut record)?;
        let needs_chance =
            players.iter().any(|who| matches!(who, Who::Random | Who::Engine(Some(_))));
        let mut table = Table {
            record,
            players,
            engine: player::engine()?,
            time: self.seconds,
            seed: if needs_chance { self.start.seed() } else { 0 },
            saves: Saves::new(own, current),
            prompt,
            takebacks: Vec::new(),
            out,
        };
        if let Some(path) = self.save {
            if !self.force && !table.may_write(&path)? {
                return Err(refuse_overwrite(&path));
            }
            table.saves.begin(path, &table.record)?;
        }
        table.play()
    }

    fn record(&self, prompt: &mut Prompt) -> Result<Resumed> {
        let Some(path) = &self.resume else {
            let rules =
                self.rules.as_deref().unwrap_or(if self.dice { "hatszog" } else { "sixmaking" });
            if rules.parse::<AnyRules>().is_err() && Path::new(rules).is_file() {
                return Err(Failure::Usage(
                    "to go on with a saved game, pass --resume FILE".into(),
                ));
            }
            let game = match self.dice {
                true => self.start.after_moves(dice::ask_for_game(rules.parse()?, prompt)?)?,
                false => self.start.game(rules)?,
            };
            return Ok(Resumed { record: Record::new(game), is_whole: true });
        };
        let resumed =
            resume::read(path, self.ply, &self.reading.starting_at(&self.start)?, prompt)?;
        let saved = resumed.record.game().rules();
        match self.rules.as_deref().map(str::parse::<hexad::AnyRules>).transpose()? {
            Some(asked) if asked != saved => {
                Err(Failure::refused(format_args!("the saved game is {saved}, not {asked}")))
            }
            _ => Ok(resumed),
        }
    }

    /// The players come from the options, or else from a saved game's tags. A person's name stays.
    fn players(&self, record: &mut Record) -> Result<[Who; 2]> {
        let tagged = |player: Player| record.tag(&player.to_string()).map(str::parse::<Who>);
        let tags = Player::BOTH.map(tagged);
        let [white, black] = tags.map(|tag| tag.map(|who| who.unwrap_or(Who::Human)));
        let white = self.white.or(white).unwrap_or(Who::Human);
        let opponent = if white == Who::Human { Who::Engine(Level::new(3)) } else { Who::Human };
        let players = [white, self.black.or(black).unwrap_or(opponent)];
        for player in
            Player::BOTH.into_iter().filter(|&player| !matches!(tags[player], Some(Err(_))))
        {
            record.set_tag(&player.to_string(), &players[player].to_string())?;
        }
        Ok(players)
    }
}
