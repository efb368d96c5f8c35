//! A batch as JSON, which is what Python pickles.

use serde::{Deserialize, Serialize};

use super::Batch;
use super::row::{Row, Seeds, Settings};
use crate::record::{Format, Record};
use crate::{Error, ErrorKind, Result};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    rules: String,
    threads: usize,
    settings: Settings,
    /// Each game as a text record.
    rows: Vec<(String, Seeds)>,
}

impl Batch {
    /// The games, the settings and the seeds, as JSON that every later release reads.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let batch = Batch::new("sixmaking".parse()?, 2, 0)?;
    /// let stored: serde_json::Value = serde_json::from_str(&batch.to_json())?;
    /// assert_eq!(stored["rules"], "sixmaking");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        let row = |row: &Row| (Record::new(row.game.clone()).to_text(Format::Text), row.seeds);
        let stored = Stored {
            version: VERSION,
            rules: self.rules.to_string(),
            threads: self.workers.threads,
            settings: self.settings,
            rows: self.rows.iter().map(row).collect(),
        };
        serde_json::to_string(&stored).expect("plain data")
    }

    /// Restores a batch, which then goes on exactly as the stored one would have.
    ///
    /// ```
    /// # use hexad::batch::Batch;
    /// let batch = Batch::new("hatszog".parse()?, 2, 7)?;
    /// assert_eq!(Batch::from_json(&batch.to_json())?.game(1)?, batch.game(1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self> {
        let refuse = |why: &dyn std::fmt::Display| {
            Error::new(ErrorKind::Record, format_args!("stored batch: {why}"))
        };
        let stored: Stored = serde_json::from_str(json).map_err(|why| refuse(&why))?;
        if stored.version != VERSION {
            return Err(refuse(&format_args!("version {} needs a newer hexad", stored.version)));
        }
        let mut batch = Self::new(stored.rules.parse()?, stored.rows.len(), 0)?;
        batch.set_auto_reset(stored.settings.auto_reset);
        batch.set_max_plies(stored.settings.max_plies)?;
        for (index, (record, seeds)) in stored.rows.into_iter().enumerate() {
            batch.set_game(index, record.parse::<Record>()?.into_game())?;
            batch.rows[index].seeds = seeds;
        }
        batch.set_threads(stored.threads)?;
        Ok(batch)
    }
}
