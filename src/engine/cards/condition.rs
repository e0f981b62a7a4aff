//! What a card can test.

use serde::{Deserialize, Serialize};

use super::Scope;
use crate::engine::board::count;
use crate::engine::{Board, Industry, ROUNDS, Role, Stance};

/// A test on the picked role if there is one, and otherwise on whoever plays the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    InForce(Stance),
    BothInForce([Stance; 2]),
    Picked(Role),
    Unemployed(u32),
    BillsAtLeast(u32),
    BillsAtMost(u32),
    HasLoan,
    EventOnBoard,
    RunsCompanyIn(Industry),
    WorksInPublicSector,
    HasBillMarker,
    BeforeLastRound,
    TradeUnions(u32),
}

impl Condition {
    pub fn holds(self, board: &Board, scope: Scope) -> bool {
        let role = scope.picked.unwrap_or(scope.you);
        match self {
            Condition::InForce(stance) => board.policies.holds(stance),
            Condition::BothInForce(both) => both.iter().all(|&it| board.policies.holds(it)),
            Condition::Picked(class) => role == class,
            Condition::Unemployed(least) => board.unemployed_count(role) >= least,
            Condition::BillsAtLeast(least) => count(&board.politics.bills) >= least,
            Condition::BillsAtMost(most) => count(&board.politics.bills) <= most,
            Condition::HasLoan => board[role].loans > 0,
            Condition::EventOnBoard => !board.events.is_empty(),
            Condition::RunsCompanyIn(industry) => {
                board.companies_in(role, industry).any(|it| it.is_operational())
            }
            Condition::WorksInPublicSector => {
                board.employers_of(role).any(|it| it.owner == Role::State)
            }
            Condition::HasBillMarker => board.politics.markers_free(role) > 0,
            Condition::BeforeLastRound => board.round < ROUNDS,
            Condition::TradeUnions(least) => board.union_count() >= least,
        }
    }
}
