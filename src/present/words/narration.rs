//! Facts as reports: one for each turn, phase and election.

use super::{Report, names, sentences};
use crate::engine::{Cause, Fact, Phase, TURNS_PER_ROUND};

pub fn narrate(facts: &[Fact]) -> Vec<Report> {
    let told: Vec<&Fact> =
        facts.iter().filter(|fact| heading(fact).is_some() || sentences::is_told(fact)).collect();
    let mut reports = vec![Report::default()];
    for run in told.chunk_by(|first, second| sentences::share_a_line(first, second)) {
        reports.extend(heading(run[0]).map(|title| Report::new(title, [])));
        if let (Some(report), Some(line)) = (reports.last_mut(), sentences::line(run)) {
            report.lines.push(line);
        }
    }
    reports.retain(|report| !report.lines.is_empty());
    reports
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
