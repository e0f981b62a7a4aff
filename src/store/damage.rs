//! Finding damage within stored values, which SQLite's own checks do not look into.

use std::collections::BTreeSet;
use std::path::Path;

use super::{OpenError, Packed, file};
use crate::table::GameId;

/// The games with a position, or a part of their history, that fails its checksum.
pub fn damaged_games(database: &Path) -> Result<BTreeSet<GameId>, OpenError> {
    let db = file::connect(database)?;
    let mut damaged = BTreeSet::new();
    for table in ["snapshots", "spares", "checkpoints", "history", "moves"] {
        // An older format lacks some of them.
        if !db.table_exists(None, table)? {
            continue;
        }
        let mut all = db.prepare(&format!("SELECT game, format, packed FROM {table}"))?;
        let mut rows = all.query([])?;
        while let Some(row) = rows.next()? {
            if !Packed::from_row(row).is_ok_and(|packed| packed.is_whole()) {
                damaged.insert(row.get("game")?);
            }
        }
    }
    Ok(damaged)
}
