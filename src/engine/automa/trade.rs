//! Prices, exports and Business Deals.

use super::cards::Perk;
use super::shortlist::Shortlist;
use super::{AiAction, AiCard};
use crate::engine::actions::export::{self, ExtraSale, exportable};
use crate::engine::actions::{deal, prices};
use crate::engine::{
    Ban, Board, Cause, Deal, Game, Money, Policy, Resource, Role, Sale, SaleKind, Section, Store,
};

/// The fewest transactions for which an Automa takes the action.
pub const WORTH_EXPORTING: usize = 2;

/// It asks the top price where the Policy makes its competitor dear, and else the middle one.
pub fn set_prices(game: &mut Game, class: Role) {
    for resource in Resource::STORED {
        if game.board.rates().allows(class, Ban::Repricing(resource)).is_err() {
            continue;
        }
        let policies = &game.board.policies;
        let dear = match policies.welfare(resource) {
            Some(section) => section == Section::C,
            None => policies[Policy::ForeignTrade] == Section::A,
        };
        prices::set_price(game, class, resource, resource.price_options()[1 + usize::from(dear)]);
    }
}

pub fn export_plan(board: &Board, card: AiCard) -> Vec<Sale> {
    sales(board, card.class, card.perk(board, AiAction::Export))
}

/// The greatest quantity of each resource that the Export card takes, after any extra sale.
pub(super) fn sales(board: &Board, class: Role, perk: Option<Perk>) -> Vec<Sale> {
    if board.rates().allows(class, Ban::ForeignMarket).is_err() {
        return Vec::new();
    }
    let premium = if let Some(Perk::ExportPremium(sum)) = perk { sum } else { Money::ZERO };
    let mut sales = Vec::new();
    for resource in Resource::STORED {
        let mut stock = exportable(board, class, resource);
        if let Some(Perk::ExtraSale(ExtraSale { resource: extra, up_to, price })) = perk
            && extra == resource
            && stock > 0
        {
            let units = stock.min(up_to);
            stock -= units;
            sales.push(Sale { resource, units, gain: price * units, kind: SaleKind::Extra });
        }
        let printed = board.export.transactions(resource);
        let all = printed.iter().map(|it| it.sell).sum::<u32>() <= stock;
        let largest =
            printed.iter().filter(|it| it.sell <= stock).max_by_key(|it| (it.sell, it.gain));
        let made = if all { printed } else { largest.map_or(&[][..], std::slice::from_ref) };
        sales.extend(made.iter().map(|it| Sale {
            resource,
            units: it.sell,
            gain: it.gain + premium,
            kind: SaleKind::Printed,
        }));
    }
    sales
}

pub fn export(game: &mut Game, card: AiCard) {
    let (perk, sales) = (card.perk(&game.board, AiAction::Export), export_plan(&game.board, card));
    let subsidy = if let Some(Perk::ExportSubsidy(sum)) = perk { sum } else { Money::ZERO };
    let pays_more = matches!(perk, Some(Perk::ExportPremium(_) | Perk::ExportSubsidy(_)));
    card.use_bonus_if(game, pays_more || sales.iter().any(|sale| sale.kind == SaleKind::Extra));
    export::sell(game, card.class, &sales, subsidy);
}

/// `None` for a Deal that fits in the Free Trade Zone as a whole.
fn tariff(board: &Board, deal: Deal) -> Option<Money> {
    let fits = |resource| deal.units(resource) <= board.room(Store::FreeTradeZone, resource);
    (!Resource::GOODS.into_iter().all(fits)).then(|| board.rates().deal_tariff(deal))
}

pub fn affordable_deals(board: &Board, class: Role) -> impl Iterator<Item = Deal> {
    let price = |deal: Deal| deal.cost + tariff(board, deal).unwrap_or_default();
    board.deals.iter().copied().filter(move |&deal| board.afford(class, price(deal)).is_ok())
}

pub fn make_deal(game: &mut Game, class: Role) {
    let costliest = Shortlist::of(affordable_deals(&game.board, class)).most(|deal| deal.cost);
    let Some(deal) = costliest.pick(game) else { return };
    let tariff = tariff(&game.board, deal);
    deal::sign(game, class, deal, tariff);
    let store = if tariff.is_some() { Store::Storage(class) } else { Store::FreeTradeZone };
    for resource in Resource::GOODS {
        game.deliver(resource, deal.units(resource), Store::Supply, store, Cause::Deal);
    }
}

pub fn deal_before_exporting(game: &mut Game, card: AiCard) {
    let can_deal = affordable_deals(&game.board, card.class).next().is_some();
    card.use_bonus_if(game, can_deal);
    make_deal(game, card.class);
}
