//! Lengths of time as people type them, and how often a table reminds.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use serde::{Deserialize, Serialize};
use thiserror::Error;

const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;

/// A whole number of minutes, from five minutes to sixty days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interval {
    minutes: u32,
}

impl Interval {
    pub const fn hours(hours: u32) -> Self {
        Self { minutes: hours * HOUR }
    }

    pub const fn days(days: u32) -> Self {
        Self { minutes: days * DAY }
    }

    pub fn after(self, start: Timestamp) -> Timestamp {
        start.checked_add(SignedDuration::from_mins(self.minutes.into())).unwrap_or(Timestamp::MAX)
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum IntervalError {
    #[error("I could not read that as a length of time. Try “12h”, “1 day” or “90 minutes”.")]
    Unreadable,
    #[error("Give a time between 5 minutes and 60 days.")]
    OutOfRange,
}

impl FromStr for Interval {
    type Err = IntervalError;

    fn from_str(text: &str) -> Result<Self, IntervalError> {
        let text = text.to_lowercase();
        let words = text.split_whitespace().filter(|word| !["every", "for", "and"].contains(word));
        let text = words.map(|word| if ["a", "an"].contains(&word) { "1" } else { word }).join(" ");
        let minutes = minutes_in(&text).ok_or(IntervalError::Unreadable)?.round();
        if !(5.0..=f64::from(60 * DAY)).contains(&minutes) {
            return Err(IntervalError::OutOfRange);
        }
        Ok(Self { minutes: minutes as u32 })
    }
}

fn minutes_in(text: &str) -> Option<f64> {
    let whole = |text: &str| {
        let duration = text.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours());
        Some(duration.ok()?.as_secs_f64() / 60.0)
    };
    // A span knows neither "1.5 days" nor a bare unit, as in "every day".
    let scaled = || {
        let (count, unit) = text.split_at(text.find(char::is_alphabetic)?);
        let count = if count.is_empty() { 1.0 } else { count.trim().parse().ok()? };
        Some(count * whole(&format!("1 {unit}"))?)
    };
    whole(text).or_else(scaled)
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            (self.minutes / DAY, "day"),
            (self.minutes % DAY / HOUR, "hour"),
            (self.minutes % HOUR, "minute"),
        ];
        let words = parts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, unit)| format!("{count} {unit}{}", if count == 1 { "" } else { "s" }));
        write!(f, "{}", words.format(" "))
    }
}

/// How long a table waits for someone before each reminder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Every(Interval),
    Off,
}

impl Pace {
    pub(in crate::table) fn after(self, start: Timestamp) -> Option<Timestamp> {
        match self {
            Self::Every(interval) => Some(interval.after(start)),
            Self::Off => None,
        }
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self::Every(Interval::days(1))
    }
}

impl FromStr for Pace {
    type Err = IntervalError;

    fn from_str(text: &str) -> Result<Self, IntervalError> {
        match text.trim().to_lowercase().as_str() {
            "off" | "never" | "none" => Ok(Self::Off),
            "daily" => Ok(Self::default()),
            other => other.parse().map(Self::Every),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_is_read_as_people_type_it() {
        let typed = [
            ("12h", 720),
            ("1 day", 1440),
            ("90 minutes", 90),
            (" 2 Days ", 2880),
            ("1h30m", 90),
            ("1.5 days", 2160),
            ("1 day and 6 hours", 1800),
            ("an hour", 60),
            ("every day", 1440),
            ("a week", 10080),
        ];
        for (text, minutes) in typed {
            assert_eq!(text.parse(), Ok(Pace::Every(Interval { minutes })), "{text}");
        }
        assert_eq!("OFF".parse(), Ok(Pace::Off));
    }

    #[test]
    fn nonsense_and_extremes_are_told_apart() {
        for text in ["", "12", "soon", "税", "1 month", "nan h"] {
            assert_eq!(text.parse::<Pace>(), Err(IntervalError::Unreadable), "{text}");
        }
        for text in ["4 minutes", "61 days", "-3h", "0h"] {
            assert_eq!(text.parse::<Pace>(), Err(IntervalError::OutOfRange), "{text}");
        }
    }

    #[test]
    fn an_interval_reads_back_in_words() {
        assert_eq!(Interval { minutes: 1530 }.to_string(), "1 day 1 hour 30 minutes");
    }
}
