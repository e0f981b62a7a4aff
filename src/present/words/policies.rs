//! What a Policy's section means in figures.

use super::counted;
use super::names::resource;
use crate::engine::{Money, Policies, Policy, Rates, Resource, Stance};

/// What a section would mean, with the other Policies as they are. Commas part its clauses.
pub fn meaning(policies: &Policies, stance: Stance) -> String {
    let rates = Rates::of(*policies).with(stance);
    let then = rates.policies;
    let income_tax = || format!("Income Tax {}", rates.income_tax());
    let multiplier = || format!("Tax Multiplier {}", rates.tax_multiplier());
    let clauses = match stance.policy {
        Policy::Fiscal => [
            format!("{} Public Companies", then.public_companies()),
            format!("IMF at {}", counted(then.imf_threshold(), "Loan")),
        ],
        Policy::LaborMarket => [format!("minimum Wage {}", then.minimum_wage()), income_tax()],
        Policy::Taxation => [multiplier(), income_tax()],
        Policy::Health => [service(rates, Resource::Health), multiplier()],
        Policy::Education => [service(rates, Resource::Education), multiplier()],
        Policy::ForeignTrade => [tariffs(rates), deals(then.deals_per_round())],
        Policy::Immigration => return immigrants(then.immigrants_per_round()),
    };
    clauses.join(", ")
}

fn service(rates: Rates, what: Resource) -> String {
    match rates.state_price(what) {
        Money::ZERO => format!("State {} is free", resource(what)),
        price => format!("State {} {price}", resource(what)),
    }
}

fn tariffs(rates: Rates) -> String {
    match Resource::GOODS.map(|what| rates.tariff(what)) {
        [Money::ZERO, Money::ZERO] => "no tariffs".into(),
        [food, luxury] => format!("tariffs Food {food}, Luxury {luxury}"),
    }
}

fn deals(count: u32) -> String {
    match count {
        0 => "no Deals".into(),
        _ => format!("{} a round", counted(count, "Deal")),
    }
}

fn immigrants(count: u32) -> String {
    match count {
        0 => "no immigrants".into(),
        _ => format!("{} per Class a round", counted(count, "immigrant")),
    }
}
