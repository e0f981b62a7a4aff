//! Buy Storage.

use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Fact, Game, Money, Purse, Question, Reason, Resource, Role,
};

pub const STORAGE_TILE_COST: Money = Money(20);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BuyStorage;

impl Ask for BuyStorage {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::StorageTile);
        if let Err(reason) = game.board.afford(role, STORAGE_TILE_COST) {
            return offer.or_else(reason);
        }
        let resources =
            without_tile(&game.board, role).filter(|_| game.board.storage_tiles_left() > 0);
        offer.with(resources.map(Answer::Resource)).or_else(Reason::NoStorageTile)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Resource(resource) = answer else { return Err(Unexpected) };
        add_storage_tile(game, role, resource, STORAGE_TILE_COST);
        Ok(())
    }
}

/// The resources for which a role has no Storage tile yet.
pub fn without_tile(board: &Board, role: Role) -> impl Iterator<Item = Resource> {
    Resource::STORED.into_iter().filter(move |&resource| !board[role].storage_tiles[resource])
}

pub fn add_storage_tile(game: &mut Game, role: Role, resource: Resource, cost: Money) {
    game.board[role].storage_tiles[resource] = true;
    game.record(Fact::StorageTileAdded { role, resource });
    game.pay(role, Purse::Supply, cost, Cause::StorageTile);
}
