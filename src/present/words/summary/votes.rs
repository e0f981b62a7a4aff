//! A line for each Bill.

use itertools::Itertools;

use super::{Entry, Voice, Weight};
use crate::engine::{Fact, Role, Side};
use crate::present::words::{list, names};

/// "**Taxation 3B** passed 3–2: Capitalist +3 VP, Working +1."
pub fn result(facts: &[&Fact], voice: &Voice) -> Option<Entry> {
    let Fact::ElectionHeld { election, cubes, bids, passed } = facts.first()? else { return None };
    let votes = |side| election.votes(side, cubes) + election.votes(side, bids);
    let (bill, ayes, noes) = (names::motion(election), votes(Side::For), votes(Side::Against));
    let verdict = format!("**{bill}** {} {ayes}–{noes}", if *passed { "passed" } else { "failed" });
    let with = |scores: String| {
        if scores.is_empty() { format!("{verdict}.") } else { format!("{verdict}: {scores}.") }
    };
    Some(Entry {
        full: with(voice.scores(facts, Role::ALL)),
        brief: with(voice.scores(facts, voice.reader)),
        // A new Policy touches everyone.
        weight: if *passed { Weight::TouchesReader } else { voice.weight_of(facts) },
    })
}

/// How the vote being held stands, if the facts have moved it on.
pub fn under_way(facts: &[&Fact], voice: &Voice) -> Option<Entry> {
    let politics = &voice.board.politics;
    let moved_on = facts.iter().any(|fact| {
        matches!(fact, Fact::ElectionOpened { .. } | Fact::Declared { .. } | Fact::CubesDrawn(_))
    });
    let election = politics.election.filter(|_| moved_on)?;
    let camp = |side| {
        let roles = Role::ALL.into_iter().filter(|&role| election.sides[role] == Some(side));
        let roles = list(roles.map(|role| voice.label(role)));
        (!roles.is_empty()).then(|| format!("{roles} {}", names::side(side)))
    };
    let camps = [Side::For, Side::Against].into_iter().filter_map(camp).join("; ");
    let mut brief = format!("Vote on **{}**: {camps}.", list(election.sections()));
    if politics.drawn.values().any(|&cubes| cubes > 0) {
        let cubes = |side| election.votes(side, &politics.drawn);
        brief += &format!(" Cubes {}–{}.", cubes(Side::For), cubes(Side::Against));
    }
    let later = politics.bills.iter().filter(|&&bill| bill != election.bill && !election.immediate);
    let later = list(later.map(|bill| names::stance(bill.stance)));
    let full = if later.is_empty() { brief.clone() } else { format!("{brief} Next: {later}.") };
    Some(Entry { full, brief, weight: Weight::VoteUnderWay })
}
