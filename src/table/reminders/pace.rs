//! Lengths of time as people type them, and how often a table reminds.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use serde::{Deserialize, Serialize};
use thiserror::Error;

const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;
const FILLERS: [&str; 11] =
    ["", "a", "about", "an", "and", "each", "every", "for", "in", "of", "once"];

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
    #[error("Say whether you mean minutes, hours or days, as in “12h” or “3 days”.")]
    NoUnit,
    #[error("Give a time between 5 minutes and 60 days.")]
    OutOfRange,
}

impl FromStr for Interval {
    type Err = IntervalError;

    fn from_str(text: &str) -> Result<Self, IntervalError> {
        let minutes = minutes_in(&text.to_lowercase())?.round();
        if !(5.0..=f64::from(60 * DAY)).contains(&minutes) {
            return Err(IntervalError::OutOfRange);
        }
        Ok(Self { minutes: minutes as u32 })
    }
}

/// Adds up each number times the unit after it.
fn minutes_in(text: &str) -> Result<f64, IntervalError> {
    let (mut minutes, mut count, mut last_unit) = (0.0, None, None);
    let words = words_of(text);
    for (before, word) in [""].into_iter().chain(words.iter().copied()).zip(&words) {
        if let Some(unit) = unit(word) {
            minutes += count.take().unwrap_or(1.0) * unit;
            last_unit = Some(unit);
        } else if let Some(number) = number(word) {
            count = Some(match count {
                None => number,
                // "two and a half", and "twenty four"
                Some(whole) if number < 1.0 || (is_round(whole) && !is_figure(before)) => {
                    whole + number
                }
                Some(_) => return Err(IntervalError::Unreadable),
            });
        } else if !FILLERS.contains(word) {
            return Err(IntervalError::Unreadable);
        }
    }
    match (count, last_unit) {
        (None, Some(_)) if text.trim_start().starts_with('-') => Ok(-minutes),
        (None, Some(_)) => Ok(minutes),
        // "an hour and a half", and "1h30"
        (Some(part), Some(unit)) if part < 1.0 => Ok(minutes + part * unit),
        (Some(rest), Some(unit)) if unit == f64::from(HOUR) => Ok(minutes + rest),
        (Some(_), _) => Err(IntervalError::NoUnit),
        (None, None) => Err(IntervalError::Unreadable),
    }
}

/// Figures and words, whether or not a space parts them.
fn words_of(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || c == '-') {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_alphabetic() != first.is_alphabetic());
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            words.push(word.trim_end_matches(['.', ',', '!']));
            rest = after;
        }
    }
    words
}

fn is_round(number: f64) -> bool {
    number >= 20.0 && number % 10.0 == 0.0
}

fn is_figure(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

fn number(word: &str) -> Option<f64> {
    const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
        fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let place = |list: &str| list.split(' ').position(|it| it == word).map(|at| at as f64);
    match word {
        "half" | "½" | "1/2" => Some(0.5),
        "couple" | "other" => Some(2.0),
        _ if word.contains(char::is_alphabetic) => {
            place(UNITS).map(|at| at + 1.0).or(place(TENS).map(|at| (at + 2.0) * 10.0))
        }
        // A comma before three digits parts thousands, and otherwise marks decimals.
        _ => match word.split_once(',') {
            Some((_, thousands)) if thousands.len() == 3 => word.replace(',', "").parse().ok(),
            _ => word.replace(',', ".").parse().ok(),
        },
    }
}

/// A unit's length in minutes.
fn unit(word: &str) -> Option<f64> {
    let one = match word {
        "daily" => "1 day".into(),
        "hourly" => "1 hour".into(),
        "weekly" => "1 week".into(),
        "fortnight" | "fortnights" => "14 days".into(),
        "month" | "months" => "30 days".into(),
        _ if word.contains(char::is_alphabetic) => format!("1 {word}"),
        _ => return None,
    };
    let length = one.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours());
    Some(length.ok()?.as_secs_f64() / 60.0)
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
            ("two days", 2880),
            ("1,5 days", 2160),
            ("1,000 minutes", 1000),
            ("half a day", 720),
            ("an hour and a half", 90),
            ("two and a half hours", 150),
            ("twenty-four hours", 1440),
            ("a couple of days.", 2880),
            ("1h30", 90),
            ("1 day, 2 hrs", 1560),
            ("daily", 1440),
            ("once a week", 10080),
            ("1 month", 43200),
        ];
        for (text, minutes) in typed {
            assert_eq!(text.parse(), Ok(Pace::Every(Interval { minutes })), "{text}");
        }
        assert_eq!("OFF".parse(), Ok(Pace::Off));
    }

    #[test]
    fn nonsense_and_extremes_are_told_apart() {
        for text in ["", "soon", "税", "2-3 days", "nan h"] {
            assert_eq!(text.parse::<Pace>(), Err(IntervalError::Unreadable), "{text}");
        }
        assert_eq!("12".parse::<Pace>(), Err(IntervalError::NoUnit));
        for text in ["4 minutes", "61 days", "-3h", "0h"] {
            assert_eq!(text.parse::<Pace>(), Err(IntervalError::OutOfRange), "{text}");
        }
    }

    #[test]
    fn an_interval_reads_back_in_words() {
        assert_eq!(Interval { minutes: 1530 }.to_string(), "1 day 1 hour 30 minutes");
    }
}
