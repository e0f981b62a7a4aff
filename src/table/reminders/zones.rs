//! Time zones, as people name them: by a city, a country, an abbreviation or an offset.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use derive_more::Display;
use itertools::Itertools;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

/// An IANA name, or a fixed offset such as `UTC+5:30`.
#[derive(Clone, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Zone(String);

/// Each name in its [`plain`] form, with the zones that it may mean.
static NAMES: LazyLock<BTreeMap<String, Vec<Zone>>> = LazyLock::new(|| {
    let mut names: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (zone, places) in include_str!("places.txt").lines().filter_map(|it| it.split_once(": ")) {
        for place in places.split(", ") {
            names.entry(plain(place)).or_default().push(Zone(zone.into()));
        }
    }
    // Under Etc/, the signs of offsets are the reverse of what people mean.
    let official = jiff::tz::db().available().map(|name| name.to_string());
    for name in official.filter(|name| !name.contains("GMT")).sorted() {
        for short in [&name, name.rsplit('/').next().unwrap_or_default()] {
            names.entry(plain(short)).or_insert_with(|| vec![Zone(name.clone())]);
        }
    }
    names
});

impl Zone {
    /// The zones that `text` may mean. If it is ambiguous, there are several.
    pub fn named(text: &str) -> Vec<Self> {
        if let Some(offset) = offset(text) {
            return vec![Self::fixed(offset)];
        }
        let known = |name: &str| NAMES.get(&plain(name)).cloned();
        // In "Portland, Maine", the last part that is known says most.
        let by_part = || text.rsplit(',').filter_map(known).min_by_key(Vec::len);
        let official = || Some(vec![Self(TimeZone::get(text.trim()).ok()?.iana_name()?.into())]);
        known(text).or_else(by_part).or_else(official).unwrap_or_default()
    }

    /// The zones with a name like `typed`, the best first.
    pub fn suggested(typed: &str) -> Vec<Self> {
        let start = plain(typed);
        let rank = |name: &str| match name.find(&start) {
            Some(at) => Some(at.min(1)),
            None => (strsim::damerau_levenshtein(name, &start) <= start.len() / 4).then_some(2),
        };
        let ranked = NAMES.iter().filter_map(|(name, zones)| Some((rank(name)?, zones)));
        let others = ranked.sorted_by_key(|it| it.0).flat_map(|it| it.1).cloned();
        Self::named(typed).into_iter().chain(others).unique().collect()
    }

    /// Its offset from UTC at each time. It goes by name, so that a stored `EST` has summer time.
    pub fn rules(&self) -> TimeZone {
        if let Some(offset) = offset(&self.0) {
            return TimeZone::fixed(offset);
        }
        TimeZone::get(&Self::named(&self.0).first().unwrap_or(self).0).unwrap_or(TimeZone::UTC)
    }

    fn fixed(offset: Offset) -> Self {
        let (sign, minutes) =
            (if offset.is_negative() { '-' } else { '+' }, offset.seconds().abs() / 60);
        Self(match (minutes / 60, minutes % 60) {
            (0, 0) => "UTC".into(),
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        })
    }
}

/// Without accents, case, punctuation, or the words that "Pacific Standard Time" can do without.
fn plain(name: &str) -> String {
    let name = deunicode::deunicode(name).to_lowercase();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !["the", "time", "standard", "daylight", "zone"].contains(word)).collect()
}

/// Reads `UTC+2`, `GMT -8`, `+05:30` and `UTC+5.5`, where a plus is east of Greenwich.
fn offset(text: &str) -> Option<Offset> {
    let text = deunicode::deunicode(text).to_lowercase().replace(' ', "");
    let signed = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(&text);
    let (sign, digits) = signed.split_at_checked(1)?;
    let sign = [("+", 1), ("-", -1)].into_iter().find(|it| it.0 == sign)?.1;
    let (hours, minutes) = match digits.split_once([':', '.', ',']) {
        Some((hours, "5")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at(digits.len() - 2),
        None => (digits, "0"),
    };
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    Offset::from_seconds(sign * (i32::from(hours) * 3600 + i32::from(minutes) * 60)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minutes_east_in_july(zone: &Zone) -> i32 {
        zone.rules().to_offset("2026-07-01T12:00:00Z".parse().unwrap()).seconds() / 60
    }

    #[test]
    fn a_zone_is_read_as_people_type_it() {
        for (text, east) in [
            ("GMT-8", -480),
            ("UTC+2", 120),
            ("utc −3", -180),
            ("+05:30", 330),
            ("UTC+5.5", 330),
            ("GMT", 0),
            ("EST", -240),
            ("PST", -420),
            ("CET", 120),
            ("Pacific Standard Time", -420),
            ("São Paulo", -180),
            ("Mumbai", 330),
            ("new york", -240),
            ("europe/berlin", 120),
            ("Germany", 120),
            ("Portland, Maine", -240),
            ("Denver, USA", -360),
            ("Etc/GMT-8", 480),
        ] {
            assert_eq!(
                Zone::named(text).iter().map(minutes_east_in_july).collect_vec(),
                [east],
                "{text}"
            );
        }
        assert_eq!(minutes_east_in_july(&Zone("EST".into())), -240);
    }

    #[test]
    fn an_ambiguous_name_gives_every_reading_and_nonsense_none() {
        for text in ["IST", "CST", "USA", "Portland"] {
            assert!(Zone::named(text).len() > 1, "{text}");
        }
        for text in ["", "Europe", "UTC+25", "+", "-é", "time"] {
            assert_eq!(Zone::named(text), [], "{text}");
        }
    }

    #[test]
    fn a_beginning_or_a_misspelling_brings_a_suggestion() {
        for typed in ["berl", "Berlni"] {
            assert_eq!(Zone::suggested(typed)[0].0, "Europe/Berlin");
        }
    }

    #[test]
    fn every_listed_zone_exists() {
        for zone in NAMES.values().flatten() {
            assert!(TimeZone::get(&zone.0).is_ok(), "{zone}");
        }
    }
}
