//! What people are told when the bot itself is at fault.

use serde::{Deserialize, Serialize};

use super::Denial;
use crate::present::controls::{RecoveryControl, button};
use crate::present::parts::{Screen, Style};
use crate::table::GameId;

/// What went wrong, as far as it is any use to a player.
#[derive(Clone, Copy, derive_more::Display)]
pub enum Fault {
    #[display("My disk is full, so I could not save that.")]
    DiskFull,
    #[display("My database is locked, so I could not save that. Try again in a moment.")]
    DatabaseLocked,
    #[display("My database failed, so I could not do that.")]
    DatabaseFailed,
    #[display("This game was saved by a newer release of mine, so I cannot read it.")]
    NewerSave,
    #[display("I cannot read this game as it was saved.")]
    DamagedSave(GameId),
    #[display("Something went wrong on my side.")]
    Bug,
}

/// A failure as it is told to people.
#[derive(Serialize, Deserialize)]
pub struct FailureNotice {
    pub text: String,
    /// The game that they may take back to its last good turn.
    rollback: Option<GameId>,
    /// The game that has no such turn, and can only be ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    beyond_repair: Option<GameId>,
}

impl FailureNotice {
    pub fn of_denial(denial: &Denial) -> Self {
        let beyond_repair = if let Denial::NoSpare(game) = denial { Some(*game) } else { None };
        Self { text: denial.to_string(), rollback: None, beyond_repair }
    }

    /// `id` is what the fault was logged under.
    pub fn of_fault(fault: Fault, id: &str) -> Self {
        let text =
            format!("{fault} Nothing has changed. For whoever hosts me, this is error `{id}`.");
        let rollback = if let Fault::DamagedSave(game) = fault { Some(game) } else { None };
        Self { text, rollback, beyond_repair: None }
    }

    pub fn screen(self) -> Screen {
        let go_back =
            |game| button(game, RecoveryControl::Rollback, "Go back to the last good turn");
        let end = |game| {
            button(game, RecoveryControl::EndUnreadable, "End this game").style(Style::Danger)
        };
        Screen::new(self.text)
            .buttons(self.rollback.map(go_back).into_iter().chain(self.beyond_repair.map(end)))
    }
}

pub fn rolled_back() -> Screen {
    Screen::new("The game is back at its last good turn.")
}

pub fn ended_unread() -> Screen {
    Screen::new("The game that I could not read is ended. Its channel is free for `/game new`.")
}
