//! Who plays each role, and what the table keeps for them.

mod absence;
mod hands;
mod names;

use hands::KnownCards;
pub use names::DisplayName;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{AutomaMode, Role};
use crate::players::computer::Level;
use crate::table::{Objection, Orders, Reminder, Table, UserId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    #[default]
    Nobody,
    Person(UserId),
    EasyComputer,
    Computer,
    HardComputer,
    Automa(AutomaMode),
}

impl Holder {
    pub fn computer(level: Level) -> Holder {
        match level {
            Level::Easy => Holder::EasyComputer,
            Level::Normal => Holder::Computer,
            Level::Hard => Holder::HardComputer,
        }
    }

    /// `None` unless this is the computer.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Holder::computer(level) == self)
    }
}

/// Who may take a seat over from its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatOffer {
    To(UserId),
    Anyone,
}

/// For how long the computer plays a person's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Away {
    Until(Timestamp),
    UntilBack,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seat {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::table) name: Option<DisplayName>,
    /// The lobby's rules changed after this person sat down.
    pub must_confirm: bool,
    pub away: Option<Away>,
    pub offer: Option<SeatOffer>,
    pub reminder: Option<Reminder>,
    pub orders: Orders,
    /// The first history entry after this seat's last move, where its recap begins.
    pub recap_from: u32,
    /// What the holder was last known to hold, to tell when there is something new to send.
    pub(in crate::table) told: KnownCards,
}

impl Seat {
    /// A seat that keeps nothing of an earlier holder's.
    pub(in crate::table) fn of(holder: Holder) -> Self {
        Self { holder, ..Self::default() }
    }

    pub fn person(&self) -> Option<UserId> {
        match self.holder {
            Holder::Person(user) => Some(user),
            _ => None,
        }
    }

    /// The person who answers for this seat now.
    pub fn present(&self) -> Option<UserId> {
        self.person().filter(|_| self.away.is_none())
    }

    pub fn played_by_computer(&self) -> bool {
        self.holder.level().is_some() || self.away.is_some()
    }
}

impl Table {
    /// The seats of this game, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = (Role, &Seat)> {
        self.seats.iter().filter_map(|(role, seat)| Some((role, seat.as_ref()?)))
    }

    pub fn seat(&self, role: Role) -> Option<&Seat> {
        self.seats[role].as_ref()
    }

    pub fn role_of(&self, user: UserId) -> Option<Role> {
        self.people().find(|&(_, person)| person == user).map(|(role, _)| role)
    }

    pub fn people(&self) -> impl Iterator<Item = (Role, UserId)> {
        self.seats().filter_map(|(role, seat)| Some((role, seat.person()?)))
    }

    /// The roles that a person answers for now.
    pub fn present(&self) -> impl Iterator<Item = Role> {
        self.seats().filter(|(_, seat)| seat.present().is_some()).map(|(role, _)| role)
    }

    pub(in crate::table) fn seat_mut(&mut self, role: Role) -> Result<&mut Seat, Objection> {
        self.seats[role].as_mut().ok_or(Objection::NoSuchSeat)
    }
}
