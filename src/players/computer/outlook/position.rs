//! What the projection needs of a board, worked out once for all the futures it tries.

use enum_map::EnumMap;

use super::business::{Businesses, settles};
use super::curves::{points, vardis};
use super::trade::export_price;
use super::{PerRole, weights};
use crate::engine::{
    Board, CompanyId, Industry, Phase, ROUNDS, Resource, Role, Skill, Store, TURNS_PER_ROUND,
    UNION_QUORUM,
};

pub struct Position<'a> {
    pub board: &'a Board,
    /// Each role's turns still to come in this round. The present turn counts as spent.
    pub turns: PerRole,
    pub businesses: Businesses,
    pub workers: EnumMap<Role, u32>,
    pub free_spaces: PerRole,
    pub capacity: EnumMap<Role, EnumMap<Resource, f32>>,
    /// The Trade Unions that are likely to join those founded.
    pub unions_to_come: f32,
    /// The Influence that Strikes and a Demonstration will bring the Working Class.
    pub protest: f32,
    /// VP scored, and VP put on things that the projection does not follow.
    pub scores: PerRole,
}

impl<'a> Position<'a> {
    pub fn of(board: &'a Board) -> Position<'a> {
        let turns = EnumMap::from_fn(|role| turns_left(board, role) as f32);
        let time = turns.map(|_, turns| usable(turns));
        let strikes = board.companies.iter().filter(|company| company.strike);
        let held: f32 = strikes.map(|company| 1.0 - settles(board, company, &time)).sum();
        let mut position = Position {
            board,
            turns,
            businesses: Businesses::of(board, &time),
            workers: EnumMap::default(),
            capacity: EnumMap::default(),
            free_spaces: EnumMap::from_fn(|role| board.free_spaces(role) as f32),
            unions_to_come: Industry::ALL.into_iter().map(|it| union_chance(board, it)).sum(),
            protest: held + f32::from(board.demonstration),
            scores: EnumMap::from_fn(|role| points(board.scores.total(role))),
        };
        for class in board.playing(Role::WITH_WORKERS) {
            position.workers[class] = board.worker_count(class);
        }
        for (owner, capacity) in &mut position.capacity {
            *capacity = EnumMap::from_fn(|resource| storage_room(board, owner, resource));
        }
        position.count_demonstration();
        for &role in board.roles() {
            position.scores[role] += position.loose_ends(role);
        }
        position
    }

    /// The rounds in which a role can still act, this one in part.
    pub fn rounds_left(&self, role: Role) -> f32 {
        (ROUNDS - self.board.round) as f32 + self.turns[role] / TURNS_PER_ROUND as f32
    }

    /// All the turns that a role has yet to take.
    pub fn turns_in_game(&self, role: Role) -> f32 {
        self.rounds_left(role) * TURNS_PER_ROUND as f32
    }

    fn count_demonstration(&mut self) {
        let board = self.board;
        if !board.demonstration {
            return;
        }
        let room: u32 = board.opponents(Role::Working).map(|role| board.free_spaces(role)).sum();
        let loss = (board.unemployed_count(Role::Working) + board.union_count()).min(room);
        for role in board.opponents(Role::Working) {
            let share = board.free_spaces(role) as f32 / room.max(1) as f32;
            self.scores[role] -= weights::DEMONSTRATION_HOLDS * share * loss as f32;
        }
    }

    /// VP for what the projection does not follow: skills, kept Events, cash and the Market.
    fn loose_ends(&self, role: Role) -> f32 {
        let (board, held, rounds) = (self.board, &self.board[role], self.rounds_left(role));
        let skilled = Skill::SKILLED.into_iter().filter(|&skill| held.unemployed[skill] > 0);
        let kept = board.expansion.kept.iter().filter(|&&(class, _)| class == role);
        let market: f32 = held.market.iter().map(|&company| self.profit(company, rounds)).sum();
        let cash = match role {
            Role::Working => weights::WORKING_CASH,
            Role::Middle => weights::MIDDLE_CASH,
            Role::Capitalist => weights::CAPITALIST_CASH,
            Role::State => weights::STATE_CASH,
        };
        let each_round = weights::SKILL * skilled.count() as f32
            + weights::KEPT_EVENT * kept.count() as f32
            + cash * vardis(board.funds(role))
            - weights::LOAN_BURDEN * held.loans as f32;
        each_round * rounds + weights::MARKET * market
    }

    /// The Vardis that a Company would earn over its cost, or lose.
    fn profit(&self, company: CompanyId, rounds: f32) -> f32 {
        let policies = &self.board.policies;
        let wages = company.wages.filter(|_| company.deck != Role::Middle);
        let wage = wages.map_or(0.0, |wages| vardis(wages[policies.minimum_wage()]));
        let sales = company.production as f32 * export_price(company.resource());
        (sales - wage - self.board.rates().tax_multiplier() as f32) * rounds - vardis(company.cost)
    }
}

/// How sure a role is to find the time for something in so many turns, from 0 to nearly 1.
pub fn usable(turns: f32) -> f32 {
    turns / (turns + weights::EVEN_CHANCE_TURNS)
}

fn turns_left(board: &Board, role: Role) -> u32 {
    match board.turn {
        _ if !board.plays(role) => 0,
        Some(turn) => TURNS_PER_ROUND - turn.number + u32::from(role > turn.role),
        None if board.phase < Phase::Action => TURNS_PER_ROUND,
        None => 0,
    }
}

fn storage_room(board: &Board, owner: Role, resource: Resource) -> f32 {
    let zone = (owner == Role::Capitalist).then_some(Store::FreeTradeZone);
    let stores = zone.into_iter().chain([Store::Storage(owner)]);
    stores.filter_map(|store| board.capacity(store, resource)).sum::<u32>() as f32
}

fn union_chance(board: &Board, industry: Industry) -> f32 {
    if board.unions[industry] {
        return 0.0;
    }
    let size = (board.workers_in_industry(industry) as f32 / UNION_QUORUM as f32).min(1.0);
    let ready = board[Role::Working].unemployed[industry.skill()] > 0;
    size * size * size * if ready { weights::UNION_READY } else { weights::UNION_POSSIBLE }
}
