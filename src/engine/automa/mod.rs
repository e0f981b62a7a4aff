//! The Automas of Crisis & Control: rules that run a Class in place of a player.

use serde::{Deserialize, Serialize};

use super::phases::Moment;
use super::secrets::Chance;
use super::{Answer, AutomaMode, Decision, Fact, Game, Resource, Role};

/// The Automas' open state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Automas {}

/// The Automas' hidden AI cards.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Piles {}

impl Piles {
    /// Sorts the unseen cards and then, given chance, shuffles them.
    pub fn rearrange(&mut self, _chance: &mut Option<&mut Chance>) {}
}

/// What an Automa did, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {}

/// The rest of an Automa's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Step {}

impl Step {
    pub fn run(self, _game: &mut Game) {}
}

pub(super) fn set_up(_game: &mut Game) {}

pub(super) fn take_turn(_game: &mut Game, _class: Role, _mode: AutomaMode) {}

pub(super) fn at(_game: &mut Game, _moment: Moment) {}

/// The answer to a question put to an Automa's seat; `None` for any other seat.
pub(super) fn answer(_game: &mut Game, _decision: &Decision) -> Option<Answer> {
    None
}

/// Sees each fact as it is recorded.
pub(super) fn notice(_game: &mut Game, _fact: &Fact) {}

/// Runs between any two steps.
pub(super) fn after_step(_game: &mut Game) {}

/// Lets a Capitalist Automa add Storage for goods that would be lost, and says whether it did.
pub(super) fn make_room(_game: &mut Game, _resource: Resource) -> bool {
    false
}
