//! Buying and selling in a projected round: Prosperity, exports and Food.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use enum_map::EnumMap;

use super::curves::{self, points, vardis};
use super::position::usable;
use super::projection::Projection;
use super::weights;
use crate::engine::{Ban, Export, HEALTHCARE, ROUNDS, Resource, Role, Seller};
use Resource::{Education, Food, Health, Luxury};

const FOR_PROSPERITY: [Resource; 3] = [Health, Education, Luxury];
/// At equal prices, a buyer would rather not pay an opponent.
const SELLERS: [Seller; 4] =
    [Seller::ForeignMarket, Seller::State, Seller::Middle, Seller::Capitalist];

/// What a unit fetches abroad, on average over the Export cards.
pub fn export_price(resource: Resource) -> f32 {
    static PRICES: LazyLock<EnumMap<Resource, f32>> = LazyLock::new(|| {
        EnumMap::from_fn(|resource| {
            let offers = || Export::all().flat_map(|card| card.face().transactions(resource));
            let units: u32 = offers().map(|offer| offer.sell).sum();
            if units == 0 {
                weights::INFLUENCE_PRICE
            } else {
                vardis(offers().map(|it| it.gain).sum()) / units as f32
            }
        })
    });
    PRICES[resource]
}

/// One seller's offer of one resource.
#[derive(Clone, Copy)]
struct Lot {
    seller: Seller,
    resource: Resource,
    price: f32,
}

impl Projection<'_> {
    pub fn trade(&mut self) {
        let board = self.position.board;
        for class in board.playing(Role::WITH_WORKERS) {
            let free_actions = self.use_goods(class);
            self.shop(class, free_actions);
        }
        if !self.rates().bans(Ban::ForeignMarket) {
            board.playing(Role::IN_BUSINESS).for_each(|class| self.export(class));
        }
    }

    pub fn cover_needs(&mut self) {
        for class in self.position.board.playing(Role::WITH_WORKERS).rev() {
            let mut hunger = self.population(class);
            let account = &mut self.accounts[class];
            for store in [&mut account.goods, &mut account.stock] {
                let eaten = hunger.min(store[Food]);
                (store[Food], hunger) = (store[Food] - eaten, hunger - eaten);
            }
            let mut lots: ArrayVec<Lot, 4> =
                SELLERS.into_iter().filter_map(|seller| self.lot(class, seller, Food)).collect();
            lots.sort_by(|a, b| a.price.total_cmp(&b.price));
            for lot in lots {
                let units = hunger.min(self.on_sale(lot));
                self.buy(class, lot, units);
                hunger -= units;
            }
        }
    }

    /// Uses each Population's worth in hand, and says how many Free Actions that leaves.
    fn use_goods(&mut self, class: Role) -> f32 {
        let (population, turns) = (self.population(class), self.accounts[class].turns);
        // An Automa may use every resource in one turn.
        let unlimited = self.position.board.setup.automa(class).is_some();
        let mut free_actions = if unlimited { FOR_PROSPERITY.len() as f32 * turns } else { turns };
        for resource in FOR_PROSPERITY {
            // Later the Population is a guess, and a part can be made up to a whole.
            let least = self.now_or_later(population, 0.01);
            while free_actions > 0.0 && self.accounts[class].goods[resource] >= least {
                let held = &mut self.accounts[class].goods[resource];
                let share = (*held / population).min(1.0).min(free_actions);
                *held -= share * population;
                free_actions -= share;
                let sure = if share < 1.0 { weights::PART_OF_A_LOT } else { weights::UNUSED_GOODS };
                self.consume(class, resource, share * sure);
            }
        }
        free_actions
    }

    /// Buys and uses the best bargains, as far as money and turns go.
    fn shop(&mut self, class: Role, free_actions: f32) {
        let share =
            if class == Role::Middle { weights::MIDDLE_SHOPS } else { weights::WORKING_SHOPS };
        let mut left =
            free_actions.min(share * self.accounts[class].turns / weights::TURNS_PER_LOT);
        if left <= 0.0 {
            return;
        }
        let population = self.population(class);
        let closed = self.rates().bans(Ban::ForeignMarket).then_some(Seller::ForeignMarket);
        let sellers = || SELLERS.into_iter().filter(|&seller| Some(seller) != closed);
        let mut lots: ArrayVec<(f32, Lot), 12> = ArrayVec::new();
        for resource in FOR_PROSPERITY {
            let extra = self.extra_vp(resource);
            for lot in sellers().filter_map(|seller| self.lot(class, seller, resource)) {
                let own = lot.seller.role() == Some(class);
                let price = if own { export_price(resource) / 2.0 } else { lot.price };
                lots.push((price * population / weights::VARDIS_PER_VP - extra, lot));
            }
        }
        lots.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (net_cost, lot) in lots {
            let account = &self.accounts[class];
            let gain = curves::prosperity(class, account.prosperity + 1.0);
            if left <= 0.0 || (self.round == ROUNDS && gain < net_cost) {
                break;
            }
            let affordable =
                if lot.price > 0.0 { account.money.max(0.0) / lot.price } else { population };
            let share = (self.on_sale(lot).min(affordable) / population).min(left).min(1.0);
            left -= share;
            let share =
                share * self.now_or_later(weights::PLANNED_PURCHASE, weights::LATER_PURCHASE);
            self.buy(class, lot, share * population);
            self.consume(class, lot.resource, share * weights::UNUSED_GOODS);
        }
    }

    /// What using a resource brings besides Prosperity.
    fn extra_vp(&self, resource: Resource) -> f32 {
        match resource {
            Health => points(HEALTHCARE),
            Education => weights::TRAINING * (ROUNDS - self.round) as f32,
            _ => 0.0,
        }
    }

    fn consume(&mut self, class: Role, resource: Resource, share: f32) {
        self.prosper(class, share);
        self.scores[class] += share * self.extra_vp(resource);
        if resource == Health {
            self.accounts[class].workers += share;
        }
    }

    #[inline(always)]
    fn lot(&self, buyer: Role, seller: Seller, resource: Resource) -> Option<Lot> {
        let price = match seller.role() {
            None => self.rates().import(resource)?.total(),
            Some(role) if self.accounts[role].stock[resource] <= 0.0 => return None,
            Some(role) if role == buyer => return Some(Lot { seller, resource, price: 0.0 }),
            Some(Role::State) => self.rates().state_price(resource),
            Some(role) => self.position.board[role].prices[resource],
        };
        Some(Lot { seller, resource, price: vardis(price) })
    }

    fn on_sale(&self, lot: Lot) -> f32 {
        lot.seller.role().map_or(f32::MAX, |role| self.accounts[role].stock[lot.resource])
    }

    fn buy(&mut self, buyer: Role, Lot { seller, resource, price }: Lot, units: f32) {
        let Some(seller) = seller.role() else {
            self.accounts[buyer].money -= units * price;
            self.accounts[Role::State].money += units * vardis(self.rates().tariff(resource));
            return;
        };
        self.pay(buyer, seller, units * price);
        self.accounts[seller].stock[resource] -= units;
        if seller == Role::State {
            self.reward_welfare(buyer, resource, units);
        }
    }

    fn export(&mut self, class: Role) {
        let eagerness = if class == Role::Middle { weights::MIDDLE_EXPORTS } else { 1.0 };
        let sure = self.now_or_later(weights::PLANNED_EXPORT, weights::LATER_EXPORT);
        let account = &mut self.accounts[class];
        let share = eagerness * usable(account.turns);
        for resource in Resource::STORED {
            let units = share * account.stock[resource].min(weights::EXPORT_VOLUME);
            account.stock[resource] -= units;
            account.money += sure * units * export_price(resource);
            if class == Role::Middle {
                self.scores[class] += sure * units / weights::TRANSACTION;
            }
        }
    }
}
