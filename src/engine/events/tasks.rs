//! The Event tasks in which the State buys or pays for something.

use serde::{Deserialize, Serialize};

use crate::engine::actions::build::{self, Project};
use crate::engine::actions::buy::{Lot, Pricing};
use crate::engine::actions::hire::Hire;
use crate::engine::cards::Amount;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Answer, Cause, CompanyId, Game, Money, Question, Reason, Resource, Role, Seller, Store,
    crews_from,
};
use Role::State;

/// Buys 1 or more units for the State's own stock, as far as it has room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Procure {
    resource: Resource,
    up_to: Amount,
    from: Vec<Seller>,
    #[serde(default)]
    bought: u32,
}

impl Procure {
    fn lot(&self, seller: Seller, units: u32) -> Lot {
        Lot { buyer: State, seller, resource: self.resource, units, pricing: Pricing::NoTariff }
    }
}

impl Ask for Procure {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let (board, resource) = (&game.board, self.resource);
        let room = board.room(Store::PUBLIC_SERVICES, resource);
        let left = self.up_to.of(board, role.into()).saturating_sub(self.bought).min(room);
        let lots = self.from.iter().flat_map(|&seller| {
            (1..=left.min(board.on_sale(seller, resource))).rev().map(move |units| (seller, units))
        });
        let affordable = lots
            .filter(|&(seller, units)| self.lot(seller, units).cost(board) <= board.funds(role));
        let obstacle = if room == 0 {
            Reason::NoRoom(Store::PUBLIC_SERVICES, resource)
        } else {
            Reason::NothingAffordable
        };
        Offer::new(Question::Procure { resource, left })
            .with(affordable.map(|(seller, units)| Answer::Buy { seller, units }))
            .done_if(self.bought > 0)
            .or_else(obstacle)
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Buy { seller, units } = answer else { return expect(answer, Answer::Done) };
        self.lot(seller, units).pay(game, Cause::Purchase);
        game.shift(self.resource, units, seller.store(), Store::PUBLIC_SERVICES, Cause::Purchase);
        if let Some(class) = seller.role() {
            game.board.resolving.given[class] += units;
        }
        self.from.retain(|&other| other != seller);
        self.bought += units;
        game.ask(role, self);
        Ok(())
    }
}

/// Pays so much Influence, in any mix of Media and Personal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpendInfluence(pub u32);

impl Ask for SpendInfluence {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let (total, personal) = (self.0, game.board.influence(role));
        let media = game.board.units(Store::PUBLIC_SERVICES, Resource::Influence);
        Offer::new(Question::MediaShare { total })
            .amounts(total.saturating_sub(personal)..=total.min(media))
            .or_else(Reason::NeedsAnyInfluence { needed: total, has: personal + media })
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Amount(media) = answer else { return Err(Unexpected) };
        game.shift(Resource::Influence, media, Store::PUBLIC_SERVICES, Store::Supply, Cause::Event);
        game.spend_influence(role, self.0 - media, Cause::Event);
        Ok(())
    }
}

/// The State picks and pays for a Company in a Class's Market, and leaves the rest to its owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sponsor {
    pub owner: Role,
    pub min_cost: Money,
}

impl Ask for Sponsor {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let (board, owner) = (&game.board, self.owner);
        let check = |company: CompanyId| {
            Reason::NoSpace(owner).unless(board.free_spaces(owner) > 0)?;
            Reason::TooCheap(self.min_cost).unless(company.cost >= self.min_cost)?;
            let founders = || crews_from(board[owner].unemployed, owner, &company.slots);
            Reason::NoCrew.when(owner == Role::Middle && founders().is_empty())?;
            board.afford(role, company.cost)
        };
        Offer::new(Question::Build { owner })
            .judged(board[owner].market.iter().map(|&it| (Answer::Company(it), check(it))))
            .or_else(Reason::NoCompany)
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let (Answer::Company(company), owner) = (answer, self.owner) else {
            return Err(Unexpected);
        };
        Project { state_share: company.cost, ..Project::at(company, Money::ZERO) }
            .place(game, owner);
        if owner == Role::Middle {
            game.then(Request::must(owner, Hire { class: Some(owner), ..Hire::for_new(company) }));
        }
        build::open_for_business(game, owner, company);
        Ok(())
    }
}
