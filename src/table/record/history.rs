//! The public record of a table. It names roles, never people.

use serde::{Deserialize, Serialize};

use crate::engine::{Fact, Fix, Role};
use crate::table::{Moment, Table};

/// One entry of the append-only history.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Played(Vec<Fact>),
    /// Played, and taken back since. It is stored as played.
    #[serde(skip)]
    Cancelled(Vec<Fact>),
    Undone {
        by: Role,
        mover: Role,
        to: Moment,
        reshuffled: bool,
    },
    /// An agreed correction that no longer fitted the board when its moment came.
    FixDropped(Fix),
    SeatTaken {
        role: Role,
    },
    Lent {
        role: Role,
    },
    Returned {
        role: Role,
    },
    /// The time for which a person was away ran out. They may not be back.
    AbsenceEnded {
        role: Role,
    },
    /// The table's deadline passed, and the computer made one decision.
    DeadlinePassed {
        role: Role,
    },
    Paused {
        by: Role,
    },
    Resumed {
        by: Role,
    },
    Abandoned,
}

impl Happening {
    pub fn public_facts(&self) -> impl Iterator<Item = &Fact> {
        let facts = if let Self::Played(facts) = self { &facts[..] } else { &[] };
        facts.iter()
    }
}

impl Table {
    /// Stored entries, numbered from `first`, with those that an undo cancelled marked as such.
    pub fn read_history(&self, first: u32, stored: Vec<Happening>) -> Vec<Happening> {
        let cancelled =
            |number| self.record.cancelled.iter().any(|it| it.entries.contains(&number));
        let read = |(happening, number)| match happening {
            Happening::Played(facts) if cancelled(number) => Happening::Cancelled(facts),
            other => other,
        };
        stored.into_iter().zip(first..).map(read).collect()
    }

    /// What has happened since the news was last taken.
    pub fn unsaved(&self) -> &[Happening] {
        &self.news.entries
    }

    pub(in crate::table) fn record(&mut self, happening: Happening) {
        self.entries += 1;
        self.news.entries.push(happening);
    }

    pub(in crate::table) fn record_facts(&mut self, facts: Vec<Fact>) {
        if !facts.is_empty() {
            self.record(Happening::Played(facts));
        }
    }
}
