//! The game in plain sentences. Nothing here knows a rule: it words what the engine says.
//!
//! A decision is worded by `prompts`, `choices`, `consequences` and `reasons`; what happened, by
//! `summary` in brief and by `narration` and `sentences` in full;
//! and the position, by `board`, `holdings` and `private`.

pub mod automa;
mod awaited;
mod board;
mod cards;
mod choices;
mod consequences;
pub mod deals;
mod history;
mod holdings;
mod names;
mod narration;
pub mod plans;
mod policies;
pub mod position;
mod private;
mod projection;
mod prompts;
mod reasons;
mod sentences;
pub mod summary;
#[cfg(test)]
mod tests;

pub use awaited::awaited;
pub use board::{board_sections, headlines, standings};
pub use cards::{agenda_text, card_text, company_text, crisis_text, event_text};
pub use choices::{
    Caption, ENDING_LEGEND, FINAL_LEGEND, card_button, choice, sourcing_exports, whole_move,
};
pub use consequences::surprises;
pub use history::{
    historical_effect, historical_state, historical_status, historical_text, round_card,
};
pub use holdings::{benefits, holdings};
pub use names::*;
pub use narration::{narrate, title_after};
pub use policies::meaning;
pub use private::{hand, hand_in_brief};
pub use projection::projected_scores;
pub use prompts::{DISCARD_FOR_VOTE, ballot, leaving, prompt, step_by_step};
pub use reasons::{fix, reason, refusal};

use std::fmt::Display;

/// A titled run of lines, each a whole thought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub title: String,
    pub lines: Vec<String>,
}

impl Passage {
    fn new(title: impl Into<String>, lines: impl IntoIterator<Item = String>) -> Passage {
        Passage { title: title.into(), lines: lines.into_iter().collect() }
    }
}

/// "A", "A and B", "A, B and C".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, "and")
}

fn series<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// "1 Worker", "2 Workers", "2 Companies".
pub fn counted(count: u32, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None => format!("{count} {noun}s"),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The text, or `fallback` if there is none.
fn or(text: String, fallback: &str) -> String {
    if text.is_empty() { fallback.to_owned() } else { text }
}
