//! Special Actions.

use itertools::Itertools;
use serde::Deserialize;

use super::cards::requirement_holds;
use super::shortlist::Shortlist;
use super::{AiCard, AutomaTask, answers, companies, trade};
use crate::engine::actions::{hire, wages, workers};
use crate::engine::board::count;
use crate::engine::cards::{Effect, prospect_of, queue};
use crate::engine::step::Ask;
use crate::engine::{
    Board, Cause, Company, CompanyId, Crew, Game, Money, Pool, Purse, Resource, Role, Store,
    WageLevel, crews_from,
};

/// A condition that no Action card has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    /// So many rival cubes in the bag, and as many of its own in the supply.
    CubesToSwap(u32),
    /// So many cubes in the bag, and not only its own.
    CubesInBag(u32),
    Revenue(Money),
}

impl Test {
    fn holds(self, board: &Board, class: Role) -> bool {
        let in_bag: u32 = board.politics.bag.values().sum();
        let rivals = in_bag - board.politics.bag[class];
        match self {
            Test::CubesToSwap(cubes) => rivals >= cubes && board.cubes_in_supply(class) >= cubes,
            Test::CubesInBag(cubes) => in_bag >= cubes && rivals > 0,
            Test::Revenue(least) => board[class].money >= least,
        }
    }
}

/// An effect that no Action card has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// `cubes` go into the bag for each Influence that it cannot buy.
    BuyInfluence {
        up_to: u32,
        price: Money,
        cubes: u32,
    },
    EmployerPays(Money),
    BusinessDeal,
    /// Unlike a person, it may take a crew from another industry.
    Poach,
}

impl Deed {
    fn is_possible(self, board: &Board, class: Role) -> bool {
        match self {
            Deed::BuyInfluence { price, .. } => {
                influence_on_sale(board, class, price) > 0 || board.cubes_in_supply(class) > 0
            }
            Deed::EmployerPays(_) => board.opponents(class).any(|it| employs(board, it, class) > 0),
            Deed::BusinessDeal => trade::affordable_deals(board, class).next().is_some(),
            Deed::Poach => !poachable(board, class).is_empty(),
        }
    }

    fn perform(self, game: &mut Game, class: Role) {
        let board = &game.board;
        match self {
            Deed::BuyInfluence { up_to, price, cubes } => {
                let units = up_to.min(influence_on_sale(board, class, price));
                game.pay(class, Purse::TREASURY, price * units, Cause::Automa);
                game.receive(
                    class,
                    Resource::Influence,
                    units,
                    Store::PUBLIC_SERVICES,
                    Cause::Automa,
                );
                game.add_cubes(class, cubes * (up_to - units), Cause::Automa);
            }
            Deed::EmployerPays(sum) => {
                let largest =
                    Shortlist::of(board.opponents(class)).most(|&it| employs(board, it, class));
                if let Some(employer) = largest.pick(game) {
                    game.pay(employer, Purse::Of(class), sum, Cause::Automa);
                }
            }
            Deed::BusinessDeal => trade::make_deal(game, class),
            Deed::Poach => poach(game, class),
        }
    }
}

/// The Media Influence that is there and that it can afford.
fn influence_on_sale(board: &Board, class: Role, price: Money) -> u32 {
    board.units(Store::PUBLIC_SERVICES, Resource::Influence).min(board.funds(class).covers(price))
}

fn employs(board: &Board, owner: Role, class: Role) -> u32 {
    count(board.companies_of(owner).flat_map(|company| company.workers_of(class)))
}

/// Each idle Company with a crew that fits it exactly, and the Public Company that has the crew.
fn poachable(board: &Board, owner: Role) -> Vec<((CompanyId, Crew), CompanyId)> {
    let reseated = |public: &Company, into: CompanyId| {
        let crew = public.staff.filter(|staff| !staff.committed)?.crew;
        let mut pool = Pool::default();
        crew.skills().for_each(|skill| pool[skill] += 1);
        crews_from(pool, crew.class, &into.slots).into_iter().find(|it| it.size() == crew.size())
    };
    let idle = board.companies_of(owner).filter(|it| !it.is_operational()).map(|it| it.id);
    idle.cartesian_product(board.companies_of(Role::State))
        .filter_map(|(into, public)| Some(((into, reseated(public, into)?), public.id)))
        .collect()
}

fn poach(game: &mut Game, owner: Role) {
    let options = poachable(&game.board, owner);
    let jobs = options.iter().map(|&(job, _)| job).collect_vec();
    let Some((into, _)) = companies::to_staff(game, &jobs) else { return };
    let sources = Shortlist::of(options.into_iter().filter(|((company, _), _)| *company == into));
    let Some(((_, crew), from)) = sources.pick(game) else { return };
    wages::set_wage(game, into, WageLevel::L3, false);
    workers::lay_off(game, from, crew.class);
    hire::hire(game, into, crew);
}

/// Whether the effects would do something, in a way that the Automa's own rules allow.
fn would_act(game: &Game, class: Role, effects: &[Effect]) -> bool {
    let has_its_answer = |effect: &Effect| {
        let Effect::Must(prompt) = effect else { return true };
        let offer = prompt.offer(game, class);
        offer.answers.iter().any(|&it| answers::would_give(&game.board, &offer.question, it))
    };
    prospect_of(effects, game, class.into()).acts().is_ok() && effects.iter().all(has_its_answer)
}

pub fn is_possible(game: &Game, card: AiCard) -> bool {
    let (board, class, special) = (&game.board, card.class, card.special);
    requirement_holds(board, &special.requires)
        && special.only_if.is_none_or(|test| test.holds(board, class))
        && match special.deed {
            Some(deed) => deed.is_possible(board, class),
            None => would_act(game, class, &special.does),
        }
}

pub fn perform(game: &mut Game, card: AiCard) {
    let (class, special) = (card.class, card.special);
    if let Some(deed) = special.deed {
        deed.perform(game, class);
    }
    queue(game, class.into(), &special.does);
    if !special.then.is_empty() {
        game.then(AutomaTask::RestOfSpecial(card));
    }
}

pub fn finish(game: &mut Game, card: AiCard) {
    if would_act(game, card.class, &card.special.then) {
        queue(game, card.class.into(), &card.special.then);
    }
}
