//! What only the npm package needs. It is not part of the public interface.

use crate::record::{Format, Games, Record};
use crate::{AnyGame, Result};

impl AnyGame {
    /// The game as text, for a host that cannot free memory for us. It is no stored format.
    /// It has a `-` for each step to take back, and then the record of the game with all redone.
    #[doc(hidden)]
    pub fn freeze(&self) -> String {
        let mut game = self.clone();
        let undone: String = std::iter::from_fn(|| game.redo()).map(|_| '-').collect();
        undone + &Record::new(game).to_text(Format::Json)
    }

    /// The reverse of [`freeze`](Self::freeze).
    #[doc(hidden)]
    pub fn thaw(frozen: &str) -> Result<Self> {
        let record = frozen.trim_start_matches('-');
        let mut game = record.parse::<Record>()?.into_game();
        (record.len()..frozen.len()).for_each(|_| _ = game.undo());
        Ok(game)
    }
}

/// Every game of a text. Here the reader is compiled for size, and once.
#[doc(hidden)]
pub fn read_all(text: &str) -> Vec<Result<Record>> {
    Games::of_text(text).collect()
}
