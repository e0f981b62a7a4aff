//! Removing all that is stored about a person.

use super::{Packed, Result, Store, execute};
use crate::table::{GameId, UserId};

impl Store {
    /// Every game that names the person, now or in a kept copy. It reads them all, a few at a
    /// time so that presses are not held up.
    pub fn games_naming(&self, user: UserId) -> Result<Vec<GameId>> {
        let copies = "SELECT format, packed FROM snapshots WHERE game = ?1
                      UNION ALL SELECT format, packed FROM spares WHERE game = ?1
                      UNION ALL SELECT format, packed FROM reports WHERE game = ?1";
        let (mut games, digits) = (Vec::new(), user.to_string());
        for game in self.rows("SELECT id FROM games", [], |row| row.get(0))? {
            let copies = self.rows(copies, [game], Packed::from_row)?;
            if copies.iter().any(|copy| copy.contains(&digits)) || self.is_member(game, user)? {
                games.push(game);
            }
        }
        Ok(games)
    }

    /// Removes the person's rows and the older copies of these games, and those of the games
    /// that are left with nobody.
    pub fn forget(&self, user: UserId, games: Vec<GameId>) -> Result<()> {
        self.writer.write(move |db| {
            for sql in [
                "DELETE FROM lanes WHERE target = (SELECT dm_channel FROM people WHERE user = ?)",
                "DELETE FROM people WHERE user = ?",
                "DELETE FROM notes WHERE user = ?",
                "DELETE FROM members WHERE user = ?",
                "DELETE FROM results WHERE user = ?",
                "UPDATE moves SET user = NULL WHERE user = ?",
                "DELETE FROM outbox WHERE lane = 'person' AND target = ?",
                "DELETE FROM lanes WHERE lane = 'person' AND target = ?",
            ] {
                execute(db, sql, [user])?;
            }
            for game in &games {
                for sql in [
                    "DELETE FROM reports WHERE game = ?",
                    "DELETE FROM spares WHERE game = ?",
                    "INSERT INTO spares SELECT * FROM snapshots WHERE game = ?",
                    "DELETE FROM games WHERE id = ?1 AND id NOT IN
                     (SELECT game FROM members WHERE game = ?1)",
                ] {
                    execute(db, sql, [game])?;
                }
            }
            Ok(())
        })?;
        self.empty_log()
    }

    /// What was deleted can be read in the write-ahead log until that is emptied.
    fn empty_log(&self) -> Result<()> {
        const ATTEMPTS: u32 = 3;
        for _ in 0..ATTEMPTS {
            let busy = self.row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
            if busy == Some(false) {
                return Ok(());
            }
        }
        tracing::warn!(
            "another program has the database open, so forgotten text stays in the -wal file for now"
        );
        Ok(())
    }
}
