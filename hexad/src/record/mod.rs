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

#[cfg(feature = "engine")]
mod annotate;
mod fault;
mod games;
mod input;
mod json;
mod notes;
mod reader;
mod replace;
mod replay;
mod shapes;
mod sniff;
mod text;
mod writer;

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

pub use self::fault::Fault;
pub(crate) use self::games::Games;
pub use self::reader::{Reader, open, read_text};
pub use self::writer::Writer;
use crate::games::each_game;
use crate::{
    AnyGame, AnyMove, Cause, Declaration, Error, ErrorKind, Location, Player, Reason, Result,
    Undone, Warning,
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
    ///
    /// ```
    /// # use hexad::record::Format;
    /// assert_eq!(Format::of_path("games.jsonl"), Format::Json);
    /// assert_eq!(Format::of_path("games.txt"), Format::Text);
    /// ```
    pub fn of_path(path: impl AsRef<Path>) -> Self {
        let extension = path.as_ref().extension().unwrap_or_default();
        let is_json =
            ["json", "jsonl", "ndjson"].iter().any(|json| extension.eq_ignore_ascii_case(json));
        if is_json { Self::Json } else { Self::Text }
    }
}

/// A whole game, with what people wrote about it. It parses from text that holds exactly one.
///
/// ```
/// # use hexad::record::Record;
/// let record: Record = r#"[Rules "sixmaking"] [White "Anna"] 1. c3 c4? *"#.parse()?;
/// assert_eq!(record.game().ply(), 2);
/// assert_eq!((record.tag("White"), record.mark(2)), (Some("Anna"), Some("?")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

fn too_many_notes() -> Error {
    limit("the sum of a game's tags and comments", MAX_NOTE_BYTES, "bytes")
}

fn cost(text: &str) -> usize {
    text.len() + 8
}

impl Record {
    /// A record without tags or comments.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// # use hexad::AnyGame;
    /// let record = Record::new(AnyGame::new("hatszog".parse()?, 7));
    /// assert_eq!((record.tags().len(), record.comments().count()), (0, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Reads a file that holds exactly one game.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("game.txt");
    /// std::fs::write(&path, r#"[Rules "sixmaking"] 1. c3 c4 *"#)?;
    /// assert_eq!(Record::load(&path)?.game().ply(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Reader::open(path)?.single()
    }

    /// Replaces a file by this one game. If that fails, the earlier file is still whole.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// # use hexad::AnyGame;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("game.json");
    /// let record = Record::new(AnyGame::new("hatszog".parse()?, 7));
    /// record.save(&path, Format::Json)?;
    /// assert_eq!(Record::load(&path)?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>, format: Format) -> Result<()> {
        let mut writer = Writer::create(path, format)?;
        writer.write(self)?;
        writer.finish()
    }

    /// The record as it is saved, ending with a line break.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// let text = Record::new(game).to_text(Format::Text);
    /// assert_eq!(text, "[Rules \"sixmaking\"]\n[Result \"*\"]\n\n1. c3 *\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self, format: Format) -> String {
        match format {
            Format::Text => text::write(self),
            Format::Json => json::write(self),
        }
    }

    /// The reader's doubts about tags and comments, if this record was read.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] [Site Porto] 1. c3 *"#.parse()?;
    /// assert_eq!(record.warnings().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The game.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3 *"#.parse()?;
    /// assert_eq!(record.game().position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The game, without the rest.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let record: Record = r#"[Rules "sixmaking"] 1. c3 *"#.parse()?;
    /// let mut game = record.into_game();
    /// game.play_text("c4")?;
    /// assert_eq!(game.ply(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_game(self) -> AnyGame {
        self.game
    }

    /// Replaces the game. The tags stay, and so do notes on the moves that both games begin with.
    ///
    /// ```
    /// # use hexad::record::Record;
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3! c4? *"#.parse()?;
    /// let mut game = record.game().clone();
    /// game.undo();
    /// game.play_text("a1")?;
    /// record.set_game(game);
    /// assert_eq!((record.mark(1), record.mark(2)), (Some("!"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, game: AnyGame) {
        self.drop_notes_from(self.game.shared_positions(&game));
        self.game = game;
    }

    /// Plays a move in the game.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 *"#.parse()?;
    /// record.play(record.game().parse_move("c4")?)?;
    /// assert!(record.to_text(Format::Text).ends_with("1. c3 c4 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, mv: AnyMove) -> Result<()> {
        self.game.play(mv)
    }

    /// Declares the game's result.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// # use hexad::Player;
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 *"#.parse()?;
    /// record.declare(Some(Player::White))?;
    /// assert!(record.to_text(Format::Text).ends_with("1. c3 1-0\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declare(&mut self, winner: Option<Player>) -> Result<()> {
        self.game.declare(winner)
    }

    /// Declares the game's result, and says why.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// # use hexad::{Declaration, Player};
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 *"#.parse()?;
    /// record.declare_by(Some(Player::White), Declaration::Time)?;
    /// assert!(record.to_text(Format::Text).contains(r#"[DeclaredBy "time"]"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declare_by(&mut self, winner: Option<Player>, by: Declaration) -> Result<()> {
        self.game.declare_by(winner, by)
    }

    /// Takes back the game's declared result or its last move, with the notes on that move.
    ///
    /// ```
    /// # use hexad::record::{Format, Record};
    /// let mut record: Record = r#"[Rules "sixmaking"] 1. c3 c4? {too close} *"#.parse()?;
    /// record.undo();
    /// assert!(record.to_text(Format::Text).ends_with("1. c3 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Undone<AnyMove>> {
        let undone = self.game.undo();
        self.drop_notes_from(self.game.ply() + 1);
        undone
    }

    #[cold]
    fn warn(&mut self, line: u64, cause: impl std::fmt::Display) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings
                .push(Warning { location: Location::of_line(line), cause: cause.to_string() });
        }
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
            each_game!(AnyGame, &mut self.game, game => _ = game.declare_by(outcome.winner, by));
            self.remove_tag(DECLARED_BY);
        }
        self
    }

    /// The start position, unless the rules imply it and no other tag could be taken for it.
    fn written_start(&self) -> Option<String> {
        let rules = self.game.rules();
        let start = self.game.start();
        let is_implied = !rules.is_dealt() && start == AnyGame::new(rules, 0).start();
        let has_rival = self.tags().any(|(_, value)| shapes::holds_position(value));
        (!is_implied || has_rival).then_some(start)
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Games::of_text(text).single()
    }
}
