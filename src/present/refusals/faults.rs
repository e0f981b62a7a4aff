//! What people are told when the bot itself is at fault.

use serde::{Deserialize, Serialize};

use super::Denial;
use crate::present::controls::{RecoveryControl, button};
use crate::present::parts::Screen;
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
}

impl FailureNotice {
    pub fn of_denial(denial: &Denial) -> Self {
        Self { text: denial.to_string(), rollback: None }
    }

    /// `id` is what the fault was logged under.
    pub fn of_fault(fault: Fault, id: &str) -> Self {
        let text =
            format!("{fault} Nothing has changed. For whoever hosts me, this is error `{id}`.");
        Self {
            text,
            rollback: if let Fault::DamagedSave(game) = fault { Some(game) } else { None },
        }
    }

    pub fn screen(self) -> Screen {
        let go_back =
            |game| button(game, RecoveryControl::Rollback, "Go back to the last good turn");
        Screen::new(self.text).buttons(self.rollback.map(go_back))
    }
}
