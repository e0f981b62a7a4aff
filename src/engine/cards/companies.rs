//! Card effects on Companies.

use serde::{Deserialize, Serialize};

use crate::engine::actions::build::OpeningWage;
use crate::engine::actions::buy::{Buy, Sellers};
use crate::engine::actions::hire::Hire;
use crate::engine::actions::owners::offer_companies;
use crate::engine::decision::Offer;
use crate::engine::phases::production;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, CompanyId, Fact, Game, Money, Policy, Purse, Question, Reason, Role, Section,
};
use Role::{Capitalist, State};

/// A staffed Company produces once more, leaving its Workers' commitment as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overtime {
    /// A Public Company works for a Class, which may then buy its resource from the State.
    public: bool,
}

impl Ask for Overtime {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let owner = if self.public { State } else { role };
        offer_companies(Question::ExtraShift, &game.board, owner, |company| {
            Reason::OnStrike.when(company.strike)?;
            Reason::HasMachinery.when(company.id.is_automated())?;
            let (_, wage) = company.wage_due().ok_or(Reason::NotOperational)?;
            if self.public { Ok(()) } else { game.board.afford(owner, wage) }
        })
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(id) = answer else { return Err(Unexpected) };
        let Some(&company) = game.board.company(id) else { return Err(Unexpected) };
        production::produce(game, &company);
        if self.public {
            game.then(Request::may(
                role,
                Buy { resource: Some(id.resource()), from: Sellers::State, ..Buy::default() },
            ));
        }
        Ok(())
    }
}

/// Places Machinery tokens. One with nowhere to go is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Machinery {
    pub tokens: u32,
}

impl Ask for Machinery {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::Machinery);
        if game.board.machinery_tokens_left() < self.tokens {
            return offer.or_else(Reason::NoMachineryTokens);
        }
        let suitable = game
            .board
            .companies_of(role)
            .filter(|it| it.id.machinery_bonus > 0 && !it.has_machinery());
        offer
            .with(suitable.map(|it| Answer::Company(it.id)))
            .exactly(self.tokens)
            .or_else(Reason::NoCompany)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(id) = answer else { return Err(Unexpected) };
        let Some(company) = game.board.company_mut(id) else { return Err(Unexpected) };
        company.machinery = true;
        game.record(Fact::MachineryAdded(id));
        if self.tokens > 1 {
            game.ask(role, Machinery { tokens: self.tokens - 1 });
        }
        Ok(())
    }
}

/// The new owner pays the old, and the State's capacity follows its Companies.
pub fn hand_over(game: &mut Game, id: CompanyId, to: Role, price: Money) {
    let Some(company) = game.board.company_mut(id) else { return };
    let from = std::mem::replace(&mut company.owner, to);
    company.privatized = from == State;
    game.record(Fact::ChangedHands { company: id, from, to });
    game.pay(to, Purse::Of(from), price, game.board.resolving.cause);
    game.trim_public_services();
}

/// An empty Capitalist Company takes the place of an empty Public one, which leaves the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Nationalize {
    taking: Option<CompanyId>,
}

fn compensation(board: &Board, company: CompanyId) -> Money {
    if board.policies[Policy::Fiscal] == Section::A { Money::ZERO } else { company.cost }
}

impl Ask for Nationalize {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let board = &game.board;
        let offer =
            Offer::new(Question::Nationalize { taking: self.taking }).or_else(Reason::NoCompany);
        let empty = |owner| board.companies_of(owner).filter(|company| !company.is_operational());
        if self.taking.is_some() {
            return offer.with(empty(State).map(|it| Answer::Company(it.id)));
        }
        offer.judged(empty(Capitalist).filter(|_| empty(State).next().is_some()).map(|it| {
            let free_of_machinery = Reason::HasMachinery.when(it.has_machinery());
            (
                Answer::Company(it.id),
                free_of_machinery.and(board.afford(State, compensation(board, it.id))),
            )
        }))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(id) = answer else { return Err(Unexpected) };
        let Some(taken) = self.taking else {
            game.ask(role, Nationalize { taking: Some(id) });
            return Ok(());
        };
        game.board.companies.retain(|company| company.id != id);
        game.record(Fact::Closed { owner: State, company: id, refund: Money::ZERO });
        hand_over(game, taken, State, compensation(&game.board, taken));
        game.then(Request::must(role, OpeningWage(taken)));
        game.then(Request::may(role, Hire { company: Some(taken), ..Hire::default() }));
        Ok(())
    }
}

/// The Capitalist Class must buy a working Public Company.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Privatize {}

impl Ask for Privatize {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        if game.board.free_spaces(Capitalist) == 0 {
            return Offer::new(Question::Privatize).or_else(Reason::NoSpace(Capitalist));
        }
        offer_companies(Question::Privatize, &game.board, State, |company| {
            Reason::NotOperational.unless(company.is_operational())?;
            Reason::Committed.when(company.has_committed_workers())
        })
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        hand_over(game, company, Capitalist, company.cost);
        Ok(())
    }
}
