//! Card effects on Workers.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::actions::build::Project;
use crate::engine::actions::{hire, strike, wages, workers};
use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Answer, Board, Company, CompanyId, Crew, Fact, Game, Industry, Money, Purse, Question, Reason,
    Role, Skill, WageLevel,
};

/// Returns unemployed Workers to the supply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RemoveWorkers {
    up_to: u32,
    /// That many must go, or all there are.
    compulsory: bool,
    per_skilled: Money,
    per_unskilled: Money,
    begun: bool,
}

impl Ask for RemoveWorkers {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let all_must_go = self.compulsory && game.board.unemployed_count(class) <= self.up_to;
        let kinds =
            game.board.unemployed_kinds(class).take(if all_must_go { 1 } else { usize::MAX });
        Offer::new(Question::WorkersToRemove { left: self.up_to })
            .with(kinds.map(Answer::Worker))
            .done_if(self.begun && !self.compulsory)
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let Answer::Worker(worker) = answer else { return expect(answer, Answer::Done) };
        workers::remove(game, class, worker.skill);
        let reward =
            if worker.skill == Skill::Unskilled { self.per_unskilled } else { self.per_skilled };
        game.earn(class, reward, game.board.resolving.cause);
        if self.up_to > 1 {
            game.ask(class, RemoveWorkers { up_to: self.up_to - 1, begun: true, ..self });
        }
        Ok(())
    }
}

/// Builds a Cooperative Farm, staffed by any three unemployed Workers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundFarm {}

fn next_farm(board: &Board, class: Role) -> Option<CompanyId> {
    CompanyId::deck_of(class).find(|&farm| board.company(farm).is_none())
}

impl Ask for FoundFarm {
    fn has_answer(&self, game: &Game, class: Role) -> bool {
        let idle = game.board.unemployed_count(class);
        next_farm(&game.board, class).is_some_and(|farm| count(&farm.slots) <= idle)
    }

    fn offer(&self, game: &Game, class: Role) -> Offer {
        let offer = Offer::new(Question::Hire);
        let Some(company) = next_farm(&game.board, class) else {
            return offer.or_else(Reason::NoSpace(class));
        };
        let idle = game.board[class].unemployed;
        let kinds = game.board.unemployed_kinds(class).map(|worker| worker.skill);
        let crews = kinds.combinations_with_replacement(company.slots.len());
        let available = |crew: &Vec<Skill>| {
            crew.iter().all(|&it| count(crew.iter().filter(|&&other| other == it)) <= idle[it])
        };
        offer
            .with(
                crews
                    .filter(available)
                    .map(|skills| Answer::Staff { company, crew: Crew::new(class, skills) }),
            )
            .or_else(Reason::NoCrew)
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let Answer::Staff { company, crew } = answer else { return Err(Unexpected) };
        Project::at(company, Money::ZERO).place(game, class);
        hire::hire(game, company, crew);
        strike::after_new_jobs(game, crew);
        Ok(())
    }
}

/// Staffs an empty Company with Workers from the supply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recruit {
    /// The Company and its crew so far. The crew's Class is asked for each Worker's color.
    begun: Option<(CompanyId, Crew)>,
}

/// The colors that could take the next slot: the one it asks for, or else any that is left.
fn recruits(board: &Board, company: CompanyId, crew: Crew) -> Vec<Skill> {
    let mut supply = board.workers_in_supply(crew.class);
    crew.skills().for_each(|skill| supply[skill] = supply[skill].saturating_sub(1));
    match company.slots.get(crew.size() as usize) {
        Some(&needs) if supply[needs] > 0 => vec![needs],
        Some(Skill::Unskilled) => {
            Skill::SKILLED.into_iter().filter(|&skill| supply[skill] > 0).collect()
        }
        _ => Vec::new(),
    }
}

impl Ask for Recruit {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let board = &game.board;
        if let Some((company, crew)) = self.begun {
            let skills = recruits(board, company, crew).into_iter().map(Answer::Skill);
            return Offer::new(Question::NewWorker(role)).with(skills);
        }
        let empty = board.companies_of(role).filter(|it| !it.is_operational()).map(|it| it.id);
        let possible = |&(company, class): &(CompanyId, Role)| {
            let enough =
                board.workers_in_supply(class).values().sum::<u32>() >= count(&company.slots);
            enough
                && board.plays(class)
                && !recruits(board, company, Crew::new(class, [])).is_empty()
        };
        let answer = |(company, class): (CompanyId, Role)| Answer::Staff {
            company,
            crew: Crew::new(class, company.slots.iter().copied()),
        };
        let options = empty.cartesian_product(Role::WITH_WORKERS).filter(possible);
        Offer::new(Question::Hire).with(options.map(answer)).or_else(Reason::NoCompany)
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let (company, crew) = match (self.begun, answer) {
            (None, Answer::Staff { company, crew }) => (company, Crew::new(crew.class, [])),
            (Some((company, crew)), Answer::Skill(skill)) => {
                (company, Crew::new(crew.class, crew.skills().chain([skill])))
            }
            _ => return Err(Unexpected),
        };
        if crew.size() < count(&company.slots) {
            game.then(Request::must(crew.class, Recruit { begun: Some((company, crew)) }));
            return Ok(());
        }
        crew.skills()
            .for_each(|skill| game.record(Fact::WorkerArrived { class: crew.class, skill }));
        hire::seat(game, company, crew);
        Ok(())
    }
}

/// Moves a Public Company's crew into a like Company of one's own, at the top Wage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Poach {
    into: Option<CompanyId>,
}

/// The crew of `public` as it would sit in `into`, if it may move there.
fn poachable(public: &Company, into: CompanyId) -> Option<Crew> {
    let crew = public.staff.filter(|staff| !staff.committed)?.crew;
    let skilled_first = crew.skills().sorted_by_key(|&skill| skill != into.industry.skill());
    let crew = Crew::new(crew.class, skilled_first);
    let fits = crew.skills().zip(&into.slots).all(|(skill, &needs)| skill.fits(needs));
    (fits && public.id.industry == into.industry && public.id.slots.len() == into.slots.len())
        .then_some(crew)
}

impl Ask for Poach {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let sources = |into| {
            game.board.companies_of(Role::State).filter(move |it| poachable(it, into).is_some())
        };
        let offer = Offer::new(Question::Poach { into: self.into }).or_else(Reason::NoCompany);
        match self.into {
            Some(into) => offer.with(sources(into).map(|it| Answer::Company(it.id))),
            None => {
                let empty =
                    game.board.companies_of(role).filter(|it| !it.is_operational()).map(|it| it.id);
                offer
                    .with(empty.filter(|&into| sources(into).next().is_some()).map(Answer::Company))
            }
        }
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(id) = answer else { return Err(Unexpected) };
        let Some(into) = self.into else {
            game.ask(role, Poach { into: Some(id) });
            return Ok(());
        };
        let Some(crew) = game.board.company(id).and_then(|public| poachable(public, into)) else {
            return Err(Unexpected);
        };
        wages::set_wage(game, into, WageLevel::L3, false);
        workers::lay_off(game, id, crew.class);
        hire::hire(game, into, crew);
        Ok(())
    }
}

/// One opponent pays for each of its Companies in one industry that employs your Workers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accident {
    per_company: Money,
    owner: Option<Role>,
}

fn workplaces(board: &Board, class: Role, owner: Role, industry: Industry) -> u32 {
    count(board.companies_in(owner, industry).filter_map(|company| company.staff_of(class)))
}

impl Ask for Accident {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let liable_in = |owner| {
            Industry::ALL
                .into_iter()
                .filter(move |&it| workplaces(&game.board, class, owner, it) > 0)
        };
        match self.owner {
            Some(owner) => Offer::new(Question::AccidentIndustry(owner))
                .with(liable_in(owner).map(Answer::Industry)),
            None => Offer::new(Question::PickRole { left: 1 })
                .with(
                    game.board
                        .opponents(class)
                        .filter(|&it| liable_in(it).next().is_some())
                        .map(Answer::Role),
                )
                .or_else(Reason::NoCompany),
        }
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        match (self.owner, answer) {
            (None, Answer::Role(owner)) => game.ask(class, Accident { owner: Some(owner), ..self }),
            (Some(owner), Answer::Industry(industry)) => {
                let damages = self.per_company * workplaces(&game.board, class, owner, industry);
                game.pay(owner, Purse::Of(class), damages, game.board.resolving.cause);
            }
            _ => return Err(Unexpected),
        }
        Ok(())
    }
}
