//! What only one player may read: the hand, a Hidden Agenda and peeked Events.

use itertools::Itertools;

use super::{Passage, cards, names, reason};
use crate::engine::{ActionCard, HiddenAgenda, Measure, Progress, Role, View};

pub fn hand(view: &View) -> Vec<Passage> {
    let hand =
        view.hand().iter().copied().dedup_with_count().map(|(copies, it)| card(view, it, copies));
    let agendas = view.hidden_agendas().iter().map(|&it| agenda(view, it));
    let peeked = view
        .peeked_events()
        .iter()
        .map(|&it| format!("**{}**: {}", it.name, cards::event_text(it).join(" ")));
    let mut reports = vec![
        Passage::new("Your hand", hand),
        Passage::new(
            if view.hidden_agendas().len() > 1 {
                "Keep one Hidden Agenda"
            } else {
                "Your Hidden Agenda"
            },
            agendas,
        ),
        Passage::new("On top of the Event deck", peeked),
    ];
    reports.retain(|report| !report.lines.is_empty());
    reports
}

/// The cards by name alone.
pub fn hand_in_brief(view: &View) -> String {
    let agendas = view.hidden_agendas().iter().map(|it| format!("\nAgenda: {}", it.name)).join("");
    format!("Hand: {}{agendas}", view.hand().iter().map(|card| &card.name).join(", "))
}

fn card(view: &View, card: ActionCard, copies: usize) -> String {
    let copies = if copies > 1 { format!(" ×{copies}") } else { String::new() };
    let with_state = view.board().plays(Role::State);
    let legitimacy = card
        .legitimacy_note
        .iter()
        .filter(|_| with_state)
        .map(|it| format!(" Legitimacy: {it}"))
        .join("");
    let (mark, verdict) = match view.playable(card) {
        Ok(()) => ("✅", String::new()),
        Err(why) => ("⛔", format!(" *Not now: {}.*", reason(view, why))),
    };
    format!("{mark} **{}**{copies}: {}{legitimacy}{verdict}", card.name, card.effect)
}

fn agenda(view: &View, agenda: HiddenAgenda) -> String {
    let progress = agenda.progress(view.board()).map(progress).join("; ");
    format!("**{}**: {} *So far: {progress}.*", agenda.name, cards::agenda_text(agenda).join(" "))
}

fn progress(progress: Progress) -> String {
    let what = match progress.measure {
        Measure::Influence => "Influence".into(),
        Measure::Money => "Treasury".into(),
        Measure::Capital => "Capital".into(),
        Measure::Stored(resource) => format!("{} in Storage", names::resource(*resource)),
        Measure::Population => "Population".into(),
        Measure::Unemployed => "unemployed".into(),
        Measure::TradeUnions => "Trade Unions".into(),
        Measure::Employers => "other employers".into(),
        Measure::Companies => "Companies".into(),
        Measure::CompaniesIn(industry) => format!("{} Companies", names::industry(*industry)),
        Measure::OperationalCompanies => "operational Companies".into(),
        Measure::FullyOperationalCompanies => "fully operational Companies".into(),
        Measure::InForce(_) => "sections in force".into(),
        Measure::PoliticalAgendaMatches => "matches".into(),
        Measure::BillsPassedThisPhase => "Bills passed in this phase".into(),
        Measure::WagesThisPhase => "Wages in this phase".into(),
        Measure::BestExport => "best export".into(),
        Measure::EventsAnswered => "Events answered".into(),
        Measure::LoansTaken => "Loans taken".to_owned(),
    };
    match (progress.at_least, progress.at_most) {
        (Some(least), _) => format!("{what} {} of {least}", progress.now),
        (None, most) => {
            format!("{what} {}, at most {} allowed", progress.now, most.unwrap_or_default())
        }
    }
}
