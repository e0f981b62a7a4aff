//! The tax tables.

use serde::{Deserialize, Serialize};

use super::{Modifier, Rates};
use crate::engine::board::count;
use crate::engine::{Board, Money, Policy, Role};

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

impl Rates<'_> {
    pub fn tax_multiplier(self) -> u32 {
        let [health, education, taxation] =
            [Policy::Health, Policy::Education, Policy::Taxation].map(|it| self.policies[it]);
        let welfare = health.pick([2, 1, 0]) + education.pick([2, 1, 0]);
        taxation.pick([3, 2, 1]) + taxation.pick([2, 1, 0]) * welfare
    }

    pub fn income_tax(self) -> Money {
        let row = self.policies[Policy::LaborMarket].pick([[7, 6, 5], [4, 4, 4], [1, 2, 3]]);
        Money(self.policies[Policy::Taxation].pick(row))
    }

    pub fn corporate_tax(self, revenue: Money) -> Money {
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
        Money(bracket.map_or(0, |&(_, row)| self.policies[Policy::Taxation].pick(row)))
    }

    /// A role's taxes in the order they are paid, and then any rebate.
    pub fn taxes(self, role: Role, base: TaxBase) -> Vec<Tax> {
        let (rate, multiplier) = (self.income_tax(), self.tax_multiplier());
        let income = |count| Tax { kind: TaxKind::Income { rate, count }, amount: rate * count };
        let employment = Tax {
            kind: TaxKind::Employment { multiplier, companies: base.companies },
            amount: Money(1) * multiplier * base.companies,
        };
        let revenue = base.revenue.less(employment.amount);
        let corporate =
            Tax { kind: TaxKind::Corporate { revenue }, amount: self.corporate_tax(revenue) };
        let mut bill = match role {
            Role::Working => vec![income(base.population)],
            Role::Middle => vec![income(base.employers), employment],
            Role::Capitalist => vec![employment, corporate],
            Role::State => Vec::new(),
        };
        let rebate = self.tax_rebate(role).min(bill.iter().map(|tax| tax.amount).sum());
        bill.extend(
            (rebate > Money::ZERO).then_some(Tax { kind: TaxKind::Rebate, amount: -rebate }),
        );
        bill
    }

    fn tax_rebate(self, role: Role) -> Money {
        let rebate = |it| if let Modifier::TaxRebate(sum) = it { sum } else { Money::ZERO };
        self.modifiers(Some(role)).map(rebate).sum()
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
