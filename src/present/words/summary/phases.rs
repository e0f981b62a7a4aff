//! Production and Scoring, which are told as totals.

use itertools::Itertools;

use super::{Entry, Voice};
use crate::engine::{Cause, Fact, Money, Phase, Role, Stock};
use crate::present::words::sentences::each;
use crate::present::words::{capitalized, counted, names};

/// A line for each role. In brief, a player gets only their own.
pub fn production(facts: &[&Fact], voice: &Voice) -> Option<Entry> {
    let accounts = Role::ALL.map(|role| Account::of(role, facts));
    let table = |items: fn(&Account) -> String| {
        let rows = accounts.iter().map(|it| (capitalized(voice.label(it.role)), items(it)));
        let rows = rows.filter(|(_, items)| !items.is_empty());
        rows.map(|(who, items)| format!("\n{who}: {items}")).join("")
    };
    let (title, rows) = (format!("**{}**", names::phase(Phase::Production)), table(Account::full));
    let own = accounts.iter().find(|it| voice.is_reader(it.role)).map(Account::full);
    let brief = match own {
        Some(own) if own.is_empty() => format!("{title} went on."),
        Some(own) => format!("{title}, for you: {own}."),
        None => format!("{title}{}", table(Account::brief)),
    };
    let weight = voice.weight_of(facts);
    (!rows.is_empty()).then(|| Entry { full: format!("{title}{rows}"), brief, weight })
}

/// What Production did to one role.
struct Account {
    role: Role,
    made: Stock,
    money: Vec<(Cause, Money)>,
    loans: u32,
}

impl Account {
    fn of(role: Role, facts: &[&Fact]) -> Self {
        let mut account = Self { role, made: Stock::default(), money: Vec::new(), loans: 0 };
        for fact in facts {
            match **fact {
                Fact::Produced { owner, company, units, .. } if owner == role => {
                    account.made[company.resource()] += units;
                }
                Fact::Borrowed { role: by, loans, .. } if by == role => account.loans += loans,
                _ => {}
            }
        }
        let payments = each!(facts, Fact::Paid { from, to, amount, cause } => {
            // To a buyer, a tariff is part of the price.
            let is_food = cause == Cause::Tariff && role != Role::State;
            let (pays, gets) = (from.holder() == Some(role), to.holder() == Some(role));
            let change = Money(amount.0 * (i32::from(gets) - i32::from(pays)));
            (if is_food { Cause::Needs } else { cause }, change)
        });
        let by_cause = payments.into_grouping_map().sum().into_iter().sorted();
        account.money = by_cause.filter(|&(_, sum)| sum != Money::ZERO).collect();
        account
    }

    /// "made 7 Food, Wages -55V, Taxes -39V, 1 Loan".
    fn full(&self) -> String {
        let made = Some(names::stock(self.made)).filter(|made| !made.is_empty());
        let money = self
            .money
            .iter()
            .map(|&(cause, Money(sum))| format!("{} {sum:+}V", names::cause(cause)));
        made.map(|made| format!("made {made}"))
            .into_iter()
            .chain(money)
            .chain(self.debt())
            .join(", ")
    }

    /// "-94V, made 7 goods, 1 Loan".
    fn brief(&self) -> String {
        let made: u32 = self.made.values().sum();
        let Money(net) = self.money.iter().map(|&(_, sum)| sum).sum();
        let made = (made > 0).then(|| format!("made {}", counted(made, "good")));
        let net = (!self.money.is_empty()).then(|| format!("{net:+}V"));
        net.into_iter().chain(made).chain(self.debt()).join(", ")
    }

    fn debt(&self) -> Option<String> {
        (self.loans > 0).then(|| format!("**{}**", counted(self.loans, "Loan")))
    }
}

pub fn scoring(phase: Phase, facts: &[&Fact], voice: &Voice) -> Option<Entry> {
    let title = if phase == Phase::GameEnd { "Final scoring" } else { names::phase(phase) };
    let scores = Some(voice.scores(facts, Role::ALL)).filter(|scores| !scores.is_empty())?;
    let full = format!("**{title}:** {scores}.");
    Some(Entry { brief: full.clone(), full, weight: voice.weight_of(facts) })
}
