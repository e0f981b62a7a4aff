//! The yardstick of the benchmarks.

use std::path::Path;

use rusqlite::Connection;

use super::{Result, execute, file};

/// SQLite's log grows to this many pages, and is then written over.
const LOG_PAGES: usize = 1000;

/// The least that a durable write can cost: one small row, changed and synced.
pub struct BareCommits(Connection);

impl BareCommits {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let mut bare = Self(file::open_for_writing(path)?);
        // A commit that grows the log is slower, which would flatter the bot.
        (0..LOG_PAGES).try_for_each(|_| bare.commit())?;
        Ok(bare)
    }

    pub fn commit(&mut self) -> Result<()> {
        let sql =
            "INSERT INTO people (user) VALUES (1) ON CONFLICT DO UPDATE SET dm_channel = random()";
        Ok(execute(&self.0, sql, []).map(drop)?)
    }
}
