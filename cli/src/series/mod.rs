//! `hexad match`.

mod contender;
mod openings;
mod standings;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use hexad::boardcore::hash_words;
use hexad::engine::{Engine, Stop};
use hexad::record::{Format, Record, Writer};
use hexad::{AnyGame, MAX_PLIES, Player};
use serde_json::json;

use self::contender::{Contender, Entry};
use self::openings::Openings;
use self::standings::Standings;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::options::{RULES_HELP, Start, at_least_one, holds_data, refuse_overwrite, seconds};
use crate::output::{Output, note, progress_bar};
use crate::outside::Forfeit;
use crate::player::{self, Who};

#[derive(Args)]
pub struct Match {
    #[arg(help = RULES_HELP)]
    rules: String,
    /// Play this many; each opening or deal is played from both sides
    #[arg(long, value_name = "N", value_parser = at_least_one())]
    games: u64,
    #[arg(
        long,
        value_name = "WHO",
        help = "Who has White first, and whose score is given: random, engine[:LEVEL] or ugi:COMMAND"
    )]
    white: Entry,
    /// Who has Black first
    #[arg(long, value_name = "WHO")]
    black: Entry,
    #[command(flatten)]
    start: Start,
    /// The time a move for an engine without a level, or an outside one
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "0.1")]
    seconds: Duration,
    /// Open with this many random plies [default: 4 from an empty board without dice, else 0]
    #[arg(long, value_name = "N")]
    opening: Option<usize>,
    /// Count a game as drawn after this many plies [default: 500 for each point]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_PLIES as i64))]
    max_plies: Option<u32>,
    /// Save the games to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

impl Match {
    pub fn run(self, out: &mut Output) -> Result {
        if [&self.white, &self.black].contains(&&Entry::Own(Who::Human)) {
            return Err(Failure::Usage(
                "a match is between programs: to take part, use hexad play".into(),
            ));
        }
        let interrupt = interrupt::catch()?;
        let mut openings = Openings::new(&self, &interrupt)?;
        let mut writer = match &self.save {
            Some(path) if holds_data(path) && !self.force => return Err(refuse_overwrite(path)),
            Some(path) => Some(Writer::create(path, Format::of_path(path))?),
            None => None,
        };
        let mut standings = Standings::default();
        let ended = self.play_all(&mut openings, &mut writer, &mut standings, &interrupt);

        // However the match has ended, its finished games count.
        let played = standings.games();
        if played > 0 {
            let mut object = standings.object();
            object["players"] = json!([self.white.to_string(), self.black.to_string()]);
            object["seed"] = json!(self.start.seed());
            let heading = format!("{} against {}, {played} games", self.white, self.black);
            out.result(object, format_args!("{heading}\n{}", standings.text()))?;
            writer.map_or(Ok(()), Writer::finish)?;
        }
        if played < self.games && interrupt.is_set() {
            let cause = format!("stopped after {played} of {} games", self.games);
            return Err(Failure::Interrupted(cause));
        }
        ended
    }

    fn play_all(
        &self,
        openings: &mut Openings<'_>,
        writer: &mut Option<Writer>,
        standings: &mut Standings,
        interrupt: &Stop,
    ) -> Result {
        let engine = player::engine()?;
        let bar = progress_bar(self.games);
        let mut players = [Contender::new(&self.white)?, Contender::new(&self.black)?];
        let mut opening = openings.draw(0)?;
        for number in 0..self.games {
            let colour = Player::BOTH[(number % 2) as usize];
            if colour == Player::White && number > 0 {
                opening = openings.draw(number / 2)?;
            }
            let mut game = opening.clone();
            let seed = hash_words([self.start.seed(), number]);
            let forfeit = self.play(&mut game, &mut players, &engine, seed, interrupt)?;
            if interrupt.is_set() {
                break;
            }

            let forfeit = forfeit.map(|why| format!("{} {why}", game.turn()));
            if let Some(reason) = &forfeit {
                let loser = players[game.turn()].entry.to_string();
                bar.suspend(|| note(format_args!("game {}: {loser} loses: {reason}", number + 1)));
                standings
                    .forfeits
                    .push(json!({ "game": number + 1, "player": loser, "reason": reason }));
                game.declare(Some(!game.turn()))?;
            }
            standings.add(&game, colour);
            if let Some(writer) = writer {
                writer.write(&record(game, &players, number, forfeit)?)?;
                writer.publish()?;
            }
            players.swap(0, 1);
            bar.set_message(format!("{:.0}%", 100.0 * standings.share().value));
            bar.inc(1);
        }
        Ok(())
    }

    fn cap(&self, game: &AnyGame) -> usize {
        self.max_plies.map_or(game.rules().usual_max_plies(), |plies| plies as usize)
    }

    /// Plays to the end or the cap, or until the mover forfeits.
    fn play(
        &self,
        game: &mut AnyGame,
        players: &mut [Contender; 2],
        engine: &Engine,
        seed: u64,
        interrupt: &Stop,
    ) -> Result<Option<Forfeit>> {
        players.iter_mut().for_each(Contender::begin_game);
        while game.outcome().is_none() && game.ply() < self.cap(game) && !interrupt.is_set() {
            match players[game.turn()].choose(game, engine, self.seconds, interrupt, seed)? {
                Ok(mv) => game.play(mv)?,
                Err(forfeit) => return Ok(Some(forfeit)),
            }
        }
        Ok(None)
    }
}

fn record(
    game: AnyGame,
    [white, black]: &[Contender; 2],
    number: u64,
    forfeit: Option<Forfeit>,
) -> hexad::Result<Record> {
    let mut record = Record::new(game);
    record.set_tag("Round", &(number + 1).to_string())?;
    record.set_tag("White", &white.entry.to_string())?;
    record.set_tag("Black", &black.entry.to_string())?;
    forfeit.map_or(Ok(()), |reason| record.set_tag("Termination", &reason))?;
    if record.game().outcome().is_none() {
        record.declare(None)?;
        record.set_tag("Termination", "scored as a draw at the match's cap on plies")?;
    }
    Ok(record)
}
