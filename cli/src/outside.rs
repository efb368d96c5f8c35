//! Another program as a player, spoken to in UGI. Whatever it does wrong only loses its game.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use hexad::boardcore::notation::quote;
use hexad::engine::Stop;
use hexad::{AnyGame, AnyMove, AnyRules};

use crate::failure::{Failure, Result};
use crate::output::notation;
use crate::ugi::{for_each_line, spawn};

/// The time to start up, or to get ready.
const GREETING: Duration = Duration::from_secs(5);
/// What a move may take beyond twice its time.
const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(10);

/// Why a player loses, as the rest of a sentence about it.
pub type Forfeit = String;

pub struct Outside {
    child: Child,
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
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = spawned.map_err(|why| refuse(&why))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        let ((input, to_write), (heard, output)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(4));
        let outside = Self { child, input, output, is_greeted: false };
        spawn(move || _ = to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        spawn(move || for_each_line(BufReader::new(stdout), |line| heard.send(line).is_ok()))?;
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
}

impl Drop for Outside {
    fn drop(&mut self) {
        _ = self.input.send("quit\n".into());
        if self.exit_status().is_none() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
