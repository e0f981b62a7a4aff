//! Make Business Deal.

use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::secrets::remove_one;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Deal, Fact, Game, Money, Purse, Question, Reason, Resource, Role, Store,
};

const STORAGE: Store = Store::Storage(Role::Capitalist);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MakeDeal {}

fn can_store(board: &Board, deal: Deal, resource: Resource) -> bool {
    deal.units(resource) > 0 && board.room(STORAGE, resource) > 0
}

impl Ask for MakeDeal {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let board = &game.board;
        let mut offer = Offer::new(Question::Deal);
        for (place, &deal) in board.deals.iter().enumerate() {
            if board.deals[..place].contains(&deal) {
                continue;
            }
            let tariff = board.rates().deal_tariff(deal);
            // Without a tariff the domestic way allows every split, and is the only one needed.
            if tariff > Money::ZERO {
                offer.judge(Answer::Deal { deal, duty_free: true }, board.afford(role, deal.cost));
            }
            if tariff == Money::ZERO || Resource::GOODS.iter().any(|&it| can_store(board, deal, it))
            {
                let affordable = board.afford(role, deal.cost + tariff);
                offer.judge(Answer::Deal { deal, duty_free: false }, affordable);
            }
        }
        if board.deals.is_empty() { offer.or_else(Reason::NoDeal) } else { offer }
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Deal { deal, duty_free } = answer else { return Err(Unexpected) };
        let tariff = (!duty_free).then(|| game.board.rates().deal_tariff(deal));
        sign(game, role, deal, tariff);
        if let Some(tariff) = tariff {
            game.ask(
                role,
                StoreDeal { deal, resource: Resource::Food, must_store: tariff > Money::ZERO },
            );
        } else {
            for resource in Resource::GOODS {
                game.deliver(
                    resource,
                    deal.units(resource),
                    Store::Supply,
                    Store::FreeTradeZone,
                    Cause::Deal,
                );
            }
        }
        Ok(())
    }
}

/// Discards a Deal and pays for it, leaving it to the caller to store the goods.
pub fn sign(game: &mut Game, role: Role, deal: Deal, tariff: Option<Money>) {
    remove_one(&mut game.board.deals, &deal);
    game.secrets.deals.discards.push(deal);
    game.record(Fact::DealMade { deal, tariff });
    game.pay(role, Purse::Supply, deal.cost, Cause::Deal);
    game.pay(role, Purse::TREASURY, tariff.unwrap_or_default(), Cause::Tariff);
}

/// Splits a Deal's Food, and then its Luxury, in any way that loses no more than it must.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoreDeal {
    deal: Deal,
    resource: Resource,
    /// A tariff was paid, which would not be due if everything went to the Zone.
    must_store: bool,
}

impl Ask for StoreDeal {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let (board, resource) = (&game.board, self.resource);
        let units = self.deal.units(resource).min(board.units(Store::Supply, resource));
        let most = units.min(board.room(STORAGE, resource));
        let last_chance =
            resource == Resource::Luxury || !can_store(board, self.deal, Resource::Luxury);
        let beyond_zone = units.saturating_sub(board.room(Store::FreeTradeZone, resource));
        let least = beyond_zone.max(u32::from(self.must_store && last_chance)).min(most);
        Offer::new(Question::DealToStorage { resource, units }).amounts(least..=most)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Amount(stored) = answer else { return Err(Unexpected) };
        let rest = self.deal.units(self.resource) - stored;
        game.deliver(self.resource, stored, Store::Supply, STORAGE, Cause::Deal);
        game.deliver(self.resource, rest, Store::Supply, Store::FreeTradeZone, Cause::Deal);
        if self.resource == Resource::Food {
            let must_store = self.must_store && stored == 0;
            game.ask(role, StoreDeal { resource: Resource::Luxury, must_store, ..self });
        }
        Ok(())
    }
}
