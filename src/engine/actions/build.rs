//! Build Company.

use arrayvec::ArrayVec;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::assign::{self, Move};
use super::hire::Hire;
use super::{wages, workers};
use crate::engine::decision::Offer;
use crate::engine::secrets::remove_one;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{
    Action, Answer, Board, Cause, Company, CompanyId, Fact, Game, Industry, Money, Post, Purse,
    Question, Reason, Resource, Role, Worker, expansion,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Build {
    pub price: Price,
    /// Search the Company deck in place of the Market.
    pub from_deck: bool,
    /// The industries allowed; none means all.
    pub industries: Vec<Industry>,
    /// One Middle Class slot is filled by a new skilled Worker from the supply.
    pub newcomer: bool,
    /// No automated Company.
    pub with_workers: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Price {
    #[default]
    Printed,
    Discount(Money),
    /// A discount on Companies that make one resource.
    DiscountFor(Resource, Money),
    Surcharge(Money),
    Free,
    StatePays,
    /// The builder pays half, rounded up, and the State the rest.
    SharedWithState,
}

/// A Company about to be built, and who pays what for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub company: CompanyId,
    pub own_share: Money,
    pub state_share: Money,
    pub newcomer: bool,
}

impl Build {
    pub fn project(&self, company: CompanyId) -> Project {
        let cost = company.cost;
        let (own_share, state_share) = match self.price {
            Price::Discount(off) => (cost.less(off), Money::ZERO),
            Price::DiscountFor(resource, off) if resource == company.resource() => {
                (cost.less(off), Money::ZERO)
            }
            Price::Printed | Price::DiscountFor(..) => (cost, Money::ZERO),
            Price::Surcharge(extra) => (cost + extra, Money::ZERO),
            Price::Free => (Money::ZERO, Money::ZERO),
            Price::StatePays => (Money::ZERO, cost),
            Price::SharedWithState => (cost.half_rounded_up(), cost - cost.half_rounded_up()),
        };
        Project { company, own_share, state_share, newcomer: self.newcomer }
    }

    pub fn check(&self, board: &Board, owner: Role, company: CompanyId) -> Result<(), Reason> {
        Reason::NoSpace(owner).unless(board.free_spaces(owner) > 0)?;
        let allowed = self.industries.is_empty() || self.industries.contains(&company.industry);
        Reason::WrongIndustry.unless(allowed)?;
        Reason::HasMachinery.when(self.with_workers && company.is_automated())?;
        let founders = || Founders::of(company, self.newcomer);
        Reason::NoCrew.when(owner == Role::Middle && !founders().can_finish(board))?;
        let subsidy = board.rates().build_subsidy(owner);
        board.afford(owner, self.project(company).own_share.less(subsidy))
    }
}

impl Ask for Build {
    fn has_answer(&self, game: &Game, owner: Role) -> bool {
        let cards = if self.from_deck {
            &game.secrets.companies[owner].pile
        } else {
            &game.board[owner].market
        };
        cards.iter().any(|&company| self.check(&game.board, owner, company).is_ok())
    }

    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let judge = |&company: &CompanyId| {
            (Answer::Company(company), self.check(&game.board, owner, company))
        };
        let offer = Offer::new(Question::Build { owner });
        if self.from_deck {
            // Sorted, so that searching the deck tells nothing of its order.
            return offer.judged(game.secrets.companies[owner].pile.iter().sorted().map(judge));
        }
        let market = &game.board[owner].market;
        if market.is_empty() {
            offer.or_else(Reason::EmptyMarket)
        } else {
            offer.judged(market.iter().map(judge))
        }
    }

    fn resolve(self, game: &mut Game, owner: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        if self.from_deck {
            let pile = &mut game.secrets.companies[owner].pile;
            remove_one(pile, &company);
            game.secrets.chance.shuffle(pile);
        }
        expansion::before_building(game, owner, self.project(company));
        Ok(())
    }
}

impl Project {
    /// A Company whose owner pays all of `price`.
    pub fn at(company: CompanyId, price: Money) -> Project {
        Project { company, own_share: price, state_share: Money::ZERO, newcomer: false }
    }

    /// Pays for the Company, places it, and asks its owner how to run it.
    pub fn build(self, game: &mut Game, owner: Role) {
        self.place(game, owner);
        if owner == Role::Middle {
            game.then(Request::must(owner, Founders::of(self.company, self.newcomer)));
        }
        open_for_business(game, owner, self.company);
    }

    /// Pays for the Company and places it, empty and on the minimum Wage.
    pub fn place(self, game: &mut Game, owner: Role) {
        let company = self.company;
        remove_one(&mut game.board[owner].market, &company);
        game.board.companies.push(Company::new(company, owner, game.board.policies.minimum_wage()));
        game.record(Fact::Built { owner, company, paid: self.own_share });
        game.pay(owner, Purse::Supply, self.own_share, Cause::Build);
        game.pay(Role::State, Purse::Supply, self.state_share, Cause::Subsidy);
        game.reward(owner, Action::BuildCompany);
    }
}

/// Asks for a new Company's Wage, and offers to hire.
pub fn open_for_business(game: &mut Game, owner: Role, company: CompanyId) {
    game.then(Request::must(owner, OpeningWage(company)));
    game.then(Request::may(owner, Hire::for_new(company)));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpeningWage(pub CompanyId);

impl Ask for OpeningWage {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let company = self.0;
        let levels = game.board.policies.legal_wages().filter(|_| company.wages.is_some());
        Offer::new(Question::OpeningWage(company))
            .with(levels.map(|level| Answer::Wage { company, level }))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Wage { company, level } = answer else { return Err(Unexpected) };
        wages::set_wage(game, company, level, false);
        Ok(())
    }
}

/// The Middle Class's own Workers for one of its Companies, picked slot by slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Founders {
    company: CompanyId,
    picked: ArrayVec<Worker, 3>,
    /// A Worker from the supply has yet to be picked.
    newcomer: bool,
}

impl Founders {
    pub fn of(company: CompanyId, newcomer: bool) -> Founders {
        Founders { company, picked: ArrayVec::new(), newcomer }
    }

    pub fn can_finish(&self, board: &Board) -> bool {
        if self.picked.len() == self.company.slots.len() {
            return !self.newcomer;
        }
        self.candidates(board).any(|worker| self.with(worker).can_finish(board))
    }

    fn with(&self, worker: Worker) -> Founders {
        let picked = self.picked.iter().copied().chain([worker]).collect();
        Founders { picked, newcomer: self.newcomer && worker.post != Post::Supply, ..*self }
    }

    /// Everyone who could take the next slot.
    fn candidates(&self, board: &Board) -> impl Iterator<Item = Worker> {
        let class = Role::Middle;
        let needs = self.company.slots.get(self.picked.len()).copied();
        let new =
            self.newcomer.then(|| workers::skills_in_supply(board, class)).into_iter().flatten();
        let new = new.map(|skill| Worker { post: Post::Supply, skill });
        let idle = board.unemployed_kinds(class).filter(move |worker| {
            self.picked.iter().filter(|&it| it == worker).count()
                < board[class].unemployed[worker.skill] as usize
        });
        let free = board.companies.iter().filter(move |it| it.lets_go(class));
        let free =
            free.flat_map(move |it| it.workers_of(class)).filter(|it| !self.picked.contains(it));
        let everyone = new.chain(idle).chain(workers::distinct(free));
        everyone.filter(move |worker| needs.is_some_and(|needs| worker.skill.fits(needs)))
    }
}

impl Ask for Founders {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let workable =
            self.candidates(&game.board).filter(|&it| self.with(it).can_finish(&game.board));
        Offer::new(Question::Founder { company: self.company, slot: self.picked.len() })
            .with(workable.map(Answer::Worker))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Worker(worker) = answer else { return Err(Unexpected) };
        let next = self.with(worker);
        if next.picked.len() < self.company.slots.len() {
            game.ask(role, next);
            return Ok(());
        }
        let seat = |(slot, worker)| Move { worker, to: Post::Slot(self.company, slot) };
        assign::carry_out(game, role, &(0..).zip(next.picked).map(seat).collect_vec(), Money::ZERO);
        Ok(())
    }
}
