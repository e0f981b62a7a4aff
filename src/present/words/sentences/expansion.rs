//! Crisis & Control.

use crate::engine::{Fact, Money};
use crate::present::words::cards;
use crate::present::words::names::{self, role};

pub fn line(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::CrisisRevealed(card) => {
            format!("The next IMF intervention would follow **{}**.", card.name)
        }
        Fact::CrisisFollowed(card) => {
            format!("It follows **{}**: *{}*", card.name, cards::crisis_text(card).join(" "))
        }
        Fact::CrisisPassedOver(card) => {
            format!("{} cannot be used, so the next card takes its place.", card.name)
        }
        Fact::Locked(policy) => {
            format!("{} is locked until next round's Check IMF.", names::policy(policy))
        }
        Fact::LocksLifted => "The Locks come off.".into(),
        Fact::BondOffered { class, amount: Money::ZERO } => {
            format!("The {} will not lend.", role(class))
        }
        Fact::BondOffered { class, amount } => {
            format!("The {} offers to lend {amount}.", role(class))
        }
        Fact::BondIssued(bond) => {
            format!(
                "The State owes the {} {} by the end of the next Action Phase.",
                role(bond.lender),
                bond.owed
            )
        }
        Fact::EventKept { class, event } => {
            format!(
                "The {} keeps {} for its Benefit {}",
                role(class),
                event.name,
                cards::benefit_text(event)?
            )
        }
        Fact::BenefitUsed { class, event } => format!("The {} uses {}.", role(class), event.name),
        Fact::WageBonus { class, amount } => {
            format!("The State pays the {} {amount} on top of its Wages.", role(class))
        }
        Fact::AgendaRevealed(agenda) => {
            format!(
                "The {} reveals its Hidden Agenda, **{}**: *{}*",
                role(agenda.role),
                agenda.name,
                agenda.task
            )
        }
        _ => return None,
    })
}
