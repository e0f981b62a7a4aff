//! Taking a game whose snapshot cannot be read back to its last good turn.

use super::change::summary;
use super::{Change, Games, SavedGame};
use crate::host::failure::{Failure, Result, refuse};
use crate::present::refusals::Denial;
use crate::store::Unreadable;
use crate::table::{GameId, Table};

impl Games {
    /// Whether neither the game's snapshot nor any spare can be read, and not for being too new.
    pub fn is_beyond_repair(&self, id: GameId) -> Result<bool> {
        Ok(match self.snapshot(id)?.table.open::<Table>() {
            Ok(_) | Err(Unreadable::Newer(_)) => false,
            Err(_) => self.readable_spare(id)?.is_none(),
        })
    }

    fn readable_spare(&self, id: GameId) -> Result<Option<Table>> {
        Ok(self.store.spares(id)?.iter().find_map(|spare| spare.open().ok()))
    }

    /// Replaces a damaged snapshot with the newest spare that can be read.
    pub fn restore_spare(&self, id: GameId) -> Result<()> {
        let _lock = self.locks.lock(id);
        let snapshot = self.snapshot(id)?;
        match snapshot.table.open::<Table>() {
            Ok(_) => {
                return refuse(Denial::ReadableAgain);
            }
            Err(newer @ Unreadable::Newer(_)) => return Err(Failure::Unreadable(id, newer)),
            Err(_) => {}
        }
        let table = self.readable_spare(id)?.ok_or(Denial::NoSpare(id))?;
        let saved = SavedGame { id, place: snapshot.place, table, revision: snapshot.revision };
        let (before, mut change) = (summary(&saved.table), Change::new(saved, self.now()));
        change
            .mail
            .say("The saved game could not be read, so it is back at its last good turn.")?;
        change.table.restore(snapshot.lengths);
        change.show_afresh()?;
        self.commit(change, Some((&snapshot, &before)))
    }
}
