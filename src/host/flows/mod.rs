//! Every command and control about a game.

use serde::{Deserialize, Serialize};

use super::{Change, Command, Control, Host, Outcome, Request, Response, Stage, Summary, refuse};
use crate::present::screen::Screen;
use crate::table::{GameId, Table, UserId};

/// A message in the outbox, frozen when it was saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {}

/// A line of a game's history. It names roles, never users.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {}

pub fn commands() -> Vec<Command> {
    Vec::new()
}

/// Answers a button, a menu or a form.
pub fn control(_host: &Host, _request: &Request, _control: &Control) -> Outcome<Response> {
    refuse("I do not know that button.")
}

/// A notice as a screen, at the moment of sending; `None` drops it.
pub fn render(_host: &Host, _game: GameId, notice: Notice) -> Outcome<Option<Screen>> {
    match notice {}
}

/// What the database indexes. It is taken at every save.
pub fn summary(_table: &Table) -> Summary {
    Summary { name: String::new(), stage: Stage::Lobby, members: Vec::new(), due: None }
}

/// Does the work that [`summary`] said was due: a reminder, a lapse or an automatic turn.
pub fn due(_host: &Host, _game: GameId) -> Outcome<()> {
    Ok(())
}

/// Shows the table where it stands, after a rollback or an import. Older controls go stale.
pub fn reopen(_host: &Host, _change: &mut Change) -> Outcome<()> {
    Ok(())
}

/// Takes every trace of a person out of a table, and offers their seat if the game is running.
pub fn forget(_host: &Host, _change: &mut Change, _user: UserId) -> Outcome<()> {
    Ok(())
}

/// Checks that a table from a file is one that play could have led to.
pub fn validate(_table: &Table) -> anyhow::Result<()> {
    Ok(())
}
