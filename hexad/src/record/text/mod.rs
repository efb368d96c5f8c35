//! Records as text. `docs/records.md` has the grammar, and lists each guess.
//!
//! [`read`] cuts a file into tags, comments, titles and words, and [`splitter`] gives each to
//! its game. [`head`] holds what comes before a game's first word, and [`game`] plays the words.

mod comments;
pub(super) mod escape;
mod game;
mod head;
mod read;
mod splitter;
pub(super) mod tags;
pub(super) mod words;
mod write;

pub(super) use self::head::Assumed;
pub(super) use self::read::TextGames;
pub(super) use self::write::write;
