//! The modules of Crisis & Control. The base rules reach them only through the hooks named here.

pub mod agendas;
pub mod benefits;
pub mod bonds;
pub mod boons;
mod crisis;

pub use agendas::{HiddenAgenda, Measure, Progress, Timing};
pub use benefits::Benefit;
pub use bonds::Bond;
pub use crisis::Crisis;

pub(super) use agendas::after_step;
pub(super) use benefits::{before_building, event_answered};

pub(super) use crisis::respond_to_crisis;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::phases::Moment;
use super::{Cause, Event, Fact, Game, Money, Phase, Purse, Role, policies};
use boons::TemporaryWage;

/// The modules' open state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expansion {
    /// The face-up Crisis Response card.
    pub crisis: Option<Crisis>,
    pub bonds: Vec<Bond>,
    /// The Alternative Events that Classes have kept.
    pub kept: Vec<(Role, Event)>,
    /// Those of them in use for this Production Phase.
    pub in_use: Vec<Event>,
    pub temporary_wage: Option<TemporaryWage>,
    pub revealed_agendas: Vec<HiddenAgenda>,
    pub records: Records,
}

/// What Hidden Agendas need remembered. It is kept whoever holds which, so it gives nothing away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub bills_passed_this_phase: EnumMap<Role, u32>,
    /// Paid to the Working Class.
    pub wages_this_phase: Money,
    /// The Capitalist Class's, from one action.
    pub best_export: Money,
    pub events_answered: u32,
    pub state_loans_taken: u32,
}

impl Expansion {
    pub fn holder_of(&self, event: Event) -> Option<Role> {
        self.kept.iter().find(|&&(_, kept)| kept == event).map(|&(class, _)| class)
    }

    /// Sees each fact as it is recorded.
    pub(super) fn notice(&mut self, phase: Phase, fact: &Fact) {
        let records = &mut self.records;
        match *fact {
            Fact::PhaseBegan { .. } => {
                records.bills_passed_this_phase = EnumMap::default();
                records.wages_this_phase = Money::ZERO;
            }
            Fact::ElectionHeld { election, passed: true, .. } if !election.immediate => {
                records.bills_passed_this_phase[election.bill.proposer] += 1;
            }
            Fact::Paid { to: Purse::Of(Role::Working), amount, cause: Cause::Wage, .. }
                if phase == Phase::Production =>
            {
                records.wages_this_phase += amount;
            }
            Fact::Exported { role: Role::Capitalist, ref sales } => {
                records.best_export =
                    records.best_export.max(sales.iter().map(|sale| sale.gain).sum());
            }
            Fact::Borrowed { role: Role::State, loans, .. } => records.state_loans_taken += loans,
            // A Wage that has been reset since it was moved does not go back.
            Fact::WageSet { company, .. } => {
                self.temporary_wage.take_if(|wage| wage.company == company);
            }
            Fact::WagesCut => self.temporary_wage = None,
            _ => {}
        }
    }
}

/// A module's work in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExpansionTask {
    /// Fiscal Policy's effect, with nothing to pay for the Companies that open.
    ResizeForFree,
    Levy(Money),
    EndCrisis(Crisis),
    UseBenefit(Event),
}

impl ExpansionTask {
    pub fn run(self, game: &mut Game) {
        match self {
            ExpansionTask::ResizeForFree => policies::resize(game, true),
            ExpansionTask::Levy(amount) => crisis::levy(game, amount),
            ExpansionTask::EndCrisis(card) => crisis::end(game, card),
            ExpansionTask::UseBenefit(event) => benefits::use_benefit(game, event),
        }
    }
}

pub(super) fn set_up(game: &mut Game) {
    let modules = game.board.setup.modules;
    if modules.crisis_response {
        crisis::set_up(game);
    }
    if modules.hidden_agendas {
        agendas::deal(game);
    }
}

pub(super) fn at(game: &mut Game, moment: Moment) {
    match moment {
        Moment::ActionPhaseEnds => bonds::repay_all(game),
        Moment::CheckingImf => crisis::lift_locks(game),
        Moment::ProductionEnds => boons::expire(game),
        _ => benefits::offer(game, moment),
    }
}

/// Fills in the Agendas and sealed bids that a view has had wiped.
pub(super) fn guess_secrets(game: &mut Game, viewer: Option<Role>) {
    for &role in game.board.roles().iter().filter(|&&role| Some(role) != viewer) {
        agendas::guess(game, role);
        if let Some(bid) = &mut game.secrets.bids[role] {
            *bid = game.secrets.chance.below(game.board.influence(role) + 1);
        }
    }
}
