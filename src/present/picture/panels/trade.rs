//! The Foreign Market, Business Deals, and every seller's prices.

use crate::engine::{Ban, Board, Deal, Money, Resource, Seller};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

pub fn foreign_market(board: &Board, width: f32) -> Drawing {
    let inside = width - 2.0 * GAP;
    let exports = Resource::STORED.map(|resource| {
        let sales = board.export.transactions(resource).iter().map(|sale| {
            let terms = row(8.0, [units(resource, sale.sell), NOTE.write("for")]);
            let terms = apart(78.0, Drawing::default(), terms);
            row(8.0, [terms, STRONG.write(sale.gain)]).wide(inside / 2.0)
        });
        row(0.0, sales)
    });
    let imports = Resource::GOODS.into_iter().filter_map(|resource| {
        let price = board.price(Seller::ForeignMarket, resource)?;
        Some(row(4.0, [symbol(resource, 19.0), STRONG.write(price)]))
    });
    let imports = apart(inside, NOTE.write("Imports, with tariff"), row(14.0, imports));
    let closed =
        if board.rates().bans(Ban::ForeignMarket) { alarm("CLOSED") } else { Drawing::default() };
    panel(width, heading("Export"), closed, exports.into_iter().chain([imports]))
}

pub fn deals(board: &Board, width: f32) -> Drawing {
    let deal = |deal: &Deal| {
        let goods = Resource::GOODS.into_iter().filter(|&resource| deal.units(resource) > 0);
        let goods = goods.map(|resource| units(resource, deal.units(resource)));
        let terms = row(8.0, goods.chain([NOTE.write("for"), STRONG.write(deal.cost)]));
        match board.rates().deal_tariff(*deal) {
            Money::ZERO => terms,
            tariff => apart(width - 2.0 * GAP, terms, NOTE.write(format!("tariff {tariff}"))),
        }
    };
    panel(width, heading("Business Deals"), Drawing::default(), board.deals.iter().map(deal))
}

/// Who sells what for how much, for a buyer to compare.
pub fn prices(board: &Board, width: f32) -> Drawing {
    const SELLER: f32 = 104.0;
    let cell = (width - 2.0 * GAP - SELLER) / Resource::ALL.len() as f32;
    let across = |first: Drawing, cells: [Drawing; 5]| {
        let cells = cells.map(|it| it.within(cell - 6.0).centred(cell, 30.0));
        row(0.0, [first.wide(SELLER)].into_iter().chain(cells))
    };
    let titles =
        Resource::ALL.map(|it| NOTE.coloured(resource_look(it).1).write(words::resource(it)));
    let offers = |seller: Seller| {
        let offer =
            |resource| match (board.price(seller, resource), board.on_sale(seller, resource)) {
                (Some(price), _)
                    if seller == Seller::ForeignMarket && board.sells(seller, resource) =>
                {
                    STRONG.write(price)
                }
                (None, _) | (_, 0) => BODY.coloured(FAINT).write("–"),
                (Some(price), count) => {
                    row(5.0, [STRONG.write(price), NOTE.write(format!("×{count}"))])
                }
            };
        let name = match seller.role() {
            Some(role) => row(7.0, [badge(role, 22.0), BODY.write(words::short_role(role))]),
            None => BODY.write("Abroad"),
        };
        across(name, Resource::ALL.map(offer))
    };
    let sellers = Seller::ALL.into_iter().filter(|&it| board.price(it, Resource::Food).is_some());
    let lines = [across(heading("For sale"), titles)].into_iter().chain(sellers.map(offers));
    framed(column(4.0, lines), width)
}
