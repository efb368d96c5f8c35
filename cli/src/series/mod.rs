//! `hexad match`.

mod contender;
mod standings;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use hexad::boardcore::hash_words;
use hexad::engine::{Engine, Stop};
use hexad::record::{Format, Record, Writer};
use hexad::{AnyGame, MAX_PLIES, Player, Rng};
use serde_json::json;

use self::contender::{Contender, Entry};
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
        let first = self.start.game(&self.rules)?;
        let interrupt = interrupt::catch()?;
        let mut writer = match &self.save {
            Some(path) if holds_data(path) && !self.force => return Err(refuse_overwrite(path)),
            Some(path) => Some(Writer::create(path, Format::of_path(path))?),
            None => None,
        };
        let (seed, mut engine) = (self.start.seed(), player::engine()?);
        let (bar, mut standings) = (progress_bar(self.games), Standings::default());
        let mut players = [Contender::new(&self.white)?, Contender::new(&self.black)?];
        let mut opening = first.clone();
        for number in 0..self.games {
            let colour = Player::BOTH[(number % 2) as usize];
            if colour == Player::White {
                opening = self.opening(&first, seed, number / 2)?;
            }
            let mut game = opening.clone();
            let forfeit = self.play(
                &mut game,
                &mut players,
                &mut engine,
                hash_words([seed, number]),
                &interrupt,
            )?;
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
            if let Some(writer) = &mut writer {
                writer.write(&record(game, &players, number, forfeit)?)?;
                writer.publish()?;
            }
            players.swap(0, 1);
            bar.set_message(format!("{:.0}%", 100.0 * standings.share().value));
            bar.inc(1);
        }
        bar.finish_and_clear();
        let played = standings.games();
        if played > 0 {
            writer.map_or(Ok(()), Writer::finish)?;
            let mut object = standings.object();
            object["players"] = json!([self.white.to_string(), self.black.to_string()]);
            object["seed"] = json!(seed);
            let heading = format!("{} against {}, {played} games", self.white, self.black);
            out.result(object, format_args!("{heading}\n{}", standings.text()))?;
        }
        if played < self.games {
            return Err(Failure::Interrupted(format!(
                "stopped after {played} of {} games",
                self.games
            )));
        }
        Ok(())
    }

    fn cap(&self, game: &AnyGame) -> usize {
        self.max_plies.map_or(game.rules().usual_max_plies(), |plies| plies as usize)
    }

    /// Drawn again until it leaves the players something to play.
    fn opening(&self, first: &AnyGame, seed: u64, pair: u64) -> Result<AnyGame> {
        const TRIES: usize = 1000;
        let rules = first.rules();
        let start = match self.start.deals_afresh(rules) {
            true => AnyGame::new(rules, seed.wrapping_add(pair)),
            false if self.start.even && self.start.moves.is_none() && pair > 0 => {
                AnyGame::even(rules, seed.wrapping_add(pair))?.game
            }
            false => first.clone(),
        };
        let cap = self.cap(first).min(rules.usual_max_plies());
        let usual = if self.start.is_usual() && !rules.is_dealt() { 4.min(cap - 1) } else { 0 };
        let (plies, mut rng) =
            (self.opening.unwrap_or(usual), Rng::new(hash_words([seed, pair, 1])));
        for _ in 0..TRIES {
            let mut game = start.clone();
            while game.ply() - start.ply() < plies
                && let Some(mv) = game.random_move(&mut rng)
            {
                game.play(mv)?;
            }
            if game.outcome().is_none() && game.ply() < self.cap(first) {
                return Ok(game);
            }
        }
        Err(Failure::refused(match plies {
            0 => "the game is over, or at its cap, before either player moves".into(),
            _ => format!(
                "{TRIES} openings of {plies} random plies all ended the game or reached its cap: choose a shorter --opening"
            ),
        }))
    }

    /// Plays to the end or the cap, or until the mover forfeits.
    fn play(
        &self,
        game: &mut AnyGame,
        players: &mut [Contender; 2],
        engine: &mut Engine,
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
