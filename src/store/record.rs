//! What is kept of a game for good: its history, moves, turns and results.

use std::ops::Range;

use jiff::Timestamp;
use rusqlite::Connection;

use super::{Packed, Result, Store, execute};
use crate::table::{GameId, PersonalResult, UserId};

/// Turns are much alike, so all but one in this many are packed against that one.
const TURNS_PER_MODEL: u32 = 20;

const TURN: &str = "SELECT format, packed FROM turns WHERE game = ? AND number = ?";

/// What one save adds. Each row comes with its number.
#[derive(Debug, Default)]
pub struct RecordRows {
    pub history: Vec<(u32, Packed)>,
    pub moves: Vec<(u32, Option<UserId>, Packed)>,
    /// Each replaces the turns from its number on.
    pub turns: Vec<(u32, Packed)>,
    pub results: Vec<PersonalResult>,
}

impl Store {
    pub fn history(&self, game: GameId, numbers: Range<u32>) -> Result<Vec<Packed>> {
        let sql = "SELECT format, packed FROM history
                   WHERE game = ? AND number >= ? AND number < ? ORDER BY number";
        self.rows(sql, (game, numbers.start, numbers.end), Packed::from_row)
    }

    /// A game's first moves, each with the person who held the seat.
    pub fn moves(&self, game: GameId, count: u32) -> Result<Vec<(Option<UserId>, Packed)>> {
        let sql = "SELECT * FROM moves WHERE game = ? AND number < ? ORDER BY number";
        self.rows(sql, (game, count), |row| Ok((row.get("user")?, Packed::from_row(row)?)))
    }

    /// The game at the start of a turn.
    pub fn turn(&self, game: GameId, number: u32) -> Result<Option<Packed>> {
        let Some(turn) = self.row(TURN, (game, number), Packed::from_row)? else { return Ok(None) };
        self.read(|db| match model_of(db, game, number)? {
            Some(model) => turn.expand(&model).map(Some).map_err(failed),
            None => Ok(Some(turn)),
        })
    }
}

impl RecordRows {
    pub fn is_empty(&self) -> bool {
        self.history.len() + self.moves.len() + self.turns.len() + self.results.len() == 0
    }

    pub(super) fn keep(
        &self,
        db: &Connection,
        game: GameId,
        now: Timestamp,
    ) -> rusqlite::Result<()> {
        for (number, entry) in &self.history {
            let values = (game, number, entry.format, &entry.bytes);
            execute(db, "INSERT INTO history VALUES (?, ?, ?, ?)", values)?;
        }
        for (number, user, made) in &self.moves {
            let values = (game, number, user, made.format, &made.bytes);
            execute(db, "INSERT INTO moves VALUES (?, ?, ?, ?, ?)", values)?;
        }
        for (number, turn) in &self.turns {
            execute(db, "DELETE FROM turns WHERE game = ? AND number >= ?", (game, number))?;
            // A damaged model costs the turns that hang on it, but must not hold the game up.
            let shrunk = model_of(db, game, *number)?.and_then(|model| turn.shrink(&model).ok());
            let Packed { format, bytes } = shrunk.as_ref().unwrap_or(turn);
            execute(db, "INSERT INTO turns VALUES (?, ?, ?, ?)", (game, number, format, bytes))?;
        }
        keep_results(db, game, now, &self.results)
    }
}

fn model_of(db: &Connection, game: GameId, number: u32) -> rusqlite::Result<Option<Packed>> {
    let model = number - number % TURNS_PER_MODEL;
    if model == number {
        return Ok(None);
    }
    db.prepare_cached(TURN)?.query_map((game, model), Packed::from_row)?.next().transpose()
}

pub(super) fn keep_results(
    db: &Connection,
    game: GameId,
    ended_at: Timestamp,
    results: &[PersonalResult],
) -> rusqlite::Result<()> {
    let (sql, at) =
        ("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", ended_at.as_millisecond());
    for &PersonalResult { user, role, vp, won, played_out, own_moves, seat_moves } in results {
        execute(
            db,
            sql,
            (user, game, role.id(), vp.0, won, played_out, own_moves, seat_moves, at),
        )?;
    }
    Ok(())
}

pub(super) fn failed(error: std::io::Error) -> rusqlite::Error {
    rusqlite::types::FromSqlError::other(error).into()
}
