//! The hours in which a person wants no sound, as they type them.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use jiff::{Timestamp, civil::Time, tz::TimeZone};
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A daily stretch of local time, which may run over midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: Time,
    until: Time,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum QuietHoursError {
    #[error("I could not read those quiet hours. Try “22-8”, “11pm to 7:30am” or “off”.")]
    Unreadable,
    #[error("Is that by night or by day? Add am or pm, as in “11pm-7am”.")]
    NightOrDay,
}

impl QuietHours {
    /// When they end, if `now` lies in them.
    pub(super) fn end_after(self, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
        let (Self { from, until }, local) = (self, zone.to_datetime(now));
        let (begun, unfinished) = (local.time() >= from, local.time() < until);
        if !(if from < until { begun && unfinished } else { begun || unfinished }) {
            return None;
        }
        let day = if unfinished { local.date() } else { local.date().tomorrow().ok()? };
        // Where the clocks go back, only the later of the two readings is sure to lie ahead.
        zone.to_ambiguous_timestamp(day.to_datetime(until)).later().ok()
    }

    fn minutes(&self) -> i64 {
        self.until.duration_since(self.from).as_mins().rem_euclid(24 * 60)
    }
}

impl FromStr for QuietHours {
    type Err = QuietHoursError;

    fn from_str(text: &str) -> Result<Self, QuietHoursError> {
        let parting = ["until", "till", "til", "to", "and", "–", "—"];
        let text = parting.iter().fold(text.to_lowercase(), |text, word| text.replace(word, "-"));
        let text = text.replace("from", "").replace("between", "");
        let ends = text.split_once('-').and_then(|(from, until)| typed(from).zip(typed(until)));
        let (from, until) = ends.ok_or(QuietHoursError::Unreadable)?;
        let literal = Self { from: from.time, until: until.time };
        if literal.minutes() == 0 && from.clock == until.clock {
            return Err(QuietHoursError::Unreadable);
        }
        match (from.clock, until.clock) {
            (Clock::Either, Clock::Either) if from.time > until.time => {
                Err(QuietHoursError::NightOrDay)
            }
            (Clock::Twelve, _) | (_, Clock::Twelve) => {
                // "11-7am" is the eight hours of a night, and not twenty.
                let readings = from.readings().cartesian_product(until.readings());
                let readings = readings.map(|(from, until)| Self { from, until });
                let shortest = readings.filter(|it| it.minutes() > 0).min_by_key(Self::minutes);
                shortest.ok_or(QuietHoursError::Unreadable)
            }
            _ if literal.minutes() == 0 => Err(QuietHoursError::Unreadable),
            _ => Ok(literal),
        }
    }
}

/// The clock that a time was typed by.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    Twelve,
    TwentyFour,
    Either,
}

#[derive(Clone, Copy)]
struct Typed {
    time: Time,
    clock: Clock,
}

impl Typed {
    fn readings(self) -> impl Iterator<Item = Time> + Clone {
        let other_half = self.time + jiff::SignedDuration::from_hours(12);
        [self.time].into_iter().chain((self.clock == Clock::Either).then_some(other_half))
    }
}

fn typed(text: &str) -> Option<Typed> {
    let text = text.replace(' ', "").replace("midnight", "12am").replace("noon", "12pm");
    let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let half = text[digits.len()..].replace('.', "");
    let (hour, minute) = match digits.split_once([':', '.', 'h']) {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let (hour, clock) = match (hour.parse::<i8>().ok()?, &*half) {
        (number @ 1..=12, "am" | "a") => (number % 12, Clock::Twelve),
        (number @ 1..=12, "pm" | "p") => (number % 12 + 12, Clock::Twelve),
        (number @ 1..=12, "") if !hour.starts_with('0') => (number, Clock::Either),
        (number @ 0..=24, "" | "h") => (number % 24, Clock::TwentyFour),
        _ => return None,
    };
    Some(Typed { time: Time::new(hour, minute.parse().ok()?, 0, 0).ok()?, clock })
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
        let (hours, zone) = (hours.parse::<QuietHours>().unwrap(), TimeZone::get(zone).unwrap());
        hours.end_after(now.parse().unwrap(), &zone).map(|end| end.to_string())
    }

    #[test]
    fn they_end_by_the_local_clock_when_it_goes_forward() {
        // Berlin is at +1 on the evening of 28 March 2026 and at +2 the next morning.
        let end = |now| morning_after("Europe/Berlin", "22-8", now);
        assert_eq!(end("2026-03-28T21:30:00Z").as_deref(), Some("2026-03-29T06:00:00Z"));
        assert_eq!(end("2026-03-28T20:59:00Z"), None);
        assert_eq!(end("2026-03-29T06:00:00Z"), None);
    }

    #[test]
    fn they_never_end_in_the_past_when_the_clock_goes_back() {
        // 01:10 UTC is Berlin's second 02:10 of 25 October 2026.
        let end = morning_after("Europe/Berlin", "23:00-2:30", "2026-10-25T01:10:00Z");
        assert_eq!(end.as_deref(), Some("2026-10-25T01:30:00Z"));
    }

    #[test]
    fn they_may_lie_within_a_day() {
        let end = |now| morning_after("America/New_York", "9am to 5pm", now);
        assert_eq!(end("2026-07-01T14:00:00Z").as_deref(), Some("2026-07-01T21:00:00Z"));
        assert_eq!(end("2026-07-01T22:00:00Z"), None);
    }

    #[test]
    fn they_are_read_as_people_type_them() {
        for (text, meant) in [
            ("11-7am", "23:00 to 07:00"),
            ("1-7am", "01:00 to 07:00"),
            ("12-8am", "00:00 to 08:00"),
            ("9-5pm", "09:00 to 17:00"),
            ("10pm-7", "22:00 to 07:00"),
            ("from 10:30 p.m. until 6 a.m.", "22:30 to 06:00"),
            ("between midnight and 8", "00:00 to 08:00"),
            ("2200–0730", "22:00 to 07:30"),
            ("22h30-7h", "22:30 to 07:00"),
            ("11:00-07:00", "11:00 to 07:00"),
            ("1-7", "01:00 to 07:00"),
        ] {
            assert_eq!(
                text.parse::<QuietHours>().map(|it| it.to_string()),
                Ok(meant.into()),
                "{text}"
            );
        }
    }

    #[test]
    fn unreadable_and_ambiguous_hours_are_told_apart() {
        for text in ["", "22", "8-8", "25-3", "13pm-2", "22:61-8", "late-early", "1é1-3"] {
            assert_eq!(text.parse::<QuietHours>(), Err(QuietHoursError::Unreadable), "{text}");
        }
        for text in ["11-7", "12-8", "9:30 to 5"] {
            assert_eq!(text.parse::<QuietHours>(), Err(QuietHoursError::NightOrDay), "{text}");
        }
    }
}
