//! Saved games, as text in the manner of PGN or as JSON. `docs/records.md` describes both.
//!
//! ```
//! use hexad::record::{Format, Reader, Record};
//!
//! let file = "[Rules \"sixmaking\"]\n1. c3 c3 *\n[Rules \"sixmaking\"]\n1. c3 {centre} 0-1";
//! let mut games = Reader::new(file.as_bytes());
//!
//! let error = games.next().unwrap().unwrap_err();
//! assert!(error.to_string().starts_with("line 2, game 1, ply 2: c3: c3 is taken"));
//!
//! let record = games.next().unwrap()?;
//! assert_eq!(record.comments().next(), Some((1, "centre")));
//! assert_eq!(record.to_text(Format::Json).parse::<Record>()?, record);
//! # Ok::<(), hexad::Error>(())
//! ```

mod assemble;
mod decode;
mod findings;
mod input;
mod json;
mod notes;
mod reader;
mod replace;
mod sniff;
mod text;
mod writer;

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

pub use self::reader::{Reader, open};
pub use self::writer::Writer;
use crate::{
    AnyGame, AnyMove, Cause, Declaration, Error, ErrorKind, Player, Reason, Result, Undone,
    Warning, memory,
};

/// The most bytes that one game takes in a file. Any record that can be built fits.
pub const MAX_GAME_BYTES: usize = 64 << 20;
/// The most tags on one game.
pub const MAX_TAGS: usize = 1000;
/// The most bytes in a tag's name and value together.
pub const MAX_TAG_BYTES: usize = 64 << 10;
/// The most bytes in one comment.
pub const MAX_COMMENT_BYTES: usize = 1 << 20;
/// The most bytes in all the tags and comments of one game, counting 8 more for each.
pub const MAX_NOTE_BYTES: usize = 4 << 20;
/// The deepest nesting in JSON.
pub const MAX_JSON_DEPTH: usize = 32;

/// The most warnings that are kept for one game.
pub const MAX_WARNINGS: usize = 100;

/// The newest version of both formats.
const VERSION: u64 = 1;
/// The tags that describe the game itself, and so are not kept as tags.
const OWN_TAGS: [&str; 4] = ["Rules", "Start", "Result", "Version"];

/// The tag that says why a result was declared. It too follows from the game.
const DECLARED_BY: &str = "DeclaredBy";

/// How a record is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Tags, then moves.
    Text,
    /// One object on one line.
    Json,
}

impl Format {
    /// JSON for a name that ends in `.json`, `.jsonl` or `.ndjson`, and else text.
    pub fn of_path(path: impl AsRef<Path>) -> Self {
        let extension = path.as_ref().extension().unwrap_or_default();
        let is_json =
            ["json", "jsonl", "ndjson"].iter().any(|json| extension.eq_ignore_ascii_case(json));
        if is_json { Self::Json } else { Self::Text }
    }
}

/// A whole game, with what people wrote about it. It parses from text that holds exactly one.
#[derive(Clone, Debug)]
pub struct Record {
    game: AnyGame,
    tags: Vec<(String, String)>,
    /// By the number of moves before them.
    comments: BTreeMap<usize, Vec<String>>,
    /// By the marked move's number, from 1.
    marks: BTreeMap<usize, &'static str>,
    note_bytes: usize,
    warnings: Vec<Warning>,
}

/// Warnings are about a file, and do not count.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, &self.tags, &self.comments, &self.marks)
            == (&other.game, &other.tags, &other.comments, &other.marks)
    }
}

impl Eq for Record {}

fn limit(what: &str, most: usize, unit: &'static str) -> Error {
    Error::of(ErrorKind::Limit, Cause::Limit { what: what.into(), most, unit })
}

fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Record, cause)
}

fn too_many_notes() -> Error {
    limit("the sum of a game's tags and comments", MAX_NOTE_BYTES, "bytes")
}

fn cost(text: &str) -> usize {
    text.len() + 8
}

impl Record {
    /// A record without tags or comments.
    pub fn new(game: AnyGame) -> Self {
        Self {
            game,
            tags: Vec::new(),
            comments: BTreeMap::new(),
            marks: BTreeMap::new(),
            note_bytes: 0,
            warnings: Vec::new(),
        }
    }

    /// As `clone`, but a want of memory is an error.
    pub fn try_clone(&self) -> Result<Self> {
        memory::ensure(self.game.heap_bytes() + 16 * self.note_bytes).map(|()| self.clone())
    }

    /// Reads a file that holds exactly one game.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Reader::open(path)?.single()
    }

    /// Replaces a file by this one game. If that fails, the earlier file is still whole.
    pub fn save(&self, path: impl AsRef<Path>, format: Format) -> Result<()> {
        let mut writer = Writer::create(path, format)?;
        writer.write(self)?;
        writer.finish()
    }

    /// The record as it is saved, ending with a line break.
    pub fn to_text(&self, format: Format) -> String {
        match format {
            Format::Text => text::write(self),
            Format::Json => json::write(self),
        }
    }

    /// As [`to_text`](Self::to_text), but a want of memory is an error.
    pub fn try_to_text(&self, format: Format) -> Result<String> {
        // An escape takes six bytes, and the text is copied as it grows.
        memory::ensure(100 * self.game.ply() + 18 * self.note_bytes)?;
        Ok(self.to_text(format))
    }

    /// What the reader had to guess, if this record was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The game.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The game, without the rest.
    pub fn into_game(self) -> AnyGame {
        self.game
    }

    /// Replaces the game. The tags stay, and so do notes on the moves that both games begin with.
    pub fn set_game(&mut self, game: AnyGame) {
        let same_moves =
            self.game.history().zip(game.history()).take_while(|(old, new)| old == new).count();
        let first_stale = if self.game.start() == game.start() { same_moves + 1 } else { 0 };
        self.drop_notes_from(first_stale);
        self.game = game;
    }

    /// Plays a move in the game.
    pub fn play(&mut self, mv: AnyMove) -> Result<()> {
        self.game.play(mv)
    }

    /// Declares the game's result.
    pub fn declare(&mut self, winner: Option<Player>) -> Result<()> {
        self.game.declare(winner)
    }

    /// Declares the game's result, and says why.
    pub fn declare_by(&mut self, winner: Option<Player>, by: Declaration) -> Result<()> {
        self.game.declare_by(winner, by)
    }

    /// Takes back the game's declared result or its last move, with the notes on that move.
    pub fn undo(&mut self) -> Option<Undone<AnyMove>> {
        let undone = self.game.undo();
        self.drop_notes_from(self.game.ply() + 1);
        undone
    }

    fn drop_notes_from(&mut self, first_stale: usize) {
        let dropped = self.comments.split_off(&first_stale);
        self.note_bytes -= dropped.values().flatten().map(|text| cost(text)).sum::<usize>();
        self.marks.split_off(&first_stale);
    }

    /// The tags, and why the result was declared.
    fn written_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let declared = self.game.declared_by().map(|by| (DECLARED_BY, by.name()));
        let is_free = move |(name, _): &(&str, &str)| {
            declared.is_none() || !name.eq_ignore_ascii_case(DECLARED_BY)
        };
        self.tags().filter(is_free).chain(declared)
    }

    /// Moves the tag that says why a result was declared into the game, if it fits that.
    fn take_declared_by(mut self) -> Self {
        let declared = self.game.outcome().filter(|outcome| outcome.reason == Reason::Declared);
        if let Some((outcome, by)) =
            declared.zip(self.tag(DECLARED_BY).and_then(Declaration::named))
        {
            self.game.undo();
            match self.game.declare_by(outcome.winner, by) {
                Ok(()) => _ = self.remove_tag(DECLARED_BY),
                Err(_) => _ = self.game.redo(),
            }
        }
        self
    }

    /// The start position, unless the rules imply it.
    fn written_start(&self) -> Option<String> {
        let (rules, start) = (self.game.rules(), self.game.start());
        (rules.is_dealt() || start != AnyGame::new(rules, 0).start()).then_some(start)
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new(text.as_bytes()).single()
    }
}
