//! Short names for values, in the ids of buttons and the entries of menus.

use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::present::parts::Choice;

/// A fingerprint of a value's meaning, so that a control survives a change in the order of a list.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(pub(super) u64);

impl Key {
    /// FNV-1a of the value's JSON, which no platform or release of Rust changes.
    pub fn of(value: &impl Serialize) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(json!(value).to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// An entry of a menu that stands for `value`.
    pub fn choice(value: &impl Serialize, label: impl Into<String>) -> Choice {
        Choice::new(Self::of(value).to_string(), label)
    }

    /// The key of a pressed button, or else those picked in a menu.
    pub fn pressed(button: Option<Self>, values: &[String]) -> Vec<Self> {
        button.map_or_else(
            || values.iter().filter_map(|it| it.parse().ok()).collect(),
            |key| vec![key],
        )
    }

    /// Those of `options` that a menu's values stand for.
    pub fn picked<T: Serialize>(options: impl IntoIterator<Item = T>, values: &[String]) -> Vec<T> {
        options
            .into_iter()
            .filter(|option| values.contains(&Self::of(option).to_string()))
            .collect()
    }
}

impl FromStr for Key {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
