//! Card effects on trade and storage.

use serde::{Deserialize, Serialize};

use super::Amount;
use crate::engine::actions::build::{Build, Price};
use crate::engine::actions::storage;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{
    Answer, Ban, Board, Export, Fact, Game, Money, Purse, Question, Reason, Resource, Role, Store,
    Trade,
};

/// Trades 1 or more units of a resource at the card's own price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TradeAtPrice {
    way: Trade,
    resource: Resource,
    up_to: Option<Amount>,
    /// The State's own price, unless given.
    price: Option<Money>,
}

impl TradeAtPrice {
    fn price(&self, board: &Board) -> Money {
        self.price.unwrap_or_else(|| board.rates().state_price(self.resource))
    }

    /// Where the goods come from and go to.
    fn route(&self, board: &Board, role: Role) -> (Store, Store) {
        // Without a player the State has no board to keep Food or Luxury on.
        let unkept = !board.plays(Role::State) && Resource::GOODS.contains(&self.resource);
        match self.way {
            Trade::SellToState if !unkept => (Store::Storage(role), Store::PUBLIC_SERVICES),
            Trade::SellToState | Trade::SellAbroad | Trade::Donate => {
                (Store::Storage(role), Store::Supply)
            }
            Trade::Import => (Store::Supply, Store::Storage(role)),
            Trade::TakeFromState => (Store::PUBLIC_SERVICES, Store::Goods(role)),
        }
    }
}

impl Ask for TradeAtPrice {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let (board, resource, price) = (&game.board, self.resource, self.price(&game.board));
        let offer = Offer::new(Question::Trade { resource, price, way: self.way });
        if matches!(self.way, Trade::Import | Trade::SellAbroad)
            && board.rates().bans(Ban::ForeignMarket)
        {
            return offer.or_else(Reason::Banned(Ban::ForeignMarket));
        }
        let (from, to) = self.route(board, role);
        let limit = self.up_to.map_or(u32::MAX, |amount| amount.of(board, role.into()));
        let affordable =
            if self.way == Trade::Import { board.funds(role).covers(price) } else { u32::MAX };
        let most =
            limit.min(board.units(from, resource)).min(board.room(to, resource)).min(affordable);
        let obstacle = board.holds(from, resource, 1).err().unwrap_or(Reason::NoRoom(to, resource));
        offer.amounts(1..=most).or_else(obstacle)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Amount(units) = answer else { return Err(Unexpected) };
        let (from, to) = self.route(&game.board, role);
        let (sum, cause) = (self.price(&game.board) * units, game.board.resolving.cause);
        game.shift(self.resource, units, from, to, cause);
        game.board.resolving.traded += units;
        match self.way {
            Trade::SellToState => game.pay(Role::State, Purse::Of(role), sum, cause),
            Trade::SellAbroad => game.earn(role, sum, cause),
            Trade::Import => game.pay(role, Purse::Supply, sum, cause),
            Trade::TakeFromState | Trade::Donate => {}
        }
        Ok(())
    }
}

pub fn reveal_exports(game: &mut Game, role: Role, cards: u32) {
    let revealed: Vec<Export> =
        (0..cards).map_while(|_| game.draw(|secrets| &mut secrets.exports)).collect();
    game.record(Fact::ExportsRevealed(revealed.clone()));
    game.ask(role, KeepExport { revealed });
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepExport {
    revealed: Vec<Export>,
}

impl Ask for KeepExport {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let cards = self.revealed.iter().copied().chain([game.board.export]);
        Offer::new(Question::KeepExport).with(cards.map(Answer::Export))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Export(kept) = answer else { return Err(Unexpected) };
        let former = std::mem::replace(&mut game.board.export, kept);
        game.secrets
            .exports
            .discards
            .extend(self.revealed.into_iter().chain([former]).filter(|&it| it != kept));
        game.record(Fact::ExportInForce(kept));
        Ok(())
    }
}

/// A free Storage tile, and then the chance to build at a discount for its resource.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FreeStorage {
    discount: Money,
}

impl FreeStorage {
    fn build(&self, resource: Resource) -> Build {
        Build { price: Price::DiscountFor(resource, self.discount), ..Build::default() }
    }
}

impl Ask for FreeStorage {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::StorageTile).or_else(Reason::NoStorageTile);
        if game.board.storage_tiles_left() > 0 {
            return offer.with(storage::without_tile(&game.board, role).map(Answer::Resource));
        }
        let useful =
            Resource::STORED.into_iter().filter(|&it| self.build(it).possible(game, role).is_ok());
        offer.with(useful.map(Answer::Resource))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Resource(resource) = answer else { return Err(Unexpected) };
        if game.board.storage_tiles_left() > 0 {
            storage::add_storage_tile(game, role, resource, Money::ZERO);
        }
        game.then(Request::may(role, self.build(resource)));
        Ok(())
    }
}
