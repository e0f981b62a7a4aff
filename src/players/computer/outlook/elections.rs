//! Bills: what each would change, how likely it is to pass, and what cubes and Influence are worth.

use std::cell::RefCell;

use enum_map::EnumMap;

use super::curves::chance_above_zero;
use super::position::Position;
use super::projection::Projection;
use super::{PerRole, weights};
use crate::engine::{
    Bill, Board, CUBES_PER_ELECTION, Election, Phase, Policies, Policy, Resource, Role, Side,
    automa,
};

/// What each Bill would add to the final scores. That takes a projection of its own and hardly
/// differs between the positions of one search, so they share it.
#[derive(Default)]
pub struct BillEffects(RefCell<Vec<(Motion, PerRole)>>);

#[derive(Clone, Copy, PartialEq)]
struct Motion {
    bill: Bill,
    under_way: bool,
    policies: Policies,
}

impl BillEffects {
    fn of(&self, motion: Motion, mut start: Projection, unchanged: &PerRole) -> PerRole {
        if let Some(&(_, effect)) = self.0.borrow().iter().find(|(known, _)| *known == motion) {
            return effect;
        }
        if motion.under_way {
            start.enact(motion.bill);
        } else {
            start.passing = Some(motion.bill);
        }
        let effect = start.final_scores().map(|role, score| score - unchanged[role]);
        self.0.borrow_mut().push((motion, effect));
        effect
    }
}

/// Every role's final score, with each Bill counted by its chance of passing, and those chances.
pub fn expected_scores(
    start: Projection,
    effects: &BillEffects,
) -> (PerRole, EnumMap<Policy, f32>) {
    let (position, board) = (start.position, start.position.board);
    let mut chances = EnumMap::default();
    let unchanged = start.final_scores();
    let mut scores = unchanged;
    let mut electorate = Electorate::of(position);

    // The election under way comes first, and the waiting Bills get what it leaves.
    let open = board.politics.election;
    let waiting =
        board.politics.bills.iter().filter(|&&it| open.is_none_or(|open| open.bill != it));
    let bills = open.iter().map(|election| &election.bill).chain(waiting);
    for (index, &bill) in bills.enumerate() {
        let under_way = open.filter(|_| index == 0);
        if under_way.is_none() {
            electorate.await_elections(position);
        }
        let motion = Motion { bill, under_way: under_way.is_some(), policies: board.policies };
        let effect = effects.of(motion, start, &unchanged);
        let gains = |role| lead(board, &effect, role);
        let sides = EnumMap::from_fn(|role| side(board, bill, under_way, role, gains));
        let (chance, support) = electorate.vote(&sides, under_way.map(|_| &board.politics.drawn));
        chances[bill.stance.policy] = chance;
        for (role, score) in &mut scores {
            let supporter = if role == bill.proposer { 0.0 } else { support[role] };
            *score += chance * (effect[role] + supporter);
        }
    }
    electorate.await_elections(position);
    (scores.map(|role, score| score + electorate.clout(position, role)), chances)
}

/// What a voter is taken to want.
fn lead(board: &Board, scores: &PerRole, role: Role) -> f32 {
    let rivals: f32 = board.opponents(role).map(|rival| scores[rival]).sum();
    scores[role] - weights::SPITE * rivals / (board.roles().len() - 1) as f32
}

/// The side that a role has declared for or, failing that, would gain by.
fn side(
    board: &Board,
    bill: Bill,
    election: Option<Election>,
    role: Role,
    gains: impl Fn(Role) -> f32,
) -> Option<Side> {
    if !board.plays(role) {
        return None;
    }
    election.and_then(|election| election.sides[role]).or_else(|| {
        let in_favour = match board.setup.automa(role) {
            Some(_) => automa::backs(board, role, bill),
            // Backing a Bill that passes scores 1 VP, if a vote is cast.
            None => role == bill.proposer || gains(role) + weights::SUPPORT > 0.0,
        };
        Some(if in_favour { Side::For } else { Side::Against })
    })
}

/// The cubes in the bag and the Influence in hand, as one election after another uses them up.
struct Electorate {
    cubes: PerRole,
    influence: PerRole,
    /// Production and Refill Bag have been counted in.
    refilled: bool,
}

impl Electorate {
    fn of(position: &Position) -> Electorate {
        let board = position.board;
        Electorate {
            cubes: EnumMap::from_fn(|role| board.cubes_in_play(role) as f32),
            influence: EnumMap::from_fn(|role| board.influence(role) as f32),
            refilled: board.phase >= Phase::Elections,
        }
    }

    fn await_elections(&mut self, position: &Position) {
        if std::mem::replace(&mut self.refilled, true) {
            return;
        }
        let board = position.board;
        for class in Role::CLASSES {
            self.cubes[class] += board.refill_size(class) as f32;
        }
        if board.phase < Phase::Production {
            for class in Role::IN_BUSINESS {
                self.influence[class] += position.businesses.now[class].output[Resource::Influence];
            }
            self.influence[Role::Working] += board.union_count() as f32 + position.protest;
        }
    }

    /// The chance that a Bill passes, and each role's chance of having cast a vote for it.
    fn vote(
        &mut self,
        sides: &EnumMap<Role, Option<Side>>,
        drawn: Option<&EnumMap<Role, u32>>,
    ) -> (f32, PerRole) {
        let drawn = drawn.filter(|drawn| drawn.values().any(|&cubes| cubes > 0));
        let (draws, bag) = (CUBES_PER_ELECTION as f32, self.cubes.values().sum::<f32>().max(1.0));
        let cubes = match drawn {
            Some(drawn) => drawn.map(|_, cubes| cubes as f32),
            None => self.cubes.map(|_, cubes| cubes * draws / bag.max(draws)),
        };
        let total = |each: &PerRole, side| {
            each.iter().filter(|&(role, _)| sides[role] == Some(side)).map(|(_, n)| n).sum::<f32>()
        };
        let [ayes, noes] = [Side::For, Side::Against].map(|side| total(&cubes, side));
        let [pushing, blocking] = [Side::For, Side::Against].map(|it| total(&self.influence, it));
        // The variance of the cubes' margin, and of the bids'.
        let luck = if drawn.is_some() { 0.0 } else { ayes + noes - (ayes - noes).powi(2) / draws };
        let bluff = weights::BID_DOUBT * (pushing + blocking);
        // A tie passes.
        let margin = ayes - noes + weights::BID * (pushing - blocking) + 0.5;
        let chance = chance_above_zero(
            margin,
            (luck * (1.0 - draws / bag).max(0.0) + bluff).max(0.0).sqrt(),
        );

        let support = cubes.map(|role, cubes| {
            if sides[role] == Some(Side::For) { (cubes * weights::SUPPORT).min(1.0) } else { 0.0 }
        });
        // The winners' cubes leave the bag, and a side spends the more the closer it is pressed.
        for (role, &side) in sides {
            let (wins, own, other) = match side {
                Some(Side::For) => (chance, pushing, blocking + noes),
                Some(Side::Against) => (1.0 - chance, blocking, pushing + ayes),
                None => (1.0, f32::MAX, 0.0),
            };
            self.cubes[role] -= wins * cubes[role];
            self.influence[role] *= 1.0 - weights::SPENT * (other / own.max(1.0)).min(1.0);
        }
        (chance, support)
    }

    /// What a role's cubes and Influence are worth in the elections that no Bill calls for yet.
    fn clout(&self, position: &Position, role: Role) -> f32 {
        let rounds = position.rounds_left(Role::Working).max(position.rounds_left(role));
        let income = match role {
            Role::Working => position.board.union_count() as f32 + position.unions_to_come,
            Role::State => 0.0,
            _ => position.businesses.later[role].output[Resource::Influence],
        };
        let influence = self.influence[role] + weights::INFLUENCE_TO_COME * income * rounds.floor();
        // A hoard outbids everyone long before it runs out.
        let useful = influence / (1.0 + influence / weights::HOARD);
        (weights::INFLUENCE * useful + weights::CUBE * self.cubes[role]) * rounds
            / (rounds + weights::CLOUT_FADES)
    }
}
