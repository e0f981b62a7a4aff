//! How one person wants to be told, whatever the game.

use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{QuietHours, Zone};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub time_zone: Option<Zone>,
    pub quiet_hours: Option<QuietHours>,
    pub contact: Contact,
    /// They are left out of all statistics.
    pub no_stats: bool,
}

/// Where turn notices and reminders reach a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    #[default]
    Mention,
    Dm,
}

impl Preferences {
    /// The person's time zone, or else UTC.
    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_ref().map_or(TimeZone::UTC, Zone::rules)
    }

    /// When the quiet hours end, if `now` lies in them.
    pub fn quiet_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.quiet_hours?.end_after(now, &self.zone())
    }
}
