//! The Foreign Market, Business Deals, and every seller's prices.

use crate::engine::{Board, Deal, Money, Policy, Resource, Seller};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

pub fn foreign_market(board: &Board) -> Drawing {
    let exports = Resource::STORED.map(|resource| {
        let sales = board.export.transactions(resource).iter().map(|sale| {
            let terms = row(8.0, [units(resource, sale.sell), NOTE.write("for")]);
            let terms = apart(78.0, Drawing::default(), terms);
            row(8.0, [terms, STRONG.write(sale.gain)]).wide(INSIDE / 2.0)
        });
        row(0.0, sales)
    });
    let imports = Resource::GOODS.into_iter().filter_map(|resource| {
        let price = board.price(Seller::ForeignMarket, resource)?;
        Some(row(4.0, [symbol(resource, 19.0), STRONG.write(price)]))
    });
    let imports = apart(INSIDE, NOTE.write("Imports, with tariff"), row(14.0, imports));
    panel(COLUMN, heading("Export"), Drawing::default(), exports.into_iter().chain([imports]))
}

pub fn deals(board: &Board) -> Drawing {
    let deal = |deal: &Deal| {
        let goods = Resource::GOODS.into_iter().filter(|&resource| deal.units(resource) > 0);
        let goods = goods.map(|resource| units(resource, deal.units(resource)));
        let terms = row(8.0, goods.chain([NOTE.write("for"), STRONG.write(deal.cost)]));
        match deal.tariff[board.policies[Policy::ForeignTrade]] {
            Money::ZERO => terms,
            tariff => apart(INSIDE, terms, NOTE.write(format!("tariff {tariff}"))),
        }
    };
    panel(COLUMN, heading("Business Deals"), Drawing::default(), board.deals.iter().map(deal))
}

/// Who sells what for how much, for a buyer to compare.
pub fn prices(board: &Board, width: f32) -> Drawing {
    const SELLER: f32 = 130.0;
    let cell = (width - 2.0 * GAP - SELLER) / Resource::ALL.len() as f32;
    let across = |first: Drawing, cells: [Drawing; 5]| {
        let cells = cells.map(|it| it.within(cell - 6.0).centred(cell, 30.0));
        row(0.0, [first.wide(SELLER)].into_iter().chain(cells))
    };
    let titles =
        Resource::ALL.map(|it| row(4.0, [symbol(it, 19.0), NOTE.write(words::resource(it))]));
    let offers = |seller: Seller| {
        let offer =
            |resource| match (board.price(seller, resource), board.on_sale(seller, resource)) {
                (Some(price), _) if seller == Seller::ForeignMarket => FIGURE.write(price),
                (None, _) | (_, 0) => BODY.coloured(FAINT).write("–"),
                (Some(price), count) => {
                    row(5.0, [FIGURE.write(price), NOTE.write(format!("×{count}"))])
                }
            };
        let name = match seller.role() {
            Some(role) => row(7.0, [badge(role, 22.0), BODY.write(words::short_role(role))]),
            None => BODY.write("Foreign Market"),
        };
        across(name, Resource::ALL.map(offer))
    };
    let sellers = Seller::ALL.into_iter().filter(|&it| board.price(it, Resource::Food).is_some());
    let lines = [across(heading("For sale"), titles)].into_iter().chain(sellers.map(offers));
    framed(column(4.0, lines), width)
}
