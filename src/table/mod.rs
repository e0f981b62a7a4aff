//! A game with people at it: the lobby, seats, drafts, undo, votes and standing orders.
//!
//! Like the engine, a table has no I/O and no clock. Each change leaves [`News`] for whoever
//! runs the table to store and deliver.

mod alert;
mod check;
mod consent;
mod deals;
mod ids;
mod lobby;
mod local;
mod news;
mod objection;
mod orders;
mod pitches;
mod plans;
mod record;
mod reminders;
mod seats;
mod stats;
mod turns;

#[cfg(test)]
pub mod tests;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

pub use self::{
    alert::*, consent::*, deals::*, ids::*, lobby::*, local::*, news::*, objection::*, orders::*,
    plans::*, record::*, reminders::*, seats::*, stats::*, turns::*,
};
use crate::engine::{Game, Role, View};

/// Everything about one game but its history: what a snapshot holds.
#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    name: Option<String>,
    creator: Option<UserId>,
    options: Options,
    seats: EnumMap<Role, Option<Seat>>,
    play: Option<Box<Play>>,
    ending: Option<Ending>,
    pace: Pace,
    paused: bool,
    motions: Vec<Motion>,
    motions_made: u32,
    /// How many entries the history holds.
    entries: u32,
    #[serde(default)]
    record: Record,
    #[serde(default)]
    deals: Deals,
    #[serde(default)]
    pitches: Vec<pitches::Pitch>,
    #[serde(skip)]
    news: News,
}

/// How far a table has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    Playing,
    Over(Ending),
}

/// Why a table is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    PlayedOut,
    Abandoned,
}

impl Table {
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn stage(&self) -> Stage {
        match (self.ending, &self.play) {
            (Some(ending), _) => Stage::Over(ending),
            (None, Some(_)) => Stage::Playing,
            (None, None) => Stage::Lobby,
        }
    }

    /// The published game, which everyone but a draft's owner reads.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_deref().map(Play::published)
    }

    /// The game as `role` has it, their own draft included.
    pub fn game_of(&self, role: Role) -> Option<&Game> {
        self.play.as_deref().map(|play| play.game_of(role))
    }

    /// What `user` may know: their seat's view, or a spectator's.
    pub fn view_of(&self, user: UserId) -> Option<View> {
        match self.role_of(user) {
            Some(role) => self.game_of(role).map(|game| game.view(Some(role))),
            None => self.public_view(),
        }
    }

    pub fn public_view(&self) -> Option<View> {
        self.game().map(|game| game.view(None))
    }

    /// Hands over what the changes since the last call left to store and deliver.
    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn running(&self) -> Result<&Play, Objection> {
        match (self.ending, &self.play) {
            (Some(_), _) => Err(Objection::Over),
            (None, play) => play.as_deref().ok_or(Objection::NotStarted),
        }
    }

    fn running_mut(&mut self) -> Result<&mut Play, Objection> {
        self.running()?;
        self.play.as_deref_mut().ok_or(Objection::NotStarted)
    }

    /// The role of someone who may change a running game.
    pub fn player(&self, user: UserId) -> Result<Role, Objection> {
        self.running()?;
        self.role_of(user).ok_or(Objection::NotSeated)
    }

    fn close(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.lapse_motions(|_| true);
        self.lapse_offers(|_| true);
        for seat in self.seats.values_mut().flatten() {
            seat.reminder = None;
            seat.offer = None;
        }
        if let Some(play) = &mut self.play {
            play.drop_draft();
            play.undo_points.clear();
        }
    }
}

/// Shows nothing that is secret or personal.
impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Table").field("stage", &self.stage()).finish_non_exhaustive()
    }
}
