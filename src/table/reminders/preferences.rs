//! How one person wants to be told, whatever the game.

use std::{fmt, str::FromStr};

use jiff::{Timestamp, civil::Time, tz::TimeZone};
use serde::{Deserialize, Serialize};
use thiserror::Error;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// An IANA name. Without one, quiet hours are in UTC.
    pub time_zone: Option<String>,
    pub quiet_hours: Option<QuietHours>,
    pub contact: Contact,
}

/// Where turn notices and reminders reach a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    #[default]
    Mention,
    Dm,
}

/// A daily stretch of local time, which may run over midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: Time,
    until: Time,
}

impl Preferences {
    /// When the quiet hours end, if `now` lies in them.
    pub fn quiet_until(&self, now: Timestamp) -> Option<Timestamp> {
        let QuietHours { from, until } = self.quiet_hours?;
        let zone = self.time_zone.as_deref().and_then(|name| TimeZone::get(name).ok());
        let zone = zone.unwrap_or(TimeZone::UTC);
        let local = zone.to_datetime(now);
        let (begun, unfinished) = (local.time() >= from, local.time() < until);
        if !(if from < until { begun && unfinished } else { begun || unfinished }) {
            return None;
        }
        let day = if unfinished { local.date() } else { local.date().tomorrow().ok()? };
        // Where the clocks go back, only the later of the two readings is sure to lie ahead.
        zone.to_ambiguous_timestamp(day.to_datetime(until)).later().ok()
    }
}

/// The time zones whose names hold `query`, those of a city that starts with it first.
pub fn time_zones_matching(query: &str) -> Vec<String> {
    let query = query.trim().to_lowercase().replace(' ', "_");
    let names = jiff::tz::db().available().map(|name| name.to_string());
    let mut found: Vec<String> =
        names.filter(|name| name.to_lowercase().contains(&query)).collect();
    found.sort_by_cached_key(|name| {
        let name = name.to_lowercase();
        let city = name.rsplit('/').next().unwrap_or_default();
        (name != query, city != query, !city.starts_with(&query), name)
    });
    found
}

/// The one time zone that `text` names, in full or by its city.
pub fn time_zone_named(text: &str) -> Option<String> {
    let wanted = text.trim().replace(' ', "_");
    time_zones_matching(text).into_iter().next().filter(|name| {
        let city = name.rsplit('/').next().unwrap_or_default();
        name.eq_ignore_ascii_case(&wanted) || city.eq_ignore_ascii_case(&wanted)
    })
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("I could not read those quiet hours. Try “22-8”, “11pm to 7:30am” or “off”.")]
pub struct QuietHoursError;

impl FromStr for QuietHours {
    type Err = QuietHoursError;

    fn from_str(text: &str) -> Result<Self, QuietHoursError> {
        let text = text.to_lowercase().replace("to", "-").replace(['–', '—'], "-");
        let (from, until) = text.split_once('-').ok_or(QuietHoursError)?;
        match (time_of_day(from), time_of_day(until)) {
            (Some(from), Some(until)) if from != until => Ok(Self { from, until }),
            _ => Err(QuietHoursError),
        }
    }
}

fn time_of_day(text: &str) -> Option<Time> {
    let text = text.replace(' ', "");
    let (digits, half) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "0"));
    let hour = match (hour.parse::<i8>().ok()?, half) {
        (hour @ 1..=12, "am") => hour % 12,
        (hour @ 1..=12, "pm") => hour % 12 + 12,
        (hour @ 0..=24, "" | "h") => hour % 24,
        _ => return None,
    };
    Time::new(hour, minute.parse().ok()?, 0, 0).ok()
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.from.strftime("%H:%M"), self.until.strftime("%H:%M"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn morning_after(zone: &str, hours: &str, now: &str) -> Option<String> {
        let preferences = Preferences {
            time_zone: time_zone_named(zone),
            quiet_hours: Some(hours.parse().unwrap()),
            contact: Contact::Mention,
        };
        preferences.quiet_until(now.parse().unwrap()).map(|end| end.to_string())
    }

    #[test]
    fn quiet_hours_end_by_the_local_clock_when_it_goes_forward() {
        // Berlin is at +1 on the evening of 28 March 2026 and at +2 the next morning.
        let end = morning_after("berlin", "22-8", "2026-03-28T21:30:00Z");
        assert_eq!(end.as_deref(), Some("2026-03-29T06:00:00Z"));
        assert_eq!(morning_after("berlin", "22-8", "2026-03-28T20:59:00Z"), None);
        assert_eq!(morning_after("berlin", "22-8", "2026-03-29T06:00:00Z"), None);
    }

    #[test]
    fn quiet_hours_never_end_in_the_past_when_the_clock_goes_back() {
        // 01:10 UTC is Berlin's second 02:10 of 25 October 2026.
        let end = morning_after("Europe/Berlin", "23:00-2:30", "2026-10-25T01:10:00Z");
        assert_eq!(end.as_deref(), Some("2026-10-25T01:30:00Z"));
    }

    #[test]
    fn quiet_hours_may_lie_within_a_day() {
        let end = morning_after("new york", "9am to 5pm", "2026-07-01T14:00:00Z");
        assert_eq!(end.as_deref(), Some("2026-07-01T21:00:00Z"));
        assert_eq!(morning_after("new york", "9am to 5pm", "2026-07-01T22:00:00Z"), None);
    }

    #[test]
    fn unreadable_hours_and_zones_are_refused() {
        for text in ["", "22", "8-8", "25-3", "13pm-2", "22:61-8", "late-early"] {
            assert_eq!(text.parse::<QuietHours>(), Err(QuietHoursError), "{text}");
        }
        assert_eq!(time_zone_named("Europe"), None);
        assert_eq!(time_zone_named(""), None);
    }
}
