//! Buying, selling, Food and taxes.

use crate::engine::{Role, Sale, Tax, TaxKind};
use crate::present::words::names::units;
use crate::present::words::{counted, list};

/// "3 Food for 30V and 4 Luxury for 25V".
pub fn sales(sales: &[Sale]) -> String {
    list(sales.iter().map(|sale| format!("{} for {}", units(sale.units, sale.resource), sale.gain)))
}

/// "Income Tax 4V × Population 6 = 24V".
pub fn tax(payer: Role, Tax { kind, amount }: Tax) -> String {
    match kind {
        TaxKind::Income { rate, count } if payer == Role::Working => {
            format!("Income Tax {rate} × Population {count} = {amount}")
        }
        TaxKind::Income { rate, count } => {
            format!("Income Tax {rate} × {} = {amount}", counted(count, "employer"))
        }
        TaxKind::Employment { multiplier, companies } => {
            format!("Employment Tax {multiplier} × {} = {amount}", counted(companies, "Company"))
        }
        TaxKind::Corporate { revenue } => {
            format!("Corporate Tax on {revenue} of Revenue = {amount}")
        }
        TaxKind::Rebate => format!("less a rebate of {}", -amount),
    }
}
