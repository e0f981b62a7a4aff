//! Facts as reports: one for each turn, phase and election.

use super::{Passage, names, sentences};
use crate::engine::{Cause, Fact, Phase, TURNS_PER_ROUND};

pub fn narrate(facts: &[Fact]) -> Vec<Passage> {
    let mut told: Vec<&Fact> = Vec::new();
    for fact in facts.iter().filter(|fact| heading(fact).is_some() || sentences::is_told(fact)) {
        told.insert(place_for(fact, &told), fact);
    }
    let mut reports = vec![Passage::default()];
    for run in told.chunk_by(|first, second| sentences::share_a_line(first, second)) {
        reports.extend(heading(run[0]).map(|title| Passage::new(title, [])));
        if let (Some(report), Some(line)) = (reports.last_mut(), sentences::line(run)) {
            report.lines.push(line);
        }
    }
    reports.retain(|report| !report.lines.is_empty());
    reports
}

/// An owner's Companies are summed up in one line, ahead of the Loans and losses between them.
fn place_for(fact: &Fact, told: &[&Fact]) -> usize {
    let asides =
        told.iter().rev().take_while(|it| matches!(it, Fact::Borrowed { .. } | Fact::Lost { .. }));
    let place = told.len() - asides.count();
    let joins = |earlier: &&Fact| {
        matches!(fact, Fact::Produced { .. }) && sentences::share_a_line(earlier, fact)
    };
    if told[..place].last().is_some_and(joins) { place } else { told.len() }
}

/// The title of the turn, phase or election that is under way after these facts.
pub fn title_after<'a>(facts: impl Iterator<Item = &'a Fact>) -> Option<String> {
    let (mut stretch, mut election) = (None, None);
    for fact in facts {
        match fact {
            Fact::ElectionOpened { .. } => election = Some(fact),
            Fact::ElectionHeld { .. } => election = None,
            Fact::PhaseBegan { .. } | Fact::TurnBegan { .. } => {
                (stretch, election) = (Some(fact), None)
            }
            _ => {}
        }
    }
    heading(election.or(stretch)?)
}

/// The title of the report that this fact opens.
fn heading(fact: &Fact) -> Option<String> {
    Some(match *fact {
        Fact::PhaseBegan { phase: phase @ (Phase::Setup | Phase::GameEnd), .. } => {
            names::phase(phase).into()
        }
        Fact::PhaseBegan { round, phase } => format!("Round {round}: {}", names::phase(phase)),
        Fact::TurnBegan { role, number } => {
            format!("{}, turn {number} of {TURNS_PER_ROUND}", names::role(role))
        }
        Fact::ElectionOpened { bill, immediate } => {
            let kind = names::cause(if immediate { Cause::ImmediateVote } else { Cause::Election });
            format!("{kind}: {}", names::stance(bill.stance))
        }
        Fact::ImfIntervened { .. } => "The IMF intervenes".into(),
        _ => return None,
    })
}
