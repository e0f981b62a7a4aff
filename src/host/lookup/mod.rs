//! Commands that look rules and cards up, and the calculators.

use super::{Command, Control, Host, Outcome, Request, Response, refuse};

/// Controls whose id starts with this come here.
pub const PREFIX: &str = "lookup:";

pub fn commands() -> Vec<Command> {
    Vec::new()
}

/// Answers a button or a menu.
pub fn control(_host: &Host, _request: &Request, _control: &Control) -> Outcome<Response> {
    refuse("I do not know that button.")
}
