//! A game in progress in the terminal.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use hexad::engine::{Engine, Limits, Stop};
use hexad::record::{Format, Record};
use hexad::{AnyGame, AnyMove, Declaration, Player, Reason};

use super::help;
use super::prompt::Prompt;
use super::saves::Saves;
use crate::failure::{Failure, Result};
use crate::options::{holds_data, quoted};
use crate::output::{Output, board, notation, note, standing, wrap};
use crate::player::Who;

pub struct Table<'a> {
    pub record: Record,
    pub players: [Who; 2],
    pub engine: Engine,
    /// For each move of an engine without a level.
    pub time: Duration,
    pub seed: u64,
    pub saves: Saves,
    pub prompt: Prompt,
    /// The record before each `undo` since the last move, so that `redo` restores its notes too.
    pub takebacks: Vec<Record>,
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

    /// Whatever ends the game, it is saved first, and a failed save counts most.
    pub fn play(mut self) -> Result {
        let played = self.take_turns();
        let saved = self.saves.finish(&self.record);
        let said = self.say_goodbye(saved.as_ref().ok().and_then(Option::as_deref));
        saved.and(played).and(said)
    }

    fn take_turns(&mut self) -> Result {
        let has_human = self.players.contains(&Who::Human);
        if has_human {
            self.say(format_args!("{}\n{}", help::rules(self.game().rules()), help::COMMANDS))?;
        }
        let [white, black] = self.players;
        self.say(format_args!("White: {white}, Black: {black}"))?;
        self.show()?;

        // Two programs could go round in circles for ever.
        let mut cap = self.game().ply() + self.game().rules().usual_max_plies();
        loop {
            let (is_over, has_human) =
                (self.game().outcome().is_some(), self.players.contains(&Who::Human));
            if has_human {
                cap = self.game().ply() + self.game().rules().usual_max_plies();
            } else if is_over || self.game().ply() >= cap {
                break;
            }
            // A finished game stays open, so that its last move can be taken back.
            let who = if is_over { Who::Human } else { self.players[self.game().turn()] };
            match who.choose(
                self.record.game(),
                &self.engine,
                self.time,
                &Stop::new(),
                self.seed,
            )? {
                Some(mv) => self.play_move(mv)?,
                None if self.listen()?.is_break() => break,
                None => {}
            }
        }
        Ok(())
    }

    fn say_goodbye(&mut self, file: Option<&str>) -> Result {
        match file {
            Some(file) => self.say(format_args!("Saved in {file}"))?,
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
        let prompt = match self.game().outcome() {
            Some(_) => "Game over (undo, or quit)> ".into(),
            None => {
                format!("{}{}> ", self.game().turn(), if must_pass { " (must pass)" } else { "" })
            }
        };
        if self.prompt.may_wait() {
            self.saves.catch_up(&self.record);
        }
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
            ("redo", "") => self.redo(),
            ("history", "") => self.say(self.record.to_text(Format::Text).trim_end().to_owned()),
            ("draw", "") => self.change(|record| record.declare_by(None, Declaration::Agreement)),
            ("swap", "") => self.swap(),
            ("level", level) => self.set_level(level),
            ("white", who) => self.seat(Player::White, who),
            ("black", who) => self.seat(Player::Black, who),
            ("resign", "") => self.change(|record| {
                record.declare_by(Some(!record.game().turn()), Declaration::Resignation)
            }),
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
        self.change(|record| record.play(mv))
    }

    fn change(&mut self, change: impl FnOnce(&mut Record) -> hexad::Result<()>) -> Result {
        change(&mut self.record)?;
        self.takebacks.clear();
        self.note_change()
    }

    fn note_change(&mut self) -> Result {
        self.saves.note_change(&self.record);
        self.show()
    }

    fn list_moves(&mut self, filter: &str) -> Result {
        let mut moves = self.game().legal_moves();
        match self.game().cell_named(filter) {
            Ok(_) => moves.retain(|mv| mv.cells().iter().any(|cell| cell == filter)),
            Err(_) => moves.retain(|mv| mv.to_string().contains(filter)),
        }
        let moves = notation(moves);
        self.say(if moves.is_empty() { "No legal move contains that".into() } else { wrap(&moves) })
    }

    fn hint(&mut self) -> Result {
        let limits = Limits::new().time(Duration::from_millis(500));
        let report = self.record.game().search(&self.engine, &limits)?;
        self.say(format_args!("Hint: {} ({})", report.best, report.score))
    }

    /// Goes back to the last move that a person chose, or takes back a declared result.
    fn undo(&mut self) -> Result {
        let is_declared = self.game().outcome().is_some_and(|it| it.reason == Reason::Declared);
        let steps =
            if is_declared || self.players[!self.game().turn()] == Who::Human { 1 } else { 2 };
        if !is_declared && steps > self.game().ply() {
            return Err(Failure::refused("there is no move of yours to take back"));
        }
        self.takebacks.push(self.record.clone());
        (0..steps).for_each(|_| _ = self.record.undo());
        self.note_change()
    }

    fn redo(&mut self) -> Result {
        let mut restored =
            self.takebacks.pop().ok_or_else(|| Failure::refused("there is nothing to redo"))?;
        // The players may have changed since.
        self.record.tags().try_for_each(|(name, value)| restored.set_tag(name, value))?;
        self.record = restored;
        self.note_change()
    }

    fn seat(&mut self, player: Player, who: &str) -> Result {
        self.players[player] = who.parse().map_err(Failure::refused)?;
        self.record.set_tag(&player.to_string(), &self.players[player].to_string())?;
        self.note_players()
    }

    fn set_level(&mut self, level: &str) -> Result {
        let program = Player::BOTH.into_iter().find(|&player| self.players[player] != Who::Human);
        let program =
            program.ok_or_else(|| Failure::refused("no engine is playing: try black engine:3"))?;
        let engine = format!("engine:{level}");
        if engine.parse::<Who>().is_err() {
            return Err(Failure::refused("a level is a number from 1 to 8"));
        }
        self.seat(program, &engine)
    }

    fn swap(&mut self) -> Result {
        let names = Player::BOTH
            .map(|player| self.record.tag(&player.to_string()).unwrap_or("").to_owned());
        Player::BOTH
            .iter()
            .try_for_each(|&player| self.record.set_tag(&player.to_string(), &names[!player]))?;
        self.players.swap(0, 1);
        self.note_players()
    }

    fn note_players(&mut self) -> Result {
        self.saves.note_change(&self.record);
        let [white, black] = self.players;
        self.say(format_args!("White: {white}, Black: {black}"))
    }

    fn save_as(&mut self, name: &str) -> Result {
        let known = self.saves.last_file();
        let path = if name.is_empty() { known } else { Some(name.into()) };
        let path = path.ok_or_else(|| Failure::refused("name a file, as in: save game.txt"))?;
        if !self.may_write(&path)? {
            return Err(self
                .saves
                .refuse(format!("{} exists, and is left as it was", quoted(&path))));
        }
        self.saves.begin(path.clone(), &self.record)?;
        self.say(format_args!("Saved in {}, as every further move will be", quoted(&path)))
    }

    pub fn may_write(&mut self, path: &Path) -> Result<bool> {
        if !holds_data(path) || self.saves.is_own(path) {
            return Ok(true);
        }
        self.prompt.agrees(&format!("{} exists. Replace it?", quoted(path)))
    }
}
