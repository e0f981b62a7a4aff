//! What a page says to one seat: why it cannot take an action, and how it might open.

use itertools::Itertools;

use crate::engine::{Action, ActionKind, Answer, Question, Role, View};
use crate::present::words::{self, list};
use crate::reference::{Suggestion, Topic, opening};

/// The engine's own reason, or that there is none.
pub fn why_not(view: &View, you: Role, action: Action) -> String {
    let name = words::action(action);
    if !Action::of(you).contains(&action) {
        let others = Role::ALL.into_iter().filter(|&role| Action::of(role).contains(&action));
        return format!(
            "**{name}** is not an action of the {}: only of the {}.",
            words::role(you),
            list(others.map(words::role))
        );
    }
    let menu = view.decision().filter(|decision| decision.question == Question::Turn);
    let why = match (view.why_not(action), menu) {
        (_, Some(menu)) if menu.answers.contains(&Answer::Action(action)) => {
            return format!("You can take **{name}** now.");
        }
        (Some(reason), _) => words::reason(view, reason),
        (None, Some(_)) if action.kind() == ActionKind::Free => {
            "you have had this turn's Free Action".into()
        }
        (None, Some(_)) => "you have had this turn's Main Action".into(),
        (None, None) if view.decision().is_some() => {
            "another question waits for your answer".into()
        }
        (None, None) => "it is not your turn".into(),
    };
    format!("You cannot take **{name}** now: {why}.")
}

/// A heading and its lines, for the articles that have something to say to the viewer alone.
pub fn notes(topic: Topic, view: &View) -> Option<(&'static str, Vec<String>)> {
    let you = view.viewer()?;
    let barred = |name: &str, reason| format!("{name}: {}", words::reason(view, reason));
    Some(match topic {
        Topic::WhyNot => {
            let menu = view.decision().filter(|decision| decision.question == Question::Turn)?;
            let lines = menu.barred.iter().filter_map(|&(answer, reason)| match answer {
                Answer::Action(action) => Some(barred(words::action(action), reason)),
                _ => None,
            });
            ("Not on offer to you now", lines.collect())
        }
        Topic::ActionCards | Topic::WhichCard => {
            let lines = view
                .hand()
                .iter()
                .filter_map(|&card| Some(barred(&card.name, view.playable(card).err()?)));
            ("Cards that you cannot play for their text now", lines.dedup().collect())
        }
        _ if topic == Topic::Strategy || topic == you.into() => (
            "One way to open, as the board stands",
            opening(view).into_iter().map(suggestion).collect(),
        ),
        _ => return None,
    })
}

fn suggestion(suggestion: Suggestion) -> String {
    match suggestion {
        Suggestion::Learn(skill) => format!("Pick the {} skill.", words::skill(skill)),
        Suggestion::Build(company) => format!(
            "Build the {} for {}: it can run at once.",
            words::company(company),
            company.cost
        ),
        Suggestion::Staff { company, wage } => {
            format!("Assign Workers to the {}: {wage} a round.", words::company(company))
        }
        Suggestion::Consume { resource, units, seller, cost } => format!(
            "Buy {} from the {} for {cost}, and use it in the same turn.",
            words::units(units, resource),
            words::seller(seller)
        ),
        Suggestion::AnswerEvent => {
            "Answer the Events, for the Classes whose tracks are lowest.".into()
        }
        Suggestion::Campaign => "Campaign once, for Influence to vote with.".into(),
        Suggestion::Propose(stance) => format!("Propose {}.", words::stance(stance)),
    }
}
