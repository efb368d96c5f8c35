//! Records as JSON. [`read`] finds each game's object, and [`game`] reads it.

mod depth;
mod game;
mod read;
mod value;
mod write;

pub(super) use self::read::JsonGames;
pub(super) use self::write::write;
