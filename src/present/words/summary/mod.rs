//! What happened, in the past tense and in few words: a sentence or two for a turn, a line for each
//! role in Production, and a line for each Bill. `narration` tells the same facts in full.

mod clause;
mod episodes;
mod fit;
mod moves;
mod phases;
#[cfg(test)]
mod tests;
mod voice;
mod votes;

pub use fit::{Space, fit};
pub use voice::Voice;

use itertools::Itertools;

use crate::engine::{Board, Fact, Role};
use episodes::{Episode, Kind};

/// One thing that happened, at two lengths.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub full: String,
    brief: String,
    weight: Weight,
}

/// Which entries to keep when not all of them fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Minor,
    Ordinary,
    VoteUnderWay,
    TouchesReader,
    /// The IMF, or a Loan forced on the reader.
    Grave,
}

impl Entry {
    pub fn is_vote_under_way(&self) -> bool {
        self.weight == Weight::VoteUnderWay
    }

    /// News from outside the game, which nobody should miss.
    pub fn notice(full: String, brief: String) -> Self {
        Self { full, brief, weight: Weight::TouchesReader }
    }
}

/// Tells, in order of time, the facts that led up to the voice's board. Each of the `notices` comes
/// with the number of facts before it.
pub fn summarize(facts: &[&Fact], notices: Vec<(usize, Entry)>, voice: &Voice) -> Vec<Entry> {
    let tell = |Episode { kind, start, facts }: Episode| {
        let entry = match kind {
            Kind::Moves => moves::entry(&facts, voice),
            Kind::Vote => votes::result(&facts, voice),
            Kind::Production => phases::production(&facts, voice),
            Kind::Scoring(phase) => phases::scoring(phase, &facts, voice),
        };
        let is_grave = |fact: &&Fact| match **fact {
            Fact::Borrowed { role, .. } => voice.reader == Some(role),
            _ => matches!(fact, Fact::ImfIntervened { .. }),
        };
        let entry = entry?;
        let weight = if facts.iter().any(is_grave) { Weight::Grave } else { entry.weight };
        Some((start, Entry { weight, ..entry }))
    };
    let episodes = episodes::split(facts, voice.board.phase).into_iter().filter_map(tell);
    let in_order = notices.into_iter().chain(episodes).sorted_by_key(|&(start, _)| start);
    in_order.map(|(_, entry)| entry).chain(votes::under_way(facts, voice)).collect()
}

/// What a draft has done so far, as in "You bought 3 Health from the State for 15V."
pub fn own(facts: &[Fact], role: Role, board: &Board) -> Vec<String> {
    let entry = moves::entry(&facts.iter().collect_vec(), &Voice::to(role, board));
    entry.map(|entry| entry.full).into_iter().collect()
}

/// The same as a thing to do, as in "Buy 3 Health from the State for 15V."
pub fn to_do(facts: &[Fact], role: Role, board: &Board) -> Option<String> {
    moves::entry(&facts.iter().collect_vec(), &Voice::advising(role, board)).map(|entry| entry.full)
}
