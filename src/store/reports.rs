//! Copies of games that players have reported a fault in.

use jiff::Timestamp;

use super::{Packed, Result, Store, execute};
use crate::table::GameId;

/// A game keeps only its latest reports.
const REPORTS: u32 = 10;

impl Store {
    /// Keeps a copy of the game's snapshot under `id`.
    pub fn keep_report(&self, id: String, game: GameId, now: Timestamp) -> Result<()> {
        self.writer.write(move |db| {
            let sql = "INSERT INTO reports SELECT ?1, game, ?3,
                           (SELECT count(*) FROM history WHERE game = ?2), format, packed
                       FROM snapshots WHERE game = ?2";
            execute(db, sql, (&id, game, now.as_millisecond()))?;
            let sql = "DELETE FROM reports WHERE game = ?1 AND id NOT IN
                       (SELECT id FROM reports WHERE game = ?1 ORDER BY created_at DESC LIMIT ?2)";
            execute(db, sql, (game, REPORTS))?;
            Ok(())
        })
    }

    /// The reported game and its snapshot.
    pub fn report(&self, id: &str) -> Result<Option<(GameId, Packed)>> {
        self.row("SELECT * FROM reports WHERE id = upper(?)", [id], |row| {
            Ok((row.get("game")?, Packed::from_row(row)?))
        })
    }
}
