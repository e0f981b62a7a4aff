//! Cover Needs: each Class with Workers eats Food equal to its Population.

use serde::{Deserialize, Serialize};

use crate::engine::actions::buy::{Lot, Pricing};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Prompt, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Decision, Fact, Game, Question, Resource, Role, Seller, Store,
};
use Resource::Food;

pub fn cover(game: &mut Game, class: Role) {
    game.ask(class, OwnFood);
}

/// Eats the Class's own Food first, from its two stores in any mix.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnFood;

fn own_food_eaten(board: &Board, class: Role) -> u32 {
    board.population(class).min(board[class].goods[Food] + board[class].storage[Food])
}

/// The least that a Class must eat out of its Storage.
fn least_from_storage(board: &Board, class: Role) -> u32 {
    own_food_eaten(board, class).saturating_sub(board[class].goods[Food])
}

impl Ask for OwnFood {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let (held, needed) = (&game.board[class], own_food_eaten(&game.board, class));
        // The least comes first: Food in Storage can still be sold, and scores at the end.
        let from_storage = least_from_storage(&game.board, class)..=needed.min(held.storage[Food]);
        Offer::new(Question::OwnFood { needed }).with(from_storage.map(Answer::Amount))
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let Answer::Amount(from_storage) = answer else { return Err(Unexpected) };
        let (needed, own) = (game.board.population(class), own_food_eaten(&game.board, class));
        game.record(Fact::Fed { class, needed, own });
        game.shift(Food, from_storage, Store::Storage(class), Store::Supply, Cause::Needs);
        game.shift(Food, own - from_storage, Store::Goods(class), Store::Supply, Cause::Needs);
        if own < needed {
            game.ask(class, BuyFood { needed: needed - own, bought_from: Vec::new() });
        }
        Ok(())
    }
}

/// Buys exactly the shortfall. The Foreign Market never runs out, and so supplies whatever is left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuyFood {
    needed: u32,
    bought_from: Vec<Seller>,
}

/// At a quick table the Middle Class may have yet to eat, and what it needs is not for sale.
fn food_for_sale(game: &Game, seller: Seller) -> u32 {
    let mut requests = game.open.iter().map(|open| &open.request);
    let unfed = requests
        .find(|it| Some(it.role) == seller.role() && matches!(it.prompt, Prompt::OwnFood(_)));
    let kept_back = unfed.map_or(0, |it| least_from_storage(&game.board, it.role));
    game.board.on_sale(seller, Food).saturating_sub(kept_back)
}

impl Ask for BuyFood {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let needed = self.needed;
        let lots = Seller::ALL.into_iter().filter(|it| !self.bought_from.contains(it)).flat_map(
            |seller| {
                let sizes = match seller {
                    Seller::ForeignMarket => needed..=needed,
                    _ => 1..=needed.min(food_for_sale(game, seller)),
                };
                sizes.rev().map(move |units| Answer::Buy { seller, units })
            },
        );
        Offer::new(Question::Food { needed }).with(lots)
    }

    fn resolve(mut self, game: &mut Game, buyer: Role, answer: Answer) -> Resolved {
        let Answer::Buy { seller, units } = answer else { return Err(Unexpected) };
        Lot { buyer, seller, resource: Food, units, pricing: Pricing::Listed }
            .pay(game, Cause::Needs);
        if seller != Seller::ForeignMarket {
            game.shift(Food, units, seller.store(), Store::Supply, Cause::Needs);
        }
        self.needed -= units;
        self.bought_from.push(seller);
        if self.needed > 0 {
            game.ask(buyer, self);
        }
        Ok(())
    }
}

impl Decision {
    /// The largest lot of Food from the cheapest seller on offer.
    pub fn cheapest_food(&self, board: &Board) -> Option<Answer> {
        let price = |answer: &Answer| match *answer {
            Answer::Buy { seller, .. } => board.price(seller, Food),
            _ => None,
        };
        self.answers.iter().copied().filter(|answer| price(answer).is_some()).min_by_key(price)
    }
}
