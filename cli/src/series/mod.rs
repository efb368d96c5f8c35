//! `hexad match`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use hexad::boardcore::hash_words;
use hexad::engine::{Engine, Stop};
use hexad::record::{Format, Record, Writer};
use hexad::{AnyGame, MAX_PLIES, Player, Rng};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::options::{RULES_HELP, Start, at_least_one, holds_data, refuse_overwrite, seconds};
use crate::output::{Output, progress_bar};
use crate::player::{self, Who};
use crate::statistics::{Share, elo};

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
        help = "Who has White first, and whose score is given: random or engine[:LEVEL]"
    )]
    white: Who,
    /// Who has Black first
    #[arg(long, value_name = "WHO")]
    black: Who,
    #[command(flatten)]
    start: Start,
    /// The time a move for an engine without a level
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

/// One player's wins, draws and losses.
#[derive(Clone, Copy, Default)]
struct Score([u64; 3]);

impl Score {
    fn games(self) -> u64 {
        self.0.iter().sum()
    }

    fn share(self) -> Share {
        Share::new(self.0[0] as f64 + self.0[1] as f64 / 2.0, self.games())
    }

    fn object(self) -> serde_json::Value {
        let ([wins, draws, losses], share) = (self.0, self.share());
        json!({ "wins": wins, "draws": draws, "losses": losses, "score": share.value, "interval": share.interval })
    }

    fn line(self, name: &str) -> String {
        let [wins, draws, losses] = self.0;
        format!("{name:<12}{:>16}  {}", format!("+{wins} ={draws} -{losses}"), self.share())
    }
}

#[derive(Default)]
struct Standings {
    total: Score,
    /// As the starter, then as the second player.
    by_seat: [Score; 2],
    capped: u64,
}

impl Match {
    pub fn run(self, out: &mut Output) -> Result {
        if [self.white, self.black].contains(&Who::Human) {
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
        for number in 0..self.games {
            let colour = Player::BOTH[(number % 2) as usize];
            let mut players = [self.white, self.black];
            players.swap(0, colour as usize);
            let opening = self.opening(&first, seed, number / 2)?;
            let game =
                self.play(opening, players, &mut engine, hash_words([seed, number]), &interrupt)?;
            if interrupt.is_set() {
                break;
            }

            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let result = winner.map_or(1, |winner| if winner == colour { 0 } else { 2 });
            standings.total.0[result] += 1;
            standings.by_seat[usize::from(game.starter() != colour)].0[result] += 1;
            standings.capped += u64::from(game.outcome().is_none());
            if let Some(writer) = &mut writer {
                writer.write(&record(game, players, number)?)?;
                writer.publish()?;
            }
            bar.set_message(format!("{:.0}%", 100.0 * standings.total.share().value));
            bar.inc(1);
        }
        bar.finish_and_clear();
        let played = standings.total.games();
        if played > 0 {
            writer.map_or(Ok(()), Writer::finish)?;
            self.report(&standings, out)?;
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

    fn play(
        &self,
        mut game: AnyGame,
        players: [Who; 2],
        engine: &mut Engine,
        seed: u64,
        interrupt: &Stop,
    ) -> Result<AnyGame> {
        let cap = self.cap(&game);
        while game.outcome().is_none()
            && game.ply() < cap
            && !interrupt.is_set()
            && let Some(mv) =
                players[game.turn()].choose(&game, engine, self.seconds, interrupt, seed)?
        {
            game.play(mv)?;
        }
        Ok(game)
    }

    fn report(&self, standings: &Standings, out: &mut Output) -> Result {
        let Standings { total, by_seat: [starter, second], capped } = *standings;
        let (difference, [low, high]) = (elo(total.share().value), total.share().interval.map(elo));

        let mut object = total.object();
        object["players"] = json!([self.white.to_string(), self.black.to_string()]);
        object["games"] = json!(total.games());
        object["capped"] = json!(capped);
        object["as_starter"] = starter.object();
        object["as_second"] = second.object();
        object["elo"] = json!(difference);
        object["elo_interval"] = json!([low, high]);
        object["seed"] = json!(self.start.seed());

        let mut lines = vec![
            format!("{} against {}, {} games", self.white, self.black, total.games()),
            total.line("Score"),
            starter.line("As starter"),
            second.line("As second"),
            format!("Elo difference {difference:+.0} (95% interval {low:+.0} to {high:+.0})"),
        ];
        lines.extend(
            (capped > 0).then(|| format!("{capped} of the draws are games that reached the cap")),
        );
        out.result(object, lines.join("\n"))
    }
}

fn record(game: AnyGame, [white, black]: [Who; 2], number: u64) -> hexad::Result<Record> {
    let mut record = Record::new(game);
    record.set_tag("Round", &(number + 1).to_string())?;
    record.set_tag("White", &white.to_string())?;
    record.set_tag("Black", &black.to_string())?;
    if record.game().outcome().is_none() {
        record.declare(None)?;
        record.set_tag("Termination", "scored as a draw at the match's cap on plies")?;
    }
    Ok(record)
}
