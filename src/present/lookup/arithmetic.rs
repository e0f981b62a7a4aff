//! The sums behind a public report, and where they rest on a reading of ours.

use enum_map::EnumMap;
use itertools::Itertools;

use super::calculators::tax_sum;
use super::{Link, Page};
use crate::engine::{Cause, Election, Fact, LATE_REPAYMENT, LOAN, Money, Role, Side};
use crate::present::words::{self, counted, list};
use crate::reference::{Card, Topic};

/// As many lines as leave the page one message. A long report keeps its latest.
const MOST_SUMS: usize = 26;
const MOST_READINGS: usize = 6;

pub fn report_page(facts: &[&Fact]) -> Page {
    let cards = facts.iter().filter_map(|fact| Card::behind(fact)).unique().collect_vec();
    let topics = facts.iter().filter_map(|fact| Topic::behind(fact)).unique().collect_vec();
    let sums =
        wages(facts).into_iter().chain(facts.iter().filter_map(|fact| sum(fact))).collect_vec();
    let of_cards = cards.iter().flat_map(|card| card.readings().map(|text| (card.name(), text)));
    let of_rules = topics.iter().map(|topic| topic.article()).flat_map(|article| {
        article.readings.iter().map(|text| (article.title.as_str(), text.clone()))
    });
    let readings =
        of_cards.chain(of_rules).map(|(name, text)| format!("{name}: {text}")).collect_vec();
    let nothing = if sums.is_empty() { "Nothing here had to be worked out." } else { "" };
    Page::new("Why?")
        .paragraph(nothing)
        .list("The arithmetic", at_most(MOST_SUMS, sums))
        .readings(at_most(MOST_READINGS, readings))
        .links(cards.into_iter().map(Link::Card))
        .links(topics.into_iter().map(Link::Rule))
        .links([Link::Rule(Topic::Round)])
}

fn at_most(most: usize, mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > most {
        let more = lines.len() - most;
        lines.truncate(most);
        lines.push(format!("…and {more} more."));
    }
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
        Fact::Borrowed { role, loans, .. } => {
            let taken = counted(loans, "Loan");
            by(role, format!("could not pay, so {taken} × {LOAN} = {}", LOAN * loans))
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
        Fact::Prosperity { class, from, to, cause }
            if cause != Cause::Preparation && to >= from =>
        {
            by(class, format!("Prosperity {from} to {to}, which scores {to} VP"))
        }
        Fact::WealthCounted { capital, level, climbed } => format!(
            "Wealth: {capital} of Capital is level {level}, for {level} VP, plus 3 VP × {}",
            counted(climbed, "new step"),
        ),
        Fact::LegitimacyCounted(tracks) => format!(
            "Legitimacy: the two lowest tracks, {}, score {} VP",
            list(tracks.map(|(value, class)| format!("{} {value}", words::role(class)))),
            tracks.iter().map(|&(value, _)| value).sum::<u32>(),
        ),
        Fact::Scored { role, vp, cause } if cause.is_final() => {
            by(role, format!("{vp} for {}", words::cause(cause)))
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
    let [ayes, noes] = [Side::For, Side::Against].map(|side| {
        let (cubes, bids) = (election.votes(side, cubes), election.votes(side, bids));
        format!("{} + {bids} Influence = {}", counted(cubes, "cube"), cubes + bids)
    });
    let result = if passed { "It passes, as a tie is enough" } else { "It fails" };
    format!("Bill {}: For {ayes}, Against {noes}. {result}.", election.bill.stance)
}
