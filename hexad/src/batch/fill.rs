//! Putting games into rows.

use std::collections::HashMap;

use super::{Batch, check_length, refuse};
use crate::{AnyGame, Result, memory};

impl Batch {
    /// Replaces the game in a row by one under the same rules.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// # use hexad::{AnyGame, Player};
    /// let mut batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// batch.set_game(1, AnyGame::from_position(batch.rules(), "5/5/2,w,2/5/5 b")?)?;
    /// assert_eq!(batch.game(1)?.turn(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, row: usize, game: AnyGame) -> Result<()> {
        self.check_row(row)?;
        if game.rules() != self.rules {
            return refuse(format_args!(
                "a batch of {} cannot hold a game of {}",
                self.rules,
                game.rules()
            ));
        }
        self.rows[row].game = game;
        Ok(())
    }

    /// Copies each `sources` row of `other`, or of this batch, to the matching `targets` row.
    ///
    /// Every source is read before any target is written. A target cannot have two sources.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let mut batch = Batch::new("hatszog".parse()?, 2, 7)?;
    /// let first = batch.game(0)?.clone();
    /// batch.copy_rows(None, &[0, 1], &[1, 0])?; // A swap.
    /// assert_eq!(batch.game(1)?, &first);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn copy_rows(
        &mut self,
        other: Option<&Self>,
        sources: &[usize],
        targets: &[usize],
    ) -> Result<()> {
        let other = other.unwrap_or(self);
        if other.rules != self.rules {
            return refuse(format_args!(
                "a batch of {} cannot hold games of {}",
                self.rules, other.rules
            ));
        }
        check_length("targets", targets.len(), sources.len())?;
        targets.iter().try_for_each(|&row| self.check_row(row))?;
        let mut bytes = sources.len() * (size_of::<AnyGame>() + 512);
        for &row in sources {
            bytes = bytes.saturating_add(other.game(row)?.heap_bytes());
        }
        memory::ensure(bytes)?;
        let mut source_of = HashMap::with_capacity(targets.len());
        for (target, source) in targets.iter().zip(sources) {
            if let Some(first) = source_of.insert(target, source).filter(|&first| first != source) {
                return refuse(format_args!(
                    "row {target} is given twice, for rows {first} and {source}"
                ));
            }
        }
        let games: Vec<_> =
            sources.iter().map(|&row| other.game(row).cloned()).collect::<Result<_>>()?;
        for (&row, game) in targets.iter().zip(games) {
            self.rows[row].game = game;
        }
        Ok(())
    }
}
