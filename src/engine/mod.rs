//! The rules of the game. No I/O, clock or async.
//!
//! The engine asks and a seat answers: [`Game::decisions`] lists who must decide what, and
//! [`Game::choose`] takes one answer and plays on to the next question. The folders follow the
//! rulebook.

mod actions;
mod answer;
pub mod automa;
mod basics;
mod board;
mod cards;
mod cause;
mod components;
mod decision;
mod events;
mod expansion;
mod fact;
mod fix;
mod game;
mod history;
mod ledger;
mod limits;
mod line;
mod phases;
mod policies;
mod question;
mod rates;
mod reason;
mod secrets;
mod setup;
mod shared;
mod step;
#[cfg(test)]
pub mod tests;
mod turns_to_come;
mod view;

pub use actions::assign::{ASSIGN_LIMIT, Move};
pub use actions::export::{Sale, SaleKind, exportable};
pub use actions::owners::BONUS;
pub use actions::prosperity::HEALTHCARE;
pub use actions::state::{CAMPAIGN_LIMIT, MEETING_COST};
pub use actions::storage::STORAGE_TILE_COST;
pub use actions::strike::STRIKE_LIMIT;
pub use actions::{Action, ActionKind};
pub use answer::{AlternativeId, Answer};
pub use basics::*;
pub use board::*;
pub use cards::{ActionCard, Condition, Item};
pub use cause::Cause;
pub use components::*;
pub use decision::{Decision, DecisionId, Outcome, Refusal, Unasked};
pub use events::{Event, EventSet, PENALIZED_TRACKS};
pub use expansion::{Bond, Crisis, HiddenAgenda, Measure, Progress, Timing};
pub use fact::{CubePlace, Fact};
pub use fix::Fix;
pub use game::Game;
pub use history::{CardLine, CardStatus, Figure, Gauge, HistoricalEvent, Requirement, Trigger};
pub use ledger::{LATE_REPAYMENT, LEGITIMACY_RANGE, LOAN, halved_legitimacy};
pub use phases::elections::{BILL_PASSED, CUBES_PER_ELECTION, bill_passes};
pub use phases::end::{
    CAPITALIST_LOAN, DEBT_PER_VP, SCORED_POLICIES, Standing, policy_bonus, savings_rate,
    units_per_vp,
};
pub use phases::forecast::{Comparison, Future, Passing, Projection};
pub use phases::preparation::{INTEREST, new_workers, prosperity_decline};
pub use phases::scoring::{TRADE_UNION, WEALTH_CLIMBED, WEALTH_LEVELS, wealth_level};

pub(crate) use phases::preparation::HAND_SIZE;
pub use question::{Question, QuestionKind, Trade};
pub use rates::{Ban, InForce, Modifier, Quote, Rates, Tax, TaxBase, TaxKind};
pub use reason::Reason;
pub use setup::{AutomaMode, Modules, SeatKind, Setup, SetupError};
pub use view::View;
