//! The turns on record, each with what happened in it.

use std::ops::Range;

use itertools::Itertools;

use super::{Happening, PublishedMove};
use crate::engine::{Fact, Role};
use crate::script::Script;
use crate::table::{Source, Stage, Table, UserId};

/// A turn whose opening position is stored.
#[derive(Clone, Debug)]
pub struct PastTurn {
    /// Its place among the stored turns, from 0.
    pub number: u32,
    pub role: Role,
    pub round: u32,
    /// Which of the role's five turns in that round, from 1.
    pub in_round: u32,
    /// All that followed until the next turn began, and the entries that hold it.
    pub facts: Vec<Fact>,
    pub entries: Range<u32>,
}

/// A turn that a person played themselves.
pub struct OwnTurn {
    pub turn: PastTurn,
    /// What they published in it, in order.
    pub scripts: Vec<Script>,
}

impl PastTurn {
    /// What happened before the turn ended.
    pub fn own_facts(&self) -> &[Fact] {
        let end = self.facts.iter().position(|fact| matches!(fact, Fact::TurnEnded(_)));
        &self.facts[..end.unwrap_or(self.facts.len())]
    }

    fn has_ended(&self) -> bool {
        self.own_facts().len() < self.facts.len()
    }
}

impl Table {
    /// The stored turns, oldest first, read off the whole history.
    pub fn past_turns(&self, history: &[Happening]) -> Vec<PastTurn> {
        let (mut turns, mut round) = (Vec::<PastTurn>::new(), 1);
        for (happening, entry) in history.iter().zip(0..) {
            for fact in happening.public_facts() {
                match *fact {
                    Fact::PhaseBegan { round: begun, .. } => round = begun,
                    Fact::TurnBegan { role, number: in_round } => {
                        let (facts, entries) = (Vec::new(), entry..entry);
                        turns.push(PastTurn { number: 0, role, round, in_round, facts, entries });
                    }
                    _ => {}
                }
                if let Some(turn) = turns.last_mut() {
                    turn.facts.push(fact.clone());
                    turn.entries.end = entry + 1;
                }
            }
        }
        // What was played before format 3 has history but no turns, so they are counted backward.
        let numbered = turns.into_iter().rev().zip((0..self.record.turns).rev());
        let mut turns = numbered.map(|(turn, number)| PastTurn { number, ..turn }).collect_vec();
        turns.reverse();
        turns
    }

    /// Those of the turns that have ended, and that `user` began and no stand-in did.
    pub fn turns_of(
        &self,
        user: UserId,
        turns: Vec<PastTurn>,
        moves: &[PublishedMove],
    ) -> Vec<OwnTurn> {
        let own = |turn: PastTurn| {
            let is_in_it =
                |it: &&PublishedMove| (it.role, it.turns) == (turn.role, turn.number + 1);
            let made = self.standing_moves(moves).filter(is_in_it).collect_vec();
            let first = made.first()?;
            let is_theirs = first.person == Some(user) && first.source != Source::Computer;
            let scripts = made.iter().map(|it| it.script.clone()).collect();
            (is_theirs && turn.has_ended()).then_some(OwnTurn { turn, scripts })
        };
        turns.into_iter().filter_map(own).collect()
    }

    /// The computer's opinion would be unfair advice while anyone else is still playing.
    pub fn allows_review_by(&self, user: UserId) -> bool {
        let is_alone = self.people().map(|(_, person)| person).eq([user]);
        matches!(self.stage(), Stage::Over(_)) || is_alone
    }
}
