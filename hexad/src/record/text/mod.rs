//! Records as text. `docs/records.md` has the grammar.
//!
//! [`tokens`] cuts a text into tags, comments, titles and words, and [`games`] gives each to its
//! game. [`head`] reads what comes before a game's first word, and [`sheet`] plays the words.

mod escape;
mod games;
mod head;
mod sheet;
pub(super) mod tags;
mod tokens;
mod words;
mod write;

pub(super) use self::games::TextGames;
pub(super) use self::head::Assumed;
pub(super) use self::tokens::Titles;
pub(super) use self::write::write;
