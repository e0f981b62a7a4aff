//! The time, which tests can move.

use std::path::PathBuf;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clock {
    System,
    /// The system's time plus the number of seconds written in a file.
    Shifted(PathBuf),
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let now = Timestamp::now();
        let Self::Shifted(file) = self else { return now };
        let seconds = std::fs::read_to_string(file).ok().and_then(|text| text.trim().parse().ok());
        now.checked_add(SignedDuration::from_secs(seconds.unwrap_or(0))).unwrap_or(now)
    }

    /// How long one may sleep without missing a jump of this clock, or another process's write.
    pub fn longest_sleep(&self) -> Duration {
        match self {
            Self::System => Duration::from_secs(30),
            Self::Shifted(_) => Duration::from_millis(25),
        }
    }
}
