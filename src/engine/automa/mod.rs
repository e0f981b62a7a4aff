//! The Automas of Crisis & Control: rules that run a Class in place of a player.
//!
//! An Automa's turn picks one of the engine's own actions or card effects, and the questions that
//! follow come back through [`answer`] to its decision lists. `docs/automas.md` has the readings.

mod answers;
mod assign;
mod bidding;
mod bills;
mod build;
mod buy;
mod cards;
mod checks;
mod companies;
mod history;
mod interest;
mod ladder;
mod occasions;
mod pile;
mod plans;
mod priorities;
mod report;
mod shortlist;
mod skills;
mod special;
#[cfg(test)]
mod tests;
mod trade;
mod turn;
mod upkeep;

pub use bidding::{Contest, Stake};
pub use bills::backs;
pub use cards::{AiAction, AiCard};
pub use ladder::Ladder;
pub use priorities::Priorities;
pub use report::{Ground, Priority, Raise, Reasoning, Report};

pub(super) use answers::answer;
pub(super) use history::take_granted;
pub(super) use pile::Piles;
pub(super) use priorities::{notice, seat_for_all};
pub(super) use turn::take_turn;
pub(super) use upkeep::{after_step, at, make_room};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{AutomaMode, Board, Game, HiddenAgenda, Policy, Role};

/// The Automas' open state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Automas {
    /// Only an Automa in Advanced Mode has any.
    pub priorities: EnumMap<Role, Option<Priorities>>,
    /// The Hidden Agendas met so far, of which each Automa will score its best.
    pub completed: Vec<HiddenAgenda>,
}

/// What is left of an Automa's work while a question is open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum AutomaTask {
    SecondBill {
        card: AiCard,
        not_on: Policy,
    },
    SecondCompany(AiCard),
    /// The part of a Special Action that is done only if it can be.
    RestOfSpecial(AiCard),
    /// Drops the priority card of the action performed.
    Demote(Role, AiAction),
    Consume(Role),
    /// Uses a Historical Event's Free Action trigger, if it can.
    Trigger(Role),
    /// Ends the turn.
    Discard(AiCard),
    AnswerStrikes,
}

impl AutomaTask {
    pub fn run(self, game: &mut Game) {
        match self {
            AutomaTask::SecondBill { card, not_on } => bills::propose_second(game, card, not_on),
            AutomaTask::SecondCompany(card) => build::build_second(game, card),
            AutomaTask::RestOfSpecial(card) => special::finish(game, card),
            AutomaTask::Demote(class, action) => priorities::demote(&mut game.board, class, action),
            AutomaTask::Consume(class) => turn::consume(game, class),
            AutomaTask::Trigger(class) => turn::trigger(game, class),
            AutomaTask::Discard(card) => turn::end(game, card),
            AutomaTask::AnswerStrikes => upkeep::answer_strikes(game),
        }
    }
}

pub(super) fn set_up(game: &mut Game) {
    for class in automas(&game.board) {
        pile::shuffle(game, class);
        if game.board.setup.automa(class) == Some(AutomaMode::Advanced) {
            priorities::lay_out(&mut game.board, class);
        }
    }
}

/// The Classes that an Automa runs, in turn order.
fn automas(board: &Board) -> impl Iterator<Item = Role> + use<> {
    let setup = board.setup;
    Role::CLASSES.into_iter().filter(move |&class| setup.automa(class).is_some())
}
