//! Questions as they are told to the table.

use super::names::stance;
use crate::engine::Question;

/// Finishes both "Waiting for Ada…" and "Waiting for you…", and so has no pronoun in it.
///
/// It is public, so it tells nothing of a draft.
pub fn awaited(question: &Question) -> String {
    use Question as Q;
    match *question {
        Q::Turn => "to play".into(),
        Q::Bill { .. } => "to name a Bill".into(),
        Q::ImmediateVote { bill, .. } => format!("to decide on a vote for {}", stance(bill.stance)),
        Q::Side(bill) => format!("to take a side on {}", stance(bill.stance)),
        Q::Bid(bill) => format!("to bid Influence on {}", stance(bill.stance)),
        Q::NewWorker(_) => "to pick a new Worker's skill".into(),
        Q::Strike { .. } => "to call Strikes".into(),
        Q::DemonstrationLoss { .. } => "to share out the Demonstration's VP loss".into(),
        Q::OpeningWage(_) | Q::Wages { .. } | Q::TemporaryWage => "to review Wages".into(),
        Q::Hire | Q::StaffingClass | Q::CompanyToStaff | Q::Founder { .. } => {
            "to staff a Company".into()
        }
        Q::OpenPublic { .. } => "to open Public Companies".into(),
        Q::ClosePublic { .. } => "to close Public Companies".into(),
        Q::Prices { .. } => "to review prices".into(),
        Q::Market => "to renew the Market".into(),
        Q::OwnFood { .. } | Q::Food { .. } => "to feed the Population".into(),
        Q::LoseLegitimacy { .. } => "to say where Legitimacy falls".into(),
        Q::WorkersToRemove { .. } => "to pick the Workers who leave".into(),
        Q::Machinery => "to place Machinery".into(),
        Q::KeepAgenda => "to keep a Hidden Agenda".into(),
        Q::KeepEvent(event) => format!("to keep {} or take 1 VP", event.name),
        Q::UseBenefit => "to use a Benefit".into(),
        Q::Lend { .. } => "to lend to the State or decline".into(),
        Q::MovePolicies { .. } => "to move Policies".into(),
        Q::HandOver { .. } => "to hand a Company to the State".into(),
        Q::BuyPublic => "to buy a Public Company or decline".into(),
        Q::GiveUpCompany => "to give up a Company".into(),
        Q::Rescue => "to rescue Companies or decline".into(),
        // A card can put any of the rest to someone whose turn it is not.
        _ => "to make a choice".into(),
    }
}
