//! Slash commands, declared as data beside the functions that carry them out.

use std::ops::RangeInclusive;

use super::{Host, Options, Outcome, Request, Response, Value, refuse};
use crate::present::screen::Choice;

pub type Handler = fn(&Host, &Request, &Options) -> Outcome<Response>;

/// Offers completions, best first, for what has been typed so far.
pub type Suggester = fn(&Host, &Request, &str) -> Outcome<Vec<Choice>>;

pub struct Command {
    /// One word, or two for a subcommand: "hand", "game new".
    pub name: &'static str,
    /// At most 100 characters.
    pub description: &'static str,
    pub parameters: Vec<Parameter>,
    pub(super) handler: Handler,
}

pub struct Parameter {
    pub name: &'static str,
    /// At most 100 characters.
    pub description: &'static str,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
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

    pub fn required(mut self, name: &'static str, description: &'static str, kind: Kind) -> Self {
        self.parameters.push(Parameter { name, description, kind, required: true });
        self
    }

    pub fn optional(mut self, name: &'static str, description: &'static str, kind: Kind) -> Self {
        self.parameters.push(Parameter { name, description, kind, required: false });
        self
    }

    /// Discord checks this too, but a client may still hold an older release's command.
    pub(super) fn check(&self, options: &Options) -> Outcome<()> {
        for Parameter { name, kind, required, .. } in &self.parameters {
            let fits = options.0.get(*name).map_or(!required, |value| kind.admits(value));
            if !fits {
                return refuse(format!("`{name}` must be {}.", kind.expectation()));
            }
        }
        Ok(())
    }
}

impl Kind {
    fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Text(limit) | Self::Suggested(limit, _), Value::Text(text)) => {
                text.chars().count() <= *limit
            }
            (Self::OneOf(choices), Value::Text(text)) => choices.iter().any(|c| c.value == *text),
            (Self::Integer(range), Value::Integer(number)) => range.contains(number),
            (Self::Flag, Value::Flag(_)) | (Self::Person, Value::Person(_)) => true,
            _ => false,
        }
    }

    fn expectation(&self) -> String {
        match self {
            Self::Text(limit) | Self::Suggested(limit, _) => {
                format!("text of at most {limit} characters")
            }
            Self::OneOf(_) => "one of the choices offered".into(),
            Self::Integer(range) => format!("a number from {} to {}", range.start(), range.end()),
            Self::Flag => "True or False".into(),
            Self::Person => "a person".into(),
        }
    }
}
