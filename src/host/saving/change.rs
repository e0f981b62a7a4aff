//! A game in hand: as it was read, and as it is being changed.

use jiff::Timestamp;

use crate::host::failure::{Failure, Result};
use crate::host::outbox::{Mail, Notice, Slot};
use crate::present::screens::NumberedTable;
use crate::store::{ListedStage, Member, Place, Snapshot, Summary};
use crate::table::{GameId, Stage, Table, UserId};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    pub place: Place,
    pub table: Table,
    /// Goes up with each save.
    pub revision: u32,
}

impl SavedGame {
    pub(super) fn open(id: GameId, snapshot: &Snapshot) -> Result<Self> {
        let table = snapshot.table.open().map_err(|why| Failure::Unreadable(id, why))?;
        Ok(Self { id, place: snapshot.place, table, revision: snapshot.revision })
    }

    pub fn numbered(&self) -> NumberedTable<'_> {
        NumberedTable { id: self.id, table: &self.table }
    }
}

/// What the table has to tell is added to `mail` when the change is saved.
pub struct Change {
    pub id: GameId,
    pub table: Table,
    pub mail: Mail,
    pub now: Timestamp,
    /// Who asked for it, if anyone did.
    pub asker: Option<UserId>,
    pub(super) revision: u32,
}

impl Change {
    pub(super) fn new(SavedGame { id, place, table, revision }: SavedGame, now: Timestamp) -> Self {
        Self { id, table, mail: Mail::new(place, now), now, asker: None, revision }
    }

    pub fn numbered(&self) -> NumberedTable<'_> {
        NumberedTable { id: self.id, table: &self.table }
    }

    /// Shows the table where it stands, after it was moved, restored or imported.
    pub fn show_afresh(&mut self) -> Result<()> {
        self.table.call_again(self.now);
        match self.table.stage() {
            Stage::Lobby => self.mail.post_as(Slot::Lobby, Notice::Lobby),
            Stage::Playing => {
                for (role, _) in self.table.seats().filter(|(_, seat)| seat.offer.is_some()) {
                    self.mail.post_as(Slot::Seat(role), Notice::Seat(role))?;
                }
                self.table.ask_again();
                Ok(())
            }
            Stage::Over(_) => Ok(()),
        }
    }

    /// Brings the game to another channel, on the word of `by` alone or else of the table.
    pub fn move_to(&mut self, place: Place, by: Option<UserId>) -> Result<()> {
        if place != self.mail.place {
            self.table.note_move(by, self.mail.place.guild);
            self.mail.place = place;
            let mut others = self.table.people().filter(|&(_, user)| Some(user) != by);
            others.try_for_each(|(_, user)| self.mail.dm(user, Notice::Moved))?;
        }
        self.show_afresh()
    }
}

/// What the database indexes. It is written with every snapshot.
pub(super) fn summary(table: &Table) -> Summary {
    let awaited =
        |role| !table.is_paused() && table.seat(role).is_some_and(|seat| seat.reminder.is_some());
    let member = |(role, user)| Member { user, awaited: awaited(role) };
    let opener = table.opener().filter(|&user| table.role_of(user).is_none());
    let opener = opener.map(|user| Member { user, awaited: false });
    Summary {
        name: table.name().unwrap_or_default().to_owned(),
        stage: match table.stage() {
            Stage::Lobby => ListedStage::Lobby,
            Stage::Playing => ListedStage::Playing,
            Stage::Over(_) => ListedStage::Over,
        },
        members: table.people().map(member).chain(opener).collect(),
        due: table.computer_to_move().map(|_| Timestamp::UNIX_EPOCH).or(table.due()),
    }
}
