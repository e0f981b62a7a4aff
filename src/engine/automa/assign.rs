//! Assign Workers, and the Swap that comes before it.

use itertools::Itertools;

use super::cards::Perk;
use super::plans::{Plan, Planner};
use super::shortlist::{Service, Shortlist};
use super::{AiAction, AiCard};
use crate::engine::actions::assign::{Movers, carry_out, is_legal};
use crate::engine::actions::{swap, workers};
use crate::engine::board::count;
use crate::engine::cards::labor::FoundFarm;
use crate::engine::step::Request;
use crate::engine::{
    Action, Board, CompanyId, Crew, Fact, Game, Industry, Money, Move, Policy, Pool, Post, Role,
    Section, Skill, Worker,
};

/// The fewest jobs for which an Automa takes the action.
pub const WORTH_ASSIGNING: u32 = 2;
pub const USUAL_LIMIT: u32 = 3;
const FARM_CREW: u32 = 3;

/// Frees skilled Workers from unskilled slots, for as long as an unskilled one can take over.
pub fn swap(game: &mut Game, class: Role) {
    let mut next = next_to_free(game, class);
    if next.is_some() {
        game.record(Fact::Acted { role: class, action: Action::SwapWorkers });
    }
    while let Some(worker) = next {
        swap::swap(game, class, worker, Skill::Unskilled);
        next = next_to_free(game, class);
    }
}

/// With too few unskilled Workers to free everyone, the skill that would place the most goes first.
fn next_to_free(game: &mut Game, class: Role) -> Option<Worker> {
    let board = &game.board;
    let substitutes = board[class].unemployed[Skill::Unskilled];
    let overqualified = workers::in_unskilled_slots(board, class)
        .filter(|worker| substitutes > 0 && worker.skill != Skill::Unskilled)
        .collect_vec();
    if count(&overqualified) <= substitutes {
        return overqualified.first().copied();
    }
    let most_placed = |worker: &Worker| {
        let mut pool = board[class].unemployed;
        pool[Skill::Unskilled] -= 1;
        pool[worker.skill] += 1;
        let plans = Planner::new(board, class, USUAL_LIMIT).supposing(pool).plans();
        plans.iter().map(Plan::relief).max()
    };
    Shortlist::of(overqualified).most(most_placed).pick(game)
}

fn perk(board: &Board, card: AiCard) -> Option<Perk> {
    card.perk(board, AiAction::AssignWorkers)
}

fn plans(board: &Board, card: AiCard) -> Vec<Plan> {
    let planner = |limit| Planner::new(board, card.class, limit);
    match perk(board, card) {
        Some(Perk::SigningBonus { workers, .. }) => planner(workers),
        Some(Perk::AssignUnlimited) => planner(u32::MAX),
        _ if card.class == Role::Working => planner(USUAL_LIMIT).moving_from(&Role::ALL),
        _ => planner(USUAL_LIMIT),
    }
    .plans()
}

fn founds_farm(board: &Board, card: AiCard) -> bool {
    perk(board, card) == Some(Perk::CooperativeFarm)
        && board.free_spaces(card.class) > 0
        && board.unemployed_count(card.class) >= FARM_CREW
}

/// The most jobs that any one plan gives, and the most Trade Unions that any one founds.
pub fn prospects(board: &Board, card: AiCard) -> (u32, u32) {
    let on_farm = if founds_farm(board, card) { FARM_CREW } else { 0 };
    let best = |(jobs, unions): (u32, u32), it: &Plan| (jobs.max(it.jobs()), unions.max(it.unions));
    plans(board, card).iter().fold((on_farm, 0), best)
}

fn is_worthwhile(plan: &Plan, class: Role) -> bool {
    if class == Role::Middle {
        // Two of its Workers must join the same Company.
        return !plan.moves.iter().map(|it| it.company()).all_unique();
    }
    plan.jobs() >= WORTH_ASSIGNING || plan.unions > 0
}

pub fn is_possible(board: &Board, card: AiCard) -> bool {
    founds_farm(board, card) || plans(board, card).iter().any(|it| is_worthwhile(it, card.class))
}

fn best(game: &mut Game, plans: impl IntoIterator<Item = Plan>) -> Option<Plan> {
    Shortlist::of(plans)
        .most(|plan| plan.unions)
        .most(Plan::relief)
        .prefer(|plan| plan.unlocks)
        .most(|plan| plan.wages)
        .most(|plan| plan.by_owner[Role::State])
        .most(|plan| plan.by_owner[Role::Capitalist])
        .service(game, Service::Cheaper)
        .industries(&[Industry::Agriculture, Industry::Media, Industry::Luxury])
        .least(Plan::employed_moved)
        .pick(game)
}

pub fn assign(game: &mut Game, card: AiCard) {
    let class = card.class;
    if founds_farm(&game.board, card) {
        card.use_bonus_if(game, true);
        return game.then(Request::must(class, FoundFarm {}));
    }
    let worthwhile = plans(&game.board, card).into_iter().filter(|it| is_worthwhile(it, class));
    let Some(Plan { moves, .. }) = best(game, worthwhile) else { return };
    let perk = perk(&game.board, card);
    let fee = if let Some(Perk::SigningBonus { each, .. }) = perk { each } else { Money::ZERO };
    let announced = fee > Money::ZERO || count(&moves) > USUAL_LIMIT;
    card.use_bonus_if(game, announced);
    make_moves(game, class, moves, fee);
    if perk == Some(Perk::AssignUnlimited) && game.board.policies[Policy::LaborMarket] == Section::C
    {
        go_public(game, card, announced);
    }
}

/// Places all the unemployed that it can, when a card lets it.
pub fn assign_granted(game: &mut Game, class: Role, movers: Movers) {
    let mut plans = Planner::new(&game.board, class, u32::MAX).plans();
    plans.retain(|plan| is_legal(&game.board, class, movers, &plan.moves));
    if let Some(plan) = best(game, plans) {
        make_moves(game, class, plan.moves, Money::ZERO);
    }
}

/// Moves Workers from private Companies into empty Public ones, for as long as it loses nothing.
fn go_public(game: &mut Game, card: AiCard, mut announced: bool) {
    let class = card.class;
    let private: &[Role] =
        if class == Role::Working { &Role::IN_BUSINESS } else { &[Role::Capitalist] };
    loop {
        let planner = Planner::new(&game.board, class, u32::MAX).moving_from(private);
        let empty = game.board.companies_of(Role::State).filter(|it| !it.is_operational());
        let moves = empty.flat_map(|it| planner.plans_to_fill(it)).filter(|it| it.relief() >= 0);
        let moves = moves.collect_vec();
        let Some(plan) = best(game, moves) else { return };
        card.use_bonus_if(game, !announced);
        announced = true;
        make_moves(game, class, plan.moves, Money::ZERO);
    }
}

/// Carries a plan out, with the skilled Workers who stand in for unskilled ones picked at random.
fn make_moves(game: &mut Game, class: Role, mut moves: Vec<Move>, signing_bonus: Money) {
    let stands_in = |it: &Move| {
        let Post::Slot(company, slot) = it.to else { return false };
        it.worker.skill != company.slots_for(class)[usize::from(slot)]
    };
    let unemployed = moves.iter_mut().filter(|it| it.worker.post == Post::Unemployed);
    let (stand_ins, exact): (Vec<&mut Move>, _) = unemployed.partition(|it| stands_in(it));
    let mut spare: Pool = game.board[class].unemployed;
    exact.iter().for_each(|it| spare[it.worker.skill] -= 1);
    for Move { worker, .. } in stand_ins {
        let skills = Skill::SKILLED.into_iter().filter(|&skill| spare[skill] > 0);
        worker.skill = Shortlist::of(skills).pick(game).unwrap_or(worker.skill);
        spare[worker.skill] -= 1;
    }
    carry_out(game, class, &moves, signing_bonus);
}

/// Which of these crews of its own Workers it sends to work, in a Farm or a new Public Company.
pub fn place_crew(
    game: &mut Game,
    class: Role,
    crews: &[(CompanyId, Crew)],
) -> Option<(CompanyId, Crew)> {
    let planner = Planner::new(&game.board, class, USUAL_LIMIT);
    let plan = |&(company, crew): &_| planner.judge(&Move::staffing(company, crew).collect_vec());
    let plans = crews.iter().unique_by(|(company, _)| company).filter_map(plan).collect_vec();
    let chosen = best(game, plans)?.moves.first()?.company()?;
    Shortlist::of(crews.iter().copied().filter(|&(company, _)| company == chosen))
        .most(|(_, crew)| count(crew.skills().filter(|&skill| skill == Skill::Unskilled)))
        .pick(game)
}
