//! Pay Taxes.

use serde::{Deserialize, Serialize};

use crate::engine::board::count;
use crate::engine::{
    Board, Cause, Fact, Game, Money, Policies, Policy, Purse, Role, Section, expansion,
};

/// What a Class is taxed on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TaxBase {
    pub population: u32,
    /// Its own operational Companies.
    pub companies: u32,
    /// The Capitalist and Public Companies that it staffs.
    pub employers: u32,
    /// Before any tax.
    pub revenue: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tax {
    pub kind: TaxKind,
    pub amount: Money,
}

/// A tax, with the figures it was worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TaxKind {
    /// `count` is Population for the Working Class, and employers for the Middle Class.
    Income {
        rate: Money,
        count: u32,
    },
    Employment {
        multiplier: u32,
        companies: u32,
    },
    /// On the Revenue left after Employment Tax.
    Corporate {
        revenue: Money,
    },
    /// A negative amount, taken off the bill.
    Rebate,
}

pub fn income_tax_rate(policies: &Policies) -> Money {
    let row = policies[Policy::LaborMarket].pick([[7, 6, 5], [4, 4, 4], [1, 2, 3]]);
    Money(policies[Policy::Taxation].pick(row))
}

pub fn corporate_tax(policies: &Policies, revenue: Money) -> Money {
    const BRACKETS: [(i32, [i32; 3]); 7] = [
        (5, [1, 2, 2]),
        (10, [5, 5, 4]),
        (25, [12, 10, 7]),
        (50, [24, 15, 10]),
        (100, [40, 30, 20]),
        (200, [100, 70, 40]),
        (300, [160, 120, 60]),
    ];
    let bracket = BRACKETS.iter().rfind(|&&(from, _)| revenue >= Money(from));
    Money(bracket.map_or(0, |&(_, row)| policies[Policy::Taxation].pick(row)))
}

/// A role's taxes, in the order they are paid.
pub fn taxes(role: Role, policies: &Policies, base: TaxBase) -> Vec<Tax> {
    let (rate, multiplier) = (income_tax_rate(policies), policies.tax_multiplier());
    let income = |count| Tax { kind: TaxKind::Income { rate, count }, amount: rate * count };
    let employment = Tax {
        kind: TaxKind::Employment { multiplier, companies: base.companies },
        amount: Money(1) * multiplier * base.companies,
    };
    match role {
        Role::Working => vec![income(base.population)],
        Role::Middle => vec![income(base.employers), employment],
        Role::Capitalist => {
            let revenue = base.revenue.less(employment.amount);
            vec![
                employment,
                Tax {
                    kind: TaxKind::Corporate { revenue },
                    amount: corporate_tax(policies, revenue),
                },
            ]
        }
        Role::State => Vec::new(),
    }
}

impl Board {
    pub fn tax_base(&self, role: Role) -> TaxBase {
        TaxBase {
            population: self.population(role),
            companies: self.operational_companies(role),
            employers: count(self.employers_of(role)),
            revenue: self[role].money,
        }
    }
}

pub fn pay(game: &mut Game, role: Role, wages_under: Section) {
    let board = &game.board;
    // The IMF may have moved the Labor Market since the Wages that are being taxed were paid.
    let mut policies = board.policies;
    policies[Policy::LaborMarket] = wages_under;
    let mut bill = taxes(role, &policies, board.tax_base(role));
    let total: Money = bill.iter().map(|tax| tax.amount).sum();
    let rebate = expansion::tax_rebate(board, role).min(total);
    bill.extend((rebate > Money::ZERO).then_some(Tax { kind: TaxKind::Rebate, amount: -rebate }));
    for tax in bill {
        game.record(Fact::Taxed { role, tax });
    }
    game.pay(role, Purse::TREASURY, total - rebate, Cause::Tax);
}
