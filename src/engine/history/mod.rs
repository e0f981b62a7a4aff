//! Historical Events: a star card that alters the setup, and then one card for each round.
//!
//! The cards are exact, but their rule sheet could not be had. Whatever is guessed about how they
//! are drawn, triggered and carried out is in [`procedure`].

pub mod companies;
mod consequence;
pub mod politics;
mod procedure;
mod requirement;
pub mod workers;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::components::{catalog, read_cards};
use super::{Action, Board, CompanyId, Policy, Role};
use consequence::{Consequence, Opening};
pub(super) use procedure::{
    HistoryTask, begin_game, draw_star, end_round, happens_as_actions_end, may_trigger, open_round,
    trigger,
};
pub use requirement::{Figure, Gauge, Requirement};

catalog! {
    HistoricalEvent => HistoricalEventCard = read_cards(include_str!("data/historical-events.toml"))
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoricalEventCard {
    pub id: String,
    pub name: String,
    pub years: String,
    /// From 1 to 5, or 0 for a star card.
    pub period: u32,
    pub trigger: Trigger,
    /// The roles that may spend an action on it.
    #[serde(default)]
    pub by: Vec<Role>,
    /// Paid on top of the action.
    #[serde(default)]
    pub influence: u32,
    #[serde(default)]
    pub requires: Vec<Requirement>,
    /// One requirement is enough.
    #[serde(default)]
    pub any: bool,
    #[serde(rename = "line")]
    pub lines: Vec<CardLine>,
    /// What we decided where the card is silent.
    #[serde(default)]
    pub readings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    Setup,
    Revealed,
    /// The Action Phase ends.
    ActionsEnd,
    FreeAction,
    BasicAction,
}

/// One line of a card's effect.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardLine {
    /// The roles marked on it, in turn order. An unmarked line concerns the whole table.
    #[serde(default)]
    pub who: Vec<Role>,
    pub text: String,
    #[serde(default)]
    before_dealing: Vec<Opening>,
    #[serde(default)]
    does: Vec<Consequence>,
}

/// The module's open state. It has no deck: a card is picked by chance as it is revealed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub star: Option<HistoricalEvent>,
    /// This round's.
    pub card: Option<HistoricalEvent>,
    pub status: CardStatus,
    /// The Policies that players have picked for this round's card to move.
    picked: EnumMap<Policy, bool>,
    /// The Companies that are lost unless the State rescues them.
    at_risk: Vec<CompanyId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CardStatus {
    #[default]
    Waiting,
    Happened,
    /// Its moment came, and its requirement did not hold.
    Missed,
}

impl HistoricalEvent {
    /// The action that triggers it, if one does.
    pub fn action(self) -> Option<Action> {
        match self.trigger {
            Trigger::FreeAction => Some(Action::TriggerFree),
            Trigger::BasicAction => Some(Action::TriggerBasic),
            Trigger::Setup | Trigger::Revealed | Trigger::ActionsEnd => None,
        }
    }

    /// The requirements that are tested at this table.
    pub fn requirements(self, board: &Board) -> impl Iterator<Item = &'static Requirement> + Clone {
        let players = board.setup.players();
        self.face().requires.iter().filter(move |it| it.from_players <= players)
    }

    pub fn is_ready(self, board: &Board) -> bool {
        let mut verdicts = self.requirements(board).map(|it| it.holds(board));
        if self.any { verdicts.any(|holds| holds) } else { verdicts.all(|holds| holds) }
    }
}

impl History {
    /// This round's card or, until the first is revealed, the star card.
    pub fn latest(&self) -> Option<HistoricalEvent> {
        self.card.or(self.star)
    }

    /// This round's card, while it has yet to happen.
    pub fn waiting(&self) -> Option<HistoricalEvent> {
        self.card.filter(|_| self.status == CardStatus::Waiting)
    }

    /// The action that this round's card adds to a role's turn.
    pub fn action_of(&self, role: Role) -> Option<Action> {
        self.waiting().filter(|card| card.by.contains(&role))?.action()
    }

    pub(super) fn is_unused(&self) -> bool {
        self.star.is_none() && self.card.is_none()
    }
}
