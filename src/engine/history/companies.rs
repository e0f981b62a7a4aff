//! Historical Events that open, close and take over Companies. Commitment protects none of them.

use serde::{Deserialize, Serialize};

use crate::engine::Role::State;
use crate::engine::actions::build::Project;
use crate::engine::actions::owners::{close, offer_companies};
use crate::engine::actions::{wages, workers};
use crate::engine::cards::companies::hand_over;
use crate::engine::cards::labor::FoundFarm;
use crate::engine::decision::Offer;
use crate::engine::secrets::remove_one;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Answer, Board, Cause, Company, CompanyId, Fact, Game, Industry, Money, Purse, Question, Reason,
    Role,
};

/// With too few unemployed to staff it, the Farm stands empty.
pub fn open_farm(game: &mut Game, class: Role) {
    if (FoundFarm {}).possible(game, class).is_ok() {
        game.then(Request::must(class, FoundFarm {}));
    } else if let Some(farm) =
        CompanyId::deck_of(class).find(|&it| game.board.company(it).is_none())
    {
        Project::at(farm, Money::ZERO).place(game, class);
    }
}

/// A Company passes to the State as it is, in place of a Public one that leaves the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HandOver {
    industry: Option<Industry>,
    operational: bool,
    price: Money,
    /// An operational Public Company makes way if there is no other.
    replaces_any: bool,
    giving: Option<CompanyId>,
}

impl HandOver {
    fn replaceable<'a>(&self, board: &'a Board) -> impl Iterator<Item = &'a Company> {
        let any = self.replaces_any && board.companies_of(State).all(Company::is_operational);
        board.companies_of(State).filter(move |company| any || !company.is_operational())
    }
}

impl Ask for HandOver {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let board = &game.board;
        let offer = Offer::new(Question::HandOver { giving: self.giving });
        if self.giving.is_some() || self.replaceable(board).next().is_none() {
            return offer.with(self.replaceable(board).map(|it| Answer::Company(it.id)));
        }
        let wanted = board.companies_of(owner).filter(|company| {
            self.industry.is_none_or(|industry| company.id.industry == industry)
                && (!self.operational || company.is_operational())
        });
        offer.with(wanted.map(|it| Answer::Company(it.id)))
    }

    fn resolve(self, game: &mut Game, owner: Role, answer: Answer) -> Resolved {
        let Answer::Company(picked) = answer else { return Err(Unexpected) };
        let Some(given) = self.giving else {
            game.ask(owner, Self { giving: Some(picked), ..self });
            return Ok(());
        };
        replace(game, picked, given)?;
        hand_over(game, given, State, self.price);
        if !game.board.plays(State) {
            wages::set_wage(game, given, game.board.policies.minimum_wage(), false);
            game.board.company_mut(given).ok_or(Unexpected)?.strike = false;
        }
        Ok(())
    }
}

/// The newcomer takes the very place, so that a State without a player closes it with that row.
fn replace(game: &mut Game, public: CompanyId, newcomer: CompanyId) -> Resolved {
    game.record(Fact::Closed { owner: State, company: public, refund: Money::ZERO });
    Role::WITH_WORKERS.into_iter().for_each(|class| workers::lay_off(game, public, class));
    let moved = *game.board.company(newcomer).ok_or(Unexpected)?;
    game.board.companies.retain(|company| company.id != newcomer);
    *game.board.company_mut(public).ok_or(Unexpected)? = moved;
    Ok(())
}

/// Buys any open Public Company, for half its cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuyPublic {}

impl Ask for BuyPublic {
    fn offer(&self, game: &Game, buyer: Role) -> Offer {
        offer_companies(Question::BuyPublic, &game.board, State, |company| {
            Reason::NoSpace(buyer).unless(game.board.free_spaces(buyer) > 0)?;
            game.board.afford(buyer, company.id.cost.half_rounded_up())
        })
    }

    fn resolve(self, game: &mut Game, buyer: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        hand_over(game, company, buyer, company.cost.half_rounded_up());
        Ok(())
    }
}

/// Closes an operational Company, for nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GiveUp {
    /// A State player has the last word.
    rescuable: bool,
}

impl Ask for GiveUp {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        offer_companies(Question::GiveUpCompany, &game.board, owner, |company| {
            Reason::NotOperational.unless(company.is_operational())
        })
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        if self.rescuable && game.board.plays(State) {
            game.board.history.at_risk.push(company);
            game.record(Fact::AtRisk(company));
        } else {
            close(game, company, Money::ZERO);
        }
        Ok(())
    }
}

/// The State saves any of the Companies at risk, and the rest close.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {}

fn cost_of_rescue(company: CompanyId) -> Money {
    company.cost - company.cost.half_rounded_up()
}

impl Ask for Rescue {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let judge = |&it: &_| (Answer::Company(it), game.board.afford(role, cost_of_rescue(it)));
        Offer::new(Question::Rescue)
            .judged(game.board.history.at_risk.iter().map(judge))
            .with([Answer::Skip])
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else {
            for company in std::mem::take(&mut game.board.history.at_risk) {
                close(game, company, Money::ZERO);
            }
            return expect(answer, Answer::Skip);
        };
        let owner = game.board.company(company).ok_or(Unexpected)?.owner;
        remove_one(&mut game.board.history.at_risk, &company);
        game.record(Fact::Rescued(company));
        game.pay(role, Purse::Supply, cost_of_rescue(company), Cause::HistoricalEvent);
        game.raise_legitimacy(owner, 1, Cause::HistoricalEvent);
        game.ask(role, self);
        Ok(())
    }
}
