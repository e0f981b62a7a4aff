//! How well the computer plays, and how long it thinks.

use super::style::Style;
use super::value::Temper;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    /// The stand-in and the Hint.
    Normal,
    Hard,
}

/// About how many answers the search may try for one plan. It is a count so that games replay.
///
/// Every action and card is looked into, however low the effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub effort: Effort,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    /// Its name in a command or on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Level::Easy => "computer-easy",
            Level::Normal => "computer",
            Level::Hard => "computer-hard",
        }
    }
}

/// The hard level follows its best turns in one guessed game of two for each so much effort.
const EFFORT_PER_GUESS: u32 = 125;
const MOST_GUESSES: u32 = 32;

impl Computer {
    pub(super) fn style(self) -> Style {
        let plain = Style {
            effort: self.effort,
            temper: Temper::Builders,
            foresight: 0,
            spite: 0.0,
            ambition: 0.18,
            enterprise: 2.0,
            comfort: 0.0,
            carelessness: 0.0,
        };
        match self.level {
            Level::Easy => Style { ambition: 0.0, carelessness: 5.0, ..plain },
            Level::Normal => plain,
            Level::Hard => Style {
                temper: Temper::Rivals,
                foresight: (self.effort.0 / EFFORT_PER_GUESS).min(MOST_GUESSES),
                spite: 0.1,
                ambition: 0.9,
                enterprise: 0.0,
                ..plain
            },
        }
    }
}

impl Default for Effort {
    fn default() -> Effort {
        Computer::from(Level::Normal).effort
    }
}

impl From<Level> for Computer {
    fn from(level: Level) -> Computer {
        let effort = match level {
            Level::Easy => Effort(300),
            Level::Normal => Effort(2_000),
            Level::Hard => Effort(4_000),
        };
        Computer { level, effort }
    }
}

impl From<Effort> for Computer {
    fn from(effort: Effort) -> Computer {
        Computer { level: Level::Normal, effort }
    }
}
