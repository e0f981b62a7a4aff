//! Who plays each role, and what the table keeps for them.

mod absence;
mod hands;
mod missing;
mod names;
mod offers;
mod return_day;
mod tips;

use hands::KnownCards;
pub use missing::MISSING_AFTER;
pub use names::DisplayName;
pub use return_day::morning_named;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::engine::{AutomaMode, Role};
use crate::players::computer::Level;
use crate::table::{Countdown, Nudge, Objection, Orders, Reminder, Table, UserId};
use crate::teaching::Tips;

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
    /// To anyone, on the word of others, until the holder is heard from.
    WhileMissing,
}

impl SeatOffer {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Anyone | Self::WhileMissing)
    }
}

/// For how long the computer plays a person's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Away {
    Until(Timestamp),
    UntilBack,
    /// On the word of others, who have been waiting since this time.
    Missing(Timestamp),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seat {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::table) name: Option<DisplayName>,
    /// This person has yet to agree to a rematch, or to a change in the lobby.
    pub must_confirm: bool,
    pub away: Option<Away>,
    pub offer: Option<SeatOffer>,
    pub reminder: Option<Reminder>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nudge: Option<Nudge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub countdown: Option<Countdown>,
    /// The deadlines that have passed since the holder was last heard from, added up.
    #[serde(default, skip_serializing_if = "SignedDuration::is_zero")]
    pub(in crate::table) overdue_for: SignedDuration,
    pub orders: Orders,
    #[serde(default)]
    pub(in crate::table) plans: super::Plans,
    /// The first history entry after this seat's last move, where its recap begins.
    pub recap_from: u32,
    /// What the holder was last known to hold, to tell when there is something new to send.
    pub(in crate::table) told: KnownCards,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::table) tips: Option<Tips>,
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
        self.holder.level().is_some()
            || self.away.is_some()
            || self.countdown.as_ref().is_some_and(Countdown::has_passed)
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
