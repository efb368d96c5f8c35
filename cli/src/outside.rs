//! Another program as a player, spoken to in UGI. Whatever it does wrong only loses its game.

use std::io::{BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use hexad::boardcore::notation::quote;
use hexad::engine::Stop;
use hexad::{AnyGame, AnyMove, AnyRules};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::failure::{Failure, Result};
use crate::output::{notation, note};
use crate::ugi::{for_each_line, spawn};

/// The time to start up, or to get ready.
const GREETING: Duration = Duration::from_secs(5);
/// What a move may take beyond twice its time.
const GRACE: Duration = Duration::from_secs(2);
/// The time to save its data after `quit`.
const FAREWELL: Duration = Duration::from_secs(4);
const POLL: Duration = Duration::from_millis(10);

/// Why a player loses, as the rest of a sentence about it.
pub type Forfeit = String;

pub struct Outside {
    command: String,
    /// With all the processes that it starts, since it may be a launcher script.
    child: Box<dyn ChildWrapper>,
    /// Through a thread, since a program that does not read would block a write.
    input: Sender<String>,
    output: Receiver<String>,
    is_greeted: bool,
}

impl Outside {
    pub fn start(command: &str) -> Result<Self> {
        let refuse = |why: &dyn std::fmt::Display| {
            Failure::refused(format_args!("cannot run {}: {why}", quote(command)))
        };
        let words = shlex::split(command).ok_or_else(|| refuse(&"a quote is left open"))?;
        let (program, arguments) = words.split_first().ok_or_else(|| refuse(&"it is empty"))?;
        let mut launcher = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        launcher.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        launcher.wrap(process_wrap::std::JobObject);
        let mut child = launcher.spawn().map_err(|why| refuse(&why))?;
        let mut stdin = child.stdin().take().expect("it is piped");
        let stdout = child.stdout().take().expect("it is piped");

        let (input, to_write) = mpsc::channel::<String>();
        let (lines, output) = mpsc::sync_channel(4);
        let outside = Self { command: command.into(), child, input, output, is_greeted: false };
        spawn(move || _ = to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        spawn(move || for_each_line(BufReader::new(stdout), |line| lines.send(line).is_ok()))?;
        Ok(outside)
    }

    pub fn begin_game(&mut self, rules: AnyRules, stop: &Stop) -> std::result::Result<(), Forfeit> {
        if !std::mem::replace(&mut self.is_greeted, true) {
            self.ask("ugi", "ugiok", GREETING, stop)?;
        }
        let greeting = format!("setoption name Rules value {rules}\nuginewgame\nisready");
        self.ask(&greeting, "readyok", GREETING, stop).map(drop)
    }

    pub fn choose(
        &mut self,
        game: &AnyGame,
        time: Duration,
        stop: &Stop,
    ) -> std::result::Result<AnyMove, Forfeit> {
        let (rules, start) = (game.rules(), game.start());
        let is_usual = !rules.is_dealt() && start == AnyGame::new(rules, 0).position();
        let mut position = if is_usual { "startpos".into() } else { format!("fen {start}") };
        if game.ply() > 0 {
            position += &format!(" moves {}", notation(game.history()).join(" "));
        }
        let question = format!("position {position}\ngo movetime {}", time.as_millis());
        let text =
            self.ask(&question, "bestmove", time.saturating_mul(2).saturating_add(GRACE), stop)?;
        game.parse_move(&text).map_err(|why| format!("played an illegal move ({why})"))
    }

    /// Gives the word after `answer`.
    fn ask(
        &mut self,
        question: &str,
        answer: &str,
        patience: Duration,
        stop: &Stop,
    ) -> std::result::Result<String, Forfeit> {
        _ = self.input.send(format!("{question}\n"));
        let asked = Instant::now();
        while asked.elapsed() < patience && !stop.is_set() {
            match self.output.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(answer) => {
                    return Ok(line.split_whitespace().nth(1).unwrap_or_default().into());
                }
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.exit_status().unwrap_or("it closed its output".into());
                    return Err(format!("crashed ({status})"));
                }
            }
        }
        Err(format!("stalled (no {answer} in {:.1} s)", patience.as_secs_f64()))
    }

    /// Waits only a moment for it.
    fn exit_status(&mut self) -> Option<String> {
        (0..30).find_map(|_| {
            thread::sleep(POLL);
            self.child.try_wait().ok().flatten().map(|status| status.to_string())
        })
    }

    /// A launcher may end before its engine, so this also waits for the output to close.
    fn ends_in_time(&mut self) -> bool {
        let asked = Instant::now();
        while asked.elapsed() < FAREWELL {
            if self.output.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
                if !matches!(self.child.try_wait(), Ok(None)) {
                    return true;
                }
                thread::sleep(POLL);
            }
        }
        false
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        _ = self.input.send("quit\n".into());
        // Dropping the sender closes its input, for an engine that reads to the end.
        self.input = mpsc::channel().0;
        if !self.ends_in_time() {
            let seconds = FAREWELL.as_secs();
            let engine = quote(&self.command);
            note(format_args!("hexad: {engine} was killed, {seconds} s after it was told to quit"));
        }
        _ = self.child.kill();
    }
}
