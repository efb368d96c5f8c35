use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::failure::{Failure, Result};

/// Reads what the player types, with line editing on a terminal.
pub struct Prompt {
    editor: Option<DefaultEditor>,
    pipe: BufReader<Stdin>,
}

/// No move, command or pasted line is longer.
const MAX_LINE_BYTES: u64 = 1 << 16;

fn cannot_read(why: impl std::fmt::Display) -> Failure {
    Failure::refused(format_args!("cannot read the input: {why}"))
}

impl Prompt {
    pub fn new() -> Result<Self> {
        let editor = io::stdin().is_terminal().then(DefaultEditor::new).transpose();
        Ok(Self { editor: editor.map_err(cannot_read)?, pipe: BufReader::new(io::stdin()) })
    }

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// False if the next line has already come.
    pub fn may_wait(&self) -> bool {
        !self.pipe.buffer().contains(&b'\n')
    }

    /// Only a person at a terminal can agree.
    pub fn agrees(&mut self, question: &str) -> Result<bool> {
        let answer =
            if self.is_interactive() { self.ask(&format!("{question} [y/N] "))? } else { None };
        Ok(answer
            .is_some_and(|answer| matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")))
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            let mut line = Vec::new();
            let length = (&mut self.pipe)
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .map_err(cannot_read)?;
            if length as u64 == MAX_LINE_BYTES {
                return Err(cannot_read(format_args!(
                    "a line is past the limit of {MAX_LINE_BYTES} bytes"
                )));
            }
            return Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()));
        };
        match editor.readline(prompt) {
            Ok(line) => {
                editor.add_history_entry(&line).map_err(cannot_read)?;
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(why) => Err(cannot_read(why)),
        }
    }
}
