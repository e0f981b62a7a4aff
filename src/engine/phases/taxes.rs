//! Pay Taxes.

use crate::engine::{Cause, Fact, Game, Policy, Purse, Role, Section};

pub fn pay(game: &mut Game, role: Role, wages_under: Section) {
    // The IMF may have moved the Labor Market since the Wages that are being taxed were paid.
    let rates = game.board.rates().with(Policy::LaborMarket.at(wages_under));
    let bill = rates.taxes(role, game.board.tax_base(role));
    for &tax in &bill {
        game.record(Fact::Taxed { role, tax });
    }
    game.pay(role, Purse::TREASURY, bill.iter().map(|tax| tax.amount).sum(), Cause::Tax);
}
