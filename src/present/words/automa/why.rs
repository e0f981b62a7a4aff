//! An Automa's working, step by step, for a player who wants to check it.

use itertools::Itertools;

use super::{action, card_name, card_text, rows};
use crate::engine::automa::{AiAction, Contest, Ground, Priority, Raise, Reasoning, Report, Stake};
use crate::engine::{Action, Role};
use crate::present::words::names::{self, company, role};
use crate::present::words::{self, counted, list, or};

/// The working behind a report, if there is more to it than its sentence.
pub fn why(report: &Report) -> Option<words::Passage> {
    Some(match *report {
        Report::Turn(ref reasoning) => {
            let lines = card_text(reasoning.card).into_iter().chain(working(reasoning));
            words::Passage::new(card_name(reasoning.card), lines)
        }
        Report::Bonus(_) => return None,
        Report::Bid { side, contest, stake, cards, symbols, spent } => {
            let spent = spent.into_iter().filter_map(|(class, bid)| Some((class, bid?)));
            let bids = spent.map(|(class, bid)| format!("the {} spends {bid}", role(class)));
            let drawn = (cards > 0).then(|| {
                format!(
                    "Drawn: {}, {symbols} with the Influence symbol.",
                    counted(cards, "AI card")
                )
            });
            let lines = [situation(contest), plan(contest, stake)].into_iter().chain(drawn);
            let title = format!("The Automa bid {}", names::side(side));
            words::Passage::new(title, lines.chain([format!("So {}.", list(bids))]))
        }
        Report::Strike { company: id, cards, raised } => {
            let rule = "The Capitalist Automa draws an AI card for each Strike, and raises the \
                        Wage to L3 on an Influence symbol. A Company with Machinery, or its only \
                        one at work in an industry, gets a second try.";
            let result = if raised { "the symbol came up" } else { "no symbol came up" };
            let lines = [rule.into(), format!("It drew {}, and {result}.", counted(cards, "card"))];
            words::Passage::new(format!("The Strike at the {}", company(id)), lines)
        }
    })
}

fn working(reasoning: &Reasoning) -> Vec<String> {
    let Reasoning { card, raises, ladder, passed_over, action: chosen } = reasoning;
    let mut lines = Vec::new();
    if let Some(ladder) = ladder {
        lines.extend(card.icons.map(|icon| check(icon, raises)));
        lines.push(format!(
            "**Priorities**, of which it tries the first two: {}.",
            rows(ladder, action)
        ));
    } else {
        lines.push(
            "In Simple Mode it tries the icons from the left, then the Special Action.".into(),
        );
    }
    for &it in passed_over {
        lines.push(format!("Not {}: it needs {}.", action(it), condition(card.class, it)));
    }
    lines.push(format!(
        "So: **{}**.",
        chosen.map_or(names::action(Action::PoliticalPressure), action)
    ));
    lines
}

fn check(icon: AiAction, raises: &[Raise]) -> String {
    let name = match icon {
        AiAction::AssignWorkers => "Workers",
        AiAction::Buy => "Goods & Services",
        AiAction::ProposeBill => "Policy",
        AiAction::BuildCompany => "Companies",
        AiAction::Export => "Foreign Market",
        AiAction::Lobby => "Influence",
        _ => action(icon),
    };
    let moved = |raise: &Raise| match raise.card {
        Priority::Action(it) => format!("{} +{}", action(it), raise.rows),
        Priority::Policy(it) => format!("Policy {} +{}", it.number(), raise.rows),
    };
    let own = raises.iter().copied().filter(|raise| raise.check == icon).collect_vec();
    let mut findings = own
        .chunk_by(|a, b| a.ground == b.ground)
        .map(|run| format!("{} ({})", list(run.iter().map(moved)), ground(run[0].ground)));
    format!("**{name} check:** {}.", or(findings.join("; "), "nothing moves"))
}

fn ground(ground: Ground) -> String {
    match ground {
        Ground::LittleToGain => "little else to gain here".into(),
        Ground::Jobs(jobs) => format!("jobs for {jobs}"),
        Ground::TradeUnions(unions) => format!("{} to found", counted(unions, "Trade Union")),
        Ground::Unplaceable(excess) => format!("{excess} more unemployed than open slots"),
        Ground::Price(resource, cost) => format!("{} for {cost}", names::resource(resource)),
        Ground::Distance(it, sections) => {
            format!("{} is {} away", names::policy(it), counted(sections, "section"))
        }
        Ground::MinimumWages(targets) => {
            format!("{} on the minimum Wage", counted(targets, "target"))
        }
        Ground::LaborMarketAtC => "Labor Market is at 2C".into(),
        Ground::CouldBuild(id) => company(id),
        Ground::FewCompanies => "Prosperity has caught up with its Companies".into(),
        Ground::Demonstration => "a Demonstration is on".into(),
        Ground::Idle(id, price) => format!("{} is idle and worth {price}", company(id)),
        Ground::Transactions(transactions) => counted(transactions, "transaction"),
        Ground::ShortOfMoney => "it is short of money".into(),
        Ground::Influence { rivals, own } => format!("{own} Influence to the others' {rivals}"),
        Ground::NoBill => "no Bill is waiting".into(),
        Ground::Bonus => "the card's bonus".into(),
    }
}

/// What an action needs before an Automa takes it, as its rules put it.
fn condition(class: Role, action: AiAction) -> &'static str {
    match action {
        AiAction::AssignWorkers if class == Role::Middle => "2 jobs in one Company",
        AiAction::AssignWorkers => "2 jobs, or a Trade Union to found",
        AiAction::Buy => "enough Health, Education or Luxury to use, at a price it can afford",
        AiAction::ProposeBill => "a Bill marker, and an open Policy that it wants moved",
        AiAction::Strike => "2 Companies to strike, under 2C or under 2B with 2 Trade Unions",
        AiAction::Demonstration => "2 more unemployed than open slots, and the token",
        AiAction::BuildCompany => "room, and a Company that it can afford and put to use",
        AiAction::SellCompany => "an idle Company, in Simple Mode one worth 20V",
        AiAction::Export => "2 transactions",
        AiAction::Lobby => "30V, and in Simple Mode less Influence than the others together",
        AiAction::Trigger => "the Historical Event's requirement",
        AiAction::Special => "to be allowed, affordable and of some effect",
    }
}

fn situation(Contest { leads, gap, held, allies, rivals, .. }: Contest) -> String {
    let cubes = if leads {
        format!("Its side led on cubes, and the other needed {gap} more.")
    } else {
        format!("Its side trailed on cubes, and needed {gap} more.")
    };
    format!(
        "{cubes} Influence held: {held} by Automas, {allies} by their allies, {rivals} by the other side."
    )
}

fn plan(contest: Contest, stake: Stake) -> String {
    let per_symbol = |draw| format!("1 for each symbol on {}", counted(draw, "card"));
    let rule = match stake {
        _ if contest.last => "everything, as this is the last Bill of the game".into(),
        Stake::AllOrNothing => "everything if one card shows the symbol, and else nothing".into(),
        Stake::Spend { certain: 0, draw: 0 } => "nothing".into(),
        Stake::Spend { certain, draw: 0 } => certain.to_string(),
        Stake::Spend { certain: 0, draw } => per_symbol(draw),
        Stake::Spend { certain, draw } => format!("{certain}, and {}", per_symbol(draw)),
    };
    format!("Its rules, which never see a bid, say to spend {rule}.")
}
