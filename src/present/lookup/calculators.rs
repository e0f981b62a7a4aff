//! The tax and vote calculators' answers.

use super::{Link, Page};
use crate::engine::{CUBES_PER_ELECTION, Policy, Role, Tax, TaxKind};
use crate::present::words::{self, counted, list};
use crate::reference::{Odds, TaxCase, Topic, Vote};

pub fn taxes_page(case: &TaxCase) -> Page {
    let taxing = [Policy::LaborMarket, Policy::Taxation, Policy::Health, Policy::Education];
    let stances = list(taxing.map(|policy| policy.at(case.policies[policy])));
    let taxes = case.taxes();
    Page::new(format!("The {} pays {} in taxes", words::role(case.class), case.total()))
        .list(&format!("Under {stances}"), taxes.iter().map(|&tax| tax_sum(case.class, tax)))
        .links(taxes.iter().map(|tax| Link::Rule(tax.kind.into())))
        .links([Link::Rule(Topic::TaxMultiplier)])
}

/// A tax with the figures it comes from.
pub(super) fn tax_sum(class: Role, Tax { kind, amount }: Tax) -> String {
    match kind {
        TaxKind::Income { rate, count: population } if class == Role::Working => {
            format!("Income Tax: {rate} × Population {population} = {amount}")
        }
        TaxKind::Income { rate, count: employers } => {
            let employers = counted(employers, "Company");
            format!("Income Tax: {rate} × {employers} that it staffs for others = {amount}")
        }
        TaxKind::Employment { multiplier, companies } => {
            let companies = counted(companies, "operational Company");
            format!("Employment Tax: Multiplier {multiplier} × {companies} = {amount}")
        }
        TaxKind::Corporate { revenue } => {
            format!("Corporate Tax on the {revenue} of Revenue left: {amount}")
        }
        TaxKind::Rebate => format!("Rebate: {amount}"),
    }
}

pub fn vote_page(vote: Vote) -> Page {
    let Vote { bag, lead } = vote;
    let odds = vote.odds();
    let drawn = if bag.total() < CUBES_PER_ELECTION {
        "That is too few cubes, so all are counted. At the table the bag would be refilled."
            .to_owned()
    } else {
        format!(
            "It passes in {} of the {} possible draws, ties included.",
            odds.passing, odds.draws
        )
    };
    let nearby = (lead - 2..=lead + 2)
        .filter(|&other| other != lead)
        .map(|lead| format!("{}: {}", influence(lead), percent(Vote { bag, lead }.odds())));
    Page::new(format!("Chance that the Bill passes: {}", percent(odds)))
        .paragraph(format!(
            "Cubes in the bag: {} For, {} Against, {} neutral. Influence: {}.\n{drawn}",
            bag.in_favor,
            bag.against,
            bag.neutral,
            influence(lead),
        ))
        .list("With other bids", nearby)
        .links([Topic::Elections, Topic::Bidding].map(Link::Rule))
}

fn influence(lead: i32) -> String {
    match lead {
        0 => "level".into(),
        1.. => format!("For ahead by {lead}"),
        _ => format!("Against ahead by {}", -lead),
    }
}

/// Never rounds a chance to a certainty.
pub(super) fn percent(odds: Odds) -> String {
    match (odds.probability() * 100.0).round() {
        0.0 if odds.passing > 0 => "under 1%".into(),
        100.0 if odds.passing < odds.draws => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_shows_as_one() {
        let shown = [0, 1, 186, 999, 1000].map(|passing| percent(Odds { passing, draws: 1000 }));
        assert_eq!(shown, ["0%", "under 1%", "19%", "over 99%", "100%"]);
    }
}
