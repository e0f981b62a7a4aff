//! What can be promised, and for how long.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::Promise;
use crate::engine::{
    Board, Company, CompanyId, Event, Money, Phase, Policy, ROUNDS, Resource, Role, Section, Side,
    Stance, TURNS_PER_ROUND, WageLevel,
};

/// The most Influence that can be promised on one Bill.
const HIGHEST_BID: u32 = 6;

/// Something that a seat does or leaves undone, and that the table can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pledge {
    Side {
        bill: Stance,
        side: Side,
    },
    Bid {
        bill: Stance,
        side: Side,
        at_least: u32,
    },
    Propose(Stance),
    NotPropose(Stance),
    Price {
        resource: Resource,
        at_most: Money,
    },
    /// At one Company, or else at every one.
    Wage {
        company: Option<CompanyId>,
        at_least: WageLevel,
    },
    NoStrike {
        owner: Role,
    },
    /// To pick this Class, if the Event is answered.
    Pick {
        event: Event,
        class: Role,
    },
}

impl Pledge {
    /// All that `by` could promise `to` now.
    pub fn all(board: &Board, by: Role, to: Role) -> Vec<Pledge> {
        let sections = iproduct!(Policy::ALL, Section::ALL).map(|(it, section)| it.at(section));
        let within_reach =
            sections.filter(|it| it.section.distance(board.policies[it.policy]) == 1);
        let proposed = board.politics.bills.iter().map(|bill| bill.stance);
        let bills = proposed.chain(within_reach).unique().collect_vec();

        let mut all = Vec::new();
        for (&bill, side) in iproduct!(&bills, [Side::For, Side::Against]) {
            all.push(Pledge::Side { bill, side });
            let bids = 1..=board.influence(by).min(HIGHEST_BID);
            all.extend(bids.map(|at_least| Pledge::Bid { bill, side, at_least }));
        }
        all.extend(bills.iter().flat_map(|&it| [Pledge::Propose(it), Pledge::NotPropose(it)]));
        for resource in Resource::STORED.into_iter().filter(|&it| sells(board, by, it)) {
            let below_the_top = resource.price_options().iter().copied().dropping_back(1);
            all.extend(below_the_top.map(|at_most| Pledge::Price { resource, at_most }));
        }
        let paying = paying(board, by, None).map(|it| Some(it.id)).collect_vec();
        let workplaces = (paying.len() > 1).then_some(None).into_iter().chain(paying);
        let wages = iproduct!(workplaces, board.policies.legal_wages().skip(1).collect_vec());
        all.extend(wages.map(|(company, at_least)| Pledge::Wage { company, at_least }));
        all.extend((by == Role::Working).then_some(Pledge::NoStrike { owner: to }));
        let events = board.events.iter().filter(|it| by == Role::State && it.may_pick(to));
        all.extend(events.map(|&event| Pledge::Pick { event, class: to }));

        all.retain(|&pledge| Promise::shortest(board, by, pledge).is_some());
        all
    }

    pub fn bill(self) -> Option<Stance> {
        match self {
            Pledge::Propose(bill) | Pledge::NotPropose(bill) => Some(bill),
            _ => self.vote().map(|(bill, _)| bill),
        }
    }

    /// The side that it takes in an election.
    pub fn vote(self) -> Option<(Stance, Side)> {
        match self {
            Pledge::Side { bill, side } | Pledge::Bid { bill, side, .. } => Some((bill, side)),
            _ => None,
        }
    }

    /// Whether both are about the same thing, so that one offer holds only one of them.
    pub(super) fn rivals(self, other: Pledge) -> bool {
        use Pledge::{Price, Wage};
        match (self, other) {
            (Price { resource, .. }, Price { resource: same, .. }) => resource == same,
            (Wage { company, .. }, Wage { company: same, .. }) => company == same,
            _ if self.bill().is_some() && self.vote().is_some() == other.vote().is_some() => {
                self.bill() == other.bill()
            }
            _ => self == other,
        }
    }

    /// Whether nobody could keep both.
    pub(super) fn contradicts(self, other: Pledge) -> bool {
        let excludes = |one: Pledge, other: Pledge| match (one, other) {
            (Pledge::Propose(bill), Pledge::NotPropose(same)) => bill == same,
            (Pledge::Propose(bill), _) => other.vote() == Some((bill, Side::Against)),
            _ => one.vote().zip(other.vote()).is_some_and(|(a, b)| a.0 == b.0 && a.1 != b.1),
        };
        excludes(self, other) || excludes(other, self)
    }

    /// The last phase of a round in which it matters.
    fn last_phase(self) -> Phase {
        match self {
            Pledge::Side { .. } | Pledge::Bid { .. } => Phase::Elections,
            Pledge::Price { .. } | Pledge::Wage { .. } => Phase::Production,
            _ => Phase::Action,
        }
    }
}

impl Promise {
    fn new(by: Role, pledge: Pledge, through: u32) -> Promise {
        Promise { by, pledge, through, due: None, person: None, settled: None, warned: false }
    }

    /// The promise with the earliest end at which it could be met.
    pub(super) fn shortest(board: &Board, by: Role, pledge: Pledge) -> Option<Promise> {
        let promise = Promise::new(by, pledge, board.round);
        promise.ends(board).next().map(|through| Promise { through, ..promise })
    }

    /// The rounds that it could run through: this one, the next, or the last.
    pub fn ends(self, board: &Board) -> impl Iterator<Item = u32> {
        let lasting = !matches!(self.pledge, Pledge::Pick { .. });
        let rounds = [board.round, (board.round + 1).min(ROUNDS), ROUNDS].into_iter().dedup();
        rounds.filter(move |&through| {
            (lasting || through == board.round) && Promise { through, ..self }.can_be_met(board)
        })
    }

    pub(super) fn is_over_in(&self, round: u32, phase: Phase) -> bool {
        (round, phase) > (self.through, self.pledge.last_phase())
    }

    pub(super) fn can_be_met(&self, board: &Board) -> bool {
        let has_a_turn = next_turn(board, self.by).0 <= self.through;
        let is_possible = match self.pledge {
            Pledge::Side { bill, side } | Pledge::Bid { bill, side, .. } => {
                self.can_vote(board, bill, side)
            }
            Pledge::Propose(bill) => {
                let in_a_later_round = self.through > board.round && is_unproposed(board, bill);
                has_a_turn && (is_open(board, bill) || in_a_later_round)
            }
            Pledge::NotPropose(bill) => has_a_turn && is_unproposed(board, bill),
            Pledge::Price { .. } => has_a_turn || !self.needs_action(board),
            Pledge::Wage { company, .. } => {
                paying(board, self.by, company).next().is_some()
                    && (has_a_turn || !self.needs_action(board))
            }
            Pledge::NoStrike { .. } => has_a_turn,
            Pledge::Pick { event, .. } => has_a_turn && board.events.contains(&event),
        };
        is_possible && !self.is_over_in(board.round, board.phase)
    }

    fn can_vote(&self, board: &Board, bill: Stance, side: Side) -> bool {
        let Some(proposed) = board.politics.bills.iter().find(|it| it.stance == bill) else {
            let could_come = (board.round, board.phase) <= (self.through, Phase::Action);
            return could_come && !board.policies.holds(bill);
        };
        let election = board.politics.election.filter(|it| it.bill == *proposed);
        let declared = election.and_then(|it| it.sides[self.by]);
        match declared.or((proposed.proposer == self.by).then_some(Side::For)) {
            Some(taken) => taken == side && matches!(self.pledge, Pledge::Bid { .. }),
            None => true,
        }
    }

    /// Whether its maker has yet to spend an action on it.
    pub(super) fn needs_action(&self, board: &Board) -> bool {
        match self.pledge {
            Pledge::Propose(bill) => is_open(board, bill),
            Pledge::Price { resource, at_most } => board[self.by].prices[resource] > at_most,
            Pledge::Wage { company, at_least } => {
                paying(board, self.by, company).any(|it| it.wage < at_least)
            }
            _ => false,
        }
    }

    /// A price or Wage is due in its maker's next turn, and a Bill in their last.
    pub(super) fn deadline(&self, board: &Board) -> Option<(u32, u32)> {
        match self.pledge {
            Pledge::Propose(_) => Some((self.through, TURNS_PER_ROUND)),
            Pledge::Price { .. } | Pledge::Wage { .. } => Some(next_turn(board, self.by)),
            _ => None,
        }
    }
}

/// An owner's Companies that have a Wage: the one named, or else all.
pub(super) fn paying(
    board: &Board,
    owner: Role,
    named: Option<CompanyId>,
) -> impl Iterator<Item = &Company> {
    board
        .companies_of(owner)
        .filter(move |it| it.id.wages.is_some() && named.is_none_or(|id| id == it.id))
}

fn sells(board: &Board, role: Role, resource: Resource) -> bool {
    let makes = board.companies_of(role).any(|it| it.id.resource() == resource);
    Role::IN_BUSINESS.contains(&role) && (makes || board[role].storage[resource] > 0)
}

fn is_unproposed(board: &Board, bill: Stance) -> bool {
    !board.policies.holds(bill) && board.politics.bills.iter().all(|it| it.stance != bill)
}

/// Whether the Basic Action could propose this Bill.
fn is_open(board: &Board, bill: Stance) -> bool {
    bill.section.distance(board.policies[bill.policy]) == 1
        && board.politics.closure(bill.policy).is_none()
}

/// The round and number of the first turn in which a role has all its actions.
fn next_turn(board: &Board, role: Role) -> (u32, u32) {
    let number = match board.turn {
        Some(turn) => {
            let is_spent = role < turn.role || (role == turn.role && turn.main_taken);
            turn.number + u32::from(is_spent)
        }
        None if board.phase < Phase::Action => 1,
        None => TURNS_PER_ROUND + 1,
    };
    if number > TURNS_PER_ROUND { (board.round + 1, 1) } else { (board.round, number) }
}
