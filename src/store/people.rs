//! What is kept about a person, apart from their seats.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result, Store, execute};
use crate::table::{ChannelId, GameId, UserId};

impl Store {
    /// A person's settings, or the defaults if they have set none.
    pub fn preferences<T: DeserializeOwned + Default>(&self, user: UserId) -> Result<T> {
        let sql = "SELECT preferences FROM people WHERE user = ? AND preferences IS NOT NULL";
        let json: Option<String> = self.row(sql, [user], |row| row.get(0))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }

    pub fn set_preferences(&self, user: UserId, preferences: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(preferences).map_err(|e| Error::Other(e.to_string()))?;
        let sql = "INSERT INTO people (user, preferences) VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET preferences = ?2";
        self.writer.write(move |db| Ok(execute(db, sql, (user, &json)).map(drop)?))
    }

    pub fn dm_channel(&self, user: UserId) -> Result<Option<ChannelId>> {
        let sql = "SELECT dm_channel FROM people WHERE user = ?";
        Ok(self.row(sql, [user], |row| row.get(0))?.flatten())
    }

    pub fn set_dm_channel(&self, user: UserId, channel: ChannelId) -> Result<()> {
        let sql = "INSERT INTO people (user, dm_channel) VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET dm_channel = ?2";
        self.writer.write(move |db| Ok(execute(db, sql, (user, channel)).map(drop)?))
    }

    /// A person's private notes on a game; empty if there are none.
    pub fn note(&self, game: GameId, user: UserId) -> Result<String> {
        let sql = "SELECT text FROM notes WHERE user = ? AND game = ?";
        Ok(self.row(sql, (user, game), |row| row.get(0))?.unwrap_or_default())
    }

    pub fn set_note(&self, game: GameId, user: UserId, text: String) -> Result<()> {
        let sql = "REPLACE INTO notes VALUES (?, ?, ?)";
        self.writer.write(move |db| Ok(execute(db, sql, (user, game, &text)).map(drop)?))
    }
}
