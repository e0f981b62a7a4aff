//! Buy Goods & Services, and Food.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::cards::Perk;
use super::shortlist::Shortlist;
use super::{AiAction, AiCard};
use crate::engine::actions::buy::{Lot, Pricing};
use crate::engine::phases::production;
use crate::engine::{
    Answer, Board, Cause, Game, Money, Purse, Resource, Role, Seller, Skill, population_of,
};
use Resource::{Education, Health, Luxury};
use Seller::{Capitalist, ForeignMarket, Middle, State};

pub const WANTED: [Resource; 3] = [Health, Education, Luxury];
/// With this many unskilled Workers unemployed, it prefers Education.
const MANY_UNSKILLED: u32 = 3;

/// One resource, from one or more sources.
struct Purchase {
    resource: Resource,
    lots: ArrayVec<Lot, 4>,
    cost: Money,
}

impl Purchase {
    fn units_from(&self, seller: Seller) -> u32 {
        self.lots.iter().filter(|lot| lot.seller == seller).map(|lot| lot.units).sum()
    }
}

/// What an Automa can buy of one resource, on the terms of its card.
#[derive(Clone, Copy)]
struct Shop<'a> {
    board: &'a Board,
    buyer: Role,
    resource: Resource,
    perk: Option<Perk>,
    population: u32,
}

/// The sources in the order that it prefers them at equal cost.
fn sources(buyer: Role) -> [Seller; 4] {
    match buyer {
        Role::Middle => [Middle, State, ForeignMarket, Capitalist],
        _ => [State, ForeignMarket, Capitalist, Middle],
    }
}

impl Shop<'_> {
    fn new(board: &Board, card: AiCard, resource: Resource) -> Shop<'_> {
        let (buyer, perk) = (card.class, card.perk(board, AiAction::Buy));
        Shop { board, buyer, resource, perk, population: board.population(buyer) }
    }

    fn lot(self, seller: Seller, units: u32) -> Lot {
        let Shop { buyer, resource, .. } = self;
        let pricing = match self.perk {
            Some(Perk::HalfPrice(halved)) if halved == resource && seller == State => Pricing::Half,
            Some(Perk::LuxurySubsidy) if resource == Luxury && seller != ForeignMarket => {
                Pricing::SharedWithState
            }
            Some(Perk::NoTariffs) => Pricing::NoTariff,
            _ => Pricing::Listed,
        };
        Lot { buyer, seller, resource, units, pricing }
    }

    /// The most that it may take from a source.
    fn stock(self, seller: Seller) -> u32 {
        let public_only = matches!(self.perk, Some(Perk::SupportForPublicServices(_)));
        if public_only && (seller != State || self.resource == Luxury) {
            return 0;
        }
        self.board.on_sale(seller, self.resource).min(self.population)
    }

    /// The sources that have any, cheapest first.
    fn by_price(self) -> impl Iterator<Item = Seller> {
        let stocked = sources(self.buyer).into_iter().filter(move |&it| self.stock(it) > 0);
        stocked.sorted_by_key(move |&seller| self.lot(seller, self.population).cost(self.board))
    }

    fn purchase(self, parts: impl IntoIterator<Item = (Seller, u32)>) -> Purchase {
        let lots = parts.into_iter().filter(|&(_, units)| units > 0);
        let lots: ArrayVec<Lot, 4> = lots.map(|(seller, units)| self.lot(seller, units)).collect();
        let cost = lots.iter().map(|lot| lot.cost(self.board)).sum();
        Purchase { resource: self.resource, lots, cost }
    }

    /// Every way that it can afford to get exactly so many units.
    fn ways_to_get(self, units: u32) -> Vec<Purchase> {
        let stocks = self.by_price().map(|seller| (seller, self.stock(seller))).collect_vec();
        let mut ways = match self.perk {
            Some(Perk::EverySource) => Vec::from_iter(self.cheapest_first(&stocks, units)),
            _ => self.by_one_or_two_sources(&stocks, units),
        };
        ways.retain(|way| way.cost <= self.board.funds(self.buyer));
        ways
    }

    /// Empties one source after another; `None` if together they have too little.
    fn cheapest_first(self, stocks: &[(Seller, u32)], units: u32) -> Option<Purchase> {
        let mut left = units;
        let purchase = self.purchase(stocks.iter().map(|&(seller, stock)| {
            let taken = stock.min(left);
            left -= taken;
            (seller, taken)
        }));
        (left == 0).then_some(purchase)
    }

    fn by_one_or_two_sources(self, stocks: &[(Seller, u32)], units: u32) -> Vec<Purchase> {
        let mut ways = Vec::new();
        for (place, &(first, stock)) in stocks.iter().enumerate() {
            ways.extend((stock >= units).then(|| self.purchase([(first, units)])));
            for &(second, other_stock) in &stocks[place + 1..] {
                let splits = units.saturating_sub(other_stock).max(1)..=stock.min(units - 1);
                ways.extend(splits.map(|n| self.purchase([(first, n), (second, units - n)])));
            }
        }
        ways
    }

    /// The ways to get what it lacks of a Population's worth.
    fn purchases(self) -> Vec<Purchase> {
        let held = self.board[self.buyer].goods[self.resource];
        let need = self.population - if held < self.population { held } else { 0 };
        let mut ways = self.ways_to_get(need);
        if self.buyer == Role::Middle && self.perk != Some(Perk::EverySource) {
            // It takes all it can from its own Storage, if one other source can supply the rest.
            let own = self.stock(Middle).min(need);
            let others = [State, ForeignMarket, Capitalist];
            if others.into_iter().any(|seller| own + self.stock(seller) >= need) {
                ways.retain(|way| way.units_from(Middle) == own);
            }
        }
        ways
    }
}

/// The least that a full Population of a resource would cost, if it can get and afford one.
pub fn least_cost(board: &Board, card: AiCard, resource: Resource) -> Option<Money> {
    let shop = Shop::new(board, card, resource);
    shop.ways_to_get(shop.population).iter().map(|way| way.cost).min()
}

fn purchases(board: &Board, card: AiCard) -> impl Iterator<Item = Purchase> {
    WANTED.into_iter().flat_map(move |resource| Shop::new(board, card, resource).purchases())
}

pub fn is_possible(board: &Board, card: AiCard) -> bool {
    purchases(board, card).next().is_some()
}

/// The bonuses that bring money or goods before it buys.
pub fn prepare(game: &mut Game, card: AiCard) {
    let (board, class) = (&game.board, card.class);
    match card.perk(board, AiAction::Buy) {
        Some(Perk::Support(amount) | Perk::SupportForPublicServices(amount)) => {
            let amount = Money(1) * amount.of(board, class.into());
            card.use_bonus_if(game, amount > Money::ZERO);
            game.pay(Role::State, Purse::Of(class), amount, Cause::Automa);
        }
        Some(Perk::PublicShift(industry)) => {
            let public = board.companies_in(Role::State, industry).copied();
            let staffed = public.filter(|it| it.staff_of(class).is_some() && !it.strike);
            if let Some(company) = staffed.max_by_key(|it| (it.output(), it.wage_at(it.wage))) {
                card.use_bonus_if(game, true);
                production::produce(game, &company);
            }
        }
        _ => {}
    }
}

/// Whether this is Health, and the Worker that comes with using it would raise Population.
fn raises_population(board: &Board, class: Role, resource: Resource) -> bool {
    resource == Health && population_of(board.worker_count(class) + 1) > board.population(class)
}

fn choose(game: &mut Game, card: AiCard) -> Option<Purchase> {
    let (board, class) = (&game.board, card.class);
    let untrained = board[class].unemployed[Skill::Unskilled] >= MANY_UNSKILLED;
    let favourite = if class == Role::Middle { [Education, Health] } else { [Health, Education] };
    Shortlist::of(purchases(board, card))
        .prefer(|it| it.cost == Money::ZERO)
        .prefer(|it| untrained && it.resource == Education)
        .prefer(|it| !raises_population(board, class, it.resource))
        .least(|it| it.cost)
        .most(|it| favourite.map(|resource| it.resource == resource))
        .most(|it| sources(class).map(|seller| it.units_from(seller)))
        .pick(game)
}

pub fn buy(game: &mut Game, card: AiCard) {
    let Some(purchase) = choose(game, card) else { return };
    let board = &game.board;
    let shop = Shop::new(board, card, purchase.resource);
    let everywhere = shop.perk == Some(Perk::EverySource);
    let lots = if everywhere { from_every_source(shop) } else { with_second_lot(shop, purchase) };
    let listed = |lot: &Lot| Lot { pricing: Pricing::Listed, ..*lot }.cost(board);
    let saves = lots.iter().any(|lot| lot.cost(board) < listed(lot));
    card.use_bonus_if(game, saves || everywhere);
    lots.into_iter().for_each(|lot| lot.buy(game));
}

/// Adds a full Population from another source to a purchase that needed only one.
fn with_second_lot(
    shop: Shop,
    Purchase { resource, mut lots, cost }: Purchase,
) -> ArrayVec<Lot, 4> {
    let Shop { board, buyer, population, .. } = shop;
    if let [Lot { seller: first, .. }] = lots[..]
        && !raises_population(board, buyer, resource)
    {
        let full = shop.by_price().filter(|&it| it != first && shop.stock(it) == population);
        let mut second = full.map(|seller| shop.lot(seller, population));
        lots.extend(second.find(|lot| cost + lot.cost(board) <= board.funds(buyer)));
    }
    lots
}

/// As much as it may take and can afford from each source, cheapest first.
fn from_every_source(shop: Shop) -> ArrayVec<Lot, 4> {
    let mut money = shop.board.funds(shop.buyer);
    let lots = shop.by_price().map(|seller| {
        let price = shop.lot(seller, 1).cost(shop.board);
        let units = shop.stock(seller).min(money.covers(price));
        money -= price * units;
        shop.lot(seller, units)
    });
    lots.filter(|lot| lot.units > 0).collect()
}

/// The largest lot of Food on offer from the cheapest seller.
pub fn food(board: &Board, class: Role, offered: &[Answer]) -> Option<Answer> {
    let order = match class {
        Role::Middle => [State, ForeignMarket, Capitalist, Middle],
        _ => [ForeignMarket, State, Capitalist, Middle],
    };
    let from = |wanted: Seller| {
        offered
            .iter()
            .copied()
            .find(|it| matches!(*it, Answer::Buy { seller, .. } if seller == wanted))
    };
    order.into_iter().sorted_by_key(|&seller| board.price(seller, Resource::Food)).find_map(from)
}
