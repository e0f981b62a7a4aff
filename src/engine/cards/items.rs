//! Spending and taking the things that cards name.

use serde::{Deserialize, Serialize};

use super::Prospect;
use crate::engine::{Board, Game, Money, Purse, Reason, Resource, Role, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Money,
    /// Money that the Capitalist Class pays from Capital first.
    Capital,
    Food,
    Luxury,
    Health,
    Education,
    /// A role's own Influence; for the State, Personal Influence.
    Influence,
    MediaInfluence,
    /// Voting cubes of the receiving Class.
    Cubes,
}

impl Item {
    /// The resource that this is, and where a role keeps it.
    pub fn kept_by(self, holder: Option<Role>) -> Option<(Resource, Store)> {
        let storage = holder.map_or(Store::Supply, Store::Storage);
        Some(match self {
            Item::Food => (Resource::Food, storage),
            Item::Luxury => (Resource::Luxury, storage),
            Item::Health => (Resource::Health, storage),
            Item::Education => (Resource::Education, storage),
            Item::MediaInfluence => (Resource::Influence, storage),
            Item::Influence => (Resource::Influence, holder.map_or(Store::Supply, Store::Goods)),
            Item::Money | Item::Capital | Item::Cubes => return None,
        })
    }
}

fn purse(role: Option<Role>) -> Purse {
    role.map_or(Purse::Supply, Purse::Of)
}

/// Money is left out, because all of a card's payments are tested as one sum.
pub fn can_spend(board: &Board, role: Role, item: Item, amount: u32, to: Option<Role>) -> Prospect {
    match (item.kept_by(Some(role)), to) {
        (Some((resource, store)), _) => Prospect::cost(board.holds(store, resource, amount)),
        (None, None | Some(Role::State)) => Prospect::Neutral,
        (None, Some(class)) => {
            Prospect::required(Reason::NotInGame(class).unless(board.plays(class)))
        }
    }
}

pub fn spend(game: &mut Game, role: Role, item: Item, amount: u32, to: Option<Role>) {
    let cause = game.board.resolving.cause;
    if let Some((resource, store)) = item.kept_by(Some(role)) {
        game.shift(resource, amount, store, Store::Supply, cause);
    } else if item == Item::Capital {
        game.pay_from_capital(role, purse(to), Money(1) * amount, cause);
    } else {
        game.pay(role, purse(to), Money(1) * amount, cause);
    }
}

pub fn can_take(
    board: &Board,
    role: Role,
    item: Item,
    amount: u32,
    from: Option<Role>,
    exactly: bool,
) -> Prospect {
    match item.kept_by(from) {
        _ if amount == 0 => Prospect::Idle(Reason::NoEffect),
        Some((resource, store)) if exactly => {
            Prospect::required(board.holds(store, resource, amount))
        }
        Some((resource, store)) => Prospect::optional(board.holds(store, resource, 1)),
        None if item == Item::Cubes => {
            Prospect::optional(Reason::NoCubes(role).unless(board.cubes_in_supply(role) > 0))
        }
        None => Prospect::Acts,
    }
}

pub fn take(game: &mut Game, role: Role, item: Item, amount: u32, from: Option<Role>) {
    let cause = game.board.resolving.cause;
    if let Some((resource, store)) = item.kept_by(from) {
        game.receive(role, resource, amount, store, cause);
    } else if item == Item::Cubes {
        game.add_cubes(role, amount, cause);
    } else {
        game.board.resolving.collected += amount;
        match from {
            Some(payer) => game.pay(payer, Purse::Of(role), Money(1) * amount, cause),
            None => game.earn(role, Money(1) * amount, cause),
        }
    }
}
