//! What each role holds, how much it has room for, and what it asks for it.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::Board;
use crate::engine::{Ban, CompanyId, Money, Pool, Quote, Reason, Resource, Role, Seller, Stock};

const STORAGE_TILES: usize = 6;

/// One role's board. Fields that do not apply to the role stay at their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    /// The Capitalist Class's Revenue; the State's Treasury.
    pub money: Money,
    pub loans: u32,
    /// The Goods & Services area, and every role's own Influence.
    pub goods: Stock,
    /// What is on sale. For the State this is Public Services, with its Media Influence.
    pub storage: Stock,
    pub storage_tiles: EnumMap<Resource, bool>,
    pub prices: EnumMap<Resource, Money>,
    pub market: Vec<CompanyId>,
    pub unemployed: Pool,
    /// The space on the Prosperity track, which is not always its value.
    pub prosperity: u32,
    pub benefits: Benefits,
    /// The State's standing with this Class.
    pub legitimacy: u32,
    pub legitimacy_tokens: u32,
}

/// A Class's State Benefits area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Benefits {
    pub money: Money,
    pub goods: Stock,
    pub cubes: u32,
}

impl Benefits {
    pub fn is_empty(&self) -> bool {
        *self == Benefits::default()
    }
}

/// A place for money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purse {
    Supply,
    /// For the Capitalist Class, Revenue.
    Of(Role),
    Capital,
    Benefits(Role),
}

impl Purse {
    pub const TREASURY: Purse = Purse::Of(Role::State);

    /// Who can spend from it.
    pub fn holder(self) -> Option<Role> {
        match self {
            Purse::Of(role) => Some(role),
            Purse::Capital => Some(Role::Capitalist),
            Purse::Supply | Purse::Benefits(_) => None,
        }
    }
}

/// A place for resources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Store {
    Supply,
    Goods(Role),
    Storage(Role),
    FreeTradeZone,
    Benefits(Role),
}

impl Store {
    pub const PUBLIC_SERVICES: Store = Store::Storage(Role::State);

    /// Who can use or sell what is in it.
    pub fn holder(self) -> Option<Role> {
        match self {
            Store::Goods(role) | Store::Storage(role) => Some(role),
            Store::FreeTradeZone => Some(Role::Capitalist),
            Store::Supply | Store::Benefits(_) => None,
        }
    }
}

impl Board {
    /// All the money a role can spend.
    pub fn funds(&self, role: Role) -> Money {
        self[role].money + if role == Role::Capitalist { self.capital } else { Money::ZERO }
    }

    /// The test for every optional cost, which never allows a Loan.
    pub fn afford(&self, role: Role, cost: Money) -> Result<(), Reason> {
        let has = self.funds(role);
        Reason::NeedsMoney { cost, has }.unless(has >= cost)
    }

    /// The Influence a role can use; for the State, Personal Influence.
    pub fn influence(&self, role: Role) -> u32 {
        self[role].goods[Resource::Influence]
    }

    pub fn units(&self, store: Store, resource: Resource) -> u32 {
        match store {
            Store::Supply => resource.units_in_game().saturating_sub(self.in_play(resource)),
            Store::Goods(role) => self[role].goods[resource],
            Store::Storage(role) => self[role].storage[resource],
            Store::FreeTradeZone => self.free_trade_zone[resource],
            Store::Benefits(role) => self[role].benefits.goods[resource],
        }
    }

    pub fn holds(&self, store: Store, resource: Resource, needed: u32) -> Result<(), Reason> {
        let has = self.units(store, resource);
        Reason::NeedsResource { store, resource, needed, has }.unless(has >= needed)
    }

    pub fn in_play(&self, resource: Resource) -> u32 {
        let held =
            |it: &Holdings| it.goods[resource] + it.storage[resource] + it.benefits.goods[resource];
        self.holdings.values().map(held).sum::<u32>() + self.free_trade_zone[resource]
    }

    /// `None` where there is no limit.
    pub fn capacity(&self, store: Store, resource: Resource) -> Option<u32> {
        // What a Storage tile prints, as do the Capitalist Class's board and the Free Trade Zone.
        let tile = match resource {
            Resource::Food => 8,
            Resource::Influence => 0,
            _ => 12,
        };
        match store {
            Store::Storage(Role::State) => {
                let makers =
                    self.companies_of(Role::State).filter(|it| it.id.resource() == resource);
                Some(6 + makers.map(|company| company.id.production).sum::<u32>())
            }
            Store::Storage(role) => {
                let printed = if role == Role::Middle { tile.min(8) } else { tile };
                Some(printed + if self[role].storage_tiles[resource] { tile } else { 0 })
            }
            Store::FreeTradeZone => {
                Some(if Resource::GOODS.contains(&resource) { tile } else { 0 })
            }
            Store::Supply | Store::Goods(_) | Store::Benefits(_) => None,
        }
    }

    pub fn room(&self, store: Store, resource: Resource) -> u32 {
        let limit = self.capacity(store, resource);
        limit.map_or(u32::MAX, |limit| limit.saturating_sub(self.units(store, resource)))
    }

    pub fn storage_tiles_left(&self) -> usize {
        let tiles = self.holdings.values().flat_map(|holdings| holdings.storage_tiles.values());
        STORAGE_TILES.saturating_sub(tiles.filter(|&&taken| taken).count())
    }

    /// A seller's terms for one unit; `None` if it never sells that.
    pub fn quote(&self, seller: Seller, resource: Resource) -> Option<Quote> {
        let price = match seller.role() {
            None => return self.rates().import(resource),
            Some(Role::State) => self.rates().state_price(resource),
            Some(role) if self.plays(role) && resource != Resource::Influence => {
                self[role].prices[resource]
            }
            Some(_) => return None,
        };
        Some(Quote { price, tariff: Money::ZERO })
    }

    /// A seller's price for one unit, before any tariff.
    pub fn list_price(&self, seller: Seller, resource: Resource) -> Option<Money> {
        self.quote(seller, resource).map(|quote| quote.price)
    }

    /// What one unit costs a Class, tariff included.
    pub fn price(&self, seller: Seller, resource: Resource) -> Option<Money> {
        self.quote(seller, resource).map(Quote::total)
    }

    /// Whether a seller takes orders for a resource now, in stock or not.
    pub fn sells(&self, seller: Seller, resource: Resource) -> bool {
        let closed = seller == Seller::ForeignMarket && self.rates().bans(Ban::ForeignMarket);
        !closed && self.quote(seller, resource).is_some()
    }

    pub fn on_sale(&self, seller: Seller, resource: Resource) -> u32 {
        if self.sells(seller, resource) { self.units(seller.store(), resource) } else { 0 }
    }

    /// The value of the space a Class has reached on its Prosperity track.
    pub fn prosperity(&self, class: Role) -> u32 {
        prosperity_value(class, self[class].prosperity)
    }

    /// The value of the space that the next gain in Prosperity would reach.
    pub fn next_prosperity(&self, class: Role) -> u32 {
        prosperity_value(class, self[class].prosperity + 1)
    }
}

impl Seller {
    pub fn store(self) -> Store {
        self.role().map_or(Store::Supply, Store::Storage)
    }

    pub fn purse(self) -> Purse {
        self.role().map_or(Purse::Supply, Purse::Of)
    }
}

impl Holdings {
    pub const LAST_PROSPERITY_SPACE: u32 = 10;
}

/// What a space on a Class's Prosperity track is worth.
pub fn prosperity_value(class: Role, space: u32) -> u32 {
    const MIDDLE_TRACK: [u32; 11] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7];
    let space = space.min(Holdings::LAST_PROSPERITY_SPACE);
    if class == Role::Middle { MIDDLE_TRACK[space as usize] } else { space }
}
