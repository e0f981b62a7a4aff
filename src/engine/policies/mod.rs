//! What happens when a Policy moves.

mod public_sector;

pub use public_sector::{Resize, StaffNew, StaffingClass, resize};

use itertools::Itertools;

use super::actions::bill;
use super::actions::prices::AdjustPrices;
use super::actions::wages::{self, AdjustWages};
use super::phases::Task;
use super::step::{Ask, Request, Step};
use super::{Cause, Fact, Game, Policy, Resource, Role, Stance, automa};

/// Moves a Policy and settles its effects before anything else.
pub fn change(game: &mut Game, stance: Stance) {
    if move_marker(game, stance) {
        game.then(Task::Enact(stance.policy));
    }
}

/// Throws out the Bills on some Policies, for 1 Influence each, and then moves markers without a
/// vote. The caller settles the effects of the Policies that moved, which are returned.
pub fn impose(
    game: &mut Game,
    clearing: &[Policy],
    stances: &[Stance],
    cause: Cause,
) -> Vec<Policy> {
    let mut cleared = Vec::new();
    for &policy in clearing {
        if let Some(bill) = bill::discard(game, policy) {
            game.gain_influence(bill.proposer, 1, cause);
            cleared.push(policy);
        }
    }
    let moved = stances.iter().filter(|&&stance| move_marker(game, stance));
    let moved: Vec<Policy> = moved.map(|stance| stance.policy).collect();
    for policy in Policy::ALL.into_iter().filter(|it| cleared.contains(it) || moved.contains(it)) {
        automa::seat_for_all(&mut game.board, policy);
    }
    moved
}

/// Moves Policies as a Historical Event does. One that moves loses its Bill and its Lock, and the
/// effects follow in Policy order.
pub fn force(game: &mut Game, stances: &[Stance]) {
    let moves = stances.iter().copied().filter(|&it| !game.board.policies.holds(it)).sorted();
    let (moves, moving): (Vec<Stance>, Vec<Policy>) = moves.map(|it| (it, it.policy)).unzip();
    let locks = &mut game.board.politics.locks;
    for policy in locks.extract_if(.., |policy| moving.contains(policy)).collect_vec() {
        game.record(Fact::Unlocked(policy));
    }
    let moved = impose(game, &moving, &moves, Cause::HistoricalEvent);
    game.then_all(moved.into_iter().map(Task::Enact));
}

/// Moves the marker, with the effects that ask nobody, and says whether it moved.
pub fn move_marker(game: &mut Game, to: Stance) -> bool {
    let from = std::mem::replace(&mut game.board.policies[to.policy], to.section);
    if from == to.section {
        return false;
    }
    game.record(Fact::PolicyMoved { from, to });
    if to.policy == Policy::LaborMarket {
        apply_minimum_wage(game);
    }
    true
}

/// A State without a player always pays exactly the minimum.
fn apply_minimum_wage(game: &mut Game) {
    let minimum = game.board.policies.minimum_wage();
    for index in 0..game.board.companies.len() {
        let company = game.board.companies[index];
        if company.wage < minimum || !game.board.plays(company.owner) {
            wages::set_wage(game, company.id, minimum, false);
        }
    }
}

/// The effects that may need an answer.
pub fn enact(game: &mut Game, policy: Policy) {
    match policy {
        Policy::Fiscal => resize(game, false),
        Policy::LaborMarket => {
            let owners = game.board.playing([Role::Middle, Role::Capitalist, Role::State]);
            let can_cut = owners.filter(|&owner| AdjustWages::cuts().possible(game, owner).is_ok());
            let requests: Vec<Step> =
                can_cut.map(|owner| Request::may(owner, AdjustWages::cuts()).into()).collect();
            game.then_each(requests);
        }
        Policy::Health => offer_new_prices(game, &[Resource::Health]),
        Policy::Education => offer_new_prices(game, &[Resource::Education]),
        Policy::ForeignTrade => offer_new_prices(game, &Resource::GOODS),
        Policy::Taxation | Policy::Immigration => {}
    }
}

pub fn offer_new_prices(game: &mut Game, resources: &[Resource]) {
    let prices = || AdjustPrices { after_policy: Some(resources.to_vec()), changed: Vec::new() };
    let sellers = game.board.playing(Role::IN_BUSINESS);
    game.then_each(sellers.map(|class| Request::may(class, prices()).into()));
}
