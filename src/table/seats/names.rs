//! What the people at a table are called.

use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::table::{Table, UserId};

/// Discord's own limit, in characters.
const LONGEST: usize = 32;

/// A person's name as Discord shows it: one short line of their own text, not yet escaped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct DisplayName(String);

impl DisplayName {
    /// `None` if nothing of the text would show.
    pub fn new(text: &str) -> Option<Self> {
        Some(Self::from(text.to_owned())).filter(|name| !name.0.is_empty())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for DisplayName {
    fn from(text: String) -> Self {
        // These would turn the direction of the text that follows the name.
        let turns_text = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let shown = text.chars().filter(|c| !turns_text(c));
        let line: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        Self(line.trim().chars().take(LONGEST).collect())
    }
}

impl Table {
    /// The name of the person who holds `role`, even while they are away. It is unknown until
    /// they first act.
    pub fn name_of(&self, role: Role) -> Option<&DisplayName> {
        self.seat(role)?.name.as_ref()
    }

    /// Keeps `user`'s name with their seat, if they have one.
    pub fn note_name(&mut self, user: UserId, name: &DisplayName) {
        if let Some(seat) = self.role_of(user).and_then(|role| self.seats[role].as_mut()) {
            seat.name = Some(name.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        let shown = |text: &str| DisplayName::new(text).map(|name| name.0);
        assert_eq!(shown(" Ada\nL\u{202e} "), Some("Ada L".into()));
        assert_eq!(shown(&"é".repeat(40)), Some("é".repeat(32)));
        assert_eq!(shown(" \t"), None);
    }
}
