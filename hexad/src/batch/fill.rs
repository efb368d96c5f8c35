//! Putting games into rows.

use std::collections::HashMap;

use super::play::gather;
use super::{Batch, check_length, refuse};
use crate::{AnyGame, Result};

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

    /// Starts a game from a position string in each of `rows`, or in all. An error names its row.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let mut batch = Batch::new("sixmaking".parse()?, 64, 0)?;
    /// batch.set_positions(Some(&[7, 3]), &["5/5/2,w,2/5/5 b", "5/5/5/5/b,4 w"])?;
    /// assert_eq!(batch.game(7)?.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_positions(
        &mut self,
        rows: Option<&[usize]>,
        positions: &[impl AsRef<str>],
    ) -> Result<()> {
        let rows = self.named_or_all(rows)?;
        check_length("positions", positions.len(), rows.len())?;
        gather(&mut self.rows, &rows)?; // It refuses a row that is given twice.
        let mut games = Vec::with_capacity(rows.len());
        for (&row, position) in rows.iter().zip(positions) {
            let game = AnyGame::from_position(self.rules, position.as_ref());
            games.push(game.map_err(|why| why.in_row(row))?);
        }
        for (&row, game) in rows.iter().zip(games) {
            self.rows[row].game = game;
        }
        Ok(())
    }

    /// Copies each `sources` row of `other`, or of this batch, to the matching `targets` row, or
    /// a single one to them all.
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
        if sources.len() != 1 {
            check_length("targets", targets.len(), sources.len())?;
        }
        other.check_rows(sources)?;
        self.check_rows(targets)?;
        let sources = sources.iter().cycle().take(targets.len());
        let mut source_of = HashMap::with_capacity(targets.len());
        for (target, source) in targets.iter().zip(sources.clone()) {
            if let Some(first) = source_of.insert(target, source).filter(|&first| first != source) {
                return refuse(format_args!(
                    "row {target} is given twice, for rows {first} and {source}"
                ));
            }
        }
        let copies: Vec<_> = sources.map(|&row| other.rows[row].game.clone()).collect();
        for (&row, game) in targets.iter().zip(copies) {
            self.rows[row].game = game;
        }
        Ok(())
    }
}
