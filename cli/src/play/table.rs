//! A game in progress in the terminal.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hexad::engine::{Engine, Limits};
use hexad::record::{Format, Record};
use hexad::{AnyGame, AnyMove};

use super::help;
use super::prompt::Prompt;
use crate::failure::{Failure, Result};
use crate::options::{holds_data, quoted};
use crate::output::{Output, board, notation, note, standing, wrap};
use crate::player::Who;

pub struct Table<'a> {
    pub record: Record,
    pub players: [Who; 2],
    pub engine: Engine,
    pub full_strength: Limits,
    pub seed: u64,
    /// The files that hold this game, and may be replaced without asking.
    pub own_files: Vec<PathBuf>,
    pub autosave: Option<PathBuf>,
    pub prompt: Prompt,
    pub out: &'a mut Output,
}

impl Table<'_> {
    fn game(&self) -> &AnyGame {
        self.record.game()
    }

    /// With `--json`, standard output is kept for the final position.
    fn say(&mut self, text: impl std::fmt::Display) -> Result {
        if self.out.is_json {
            note(text);
            return Ok(());
        }
        self.out.line(text)?;
        self.out.flush()
    }

    fn show(&mut self) -> Result {
        self.say(format_args!("\n{}", board(self.game(), &[])?))
    }

    pub fn play(mut self) -> Result {
        let has_human = self.players.contains(&Who::Human);
        if has_human {
            self.say(format_args!("{}\n{}", help::rules(self.game().rules()), help::COMMANDS))?;
        }
        let [white, black] = self.players;
        self.say(format_args!("White: {white}, Black: {black}"))?;
        self.show()?;

        // Two programs could go round in circles for ever.
        let cap = self.game().ply() + self.game().rules().usual_max_plies();
        while self.game().outcome().is_none() && (has_human || self.game().ply() < cap) {
            let who = self.players[self.game().turn()];
            match who.choose(
                self.record.game(),
                &mut self.engine,
                &self.full_strength,
                self.seed,
            )? {
                Some(mv) => self.play_move(mv)?,
                None if self.listen()?.is_break() => break,
                None => {}
            }
        }
        match &self.autosave {
            Some(path) => self.say(format_args!("Saved in {}", quoted(path)))?,
            None if self.game().ply() > 0 => {
                self.say(format_args!("Moves: {}", notation(self.game().history()).join(" ")))?
            }
            None => {}
        }
        if self.out.is_json { self.out.line(standing(self.record.game())) } else { Ok(()) }
    }

    /// Reads and obeys one line. What it refuses is explained, and the game goes on.
    fn listen(&mut self) -> Result<ControlFlow<()>> {
        let must_pass = notation(self.game().legal_moves().into_iter().take(1)) == ["pass"];
        let prompt =
            format!("{}{}> ", self.game().turn(), if must_pass { " (must pass)" } else { "" });
        let Some(line) = self.prompt.ask(&prompt)? else { return Ok(ControlFlow::Break(())) };
        let line = line.trim();
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));

        let obeyed = match (command.to_ascii_lowercase().as_str(), argument.trim()) {
            ("quit" | "exit" | "q", "") => return Ok(ControlFlow::Break(())),
            ("", _) => Ok(()),
            ("help" | "?", "") => self.say(help::COMMANDS),
            ("rules", "") => self.say(help::rules(self.game().rules())),
            ("board", "") => self.show(),
            ("moves", filter) => self.list_moves(&filter.to_ascii_lowercase()),
            ("hint", "") => self.hint(),
            ("undo", "") => self.undo(),
            ("resign", "") => self.change(|game| game.declare(Some(!game.turn()))),
            ("save", name) => self.save_as(name),
            _ => self
                .game()
                .parse_move(line)
                .map_err(Failure::from)
                .and_then(|mv| self.play_move(mv)),
        };
        match obeyed {
            Err(Failure::Refused(cause)) => note(format_args!("{cause} (help lists the commands)")),
            other => other?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn play_move(&mut self, mv: AnyMove) -> Result {
        self.say(format_args!("\n{} plays {mv}", self.game().turn()))?;
        self.change(|game| game.play(mv))
    }

    /// A failed save is reported, and tried again after the next move: the game is not lost to it.
    fn change(&mut self, change: impl FnOnce(&mut AnyGame) -> hexad::Result<()>) -> Result {
        let mut game = self.game().clone();
        change(&mut game)?;
        self.record.set_game(game);
        if let Some(path) = &self.autosave
            && let Err(why) = self.record.save(path, Format::of_path(path))
        {
            note(format_args!("{why}; try save with another name"));
        }
        self.show()
    }

    fn list_moves(&mut self, filter: &str) -> Result {
        let mut moves = notation(self.game().legal_moves());
        moves.retain(|mv| mv.contains(filter));
        self.say(if moves.is_empty() { "No legal move contains that".into() } else { wrap(&moves) })
    }

    fn hint(&mut self) -> Result {
        let limits = Limits::new().time(Duration::from_millis(500));
        let report = self.record.game().search(&mut self.engine, &limits)?;
        self.say(format_args!("Hint: {} ({})", report.best, report.score))
    }

    /// Goes back to the last move that a person chose.
    fn undo(&mut self) -> Result {
        let mut game = self.game().clone();
        while game.undo().is_some() {
            if self.players[game.turn()] == Who::Human {
                self.record.set_game(game);
                return self.change(|_| Ok(()));
            }
        }
        Err(Failure::refused("there is no move of yours to take back"))
    }

    fn save_as(&mut self, name: &str) -> Result {
        let known = self.autosave.clone().or_else(|| self.own_files.last().cloned());
        let path = if name.is_empty() { known } else { Some(name.into()) };
        let path = path.ok_or_else(|| Failure::refused("name a file, as in: save game.txt"))?;
        if !self.may_write(&path)? {
            return Err(Failure::refused(format_args!(
                "{} exists, and is left as it was",
                quoted(&path)
            )));
        }
        self.save(path.clone())?;
        self.say(format_args!("Saved in {}, as every further move will be", quoted(&path)))
    }

    pub fn may_write(&mut self, path: &Path) -> Result<bool> {
        let is_own = |own: &PathBuf| own.canonicalize().ok() == path.canonicalize().ok();
        if !holds_data(path) || self.own_files.iter().any(is_own) {
            return Ok(true);
        }
        let question = format!("{} exists. Replace it? [y/N] ", quoted(path));
        let answer = if self.prompt.is_interactive() { self.prompt.ask(&question)? } else { None };
        Ok(answer.is_some_and(|answer| matches!(answer.trim(), "y" | "Y" | "yes")))
    }

    /// Saves now, and after every move from now on.
    pub fn save(&mut self, path: PathBuf) -> Result {
        self.record.save(&path, Format::of_path(&path))?;
        self.own_files.push(path.clone());
        self.autosave = Some(path);
        Ok(())
    }
}
