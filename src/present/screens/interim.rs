//! What the screens show until the lookup pages exist.

use std::ops::Range;

use crate::engine::{Question, Reason, Role, View};
use crate::present::screen::{Button, Screen};
use crate::table::GameId;

fn why() -> Button {
    Button::new("lookup:why", "Why?")
}
pub fn why_question(_: &Question) -> Button {
    why()
}
pub fn why_refusal(_: &Reason) -> Button {
    why()
}
pub fn why_report(_: GameId, _: Range<u32>) -> Button {
    why()
}
pub fn role_guide(role: Role) -> Screen {
    Screen::new(crate::present::words::role(role))
}
pub fn bill_odds(_: &View, _: Role) -> Option<String> {
    None
}
pub fn declaring_odds(_: &View, _: Role) -> Option<String> {
    None
}
pub fn end_turn_warnings(_: &View, _: Role) -> Vec<String> {
    Vec::new()
}
