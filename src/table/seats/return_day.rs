//! The day on which someone says they will be back.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

const MORNING: Time = Time::constant(9, 0, 0, 0);
const FILLERS: [&str; 7] = ["until", "till", "til", "next", "on", "the", "of"];

/// The morning of the next day that `text` names, as in "until Monday", "tomorrow" or "3 May".
pub fn morning_named(text: &str, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
    let text = text.to_lowercase().replace([',', '.'], " ");
    let words: Vec<&str> = text.split_whitespace().filter(|word| !FILLERS.contains(word)).collect();
    let mut days = zone.to_datetime(now).date().series(1.day()).skip(1).take(366);
    let day = match words[..] {
        ["tomorrow"] => days.next(),
        _ => days.find(|&day| !words.is_empty() && names_in_full(&words, day)),
    };
    zone.to_timestamp(day?.to_datetime(MORNING)).ok()
}

/// Whether every word is true of `day`. A month or a number needs the other.
fn names_in_full(words: &[&str], day: Date) -> bool {
    let begins = |format: &str, word: &str| {
        word.len() >= 3 && day.strftime(format).to_string().to_lowercase().starts_with(word)
    };
    let is_month = |word: &&str| begins("%B", word);
    let is_number = |word: &&str| {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
        digits.unwrap_or(word).parse() == Ok(day.day())
    };
    let fits = |word: &&str| {
        begins("%A", word) || is_month(word) || is_number(word) || *word == day.to_string()
    };
    words.iter().all(fits) && words.iter().any(is_month) == words.iter().any(is_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn back(text: &str) -> Option<String> {
        // A Monday evening, on which it is Tuesday already in UTC.
        let now = "2026-12-28T20:00-08:00".parse().unwrap();
        morning_named(text, now, &TimeZone::get("America/Los_Angeles").unwrap())
            .map(|time| time.to_string())
    }

    #[test]
    fn a_day_is_the_next_of_its_name_by_the_local_calendar() {
        let named = [
            ("until Monday", "2027-01-04"),
            ("tues", "2026-12-29"),
            ("till tomorrow", "2026-12-29"),
            ("until January 3rd", "2027-01-03"),
            ("the 3rd of Jan.", "2027-01-03"),
            ("Sunday, 3 Jan", "2027-01-03"),
            ("2027-01-03", "2027-01-03"),
        ];
        for (text, day) in named {
            assert_eq!(back(text), Some(format!("{day}T17:00:00Z")), "{text}");
        }
    }

    #[test]
    fn what_is_no_single_day_is_not_guessed_at() {
        for text in ["", "until", "3", "3 days", "3/4", "may", "1 mon", "31 feb"] {
            assert_eq!(back(text), None, "{text}");
        }
    }
}
