//! Turns, Loans and the end of the game.

use itertools::Itertools;

use super::each;
use crate::engine::{Action, Cause, Fact, LATE_REPAYMENT, Stock};
use crate::present::words::names::{self, role};
use crate::present::words::{automa, capitalized, counted, list, reasons};

pub fn line(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::Acted { role: who, action } => {
            let deed = match action {
                Action::PoliticalPressure => "applies political pressure",
                Action::Lobby => "lobbies",
                Action::MeetMps => "meets a party's MPs",
                Action::ExtraTax => "levies an Extra Tax",
                Action::Campaign => "campaigns",
                Action::ExtraShift => "works an Extra Shift",
                Action::ReceiveBenefits => "claims its State Benefits",
                _ => return None,
            };
            format!("The {} {deed}.", role(who))
        }
        Fact::CardPlayed(card) => {
            format!("The {} plays **{}**: *{}*", role(card.role), card.name, card.effect)
        }
        Fact::CardDiscarded(card) => {
            format!("The {} discards {} for the action.", role(card.role), card.name)
        }
        Fact::HandFilled { .. } => "Everyone draws up to 7 cards.".into(),
        Fact::Borrowed { role: who, loans, cause } => {
            let need = match cause {
                Cause::Tariff => " for tariffs".into(),
                Cause::Wage | Cause::Needs | Cause::Tax | Cause::Interest => {
                    format!(" for {}", names::cause(cause))
                }
                _ => String::new(),
            };
            format!(
                "The {} is short{need}, and takes **{}** of 50V.",
                role(who),
                counted(loans, "Loan")
            )
        }
        Fact::LoansCleared { role: who, loans, paid, cause } => {
            let (who, owed, loans) = (role(who), LATE_REPAYMENT * loans, counted(loans, "Loan"));
            match cause {
                Cause::Imf if paid < owed => {
                    format!(
                        "The {who} pays {paid} of the {owed} due on {loans}. The rest is written off."
                    )
                }
                Cause::FinalLoans if paid < owed => {
                    format!("The {who} can pay only {paid} of the {owed} due on {loans}.")
                }
                _ => format!("The {who} pays off {loans} for {paid}."),
            }
        }
        Fact::Lost { role: who, no_room, .. } => {
            let mut lost = Stock::default();
            each!(run, Fact::Lost { resource, units, .. } => (resource, units))
                .for_each(|(it, units)| lost[it] += units);
            let why = if no_room { "it has no room" } else { "the supply has run out" };
            format!("The {} loses {}: {why}.", role(who), names::stock(lost))
        }
        Fact::GameEnded(ref standings) => {
            let winners = standings
                .iter()
                .filter(|it| it.winner)
                .map(|it| format!("the {}", role(it.role)))
                .collect_vec();
            let level = standings
                .iter()
                .filter(|it| Some(it.vp) == standings.first().map(|first| first.vp))
                .count();
            let how = match winners.len() {
                1 if level > 1 => "wins on the tie-break",
                1 => "wins",
                _ => "win jointly",
            };
            format!("**{} {how}.**", capitalized(&list(winners)))
        }
        Fact::Fixed(ref fix) => format!("By the table's agreement: {}.", reasons::fix(fix)),
        Fact::Automa(ref report) => return automa::sentence(report),
        _ => return None,
    })
}
