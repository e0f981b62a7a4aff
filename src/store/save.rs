//! Saving a game: everything that one press causes, in one transaction.

use jiff::Timestamp;
use rusqlite::{Connection, ffi};

use super::{
    Error, Letter, ListedStage, Packed, Place, RecordRows, Result, Store, Summary, execute, outbox,
};
use crate::table::GameId;

/// How many snapshots are kept as spares, the present one among them.
const SPARES: u32 = 3;

/// How many checkpoints are kept, which is more than an undo can reach back.
const CHECKPOINTS: u32 = 32;

#[derive(Debug)]
pub struct Save {
    pub game: GameId,
    pub place: Place,
    pub summary: Summary,
    pub revision: u32,
    pub now: Timestamp,
    pub table: Packed,
    /// Whether to keep a spare of it. The presses of one draft must not push the last turns out.
    pub is_spare: bool,
    pub record: RecordRows,
    /// Each replaces the checkpoints from its number on.
    pub checkpoints: Vec<(u32, Packed)>,
    pub letters: Vec<Letter>,
}

impl Store {
    /// Takes an id for a new game, so that its first messages can name it.
    pub fn new_game_id(&self) -> Result<GameId> {
        self.writer.write(|db| {
            let sql = "INSERT INTO games (channel, name, stage, changed_at)
                       VALUES (0, '', 'over', 0) RETURNING id";
            let id: GameId = db.prepare_cached(sql)?.query_row([], |row| row.get(0))?;
            execute(db, "DELETE FROM games WHERE id = ?", [id])?;
            Ok(id)
        })
    }

    pub fn save(&self, save: Save) -> Result<()> {
        self.writer.write(move |db| {
            save.list(db)?;
            save.seat(db)?;
            save.keep_snapshot(db)?;
            if save.is_spare {
                save.keep_spare(db)?;
            }
            save.keep_checkpoints(db)?;
            save.record.keep(db, save.game, save.now)?;
            for letter in &save.letters {
                outbox::add(db, save.game, save.now, letter)?;
            }
            Ok(())
        })
    }
}

impl Save {
    fn list(&self, db: &Connection) -> Result<()> {
        let sql = "INSERT INTO games (id, guild, channel, name, stage, due_at, changed_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT (id) DO UPDATE SET
                       guild = ?2, channel = ?3, name = ?4, stage = ?5, due_at = ?6, changed_at = ?7,
                       stalled = 0";
        let Summary { name, stage, due, .. } = &self.summary;
        // Overdue work joins the back of the queue, so that no table can keep the others waiting.
        let due = due.map(|due| due.max(self.now).as_millisecond());
        let Place { guild, channel } = self.place;
        let values = (self.game, guild, channel, name, stage, due, self.now.as_millisecond());
        match execute(db, sql, values) {
            Err(rusqlite::Error::SqliteFailure(error, _))
                if error.extended_code == ffi::SQLITE_CONSTRAINT_UNIQUE =>
            {
                Err(Error::ChannelTaken)
            }
            other => Ok(other.map(drop)?),
        }
    }

    fn seat(&self, db: &Connection) -> rusqlite::Result<()> {
        execute(db, "DELETE FROM members WHERE game = ?", [self.game])?;
        let sql = "INSERT INTO members (user, game, awaited) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET awaited = awaited OR ?3";
        for member in &self.summary.members {
            execute(db, sql, (member.user, self.game, member.awaited))?;
        }
        Ok(())
    }

    fn keep_snapshot(&self, db: &Connection) -> rusqlite::Result<()> {
        let sql = "INSERT INTO snapshots VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET revision = ?2, format = ?3, packed = ?4";
        execute(db, sql, (self.game, self.revision, self.table.format, &self.table.bytes)).map(drop)
    }

    fn keep_spare(&self, db: &Connection) -> rusqlite::Result<()> {
        execute(db, "INSERT INTO spares SELECT * FROM snapshots WHERE game = ?", [self.game])?;
        let sql = "DELETE FROM spares WHERE game = ?1 AND revision NOT IN
                   (SELECT revision FROM spares WHERE game = ?1 ORDER BY revision DESC LIMIT ?2)";
        execute(db, sql, (self.game, SPARES)).map(drop)
    }

    fn keep_checkpoints(&self, db: &Connection) -> rusqlite::Result<()> {
        for (number, position) in &self.checkpoints {
            let sql =
                "DELETE FROM checkpoints WHERE game = ?1 AND (number >= ?2 OR number <= ?2 - ?3)";
            execute(db, sql, (self.game, number, CHECKPOINTS))?;
            let values = (self.game, number, position.format, &position.bytes);
            execute(db, "INSERT INTO checkpoints VALUES (?, ?, ?, ?)", values)?;
        }
        if self.summary.stage == ListedStage::Over {
            execute(db, "DELETE FROM checkpoints WHERE game = ?", [self.game])?;
        }
        Ok(())
    }
}
