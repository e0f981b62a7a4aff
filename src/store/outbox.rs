//! Messages that a saved change still owes.

use derive_more::Display;
use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Row, ToSql};
use serde::{Deserialize, Serialize};

use super::{Packed, Result, Store, execute, time_at};
use crate::table::{ChannelId, GameId, UserId};

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageId(pub u64);

/// Where messages go. Those of one lane arrive in the order they were saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Channel(ChannelId),
    Person(UserId),
}

impl Lane {
    fn columns(self) -> (&'static str, i64) {
        match self {
            Self::Channel(channel) => ("channel", channel.0.cast_signed()),
            Self::Person(user) => ("person", user.0.cast_signed()),
        }
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(match row.get_ref("lane")?.as_str()? {
            "person" => Self::Person(row.get("target")?),
            _ => Self::Channel(row.get("target")?),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    New,
    /// A direct message that goes to this channel if the person does not take it.
    OrIn(ChannelId),
    /// A new message, remembered under this name.
    Remembered(String),
    /// Rewrites the message remembered under this name.
    Edit(String),
    /// Rewrites its text alone.
    Amend(String),
}

impl Placement {
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Edit(_) | Self::Amend(_))
    }
}

impl ToSql for Placement {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(serde_json::to_string(self).map_err(FromSqlError::other)?.into())
    }
}

impl FromSql for Placement {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

#[derive(Clone, Debug)]
pub struct Letter {
    pub lane: Lane,
    pub placement: Placement,
    pub content: Packed,
}

/// A letter in the outbox.
#[derive(Clone, Debug)]
pub struct Outgoing {
    id: i64,
    pub game: GameId,
    pub letter: Letter,
    pub nonce: String,
    pub created_at: Timestamp,
    /// How many of its messages have arrived, if it needs several.
    pub pages_sent: u32,
}

/// Proof that one message of a letter arrived.
#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub channel: ChannelId,
    pub message: MessageId,
    pub is_last_page: bool,
}

pub(super) fn add(
    db: &Connection,
    game: GameId,
    now: Timestamp,
    Letter { lane, placement, content }: &Letter,
) -> rusqlite::Result<usize> {
    let sql =
        "INSERT INTO outbox (game, lane, target, placement, created_at, format, packed, nonce)
               VALUES (?, ?, ?, ?, ?, ?, ?, hex(randomblob(10)))";
    let (lane, target) = lane.columns();
    let now = now.as_millisecond();
    execute(db, sql, (game, lane, target, placement, now, content.format, &content.bytes))
}

impl Store {
    pub fn lanes_with_letters(&self) -> Result<Vec<Lane>> {
        self.rows("SELECT DISTINCT lane, target FROM outbox", [], Lane::from_row)
    }

    /// The oldest letters of a lane.
    pub fn letters(&self, lane: Lane, limit: u32) -> Result<Vec<Outgoing>> {
        let sql = "SELECT * FROM outbox WHERE lane = ? AND target = ? ORDER BY id LIMIT ?";
        let (kind, target) = lane.columns();
        self.rows(sql, (kind, target, limit), |row| {
            let placement = row.get("placement")?;
            Ok(Outgoing {
                id: row.get("id")?,
                game: row.get("game")?,
                letter: Letter { lane, placement, content: Packed::from_row(row)? },
                nonce: row.get("nonce")?,
                created_at: time_at(row, "created_at")?,
                pages_sent: row.get("pages_sent")?,
            })
        })
    }

    /// The last message known to have arrived in a lane.
    pub fn last_message(&self, lane: Lane) -> Result<Option<MessageId>> {
        let sql = "SELECT message FROM lanes WHERE lane = ? AND target = ?";
        self.row(sql, lane.columns(), |row| row.get(0))
    }

    pub fn post(&self, game: GameId, slot: &str, channel: ChannelId) -> Result<Option<MessageId>> {
        let sql = "SELECT message FROM posts WHERE game = ? AND slot = ? AND channel = ?";
        self.row(sql, (game, slot, channel), |row| row.get(0))
    }

    /// Notes that the next message of a letter has arrived.
    pub fn delivered(&self, outgoing: &Outgoing, receipt: Receipt) -> Result<()> {
        let Outgoing { id, game, letter, nonce, .. } = outgoing.clone();
        self.writer.write(move |db| {
            let (lane, target) = letter.lane.columns();
            // The letter is gone if its game or its recipient was forgotten meanwhile.
            let sql = "UPDATE outbox SET pages_sent = pages_sent + 1 WHERE id = ? AND nonce = ?";
            if execute(db, sql, (id, &nonce))? == 0 {
                return Ok(());
            }
            execute(db, "REPLACE INTO lanes VALUES (?, ?, ?)", (lane, target, receipt.message))?;
            if receipt.is_last_page {
                execute(db, "DELETE FROM outbox WHERE id = ?", [id])?;
                if let Placement::Remembered(slot)
                | Placement::Edit(slot)
                | Placement::Amend(slot) = &letter.placement
                {
                    let values = (game, slot, receipt.channel, receipt.message);
                    execute(db, "REPLACE INTO posts VALUES (?, ?, ?, ?)", values)?;
                }
            }
            Ok(())
        })
    }

    /// Takes a letter out of the outbox without a new message to show for it.
    pub fn discard(&self, outgoing: &Outgoing) -> Result<()> {
        self.replace(outgoing, outgoing.created_at, Vec::new())
    }

    /// Takes a letter out of the outbox and puts others in.
    pub fn replace(&self, outgoing: &Outgoing, now: Timestamp, others: Vec<Letter>) -> Result<()> {
        let (id, game, nonce) = (outgoing.id, outgoing.game, outgoing.nonce.clone());
        self.writer.write(move |db| {
            if execute(db, "DELETE FROM outbox WHERE id = ? AND nonce = ?", (id, &nonce))? > 0 {
                others.iter().try_for_each(|letter| add(db, game, now, letter).map(drop))?;
            }
            Ok(())
        })
    }
}
