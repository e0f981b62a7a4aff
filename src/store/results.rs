//! Reading the results of finished games.

use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::{Result, Store};
use crate::engine::{Role, Vp};
use crate::table::{GameId, GuildId, PersonalResult, UserId};

impl Store {
    /// A server's results, in the order in which their games ended.
    pub fn results_on(&self, guild: GuildId) -> Result<Vec<(GameId, PersonalResult)>> {
        let sql = "SELECT results.* FROM results JOIN games ON id = game
            WHERE guild = ? AND stage = 'over' ORDER BY ended_at, game";
        self.rows(sql, [guild], result)
    }

    /// A person's results, wherever they played, in the same order.
    pub fn results_of(&self, user: UserId) -> Result<Vec<(GameId, PersonalResult)>> {
        let sql = "SELECT results.* FROM results JOIN games ON id = game
            WHERE user = ? AND stage = 'over' ORDER BY ended_at, game, own_moves";
        self.rows(sql, [user], result)
    }
}

fn result(row: &Row) -> rusqlite::Result<(GameId, PersonalResult)> {
    let result = PersonalResult {
        user: row.get("user")?,
        role: Role::from_id(&row.get::<_, String>("role")?).ok_or(FromSqlError::InvalidType)?,
        vp: Vp(row.get("vp")?),
        won: row.get("won")?,
        played_out: row.get("played_out")?,
        own_moves: row.get("own_moves")?,
        seat_moves: row.get("seat_moves")?,
    };
    Ok((row.get("game")?, result))
}
