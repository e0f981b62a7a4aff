//! SQLite: games, their history, the outbox and people's settings. The only SQL.
//!
//! Every call blocks, so callers stay off the async threads. `docs/storage.md` has the formats.

mod damage;
mod file;
mod forgetting;
mod games;
mod outbox;
mod packed;
mod people;
mod record;
mod reports;
mod results;
mod save;
mod upgrade;
mod writer;

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, Row};

pub use damage::damaged_games;
pub use file::{Claim, OpenError, backup, inspect};
pub use games::{ListedStage, Listing, Member, Place, Snapshot, Summary};
pub use outbox::{Lane, Letter, MessageId, Outgoing, Placement, Receipt};
pub use packed::{FORMAT, Packed, Unreadable};
pub use record::RecordRows;
pub use save::Save;
use writer::Writer;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the disk is full")]
    Full,
    #[error("the database is locked by another program")]
    Locked,
    #[error("the channel already has a game")]
    ChannelTaken,
    #[error("the database failed: {0}")]
    Other(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            _ => Self::Other(error.to_string()),
        }
    }
}

pub struct Store {
    reader: Mutex<Connection>,
    writer: Writer,
}

impl Store {
    /// Opens the database, creating or upgrading it if need be.
    pub fn open(path: &Path) -> std::result::Result<Self, OpenError> {
        let writer = Writer::start(file::open_for_writing(path)?)?;
        Ok(Self { reader: Mutex::new(file::connect(path)?), writer })
    }

    /// Makes SQLite find the disk full once the file would grow beyond this many pages.
    #[cfg(test)]
    pub fn limit_pages(&self, pages: u32) {
        self.writer.write(move |db| Ok(db.pragma_update(None, "max_page_count", pages)?)).unwrap();
    }

    fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        Ok(query(&self.reader.lock().unwrap_or_else(PoisonError::into_inner))?)
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        row: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.read(|db| db.prepare_cached(sql)?.query_map(params, row)?.collect())
    }

    fn row<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        row: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.read(|db| db.prepare_cached(sql)?.query_map(params, row)?.next().transpose())
    }
}

fn execute(db: &Connection, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params)
}

fn time_at(row: &Row, column: &str) -> rusqlite::Result<Timestamp> {
    Timestamp::from_millisecond(row.get(column)?)
        .map_err(|error| rusqlite::types::FromSqlError::Other(error.into()).into())
}

/// SQLite's integers are signed, so ids are stored by their bits.
macro_rules! stored_as_integer {
    ($($id:path),*) => {$(
        impl rusqlite::ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                Ok(self.0.cast_signed().into())
            }
        }

        impl rusqlite::types::FromSql for $id {
            fn column_result(value: rusqlite::types::ValueRef) -> rusqlite::types::FromSqlResult<Self> {
                Ok(Self(value.as_i64()?.cast_unsigned()))
            }
        }
    )*};
}

stored_as_integer!(
    crate::table::UserId,
    crate::table::ChannelId,
    crate::table::GuildId,
    crate::table::GameId,
    MessageId
);
