//! What each control means, and the id that carries that meaning through Discord.
//!
//! An id reads `name:game:argument:…`. Old messages keep their controls for ever, so a variant's
//! name and arguments must never change.

use std::str::FromStr;

use derive_more::Display;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::orders::Menu;
use crate::engine::{DecisionId, Role};
use crate::present::screen::{Button, Choice};
use crate::table::{GameId, Lasts};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    Seat(Role),
    RandomSeat,
    Leave,
    Rules,
    Fill,
    Confirm,
    Start,

    /// Opens a new panel.
    Act,
    /// Turns the private message that it sits on into the panel.
    Panel,
    /// A button holds its answer or group; a menu's are in its values.
    Move(DecisionId, Option<Key>),
    /// Shows a page of one group of answers, or of all.
    Page(DecisionId, Option<Key>, usize),
    Back(DecisionId),
    StartOver(DecisionId),
    Barred(DecisionId),
    Hint(DecisionId),
    Always(DecisionId),
    /// Changes a sealed bid in the election with this key.
    Bid(Key),

    Hand,
    Board,
    BoardText,
    /// Shows the history up to this entry, or to its end.
    Log(Option<u32>),
    LogFrom(u32),
    Notes,
    SaveNotes,

    Ahead,
    /// The same sheet in a new message, from a post.
    Ballot,
    Orders(Lasts),
    Order(Menu, Lasts),
    ClearOrders,
    /// Whether to end the turn under way when it comes back from another seat.
    EndTurnAhead(bool),

    Undo,
    Vote(u32, bool),
    ProposeEnd,
    EndNow,
    Resume,
    Snooze,
    Rematch,

    OpenSeat(Role),
    LendSeat(Role),
    TakeSeat(Role),
    KeepSeat(Role),
    ComeBack,
}

impl Press {
    pub fn id(self, game: GameId) -> String {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let value = json!(self);
        match value.as_object().and_then(|tagged| tagged.iter().next()) {
            Some((name, Value::Array(arguments))) => {
                format!("{name}:{game}:{}", arguments.iter().map(word).join(":"))
            }
            Some((name, argument)) => format!("{name}:{game}:{}", word(argument)),
            None => format!("{}:{game}", word(&value)),
        }
    }

    pub fn parse(id: &str) -> Option<(GameId, Self)> {
        let mut words = id.split(':');
        let (name, game) = (words.next()?, words.next()?.parse().ok()?);
        let arguments = words.map(|word| word.parse().unwrap_or_else(|_| json!(word)));
        let value = match &arguments.collect_vec()[..] {
            [] => json!(name),
            [argument] => json!({ name: argument }),
            arguments => json!({ name: arguments }),
        };
        Some((game, serde_json::from_value(value).ok()?))
    }

    pub fn button(self, game: GameId, label: impl Into<String>) -> Button {
        Button::new(self.id(game), label)
    }
}

/// A fingerprint of a value's meaning, so that a control survives a change in the order of a list.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(u64);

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_keep_their_spelling() {
        let decision = serde_json::from_value(json!(12)).unwrap();
        let ids = [
            ("act:7", Press::Act),
            ("seat:7:working", Press::Seat(Role::Working)),
            ("move:7:12:null", Press::Move(decision, None)),
            ("move:7:12:18446744073709551615", Press::Move(decision, Some(Key(u64::MAX)))),
            ("vote:7:3:true", Press::Vote(3, true)),
            ("log:7:null", Press::Log(None)),
            ("order:7:routine:game", Press::Order(Menu::Routine, Lasts::Game)),
        ];
        for (id, press) in ids {
            assert_eq!(press.id(GameId(7)), id);
            assert_eq!(Press::parse(id), Some((GameId(7), press)));
        }
    }

    #[test]
    fn a_malformed_id_means_nothing() {
        for id in ["", "act", "act:x", "act:7:1", "seat:7:king", "move:7:12", "nothing:7"] {
            assert_eq!(Press::parse(id), None, "{id}");
        }
    }

    #[test]
    fn a_key_is_the_fnv_hash_of_the_json() {
        assert_eq!(Key::of(&1), Key(0xaf63_ac4c_8601_9afc));
    }
}
