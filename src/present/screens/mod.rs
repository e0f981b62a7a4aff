//! The messages of a game on Discord: lobby, posts, panels and sheets.
//!
//! The game's own wording comes from [`super::words`], so no card or question is named here.

pub mod alerts;
pub mod ballot;
pub mod board;
pub mod deals;
pub mod ending;
pub mod help;
pub mod learning;
pub mod lobby;
pub mod log;
pub mod motions;
pub mod news;
pub mod notices;
pub mod orders;
pub mod panel;
pub mod personal;
pub mod plans;
pub mod politics;
pub mod post;
pub mod replay;
pub mod review;
pub mod stats;

pub mod seats;
pub mod table_rules;

use std::ops::Deref;

use itertools::Itertools;

use super::parts::{Block, Button, Choice, Select, Style, escape, mention, shorten};
use super::words::{self, Passage};
use crate::engine::{AutomaMode, Role};
use crate::present::controls::{Control, TurnControl, button};
use crate::table::{GameId, Holder, Table};

const NAME_IN_HEADING: usize = 30;

/// A table, and the id by which its controls find it again.
#[derive(Clone, Copy)]
pub struct NumberedTable<'a> {
    pub id: GameId,
    pub table: &'a Table,
}

impl Deref for NumberedTable<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.table
    }
}

impl NumberedTable<'_> {
    fn button(self, control: impl Into<Control>, label: impl Into<String>) -> Button {
        button(self.id, control, label)
    }

    fn select(
        self,
        control: impl Into<Control>,
        label: &str,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Select {
        Select::new(control.into().id(self.id), label, choices)
    }

    /// The game's name, ready for Markdown.
    pub fn title(self) -> String {
        title(self.id, self.table.name())
    }

    /// Enough of its name to tell the game from a player's others, in a heading.
    fn short_title(self) -> String {
        let name = self.table.name().map(|name| escape(&shorten(name, NAME_IN_HEADING)));
        name.unwrap_or_else(|| format!("game {}", self.id))
    }

    /// Who plays a role, as in "@ada" or "the computer".
    fn holder(self, role: Role) -> String {
        let Some(seat) = self.table.seat(role) else { return String::new() };
        match seat.holder {
            Holder::Person(user) if seat.away.is_some() => {
                format!("the computer, for {}", mention(user))
            }
            holder => holder_name(holder),
        }
    }

    /// A role with its player, as in "@ada (Working Class)".
    fn player(self, role: Role) -> String {
        format!("{} ({})", self.holder(role), words::role(role))
    }
}

/// A game's name, ready for Markdown.
pub fn title(game: GameId, name: Option<&str>) -> String {
    name.map_or_else(|| format!("Hegemony game {game}"), escape)
}

fn holder_name(holder: Holder) -> String {
    match holder {
        Holder::Nobody => "nobody".into(),
        Holder::Person(user) => mention(user),
        Holder::EasyComputer => "the easy computer".into(),
        Holder::Computer => "the computer".into(),
        Holder::HardComputer => "the hard computer".into(),
        Holder::Automa(AutomaMode::Simple) => "the Simple Automa".into(),
        Holder::Automa(AutomaMode::Advanced) => "the Advanced Automa".into(),
    }
}

fn play_button(game: GameId) -> Button {
    button(game, TurnControl::Act, "Play").style(Style::Primary)
}

fn block(report: Passage) -> Block {
    Block::new(report.title, report.lines.join("\n"))
}

fn bullets(lines: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    lines.into_iter().map(|line| format!("- {line}")).join("\n")
}
