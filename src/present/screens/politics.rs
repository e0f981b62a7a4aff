//! What a panel adds where a Bill is at stake: who gains, its pitch, and the way to a deal.

use super::NumberedTable;
use super::deals::{quoted, recall};
use crate::engine::{Answer, Bill, Cause, Decision, Fact, Passing, Question, Role, View};
use crate::present::controls::{DealsControl, LookupControl};
use crate::present::lookup::{Link, gain_line};
use crate::present::parts::{Button, Choice, Row, Style};
use crate::present::words;
use crate::table::Table;

/// The Bill that a question is about, or else that the draft proposes, and when it would pass.
fn at_stake(table: &Table, view: &View, decision: &Decision) -> Option<(Bill, Passing)> {
    match decision.question {
        Question::ImmediateVote { bill, .. } => Some((bill, Passing::AtOnce)),
        Question::Side(bill) | Question::Bid(bill) => {
            Some((bill, Passing::likely(view.board(), &[bill.stance])))
        }
        Question::Turn | Question::Discard | Question::Bill { .. } => {
            drafted_bill(table.drafted(decision.role)?)
        }
        _ => None,
    }
}

/// A vote that has been paid for is held only once the card is discarded.
fn drafted_bill(facts: &[Fact]) -> Option<(Bill, Passing)> {
    let mut passing = Passing::InElections;
    for fact in facts.iter().rev() {
        match *fact {
            Fact::Moved { cause: Cause::ImmediateVote, .. } => passing = Passing::AtOnce,
            Fact::BillProposed(bill) => return Some((bill, passing)),
            _ => {}
        }
    }
    None
}

/// Where a Bill is to be chosen: what each would do for the decider.
pub fn bills_menu(table: NumberedTable, view: &View, decision: &Decision) -> Option<Row> {
    let choice = |answer: &Answer| {
        let Answer::Stance(bill) = *answer else { return None };
        let gain = gain_line(view, decision.role, bill, Passing::InElections);
        Some(
            Choice::new(bill.to_string(), words::stance(bill))
                .description(format!("For you: {gain}")),
        )
    };
    let choices = decision.answers.iter().filter_map(choice);
    matches!(decision.question, Question::Bill { .. })
        .then(|| Row::Select(table.select(DealsControl::WhoGains, "Who gains from…", choices)))
}

/// The proposer's pitch, what the Bill would do for the decider, and the promises that bear on it.
pub fn lines(table: &Table, view: &View, decision: &Decision) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some((bill, passing)) = at_stake(table, view, decision) {
        lines.extend(pitch(table, bill));
        lines.push(gain(view, decision.role, bill, passing));
    }
    lines.extend(recall::promises(table, view.board(), decision));
    lines
}

pub fn pitch(table: &Table, bill: Bill) -> Option<String> {
    quoted(&format!("{} says “{}”", words::short_role(bill.proposer), table.pitch(bill)?))
}

fn gain(view: &View, role: Role, bill: Bill, passing: Passing) -> String {
    let when = if passing == Passing::AtOnce { "passed now" } else { "passed" };
    format!("For you, if {when}: {}.", gain_line(view, role, bill.stance, passing))
}

/// Who gains, a pitch for one's own Bill, and deals where they are natural or an offer waits.
pub fn buttons(table: NumberedTable, view: &View, decision: &Decision) -> Vec<Button> {
    let (role, stake) = (decision.role, at_stake(&table, view, decision));
    let who_gains = stake.map(|(bill, passing)| {
        let sections = view.board().politics.at_stake(&bill.stance).to_vec();
        LookupControl::Open(Link::Gains(sections, passing)).button("Who gains")
    });
    let is_voting = matches!(decision.question, Question::Side(_) | Question::Bid(_));
    let own = stake.filter(|(bill, _)| bill.proposer == role && !is_voting);
    let is_offered = table.offers_made_to(role).next().is_some();
    let deals = deals_button(table, role).filter(|_| is_voting || is_offered);
    let pitch = own.map(|(bill, _)| pitch_button(table, bill));
    [who_gains, pitch, deals].into_iter().flatten().take(2).collect()
}

/// While someone waits: their deals, and a pitch for each of their Bills.
pub fn idle_buttons(table: NumberedTable, view: &View) -> Vec<Button> {
    let own = view.board().politics.bills.iter().filter(|it| Some(it.proposer) == view.viewer());
    let deals = view.viewer().and_then(|role| deals_button(table, role));
    deals.into_iter().chain(own.map(|&bill| pitch_button(table, bill))).collect()
}

fn pitch_button(table: NumberedTable, bill: Bill) -> Button {
    table.button(DealsControl::Pitch(bill.stance), format!("Pitch {}", bill.stance))
}

/// `None` at a table of Automas.
fn deals_button(table: NumberedTable, role: Role) -> Option<Button> {
    table.deal_partners(role).next()?;
    Some(match table.offers_made_to(role).count() {
        0 => table.button(DealsControl::Deals, "Deal"),
        count => {
            table.button(DealsControl::Deals, format!("Offers ({count})")).style(Style::Success)
        }
    })
}
