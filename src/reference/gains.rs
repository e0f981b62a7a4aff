//! Who gains from a Bill: what differs between the engine's two futures. It knows no rule.

use enum_map::EnumMap;
use itertools::Itertools;

use super::forecast::add;
use super::{Flow, Forecast};
use crate::engine::{
    Board, Cause, Comparison, Fact, Future, Money, Passing, Phase, Resource, Role, Seller, Stance,
    View, Vp,
};

/// What can be bought in a turn at a price that a Policy sets.
const PRICED_BY_POLICY: [(Seller, Resource); 3] = [
    (Seller::State, Resource::Health),
    (Seller::State, Resource::Education),
    (Seller::ForeignMarket, Resource::Luxury),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Gains {
    /// The round whose Production first feels it, if one is left.
    pub round: Option<u32>,
    pub roles: EnumMap<Role, Gain>,
    pub imf: Option<Imf>,
    pub is_sure: bool,
}

/// What a Bill would do to the IMF's coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imf {
    Brought,
    Averted,
}

/// Each figure is one role's with the Bill, less that without it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gain {
    /// At the vote and the next Production. Money borrowed or repaid is no part of it.
    pub money: Vec<(Cause, Money)>,
    /// If each Class with Workers bought enough for its Population at the price a Policy sets.
    pub purchases: Vec<(Resource, Money)>,
    pub loans: i32,
    pub workers: i32,
    pub policy_bonus: Vp,
    pub agenda: Vp,
    /// In the last round alone. It holds all the rest.
    pub final_score: Option<Vp>,
}

impl Gains {
    pub fn new(view: &View, passed: &[Stance], passing: Passing) -> Gains {
        let Comparison { round, without, with } = view.compare(passed, passing);
        let imf_comes = |it: &Future| Forecast::of(&it.facts, Role::State).imf_intervenes;
        let imf = match (imf_comes(&without), imf_comes(&with)) {
            (false, true) => Some(Imf::Brought),
            (true, false) => Some(Imf::Averted),
            _ => None,
        };
        let roles = EnumMap::from_fn(|role| Gain::new(role, &without, &with));
        Gains { round, roles, imf, is_sure: with.is_sure && without.is_sure }
    }

    /// Whether, as things stand, the IMF comes before the Elections and may throw Bills out.
    pub fn imf_comes_first(view: &View) -> bool {
        view.board().phase <= Phase::Production && Forecast::new(view, Role::State).imf_intervenes
    }
}

impl Gain {
    fn new(role: Role, without: &Future, with: &Future) -> Gain {
        let change =
            |measure: fn(&Future, Role) -> i32| measure(with, role) - measure(without, role);
        let mut money = Vec::new();
        for (future, sign) in [(with, 1), (without, -1)] {
            for (Flow::In(cause) | Flow::Out(cause), sum) in Forecast::of(&future.facts, role).money
            {
                add(&mut money, cause, Money(sign * sum.0));
            }
        }
        let is_debt = |cause| matches!(cause, Cause::Loan | Cause::Repayment);
        money.retain(|&(cause, sum)| sum != Money::ZERO && !is_debt(cause));
        let ends = with.facts.iter().any(|fact| matches!(fact, Fact::GameEnded(_)));
        Gain {
            money,
            purchases: purchases(role, &without.enacted, &with.enacted),
            loans: change(loans_taken),
            workers: change(workers_arrived),
            policy_bonus: Vp(change(policy_bonus)),
            agenda: Vp(change(agenda_matches)),
            final_score: ends.then(|| Vp(change(points_scored))),
        }
    }

    pub fn balance(&self) -> Money {
        self.money.iter().map(|&(_, sum)| sum).sum()
    }
}

fn purchases(role: Role, before: &Board, after: &Board) -> Vec<(Resource, Money)> {
    let saving = |(seller, resource)| {
        let each = before.price(seller, resource)? - after.price(seller, resource)?;
        let buyers = after.playing(Role::WITH_WORKERS).collect_vec();
        let sum = match role {
            // The price of its own services and the tariff on imports both go to the State.
            Role::State => -each * buyers.iter().map(|&it| after.population(it)).sum(),
            _ if buyers.contains(&role) => each * after.population(role),
            _ => Money::ZERO,
        };
        (sum != Money::ZERO).then_some((resource, sum))
    };
    PRICED_BY_POLICY.into_iter().filter_map(saving).collect()
}

fn loans_taken(future: &Future, role: Role) -> i32 {
    Forecast::of(&future.facts, role).loans.iter().map(|&(_, loans)| loans.cast_signed()).sum()
}

fn workers_arrived(future: &Future, role: Role) -> i32 {
    let is_ours = |fact: &Fact| matches!(*fact, Fact::WorkerArrived { class, .. } if class == role);
    future.facts.iter().map(|fact| i32::from(is_ours(fact))).sum()
}

fn policy_bonus(future: &Future, role: Role) -> i32 {
    let bonuses = future.enacted.final_bonuses(role).into_iter();
    bonuses.filter(|&(cause, _)| cause == Cause::FinalPolicies).map(|(_, vp)| vp.0).sum()
}

fn agenda_matches(future: &Future, role: Role) -> i32 {
    if role == Role::State { future.enacted.agenda_matches().cast_signed() } else { 0 }
}

fn points_scored(future: &Future, role: Role) -> i32 {
    Forecast::of(&future.facts, role).points.iter().map(|&(_, vp)| vp.0).sum()
}
