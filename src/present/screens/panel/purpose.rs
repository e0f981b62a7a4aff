//! What an answer on a panel is for, and so which controls carry it.

use super::Focus;
use crate::engine::DecisionId;
use crate::present::controls::{Control, EarlyControl, Key, PlanControl, TurnControl};

/// Each holds what tells this asking of a question from any other, so that a stale press is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play(DecisionId),
    Plan(Key),
    Early(Key),
}

impl Purpose {
    /// A button holds its entry's key; a menu's are in its values.
    pub fn answer(self, key: Option<Key>) -> Control {
        match self {
            Self::Play(id) => TurnControl::Move(id, key).into(),
            Self::Plan(at) => PlanControl::PlanStep(at, key).into(),
            Self::Early(at) => EarlyControl::EarlyStep(at, key).into(),
        }
    }

    pub fn page(self, Focus { part, page }: Focus) -> Control {
        match self {
            Self::Play(id) => TurnControl::Page(id, part, page).into(),
            Self::Plan(at) => PlanControl::PlanPage(at, part, page).into(),
            Self::Early(at) => EarlyControl::EarlyPage(at, part, page).into(),
        }
    }
}
