//! Victory Points, kept by round and by cause.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::engine::shared::Shared;
use crate::engine::{Cause, Role, Vp};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scorecard(EnumMap<Role, Shared<Vec<Entry>>>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    round: u32,
    cause: Cause,
    vp: Vp,
}

impl Scorecard {
    pub fn total(&self, role: Role) -> Vp {
        self.0[role].iter().map(|entry| entry.vp).sum()
    }

    /// The total once `round` was over, leaving out final scoring.
    pub fn after_round(&self, role: Role, round: u32) -> Vp {
        let earned = self.0[role].iter().filter(|it| it.round <= round && !it.cause.is_final());
        earned.map(|entry| entry.vp).sum()
    }

    /// A role's points by source, largest first.
    pub fn by_cause(&self, role: Role) -> Vec<(Cause, Vp)> {
        let mut sums: Vec<(Cause, Vp)> = Vec::new();
        for entry in self.0[role].iter() {
            match sums.iter_mut().find(|(cause, _)| *cause == entry.cause) {
                Some((_, sum)) => *sum += entry.vp,
                None => sums.push((entry.cause, entry.vp)),
            }
        }
        sums.retain(|&(_, vp)| vp != Vp::ZERO);
        sums.sort_by_key(|&(_, vp)| -vp);
        sums
    }

    pub(in crate::engine) fn add(&mut self, role: Role, round: u32, cause: Cause, vp: Vp) {
        let entries = &mut self.0[role];
        match entries.iter_mut().find(|entry| (entry.round, entry.cause) == (round, cause)) {
            Some(entry) => entry.vp += vp,
            None => entries.push(Entry { round, cause, vp }),
        }
    }
}
