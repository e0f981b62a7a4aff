//! Where the game stands in time.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::engine::Role;

pub const ROUNDS: u32 = 5;
pub const TURNS_PER_ROUND: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Setup,
    Preparation,
    Action,
    Production,
    Elections,
    Scoring,
    GameEnd,
}

/// A turn in the Action Phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub role: Role,
    /// Which of the role's five turns this round, from 1.
    pub number: u32,
    pub main_taken: bool,
    pub free_taken: bool,
    /// A Basic Action has yet to be paid for with a card.
    pub owes_card: bool,
    /// Another seat has had to decide since the last action began, so there is no going back.
    pub interrupted: bool,
    /// The player asked for the turn to end as soon as the Main Action has.
    pub ending: bool,
    /// The Classes Provided for this turn, whose new benefits add up.
    pub provided: EnumMap<Role, bool>,
}

impl Turn {
    pub fn new(role: Role, number: u32) -> Turn {
        Turn {
            role,
            number,
            main_taken: false,
            free_taken: false,
            owes_card: false,
            interrupted: false,
            ending: false,
            provided: EnumMap::default(),
        }
    }
}
