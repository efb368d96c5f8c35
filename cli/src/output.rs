//! Results go to standard output; progress and errors to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use hexad::engine::{Line, Solution};
use hexad::{AnyGame, AnyMove, DiagramStyle, Outcome};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use crate::failure::Result;

pub struct Output {
    pub is_json: bool,
    stream: BufWriter<Box<dyn Write>>,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        // A Windows console must be told to take colour codes, or have them translated.
        let stream: Box<dyn Write> = match has_colour() {
            true => Box::new(AutoStream::always(io::stdout().lock())),
            false => Box::new(io::stdout().lock()),
        };
        Self { is_json, stream: BufWriter::new(stream) }
    }

    pub fn write(&mut self, text: impl Display) -> Result {
        Ok(write!(self.stream, "{text}")?)
    }

    pub fn line(&mut self, text: impl Display) -> Result {
        self.write(format_args!("{text}\n"))
    }

    /// Prints one result, as the JSON object or as the text.
    pub fn result(&mut self, object: Value, text: impl Display) -> Result {
        if self.is_json { self.line(object) } else { self.line(text) }
    }

    pub fn flush(&mut self) -> Result {
        Ok(self.stream.flush()?)
    }
}

/// Says something that is no result. A closed standard error is no reason to stop.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// True on a terminal, unless `NO_COLOR` says otherwise.
fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

pub fn board(game: &AnyGame, marks: &[usize]) -> Result<String> {
    Ok(game.diagram(
        if has_colour() { DiagramStyle::Ansi } else { DiagramStyle::Text },
        marks,
        None,
    )?)
}

/// It shows only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left {msg}");
    ProgressBar::new(length)
        .with_style(style.expect("a valid template"))
        .with_finish(ProgressFinish::AndClear)
}

pub fn notation(moves: impl IntoIterator<Item = AnyMove>) -> Vec<String> {
    moves.into_iter().map(|mv| mv.to_string()).collect()
}

/// Where a game stands, as the fields that several commands print.
pub fn standing(game: &AnyGame) -> Value {
    json!({
        "rules": game.rules().to_string(),
        "position": game.position(),
        "turn": game.turn().name(),
        "plies": game.ply(),
        "result": game.outcome().map(Outcome::result_name),
        "reason": game.outcome().map(|outcome| outcome.reason.to_string()),
    })
}

fn line_object(line: &Line<AnyMove>) -> Value {
    json!({
        "move": line.moves.first().map(|mv| mv.to_string()),
        "score": line.score.number(),
        "chance": line.chance,
        "value": line.value.name(),
        "plies": line.score.plies(),
        "margin": line.margin,
        "line": notation(line.moves.iter().copied()),
    })
}

/// What a search or a solver has found, as the fields that both print.
pub fn findings(report: &Solution<AnyMove>) -> Value {
    json!({
        "move": report.best.map(|mv| mv.to_string()),
        "score": report.score.number(),
        "chance": report.chance,
        "value": report.value.name(),
        "plies": report.score.plies(),
        "margin": report.margin,
        "line": notation(report.line.iter().copied()),
        "lines": report.lines.iter().map(line_object).collect::<Value>(),
        "nodes": report.nodes,
        "seconds": report.elapsed.as_secs_f64(),
        "limit": report.limit.map(|limit| limit.name()),
    })
}

/// Joins words into lines that fit a terminal.
pub fn wrap(words: &[String]) -> String {
    let mut lines = vec![String::new()];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if line.len() + word.len() < 79 => line.extend([" ", word]),
            _ => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
