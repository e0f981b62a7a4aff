//! Bills, the bag and the election being held.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Board, count};
use crate::engine::{Policy, Role, Stance};

pub const BILL_MARKERS: u32 = 3;
const CUBES_PER_CLASS: u32 = 25;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Politics {
    /// In Policy order, which is the order of the elections.
    pub bills: Vec<Bill>,
    pub locks: Vec<Policy>,
    /// Policies closed for the round by Protect the Status Quo, with whose marker.
    pub protected: Vec<(Policy, Role)>,
    /// Voting cubes in the bag, by Class.
    pub bag: EnumMap<Role, u32>,
    /// Voting cubes lying drawn on the table.
    pub drawn: EnumMap<Role, u32>,
    pub election: Option<Election>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bill {
    pub stance: Stance,
    pub proposer: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    For,
    Against,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Election {
    pub bill: Bill,
    pub immediate: bool,
    /// `None` for a role that has yet to declare, or takes no part.
    pub sides: EnumMap<Role, Option<Side>>,
    /// Influence that a card obliges the State to put in, in place of a bid.
    pub pledged_by_state: Option<u32>,
    /// A Historical Event puts two sections to one vote, for no VP. `bill` names one of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub treaty: Option<[Stance; 2]>,
}

impl Election {
    /// The sections that are in force if it passes.
    pub fn sections(&self) -> &[Stance] {
        self.treaty.as_ref().map_or(std::slice::from_ref(&self.bill.stance), |both| both)
    }

    /// Adds up the cubes or bids of the roles on one side.
    pub fn votes(&self, side: Side, each: &EnumMap<Role, u32>) -> u32 {
        each.iter().filter(|&(role, _)| self.sides[role] == Some(side)).map(|(_, n)| n).sum()
    }
}

/// Why a Policy takes no new Bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closure {
    Bill,
    Lock,
    Protected,
}

impl Politics {
    /// What a vote for this section would bring into force: itself or, in a treaty's vote, both.
    pub fn at_stake<'a>(&'a self, stance: &'a Stance) -> &'a [Stance] {
        let election = self.election.as_ref().filter(|it| it.bill.stance == *stance);
        election.map_or(std::slice::from_ref(stance), Election::sections)
    }

    pub fn bill_on(&self, policy: Policy) -> Option<Bill> {
        self.bills.iter().copied().find(|bill| bill.stance.policy == policy)
    }

    pub fn closure(&self, policy: Policy) -> Option<Closure> {
        if self.bill_on(policy).is_some() {
            Some(Closure::Bill)
        } else if self.locks.contains(&policy) {
            Some(Closure::Lock)
        } else {
            self.protected.iter().any(|&(it, _)| it == policy).then_some(Closure::Protected)
        }
    }

    /// How many of a role's Bill markers lie on the Politics table.
    pub fn markers_out(&self, role: Role) -> u32 {
        count(self.bills.iter().filter(|bill| bill.proposer == role))
            + count(self.protected.iter().filter(|&&(_, owner)| owner == role))
    }

    pub fn markers_free(&self, role: Role) -> u32 {
        BILL_MARKERS.saturating_sub(self.markers_out(role))
    }
}

impl Board {
    pub fn cubes_in_play(&self, class: Role) -> u32 {
        self.politics.bag[class] + self.politics.drawn[class] + self[class].benefits.cubes
    }

    pub fn cubes_in_supply(&self, class: Role) -> u32 {
        self.cubes_in_game(class).saturating_sub(self.cubes_in_play(class))
    }

    pub fn cubes_in_game(&self, class: Role) -> u32 {
        if class == Role::State { 0 } else { CUBES_PER_CLASS }
    }
}
