//! Finding and reading games.

use jiff::{SignedDuration, Timestamp};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Row, ToSql};
use serde::{Deserialize, Serialize};

use super::{Letter, Packed, Result, Store, execute, outbox, time_at};
use crate::table::{ChannelId, Destination, GameId, GuildId, Lengths, UserId};

/// Where a game is played, or a request was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// `None` in a direct conversation with the bot.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

impl From<Destination> for Place {
    fn from(Destination { guild, channel }: Destination) -> Self {
        Self { guild: Some(guild), channel }
    }
}

impl Place {
    /// A web address that opens the channel, and that Discord shows as its name.
    pub fn link(self) -> String {
        let guild = self.guild.map_or("@me".to_owned(), |guild| guild.to_string());
        format!("https://discord.com/channels/{guild}/{}", self.channel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListedStage {
    Lobby,
    Playing,
    /// Finished or abandoned. Its channel is free again.
    Over,
}

impl ListedStage {
    fn name(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Playing => "playing",
            Self::Over => "over",
        }
    }
}

impl ToSql for ListedStage {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.name().into())
    }
}

impl FromSql for ListedStage {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let mut stages = [Self::Lobby, Self::Playing, Self::Over].into_iter();
        stages.find(|stage| stage.name() == name).ok_or(FromSqlError::InvalidType)
    }
}

/// What the database must know of a table in order to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub name: String,
    pub stage: ListedStage,
    /// Those who hold a seat. Only they are sent direct messages.
    pub members: Vec<Member>,
    /// When the table next has work that nobody asks for. Any past time means at once.
    pub due: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub user: UserId,
    pub awaited: bool,
}

/// A game in a list, known without opening it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: GameId,
    pub place: Place,
    pub name: String,
    pub stage: ListedStage,
    /// Whether it waits for the person whose list this is.
    pub awaited: bool,
    pub changed_at: Timestamp,
}

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub place: Place,
    /// Counts the saves.
    pub revision: u32,
    /// How much of its record is stored.
    pub lengths: Lengths,
    pub table: Packed,
}

fn place(row: &Row) -> rusqlite::Result<Place> {
    Ok(Place { guild: row.get("guild")?, channel: row.get("channel")? })
}

impl Store {
    /// The channel's unfinished game or, failing that, its latest.
    pub fn game_in(&self, channel: ChannelId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE channel = ? ORDER BY stage = 'over', id DESC LIMIT 1";
        self.row(sql, [channel], |row| row.get(0))
    }

    /// Whether the channel has an unfinished game.
    pub fn is_taken(&self, channel: ChannelId) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE channel = ? AND stage != 'over'";
        Ok(self.row(sql, [channel], |_| Ok(()))?.is_some())
    }

    /// A server's unfinished games, the most recently changed first.
    pub fn unfinished_on(&self, guild: GuildId, limit: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE guild = ? AND stage != 'over'
            ORDER BY changed_at DESC LIMIT ?";
        self.rows(sql, (guild, limit), |row| row.get(0))
    }

    /// Frees a game's channel and its players without opening it. Its rows stay as they are.
    pub fn list_as_over(&self, game: GameId) -> Result<()> {
        self.writer.write(move |db| {
            execute(db, "UPDATE games SET stage = 'over', due_at = NULL WHERE id = ?", [game])?;
            Ok(execute(db, "UPDATE members SET awaited = 0 WHERE game = ?", [game]).map(drop)?)
        })
    }

    pub fn delete_game(&self, game: GameId) -> Result<()> {
        self.writer
            .write(move |db| Ok(execute(db, "DELETE FROM games WHERE id = ?", [game]).map(drop)?))
    }

    /// A person's games: those that await them, then the other unfinished ones, then the rest.
    pub fn games_of(&self, user: UserId) -> Result<Vec<Listing>> {
        let sql = "SELECT * FROM members JOIN games ON id = game WHERE user = ?
                   ORDER BY stage = 'over', awaited DESC, changed_at DESC";
        self.rows(sql, [user], |row| {
            Ok(Listing {
                id: row.get("id")?,
                place: place(row)?,
                name: row.get("name")?,
                stage: row.get("stage")?,
                awaited: row.get("awaited")?,
                changed_at: time_at(row, "changed_at")?,
            })
        })
    }

    /// Where a game is played, and its name if it has one.
    pub fn whereabouts(&self, game: GameId) -> Result<Option<(Place, Option<String>)>> {
        let sql = "SELECT guild, channel, nullif(name, '') AS name FROM games WHERE id = ?";
        self.row(sql, [game], |row| Ok((place(row)?, row.get("name")?)))
    }

    pub fn members(&self, game: GameId) -> Result<Vec<UserId>> {
        self.rows("SELECT user FROM members WHERE game = ?", [game], |row| row.get(0))
    }

    pub fn is_member(&self, game: GameId, user: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM members WHERE user = ? AND game = ?";
        Ok(self.row(sql, (user, game), |_| Ok(()))?.is_some())
    }

    pub fn awaited(&self, game: GameId) -> Result<Vec<UserId>> {
        self.rows("SELECT user FROM members WHERE game = ? AND awaited", [game], |row| row.get(0))
    }

    pub fn snapshot(&self, game: GameId) -> Result<Option<Snapshot>> {
        let sql = "SELECT guild, channel, revision, format, packed,
                       (SELECT coalesce(max(number) + 1, 0) FROM history WHERE game = ?1) AS entries,
                       (SELECT coalesce(max(number) + 1, 0) FROM moves WHERE game = ?1) AS moves,
                       (SELECT coalesce(max(number) + 1, 0) FROM turns WHERE game = ?1) AS turns
                   FROM games JOIN snapshots ON game = id WHERE id = ?1";
        self.row(sql, [game], |row| {
            let (entries, moves) = (row.get("entries")?, row.get("moves")?);
            Ok(Snapshot {
                place: place(row)?,
                revision: row.get("revision")?,
                lengths: Lengths { entries, moves, turns: row.get("turns")? },
                table: Packed::from_row(row)?,
            })
        })
    }

    /// The last few snapshots, newest first.
    pub fn spares(&self, game: GameId) -> Result<Vec<Packed>> {
        let sql = "SELECT format, packed FROM spares WHERE game = ? ORDER BY revision DESC";
        self.rows(sql, [game], Packed::from_row)
    }

    pub fn checkpoint(&self, game: GameId, number: u32) -> Result<Option<Packed>> {
        let sql = "SELECT format, packed FROM checkpoints WHERE game = ? AND number = ?";
        self.row(sql, (game, number), Packed::from_row)
    }

    /// For each set of people who share games, the game whose work has been due longest.
    pub fn due_for_each_party(&self, now: Timestamp) -> Result<Vec<GameId>> {
        let sql = "SELECT id, min(due_at) AS since FROM games INDEXED BY games_by_due_time
                   WHERE due_at <= ?
                   GROUP BY (SELECT group_concat(user) FROM members WHERE game = id)
                   ORDER BY since";
        self.rows(sql, [now.as_millisecond()], |row| row.get("id"))
    }

    pub fn is_due(&self, game: GameId, now: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE id = ? AND due_at <= ?";
        Ok(self.row(sql, (game, now.as_millisecond()), |_| Ok(()))?.is_some())
    }

    /// When work next falls due after `now`.
    pub fn next_due(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        let sql = "SELECT due_at FROM games WHERE due_at > ? ORDER BY due_at LIMIT 1";
        self.row(sql, [now.as_millisecond()], |row| time_at(row, "due_at"))
    }

    /// Deletes the games that never began, and have not changed since `time`.
    pub fn drop_lobbies(&self, time: Timestamp) -> Result<()> {
        let sql = "DELETE FROM games WHERE stage != 'playing' AND changed_at < ?
                   AND NOT EXISTS (SELECT 1 FROM history WHERE game = id)";
        self.writer.write(move |db| Ok(execute(db, sql, [time.as_millisecond()]).map(drop)?))
    }

    /// Puts a game's work off, unless the game has been saved since `revision`. A complaint is
    /// sent once, however often the same work fails.
    pub fn postpone(
        &self,
        game: GameId,
        revision: u32,
        now: Timestamp,
        wait: SignedDuration,
        complaint: Option<Letter>,
    ) -> Result<()> {
        let until = now.checked_add(wait).unwrap_or(now).as_millisecond();
        self.writer.write(move |db| {
            let sql = "UPDATE games SET due_at = ?3
                       WHERE id = ?1 AND (SELECT revision FROM snapshots WHERE game = ?1) = ?2";
            let stall = "UPDATE games SET stalled = 1 WHERE id = ? AND NOT stalled";
            if execute(db, sql, (game, revision, until))? > 0
                && let Some(letter) = &complaint
                && execute(db, stall, [game])? > 0
            {
                outbox::add(db, game, now, letter)?;
            }
            Ok(())
        })
    }
}
