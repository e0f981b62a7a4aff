//! Sorts facts into the stretches that each become one entry.

use crate::engine::{Cause, Fact, Phase};

pub struct Episode<'a> {
    pub kind: Kind,
    /// How many facts came before its first.
    pub start: usize,
    pub facts: Vec<&'a Fact>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A turn, or whatever else is best told as who did what.
    Moves,
    Vote,
    Production,
    Scoring(Phase),
}

/// `now` is the phase after the last fact.
pub fn split<'a>(facts: &[&'a Fact], now: Phase) -> Vec<Episode<'a>> {
    let mut phase = facts.iter().find_map(|fact| phase_begun(fact)).map_or(now, phase_before);
    let mut episodes: Vec<Episode> = Vec::new();
    // Production and Scoring are one entry each, whatever interrupts them.
    let mut this_phase = 0;
    for (start, &fact) in facts.iter().enumerate() {
        if let Some(begun) = phase_begun(fact) {
            (phase, this_phase) = (begun, episodes.len());
        }
        let kind = kind_of(fact, phase, episodes.last().map(|last| last.kind));
        let mut candidates = episodes[this_phase..].iter_mut();
        let open = match kind {
            _ if opens_an_episode(fact) => None,
            Kind::Production | Kind::Scoring(_) => candidates.find(|it| it.kind == kind),
            Kind::Moves | Kind::Vote => candidates.next_back().filter(|it| it.kind == kind),
        };
        match open {
            Some(episode) => episode.facts.push(fact),
            None => episodes.push(Episode { kind, start, facts: vec![fact] }),
        }
    }
    episodes
}

fn phase_begun(fact: &Fact) -> Option<Phase> {
    if let Fact::PhaseBegan { phase, .. } = *fact { Some(phase) } else { None }
}

fn phase_before(phase: Phase) -> Phase {
    match phase {
        Phase::Setup | Phase::Action => Phase::Preparation,
        Phase::Production => Phase::Action,
        Phase::Elections => Phase::Production,
        Phase::Scoring => Phase::Elections,
        Phase::Preparation | Phase::GameEnd => Phase::Scoring,
    }
}

fn opens_an_episode(fact: &Fact) -> bool {
    matches!(fact, Fact::TurnBegan { .. } | Fact::ElectionHeld { .. } | Fact::ImfIntervened { .. })
}

fn kind_of(fact: &Fact, phase: Phase, last: Option<Kind>) -> Kind {
    match (fact, phase) {
        (Fact::ElectionHeld { .. }, _) => Kind::Vote,
        _ if last == Some(Kind::Vote) && follows_from_a_vote(fact) => Kind::Vote,
        (_, Phase::Production) if is_routine_production(fact) => Kind::Production,
        (Fact::EventNeglected(_) | Fact::AgendaRevealed(_) | Fact::Fixed(_), _) => Kind::Moves,
        (_, Phase::Scoring | Phase::GameEnd) => Kind::Scoring(phase),
        _ => Kind::Moves,
    }
}

fn follows_from_a_vote(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::PolicyMoved { .. }
            | Fact::Scored { cause: Cause::BillPassed | Cause::BillSupported, .. }
            | Fact::Moved { cause: Cause::Election, .. }
            | Fact::Cubes { cause: Cause::Election, .. }
    )
}

fn is_routine_production(fact: &Fact) -> bool {
    use Cause::{Needs, Output, Purchase, Tariff, Tax, TradeUnion, Wage};
    match *fact {
        Fact::Paid { cause, .. } | Fact::Moved { cause, .. } | Fact::Borrowed { cause, .. } => {
            matches!(cause, Wage | Output | Needs | Purchase | Tariff | Tax | TradeUnion)
        }
        Fact::PhaseBegan { .. }
        | Fact::Produced { .. }
        | Fact::Lost { .. }
        | Fact::Fed { .. }
        | Fact::Bought { .. }
        | Fact::Taxed { .. } => true,
        _ => false,
    }
}
