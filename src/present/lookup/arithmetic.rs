//! The sums behind a public report, and where they rest on a reading of ours.

use enum_map::EnumMap;
use itertools::Itertools;

use super::calculators::tax_sum;
use super::{Link, Page};
use crate::engine::{
    Cause, Election, Fact, LATE_REPAYMENT, LOAN, Money, Role, Side, WEALTH_CLIMBED,
};
use crate::present::words::{self, counted, list};
use crate::reference::{Card, Topic};

// These keep the page to one message. Only a long stretch of automatic turns reaches them.
const MOST_SUMS: usize = 50;
const MOST_WORKINGS: usize = 6;
const MOST_READINGS: usize = 8;

pub fn report_page(facts: &[&Fact]) -> Page {
    let cards = facts.iter().filter_map(|fact| Card::behind(fact)).unique().collect_vec();
    let topics = facts.iter().filter_map(|fact| Topic::behind(fact)).unique().collect_vec();
    let (sums, workings) = (sums(facts), automas_workings(facts));
    let nothing = sums.is_empty() && workings.is_empty();
    let page = Page::new("How it was worked out")
        .paragraph(if nothing { "Nothing here had to be worked out." } else { "" })
        .list("The arithmetic", sums);
    let page = workings.into_iter().fold(page, |page, it| page.list(&it.title, it.lines));
    page.readings(readings(&cards, &topics))
        .links(cards.into_iter().map(Link::Card))
        .links(topics.into_iter().map(Link::Rule))
        .links([Link::Rule(Topic::Round)])
}

fn sums(facts: &[&Fact]) -> Vec<String> {
    let mut sums = wages(facts).into_iter().chain(facts.iter().filter_map(|fact| sum(fact)));
    let mut lines = sums.by_ref().take(MOST_SUMS).collect_vec();
    lines.extend(sums.next().map(|_| "`/log` has the rest.".to_owned()));
    lines
}

/// The latest, which led to the position on the post.
fn automas_workings(facts: &[&Fact]) -> Vec<words::Passage> {
    let workings = facts.iter().filter_map(|fact| match fact {
        Fact::Automa(report) => words::automa::why(report),
        _ => None,
    });
    workings.tail(MOST_WORKINGS).collect()
}

fn readings(cards: &[Card], topics: &[Topic]) -> Vec<String> {
    let of_cards = cards.iter().flat_map(|card| card.readings().map(|text| (card.name(), text)));
    let of_rules = topics.iter().map(|topic| topic.article()).flat_map(|article| {
        article.readings.iter().map(|text| (article.title.as_str().into(), text.as_str()))
    });
    let mut readings = of_cards.chain(of_rules);
    let first = readings.by_ref().take(MOST_READINGS);
    let mut lines = first.map(|(name, text)| format!("{name}: {text}")).collect_vec();
    let others = list(readings.map(|(name, _)| name).unique());
    lines.extend((!others.is_empty()).then(|| format!("`/rules` has more, under {others}.")));
    lines
}

/// One line for all that an owner paid a Class.
fn wages(facts: &[&Fact]) -> Vec<String> {
    let paid = facts.iter().filter_map(|fact| match **fact {
        Fact::Produced { owner, wage: Some((class, wage)), .. } => Some(((owner, class), wage)),
        _ => None,
    });
    let groups = paid.into_group_map().into_iter().sorted();
    let line = |((owner, class), wages): ((Role, Role), Vec<Money>)| {
        let (owner, class) = (words::role(owner), words::role(class));
        let total: Money = wages.iter().copied().sum();
        let parts = wages.iter().map(|wage| wage.0).join(" + ");
        let parts = if wages.len() > 1 { format!("{parts} = ") } else { String::new() };
        format!("Wages, {owner} to {class}: {parts}{total}")
    };
    groups.map(line).collect()
}

fn sum(fact: &Fact) -> Option<String> {
    let by = |role: Role, sum: String| format!("{}: {sum}", words::role(role));
    Some(match *fact {
        Fact::Taxed { role, tax } => format!("{}, {}", words::role(role), tax_sum(role, tax)),
        Fact::Fed { class, needed, own } => {
            by(class, format!("Population {needed} less {own} Food held = {} to buy", needed - own))
        }
        Fact::Bought { buyer, seller, resource, units, cost } => {
            let (resource, seller) = (words::resource(resource), words::seller(seller));
            by(buyer, format!("{units} {resource} from the {seller} = {cost}"))
        }
        Fact::Borrowed { role, loans, cause } => {
            let (need, taken) = (words::cause(cause), counted(loans, "Loan"));
            by(role, format!("short for {need}, so {taken} × {LOAN} = {}", LOAN * loans))
        }
        Fact::Lost { role, resource, units, no_room } => {
            let why = if no_room { "did not fit" } else { "was not left in the supply" };
            by(role, format!("{units} {} {why}", words::resource(resource)))
        }
        Fact::ElectionHeld { election, cubes, bids, passed } => {
            vote(&election, &cubes, &bids, passed)
        }
        Fact::DemonstrationHeld { unemployed, unions } => format!(
            "Demonstration: {unemployed} unemployed + {} = up to {} VP lost",
            counted(unions, "Trade Union"),
            unemployed + unions,
        ),
        Fact::ImfIntervened { loans, treasury } => format!(
            "IMF: the State had {} at {LATE_REPAYMENT} each, and only {treasury}",
            counted(loans, "Loan"),
        ),
        Fact::Scored { role, vp, cause: Cause::Prosperity | Cause::ThrivingCompanies } => {
            by(role, format!("Prosperity reached {}, which scores {vp}", vp.0))
        }
        Fact::WealthCounted { capital, level, climbed } => format!(
            "Wealth: {capital} of Capital is level {level}, for {level} VP, plus {WEALTH_CLIMBED} × {}",
            counted(climbed, "new step"),
        ),
        Fact::LegitimacyCounted(tracks) => format!(
            "Legitimacy: the two lowest tracks, {}, score {} VP",
            list(tracks.map(|(value, class)| format!("{} {value}", words::role(class)))),
            tracks.iter().map(|&(value, _)| value).sum::<u32>(),
        ),
        Fact::Scored { cause: Cause::Wealth | Cause::Legitimacy, .. } => return None,
        Fact::Scored { role, vp, cause } => {
            by(role, format!("{:+} VP ({})", vp.0, words::cause(cause)))
        }
        _ => return None,
    })
}

fn vote(
    election: &Election,
    cubes: &EnumMap<Role, u32>,
    bids: &EnumMap<Role, u32>,
    passed: bool,
) -> String {
    let votes = |side| (election.votes(side, cubes), election.votes(side, bids));
    let [ayes, noes] = [Side::For, Side::Against].map(votes);
    let result = match passed {
        true if ayes.0 + ayes.1 == noes.0 + noes.1 => "A tie passes",
        true => "It passes",
        false => "It fails",
    };
    let [ayes, noes] = [ayes, noes].map(|(cubes, bids)| {
        format!("{} + {bids} Influence = {}", counted(cubes, "cube"), cubes + bids)
    });
    format!("Bill {}: For {ayes}, Against {noes}. {result}.", list(election.sections()))
}
