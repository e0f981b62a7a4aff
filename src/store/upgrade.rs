//! The steps from each format to the next.

use rusqlite::{Connection, Row, Transaction};
use rusqlite_migration::{HookResult, M};

use super::{FORMAT, Packed, execute, record, time_at};
use crate::table::format_2::DraftedAnswer;
use crate::table::{GameId, Table};

pub(super) fn migrations() -> [M<'static>; FORMAT as usize] {
    [
        M::up(include_str!("../../migrations/0001_games.sql")),
        M::up(include_str!("../../migrations/0002_drafted_answers.sql")),
        M::up_with_hook(include_str!("../../migrations/0003_record.sql"), to_format_3),
    ]
}

/// A game that cannot be read is left as it is, for its players to take back to a spare.
fn to_format_3(db: &Transaction) -> HookResult {
    take_drafts_in(db)?;
    db.execute("DROP TABLE drafted_answers", [])?;
    let sql = "SELECT * FROM games JOIN snapshots ON game = id WHERE stage = 'over'";
    let mut finished = db.prepare(sql)?;
    let mut rows = finished.query([])?;
    while let Some(row) = rows.next()? {
        let results = table_in(row)?.map(|table| table.results(&[])).unwrap_or_default();
        record::keep_results(db, row.get("id")?, time_at(row, "changed_at")?, &results)?;
    }
    Ok(())
}

fn take_drafts_in(db: &Connection) -> rusqlite::Result<()> {
    let sql = "SELECT snapshots.*, drafted.format AS drafted_format, drafted.packed AS drafted
               FROM snapshots JOIN drafted_answers AS drafted USING (game)";
    let read = |row: &Row| {
        let drafted = Packed { format: row.get("drafted_format")?, bytes: row.get("drafted")? };
        let answers: Vec<DraftedAnswer> = drafted.open().unwrap_or_default();
        Ok((row.get::<_, GameId>("game")?, table_in(row)?, answers))
    };
    let drafts: rusqlite::Result<Vec<_>> = db.prepare(sql)?.query_map([], read)?.collect();
    for (game, table, answers) in drafts? {
        let Some(mut table) = table else { continue };
        for answer in answers {
            let Some(next) = answer.added_to(&table) else { break };
            table = next;
        }
        let packed = Packed::new(&table).map_err(record::failed)?;
        let sql = "UPDATE snapshots SET format = ?, packed = ? WHERE game = ?";
        execute(db, sql, (packed.format, &packed.bytes, game))?;
    }
    Ok(())
}

fn table_in(row: &Row) -> rusqlite::Result<Option<Table>> {
    Ok(Packed::from_row(row)?.open().ok())
}
