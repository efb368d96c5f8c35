use std::io::{self, BufRead, IsTerminal};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::failure::{Failure, Result};

/// Reads what the player types, with line editing on a terminal.
pub struct Prompt {
    editor: Option<DefaultEditor>,
}

fn cannot_read(why: impl std::fmt::Display) -> Failure {
    Failure::refused(format_args!("cannot read the input: {why}"))
}

impl Prompt {
    pub fn new() -> Result<Self> {
        let editor = io::stdin().is_terminal().then(DefaultEditor::new).transpose();
        Ok(Self { editor: editor.map_err(cannot_read)? })
    }

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            let mut line = Vec::new();
            let length = io::stdin().lock().read_until(b'\n', &mut line).map_err(cannot_read)?;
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
