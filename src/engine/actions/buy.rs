//! Buy Goods & Services.

use serde::{Deserialize, Serialize};

use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{
    Answer, Board, Cause, Fact, Game, Money, Purse, Question, Reason, Resource, Role, Section,
    Seller, Vp,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Buy {
    /// The one resource being bought, once that is settled.
    pub resource: Option<Resource>,
    pub from: Sellers,
    pub sources: u32,
    /// The limit for each source, in multiples of Population.
    pub populations: u32,
    /// The limit is halved, rounding up.
    pub half_population: bool,
    pub price: Pricing,
    pub bought_from: Vec<Seller>,
}

impl Default for Buy {
    fn default() -> Buy {
        Buy {
            resource: None,
            from: Sellers::Anyone,
            sources: 2,
            populations: 1,
            half_population: false,
            price: Pricing::Listed,
            bought_from: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sellers {
    Anyone,
    State,
    Capitalist,
    Opponents,
    ForeignMarket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pricing {
    Listed,
    /// The whole bill is halved, rounding up.
    Half,
    /// As `Half`, and the State pays the seller the rest.
    SharedWithState,
    NoTariff,
}

/// One lot from one seller.
#[derive(Clone, Copy)]
pub struct Lot {
    pub buyer: Role,
    pub seller: Seller,
    pub resource: Resource,
    pub units: u32,
    pub pricing: Pricing,
}

impl Lot {
    /// What the buyer pays the seller, what the State adds, and the tariff.
    fn charges(self, board: &Board) -> (Money, Money, Money) {
        let own = self.seller.role() == Some(self.buyer);
        let quote = board.quote(self.seller, self.resource).filter(|_| !own).unwrap_or_default();
        let listed = quote.price * self.units;
        let half = listed.half_rounded_up();
        match self.pricing {
            Pricing::Listed => (listed, Money::ZERO, quote.tariff * self.units),
            Pricing::NoTariff => (listed, Money::ZERO, Money::ZERO),
            Pricing::Half => (half, Money::ZERO, Money::ZERO),
            Pricing::SharedWithState => (half, listed - half, Money::ZERO),
        }
    }

    /// What the buyer pays in all.
    pub fn cost(self, board: &Board) -> Money {
        let (price, _, tariff) = self.charges(board);
        price + tariff
    }

    /// Moves the money, and leaves it to the caller to move the goods.
    pub fn pay(self, game: &mut Game, cause: Cause) {
        let Lot { buyer, seller, resource, units, .. } = self;
        let (price, subsidy, tariff) = self.charges(&game.board);
        game.record(Fact::Bought { buyer, seller, resource, units, cost: price + tariff });
        game.pay(buyer, seller.purse(), price, cause);
        game.pay(buyer, Purse::TREASURY, tariff, Cause::Tariff);
        game.pay(Role::State, seller.purse(), subsidy, game.board.resolving.cause);
    }

    /// A Class's purchase, with the State's reward for public Health and Education.
    pub fn buy(self, game: &mut Game) {
        let Lot { buyer, seller, resource, units, .. } = self;
        self.pay(game, Cause::Purchase);
        game.receive(buyer, resource, units, seller.store(), Cause::Purchase);
        game.board.resolving.traded += units;
        match game.board.policies.welfare(resource).filter(|_| seller == Seller::State) {
            Some(Section::A) => game.raise_legitimacy(buyer, units / 3, Cause::Welfare),
            Some(Section::B) => game.score(Role::State, Vp(1), Cause::Welfare),
            Some(Section::C) | None => {}
        }
    }
}

impl Buy {
    fn sellers(&self, buyer: Role) -> impl Iterator<Item = Seller> {
        let allowed = move |seller: &Seller| match self.from {
            Sellers::Anyone => true,
            Sellers::State => *seller == Seller::State,
            Sellers::Capitalist => *seller == Seller::Capitalist,
            Sellers::Opponents => seller.role().is_some_and(|role| role != buyer),
            Sellers::ForeignMarket => *seller == Seller::ForeignMarket,
        };
        let more = count(&self.bought_from) < self.sources;
        Seller::ALL
            .into_iter()
            .filter(allowed)
            .filter(move |it| more && !self.bought_from.contains(it))
    }

    fn lot(&self, buyer: Role, seller: Seller, resource: Resource, units: u32) -> Lot {
        Lot { buyer, seller, resource, units, pricing: self.price }
    }

    /// What a single unit costs from each seller that has one.
    fn unit_prices(
        &self,
        board: &Board,
        buyer: Role,
        resource: Resource,
    ) -> impl Iterator<Item = Money> {
        let stocked =
            self.sellers(buyer).filter(move |&seller| board.on_sale(seller, resource) > 0);
        stocked.map(move |seller| self.lot(buyer, seller, resource, 1).cost(board))
    }

    /// Whether a single unit can be had.
    fn can_buy(&self, board: &Board, buyer: Role, resource: Resource) -> Result<(), Reason> {
        board.afford(buyer, self.unit_prices(board, buyer, resource).min().ok_or(Reason::SoldOut)?)
    }
}

impl Ask for Buy {
    fn offer(&self, game: &Game, buyer: Role) -> Offer {
        let board = &game.board;
        let Some(resource) = self.resource else {
            let resources =
                Resource::ALL.map(|it| (Answer::Resource(it), self.can_buy(board, buyer, it)));
            return Offer::new(Question::ResourceToBuy)
                .judged(resources)
                .or_else(Reason::NothingAffordable);
        };
        let limit = board.population(buyer) * self.populations;
        let limit = if self.half_population { limit.div_ceil(2) } else { limit };
        let mut offer = Offer::new(Question::Seller(resource));
        for seller in self.sellers(buyer) {
            let too_dear = |&units: &u32| {
                self.lot(buyer, seller, resource, units).cost(board) > board.funds(buyer)
            };
            let lots = (1..=limit.min(board.on_sale(seller, resource))).rev().skip_while(too_dear);
            lots.for_each(|units| offer.add(Answer::Buy { seller, units }));
        }
        offer.done_if(!self.bought_from.is_empty())
    }

    fn resolve(mut self, game: &mut Game, buyer: Role, answer: Answer) -> Resolved {
        match (self.resource, answer) {
            (None, Answer::Resource(resource)) => self.resource = Some(resource),
            (Some(resource), Answer::Buy { seller, units }) => {
                self.lot(buyer, seller, resource, units).buy(game);
                self.bought_from.push(seller);
            }
            _ => return expect(answer, Answer::Done),
        }
        game.ask(buyer, self);
        Ok(())
    }

    fn possible(&self, game: &Game, buyer: Role) -> Result<(), Reason> {
        let board = &game.board;
        match self.resource {
            Some(resource) => self.can_buy(board, buyer, resource),
            None => {
                let has_one = |resource| {
                    self.unit_prices(board, buyer, resource).any(|it| it <= board.funds(buyer))
                };
                Reason::NothingAffordable.unless(Resource::ALL.into_iter().any(has_one))
            }
        }
    }
}
