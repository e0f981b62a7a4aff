//! Bills, votes and Policies.

use enum_map::EnumMap;
use itertools::Itertools;

use crate::engine::{Election, Resource, Role, Side};
use crate::present::words::names::{self, units};
use crate::present::words::{counted, or};

pub fn result(
    election: &Election,
    cubes: &EnumMap<Role, u32>,
    bids: &EnumMap<Role, u32>,
    passed: bool,
) -> String {
    let total = |side| election.votes(side, cubes) + election.votes(side, bids);
    let tally = |side| {
        let voters = Role::ALL.into_iter().filter(|&who| election.sides[who] == Some(side));
        let shares = voters.map(|who| {
            let cubes = (cubes[who] > 0).then(|| counted(cubes[who], "cube"));
            let bid = (bids[who] > 0).then(|| units(bids[who], Resource::Influence));
            let votes = or(cubes.into_iter().chain(bid).join(" + "), "no votes");
            format!("{} ({votes})", names::short_role(who))
        });
        format!("{}: {}.", names::side(side), or(shares.format(", ").to_string(), "nobody"))
    };
    let (ayes, noes) = (total(Side::For), total(Side::Against));
    let verdict = match passed {
        true if ayes == noes => "passes on a tie",
        true => "passes",
        false => "fails",
    };
    let bill = names::motion(election);
    format!("**{bill} {verdict}, {ayes} to {noes}**. {} {}", tally(Side::For), tally(Side::Against))
}
