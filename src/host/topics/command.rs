//! Slash commands, declared as data beside the functions that carry them out.

use std::ops::RangeInclusive;

use super::context::Context;
use crate::engine::Role;
use crate::host::failure::{Result, refuse};
use crate::host::request::{Argument, Arguments, Response};
use crate::present::parts::Choice;
use crate::present::refusals::{Denial, Expected};
use crate::present::words;

/// Room for any length of time, time zone or pair of hours.
pub const SHORT_TEXT: usize = 50;

pub type Handler = fn(Context, &Arguments) -> Result<Response>;

/// Offers completions, best first, for what has been typed so far.
pub type Suggester = fn(Context, &str) -> Result<Vec<Choice>>;

pub struct Command {
    /// One word, or two for a subcommand: "hand", "game new".
    pub name: &'static str,
    /// At most 100 characters.
    pub description: &'static str,
    pub parameters: Vec<Parameter>,
    pub handler: Handler,
}

pub struct Parameter {
    pub name: &'static str,
    /// At most 100 characters.
    pub description: &'static str,
    pub kind: ParameterKind,
    pub required: bool,
}

pub enum ParameterKind {
    /// Free text of at most this many characters.
    Text(usize),
    /// The same, with suggestions that the person may ignore.
    Suggested(usize, Suggester),
    /// One of at most 25 values, read as text.
    OneOf(Vec<Choice>),
    Integer(RangeInclusive<i64>),
    Flag,
    Person,
}

impl Command {
    pub fn new(name: &'static str, description: &'static str, handler: Handler) -> Self {
        Self { name, description, parameters: Vec::new(), handler }
    }

    pub fn required(
        mut self,
        name: &'static str,
        description: &'static str,
        kind: ParameterKind,
    ) -> Self {
        self.parameters.push(Parameter { name, description, kind, required: true });
        self
    }

    pub fn optional(
        mut self,
        name: &'static str,
        description: &'static str,
        kind: ParameterKind,
    ) -> Self {
        self.parameters.push(Parameter { name, description, kind, required: false });
        self
    }

    /// Discord checks this too, but a client may still hold an older release's command.
    pub fn check(&self, arguments: &Arguments) -> Result<()> {
        for Parameter { name, kind, required, .. } in &self.parameters {
            let fits = arguments.0.get(*name).map_or(!required, |value| kind.admits(value));
            if !fits {
                return refuse(Denial::BadOption(name, kind.expectation()));
            }
        }
        Ok(())
    }
}

impl ParameterKind {
    pub fn roles() -> Self {
        Self::OneOf(Role::ALL.map(|role| Choice::new(role.id(), words::role(role))).into())
    }

    fn admits(&self, value: &Argument) -> bool {
        match (self, value) {
            (Self::Text(limit) | Self::Suggested(limit, _), Argument::Text(text)) => {
                text.chars().count() <= *limit
            }
            (Self::OneOf(choices), Argument::Text(text)) => {
                choices.iter().any(|c| c.value == *text)
            }
            (Self::Integer(range), Argument::Integer(number)) => range.contains(number),
            (Self::Flag, Argument::Flag(_)) | (Self::Person, Argument::Person(_)) => true,
            _ => false,
        }
    }

    fn expectation(&self) -> Expected {
        match self {
            Self::Text(limit) | Self::Suggested(limit, _) => Expected::Text(*limit),
            Self::OneOf(_) => Expected::Choice,
            Self::Integer(range) => Expected::Integer(range.clone()),
            Self::Flag => Expected::Flag,
            Self::Person => Expected::Person,
        }
    }
}
