//! Who made each published move, and when.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::script::Script;
use crate::table::{Source, Table, UserId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PublishedMove {
    pub number: u32,
    pub at: Timestamp,
    pub role: Role,
    /// Who held the seat, unless that was the computer or they have been forgotten.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<UserId>,
    pub source: Source,
    /// How long the game had been waiting for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waited: Option<SignedDuration>,
    /// The length of the history, and the number of turns begun, before this move.
    pub entries: u32,
    pub turns: u32,
    pub script: Script,
}

impl Table {
    /// Those of a game's moves that no undo has cancelled.
    pub fn standing_moves<'a>(
        &self,
        moves: &'a [PublishedMove],
    ) -> impl Iterator<Item = &'a PublishedMove> + Clone {
        let cancelled = &self.record.cancelled;
        moves.iter().filter(|it| !cancelled.iter().any(|span| span.moves.contains(&it.number)))
    }

    pub(in crate::table) fn record_move(
        &mut self,
        role: Role,
        source: Source,
        script: Script,
        at: Timestamp,
    ) {
        let Some(seat) = &mut self.seats[role] else { return };
        let (person, wait) = (seat.person(), seat.reminder.take());
        let waited = wait.map(|wait| at.duration_since(wait.waiting_since));
        let (number, entries, turns) = (self.record.moves, self.entries, self.record.turns);
        self.record.moves += 1;
        self.news.moves.push(PublishedMove {
            number,
            at,
            role,
            person,
            source,
            waited,
            entries,
            turns,
            script,
        });
    }
}
