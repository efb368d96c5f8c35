//! `hexad ugi`: the Universal Game Interface, a line protocol for runners that know no rules.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use clap::Args;
use hexad::boardcore::notation::quote;
use hexad::engine::{Engine, Level, Report, Stop};
use hexad::{AnyGame, AnyMove, AnyRules, Player};

use crate::failure::{Failure, Result};
use crate::go::{Go, number};
use crate::options::RULES_HELP;
use crate::output::{Output, notation, note};

/// Room for the longest game's moves.
const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(Args)]
pub struct Ugi {
    // A runner caps no game.
    #[arg(help = RULES_HELP, default_value = "sixmaking:max_plies=500")]
    rules: String,
    /// The deal of startpos, which both engines must share, and a level's chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

enum Event {
    /// In lower case, and without outer spaces.
    Command(String),
    EndOfInput,
    Info(String),
    /// With the move.
    Done(String),
}

struct Thinking {
    stop: Stop,
    /// Its move then waits for `stop`.
    is_infinite: bool,
    found: Option<String>,
}

struct Session<'a> {
    rules: AnyRules,
    /// After that, no position is accepted, since it would be of the wrong game.
    has_refused_rules: bool,
    seed: u64,
    level: Option<Level>,
    threads: usize,
    mebibytes: usize,
    engine: Arc<Engine>,
    /// `None` after a position that was refused: no other may be answered for.
    game: Option<AnyGame>,
    thinking: Option<Thinking>,
    events: SyncSender<Event>,
    out: &'a mut Output,
}

impl Ugi {
    pub fn run(self, out: &mut Output) -> Result {
        let (rules, seed) = (self.rules.parse()?, self.seed);
        let (events, inbox) = mpsc::sync_channel(64);
        let input = events.clone();
        spawn(move || {
            for_each_line(io::stdin().lock(), |line| {
                input.send(Event::Command(line.trim().to_lowercase())).is_ok()
            });
            _ = input.send(Event::EndOfInput);
        })?;
        let (threads, mebibytes) = (Engine::DEFAULT_THREADS, Engine::DEFAULT_MEBIBYTES);
        let mut session = Session {
            rules,
            has_refused_rules: false,
            seed,
            level: None,
            threads,
            mebibytes,
            engine: Arc::new(Engine::with(threads, mebibytes)?),
            game: Some(AnyGame::new(rules, seed)),
            thinking: None,
            events,
            out,
        };

        // Commands that come during a search, and must wait for its move.
        let (mut waiting, mut has_input) = (VecDeque::new(), true);
        while has_input || session.thinking.is_some() {
            match inbox.recv().unwrap_or(Event::EndOfInput) {
                Event::Command(line) => match line.as_str() {
                    "" => {}
                    "isready" if waiting.is_empty() => session.out.line("readyok")?,
                    "stop" | "quit" if session.thinking.is_some() => {
                        session.stop();
                        waiting.push_back(line);
                    }
                    _ => waiting.push_back(line),
                },
                Event::EndOfInput => has_input = false,
                Event::Info(line) => session.out.line(line)?,
                Event::Done(mv) => {
                    session.thinking.iter_mut().for_each(|it| it.found = Some(mv.clone()));
                }
            }
            session.answer_if_due()?;
            while session.thinking.is_none()
                && let Some(line) = waiting.pop_front()
            {
                if line == "quit" {
                    return Ok(());
                }
                match session.obey(&line) {
                    Err(Failure::Refused(cause)) => {
                        // A runner shows standard error, but ignores `info string`.
                        note(format_args!("hexad: {cause}"));
                        session.out.line(format_args!("info string error: {cause}"))?
                    }
                    other => other?,
                }
                if waiting.iter().any(|line| line == "stop" || line == "quit") {
                    session.stop();
                }
            }
            // Nothing else could end it.
            if (!has_input || !waiting.is_empty())
                && session.thinking.as_ref().is_some_and(|it| it.is_infinite)
            {
                session.stop();
                if session.thinking.as_ref().is_some_and(|it| it.found.is_some()) {
                    _ = session.events.try_send(Event::Command(String::new()));
                }
            }
            session.out.flush()?;
        }
        Ok(())
    }
}

impl Session<'_> {
    fn stop(&self) {
        self.thinking.iter().for_each(|thinking| thinking.stop.set());
    }

    fn answer_if_due(&mut self) -> Result {
        let is_due =
            |it: &mut Thinking| it.found.is_some() && (!it.is_infinite || it.stop.is_set());
        let found = self.thinking.take_if(is_due).and_then(|thinking| thinking.found);
        found.map_or(Ok(()), |mv| self.out.line(format_args!("bestmove {mv}")))
    }

    fn obey(&mut self, line: &str) -> Result {
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["ugi"] => self.introduce(),
            ["isready"] => self.out.line("readyok"),
            ["stop"] => Ok(()),
            ["uginewgame"] => self.set_position(&["startpos"]),
            ["setoption", "name", name, "value", value @ ..] => {
                self.set_option(name, &value.join(" "))
            }
            ["position", words @ ..] => self.set_position(words),
            ["go", words @ ..] => self.go(words).or_else(|refusal| {
                // A runner waits for a move whatever happens.
                self.out.line("bestmove none")?;
                Err(refusal)
            }),
            ["query", question] => self.query(question),
            _ => Err(Failure::refused(format_args!("unknown command {}", quote(line)))),
        }
    }

    fn introduce(&mut self) -> Result {
        let Self { rules, seed, threads, mebibytes, .. } = self;
        self.out.line(format_args!(
            "id name hexad {}
id author the hexad project
option name Rules type string default {rules}
option name Seed type string default {seed}
option name Level type spin default 0 min 0 max {}
option name Threads type spin default {threads} min 1 max {}
option name Hash type spin default {mebibytes} min 1 max {}
ugiok",
            env!("CARGO_PKG_VERSION"),
            Level::MAX.number(),
            Engine::MAX_THREADS,
            Engine::MAX_MEBIBYTES,
        ))
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result {
        let (mut threads, mut mebibytes) = (self.threads, self.mebibytes);
        match name {
            "rules" => {
                let rules = value.parse();
                self.has_refused_rules = rules.is_err();
                self.game = None;
                self.rules = rules?;
            }
            "seed" => self.seed = number(name, value)?,
            "level" if value == "0" => self.level = None,
            "level" => {
                let level = Level::new(number(name, value)?);
                self.level = Some(level.ok_or_else(|| Failure::refused("a level is 0 to 8"))?);
            }
            "threads" => threads = number(name, value)?,
            "hash" => mebibytes = number(name, value)?,
            _ => return Err(Failure::refused(format_args!("unknown option {}", quote(name)))),
        }
        if (threads, mebibytes) != (self.threads, self.mebibytes) {
            self.engine = Arc::new(Engine::with(threads, mebibytes)?);
            (self.threads, self.mebibytes) = (threads, mebibytes);
        }
        if matches!(name, "rules" | "seed") { self.set_position(&["startpos"]) } else { Ok(()) }
    }

    fn set_position(&mut self, words: &[&str]) -> Result {
        self.game = None;
        if self.has_refused_rules {
            return Err(Failure::refused("the Rules option was refused: set it again"));
        }
        let mut parts = words.splitn(2, |&word| word == "moves");
        let mut game = match parts.next().unwrap_or_default() {
            ["startpos"] => AnyGame::new(self.rules, self.seed),
            ["fen", position @ ..] => AnyGame::from_position(self.rules, &position.join(" "))?,
            _ => return Err(Failure::refused("expected position startpos, or position fen TEXT")),
        };
        for text in parts.next().unwrap_or_default() {
            game.play_text(text)?;
        }
        self.game = Some(game);
        Ok(())
    }

    fn query(&mut self, question: &str) -> Result {
        let (turn, outcome) =
            (self.game.as_ref().map(AnyGame::turn), self.game.as_ref().and_then(AnyGame::outcome));
        let answer = match question {
            "p1turn" => (turn == Some(Player::White)).to_string(),
            // Only this answer makes a runner leave a game whose position was refused.
            "gameover" => (outcome.is_some() || self.game.is_none()).to_string(),
            "result" => outcome
                .map_or("none", |it| it.winner.map_or("draw", |winner| ["p1win", "p2win"][winner]))
                .into(),
            _ => return Err(Failure::refused(format_args!("unknown query {}", quote(question)))),
        };
        self.out.line(format_args!("response {answer}"))
    }

    fn go(&mut self, words: &[&str]) -> Result {
        let game =
            self.game.clone().ok_or_else(|| Failure::refused("the last position was refused"))?;
        if let Some(outcome) = game.outcome() {
            return Err(Failure::refused(format_args!("the game is over: {outcome}")));
        }
        let stop = Stop::new();
        let Go { limits, is_infinite } =
            Go::read(words, &game, self.level.map(|it| (it, self.seed)))?;
        let limits = limits.stop(&stop);

        let engine = Arc::clone(&self.engine);
        let events = self.events.clone();
        spawn(move || {
            let report = game.search_reporting(&engine, &limits, |report| {
                _ = events.send(Event::Info(info(report)))
            });
            _ = events.send(Event::Done(report.map_or("none".into(), |it| it.best.to_string())));
        })?;
        self.thinking = Some(Thinking { stop, is_infinite, found: None });
        Ok(())
    }
}

fn info(report: &Report<AnyMove>) -> String {
    let Report { depth, nodes, score, elapsed, .. } = report;
    let (score, time, line) =
        (score.number(), elapsed.as_millis(), notation(report.line.iter().copied()));
    format!("info depth {depth} score cp {score} nodes {nodes} time {time} pv {}", line.join(" "))
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> Result {
    let spawned = thread::Builder::new().spawn(work);
    spawned.map(drop).map_err(|why| Failure::refused(format_args!("cannot start a thread: {why}")))
}

/// Until the input ends, or `visit` returns false. An endless line comes in pieces.
pub fn for_each_line(mut input: impl BufRead, mut visit: impl FnMut(String) -> bool) {
    let mut line = Vec::new();
    while (&mut input)
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)
        .is_ok_and(|length| length > 0)
        && visit(String::from_utf8_lossy(&line).into_owned())
    {
        line.clear();
    }
}
