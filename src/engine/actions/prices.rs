//! Adjust Prices.

use serde::{Deserialize, Serialize};

use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{Answer, Ban, Board, Fact, Game, Money, Question, Reason, Resource, Role};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AdjustPrices {
    /// The resources that a Policy change lets be repriced; `None` for the Free Action.
    pub after_policy: Option<Vec<Resource>>,
    pub changed: Vec<Resource>,
}

impl AdjustPrices {
    fn open(&self, board: &Board, role: Role) -> impl Iterator<Item = Resource> + Clone {
        let resources = self.after_policy.as_deref().unwrap_or(&Resource::STORED);
        let free = move |&resource: &Resource| {
            board.rates().allows(role, Ban::Repricing(resource)).is_ok()
        };
        resources.iter().copied().filter(|resource| !self.changed.contains(resource)).filter(free)
    }
}

impl Ask for AdjustPrices {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let open = self.open(&game.board, role);
        let changes = open.clone().flat_map(|resource| {
            let others = resource
                .price_options()
                .iter()
                .filter(move |&&it| it != game.board[role].prices[resource]);
            others.map(move |&price| Answer::Price { resource, price })
        });
        Offer::new(Question::Prices { after_policy: self.after_policy.is_some() })
            .with(changes)
            .several(count(open))
            .done_if(!self.changed.is_empty())
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Price { resource, price } = answer else { return expect(answer, Answer::Done) };
        set_price(game, role, resource, price);
        self.changed.push(resource);
        game.ask(role, self);
        Ok(())
    }

    fn possible(&self, game: &Game, role: Role) -> Result<(), Reason> {
        Reason::PricesFrozen.when(self.open(&game.board, role).next().is_none())
    }
}

pub fn set_price(game: &mut Game, role: Role, resource: Resource, price: Money) {
    if std::mem::replace(&mut game.board[role].prices[resource], price) != price {
        game.record(Fact::PriceSet { role, resource, price });
    }
}
