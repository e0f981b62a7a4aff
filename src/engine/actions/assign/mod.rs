//! Assign Workers: a plan is built move by move, and the board is left alone until Done.

mod plan;

use arrayvec::ArrayVec;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::workers;
use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Company, CompanyId, Crew, Fact, Game, Industry, Money, Post, Purse, Question,
    Reason, Role, Skill, Staff, Worker, crews_from,
};
use plan::{Layout, Plan};

/// The most Workers that the Basic Action moves.
pub const ASSIGN_LIMIT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub worker: Worker,
    pub to: Post,
}

impl Move {
    /// The moves that put a crew of unemployed Workers into a Company.
    pub fn staffing(company: CompanyId, crew: Crew) -> impl Iterator<Item = Move> {
        let to = move |slot| Post::Slot(company, slot);
        (0..)
            .zip(crew.skills())
            .map(move |(slot, it)| Move { worker: Worker::unemployed(it), to: to(slot) })
    }

    pub fn founding(industry: Industry) -> Move {
        Move { worker: Worker::unemployed(industry.skill()), to: Post::Union(industry) }
    }

    /// The Company that the Worker joins.
    pub fn company(self) -> Option<CompanyId> {
        Worker { post: self.to, ..self.worker }.company()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AssignWorkers {
    pub limit: Limit,
    pub movers: Movers,
    /// What a Company's owner pays for each Worker who joins it.
    pub signing_bonus: Money,
    pub plan: Vec<Move>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    UpTo(u32),
    AnyNumber,
}

impl Default for Limit {
    fn default() -> Limit {
        Limit::UpTo(ASSIGN_LIMIT)
    }
}

/// Which uncommitted Workers may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movers {
    #[default]
    Anyone,
    Unemployed,
    /// The unemployed, and only into Public and Capitalist Companies.
    UnemployedToEmployers,
    /// Those with a job may go to another Company, but not to a Trade Union.
    BetweenCompanies,
}

/// What is being picked: a whole crew or, for a single move, a Worker and then where it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Crews,
    Worker,
    Destination(Worker),
}

impl AssignWorkers {
    fn moves_left(&self) -> Option<u32> {
        match self.limit {
            Limit::UpTo(limit) => Some(limit.saturating_sub(count(&self.plan))),
            Limit::AnyNumber => None,
        }
    }

    fn budget(&self) -> u32 {
        self.moves_left().unwrap_or(u32::MAX)
    }

    fn lay_out(&self, board: &Board, class: Role) -> (Layout, Plan) {
        let layout = Layout::new(board, class, self.movers);
        let empty = layout.empty_plan();
        let plan = layout.extend(empty, self.plan.iter().copied()).unwrap_or(empty);
        (layout, plan)
    }

    /// Two moves mostly do, and are far quicker to look for than three.
    fn within_budget(&self, takes_at_most: impl Fn(u32) -> bool) -> bool {
        let budget = self.budget();
        budget > 0 && (takes_at_most(budget.min(2)) || (budget > 2 && takes_at_most(budget)))
    }

    /// The commonest proof that a first move exists, which needs no layout.
    fn two_can_trade_places(&self, board: &Board, class: Role) -> bool {
        let takes_anyone =
            |it: &&Company| it.lets_go(class) && it.id.slots_for(class).contains(&Skill::Unskilled);
        self.plan.is_empty()
            && self.budget() >= 2
            && matches!(self.movers, Movers::Anyone | Movers::BetweenCompanies)
            && board.companies.iter().filter(takes_anyone).nth(1).is_some()
    }

    fn anyone_can_move(&self, layout: &Layout, plan: &Plan) -> bool {
        let anyone =
            |moves| layout.sources(plan).any(|source| layout.can_move(plan, source, moves));
        self.within_budget(anyone)
    }

    /// The common moves, each as one answer: a whole crew or a union, from the unemployed.
    fn shortcuts(&self, board: &Board, class: Role, layout: &Layout, plan: &Plan) -> Vec<Answer> {
        let fits = |moves: ArrayVec<Move, 3>| {
            let spare = self.budget().checked_sub(count(&moves));
            spare
                .zip(layout.extend(*plan, moves))
                .is_some_and(|(spare, it)| layout.completes(&it, spare))
        };
        let within_reach =
            |it: &&Company| (1..=self.budget()).contains(&count(it.vacancies(class)));
        let crews = board.companies.iter().filter(within_reach).flat_map(|company| {
            let crews = crews_from(plan.unemployed(), class, company.vacancies(class));
            crews.into_iter().map(|crew| (company.id, crew))
        });
        let crews = crews.filter(|&(company, crew)| fits(Move::staffing(company, crew).collect()));
        let unions = Industry::ALL
            .into_iter()
            .filter(|it| plan.unemployed()[it.skill()] > 0)
            .filter(|&industry| fits(ArrayVec::from_iter([Move::founding(industry)])));
        crews
            .map(|(company, crew)| Answer::Staff { company, crew })
            .chain(unions.map(Answer::Industry))
            .collect()
    }
}

impl Ask for AssignWorkers {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let (layout, plan) = self.lay_out(&game.board, class);
        match self.stage {
            Stage::Crews => {
                let singly = self.two_can_trade_places(&game.board, class)
                    || self.anyone_can_move(&layout, &plan);
                Offer::new(Question::Assign { plan: self.plan.clone(), left: self.moves_left() })
                    .with(self.shortcuts(&game.board, class, &layout, &plan))
                    .with(singly.then_some(Answer::OneByOne))
                    .done_if(!self.plan.is_empty() && layout.is_legal(&plan))
            }
            Stage::Worker => {
                let sources = layout
                    .sources(&plan)
                    .filter(|&it| self.within_budget(|moves| layout.can_move(&plan, it, moves)));
                Offer::new(Question::WorkerToMove { plan: self.plan.clone() })
                    .with(sources.filter_map(|source| layout.worker(source)).map(Answer::Worker))
            }
            Stage::Destination(worker) => {
                let posts = layout.source(worker).into_iter().flat_map(|source| {
                    let (layout, plan) = (&layout, &plan);
                    layout
                        .targets(plan, source)
                        .filter(move |&to| layout.works(plan, source, to, self.budget()))
                });
                Offer::new(Question::Destination { worker, plan: self.plan.clone() })
                    .with(posts.map(|it| Answer::Post(layout.post(it))))
            }
        }
    }

    fn resolve(mut self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        match (std::mem::take(&mut self.stage), answer) {
            (_, Answer::Staff { company, crew }) => self.plan.extend(Move::staffing(company, crew)),
            (_, Answer::Industry(industry)) => self.plan.push(Move::founding(industry)),
            (_, Answer::OneByOne) => self.stage = Stage::Worker,
            (_, Answer::Worker(worker)) => self.stage = Stage::Destination(worker),
            (Stage::Destination(worker), Answer::Post(to)) => self.plan.push(Move { worker, to }),
            (_, Answer::Done) => {
                carry_out(game, class, &self.plan, self.signing_bonus);
                return Ok(());
            }
            _ => return Err(Unexpected),
        }
        game.ask(class, self);
        Ok(())
    }

    fn possible(&self, game: &Game, class: Role) -> Result<(), Reason> {
        let by_search = || {
            let (layout, plan) = self.lay_out(&game.board, class);
            self.anyone_can_move(&layout, &plan)
        };
        let at_sight = self.two_can_trade_places(&game.board, class);
        debug_assert!(!at_sight || by_search());
        Reason::NoAssignment.unless(at_sight || by_search())
    }
}

/// Whether these moves, however many, may be made together.
pub fn is_legal(board: &Board, class: Role, movers: Movers, moves: &[Move]) -> bool {
    let layout = Layout::new(board, class, movers);
    let plan = layout.extend(layout.empty_plan(), moves.iter().copied());
    plan.is_some_and(|plan| layout.is_legal(&plan))
}

/// Makes all the moves of a legal plan at once.
pub fn carry_out(game: &mut Game, class: Role, moves: &[Move], signing_bonus: Money) {
    for &Move { worker, to } in moves {
        match worker.post {
            Post::Unemployed => game.board[class].unemployed[worker.skill] -= 1,
            Post::Supply => game.record(Fact::WorkerArrived { class, skill: worker.skill }),
            Post::Slot(..) | Post::Union(_) => {}
        }
        if let Post::Union(industry) = to {
            game.board.unions[industry] = true;
        }
    }
    game.record(Fact::Assigned { class, moves: moves.to_vec() });
    let touched = moves.iter().flat_map(|it| [it.company(), it.worker.company()]).flatten();
    for company in touched.unique() {
        reseat(game, class, company, moves);
    }
    for company in moves.iter().filter_map(|it| it.company()) {
        if let Some(owner) = game.board.company(company).map(|company| company.owner) {
            game.board.resolving.placed += u32::from(owner == Role::Capitalist);
            game.pay(owner, Purse::Of(class), signing_bonus, game.board.resolving.cause);
        }
    }
}

/// Gives one Company the crew that the moves leave it, or lays off what is left of one.
fn reseat(game: &mut Game, class: Role, id: CompanyId, moves: &[Move]) {
    let Some(company) = game.board.company_mut(id) else { return };
    let stays = |worker: &Worker| moves.iter().all(|it| it.worker != *worker);
    let arrivals = moves.iter().filter(|it| it.company() == Some(id));
    let arrivals = arrivals.map(|it| Worker { post: it.to, skill: it.worker.skill });
    let seated = company.workers_of(class).filter(stays).chain(arrivals).sorted();
    let crew = Crew::new(class, seated.map(|worker| worker.skill));
    // Taking over a working crew's slots commits nobody.
    let place = company.place_of(class);
    *place = Some(Staff { crew, committed: place.is_none() });
    if crew.size() < count(id.slots_for(class)) {
        workers::lay_off(game, id, class);
    }
}
