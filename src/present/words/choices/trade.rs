//! Answers that buy or sell.

use enum_map::EnumMap;

use super::Caption;
use crate::engine::{
    Board, Deal, Decision, Export, Money, Question, Resource, Role, Sale, SaleKind, Seller,
};
use crate::present::words::names::{self, units};

pub fn lot(board: &Board, decision: &Decision, seller: Seller, count: u32) -> Caption {
    let (what, needed) = match decision.question {
        Question::Food { needed } => (Resource::Food, needed),
        Question::Provide { resource, needed, .. } => (resource, needed),
        Question::Seller(resource) | Question::Procure { resource, .. } => (resource, count),
        _ => (Resource::Food, count),
    };
    let choice = if seller.role() == Some(decision.role) {
        Caption::new(format!("{} from your own stock", units(count, what)))
            .group("From your own stock")
    } else {
        let (from, price) = (names::seller(seller), unit_price(board, decision.role, seller, what));
        Caption::new(format!("{} from the {from}", units(count, what)))
            .group(format!("From the {from}, listed at {price}"))
    };
    // Where one seller is left, the price shown covers the rest too, which would else be a puzzle.
    match needed.saturating_sub(count) {
        0 => choice,
        rest => {
            let source = seller.role().map_or("abroad", names::short_role);
            Caption::new(format!("{count} {source} + {rest} elsewhere")).group(choice.group)
        }
    }
}

fn unit_price(board: &Board, buyer: Role, seller: Seller, what: Resource) -> Money {
    // The Treasury would only pay a tariff to itself.
    let price = match buyer {
        Role::State => board.list_price(seller, what),
        _ => board.price(seller, what),
    };
    price.unwrap_or_default()
}

pub fn sale(sale: Sale) -> Caption {
    let note = match sale.kind {
        SaleKind::Printed => "",
        SaleKind::Repeated => ", a second time",
        SaleKind::Extra => ", by the card",
    };
    let label = format!("{} for {}{note}", units(sale.units, sale.resource), sale.gain);
    Caption::new(&label).button(label)
}

pub fn deal(board: &Board, deal: Deal, duty_free: bool) -> Caption {
    let terms = names::deal(deal);
    if duty_free {
        Caption::new(format!("{terms}, duty-free"))
            .detail("all into the Free Trade Zone")
            .button(format!("{terms}, Zone"))
    } else {
        Caption::new(format!("{terms} + {} tariff", board.rates().deal_tariff(deal)))
            .detail("into Storage, or split with the Zone")
            .button(format!(
                "{} for {}",
                names::stock(EnumMap::from_fn(|it| deal.units(it))),
                deal.cost + board.rates().deal_tariff(deal)
            ))
    }
}

/// A whole card is too long for one line, so its services go on the second.
pub fn export_card(board: &Board, card: Export) -> Caption {
    let [food, luxury, health, education] = names::export(card);
    let current = if card == board.export { "In force: " } else { "" };
    Caption::new(format!("{current}{food}; {luxury}")).about(format!("{health}; {education}"))
}
