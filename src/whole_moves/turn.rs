//! The whole moves on a turn's first screen.

use std::cmp::Reverse;

use itertools::Itertools;

use super::routine::finish;
use super::{Aim, buying};
use crate::engine::{Action, Answer, Fact};
use crate::script::Run;

/// The first of each kind, then the second of each, and so on.
pub fn main_actions(from: &Run) -> Vec<(Aim, Run)> {
    let begun = |action| from.then(Answer::Action(action));
    let prospering = begun(Action::Buy).map(|run| buying::of_each_resource(&run));
    let prospering = prospering.into_iter().flatten().filter(|it| matches!(it.0, Aim::Prosper(_)));
    let kinds = [
        prospering.collect(),
        begun(Action::AssignWorkers).map(staffing).unwrap_or_default(),
        begun(Action::BuildCompany).map(building).unwrap_or_default(),
        begun(Action::Export).map(|run| vec![(Aim::ExportAll, finish(run))]).unwrap_or_default(),
        begun(Action::EventAction).map(events).unwrap_or_default(),
    ];
    let ranked = kinds.into_iter().flat_map(|moves: Vec<_>| moves.into_iter().enumerate());
    ranked.sorted_by_key(|&(rank, _)| rank).map(|(_, it)| it).collect()
}

/// Each answer to an action's first question, also if it was the only one and so was not asked.
fn each_answer(begun: &Run) -> Vec<(Answer, Run)> {
    let steps = begun.script.steps().iter().rev().take_while(|step| step.forced);
    if let Some(only) = steps.last() {
        return vec![(only.answer, begun.clone())];
    }
    let answers =
        begun.decision().into_iter().flat_map(|decision| decision.answers.iter().copied());
    answers.filter_map(|answer| Some((answer, begun.then(answer)?))).collect()
}

/// Trade Unions, and then Companies by their Wage. The action stays open, for Workers to spare.
fn staffing(begun: Run) -> Vec<(Aim, Run)> {
    let board = begun.game.board();
    let ranked = each_answer(&begun).into_iter().filter_map(|(answer, run)| match answer {
        Answer::Industry(industry) => Some((None, Aim::FoundUnion(industry), run)),
        Answer::Staff { company: id, .. } => {
            let wage = board.company(id).and_then(|it| it.wage_at(it.wage));
            Some((Some(Reverse(wage)), Aim::Staff(id), run))
        }
        _ => None,
    });
    let ranked = ranked.sorted_by_key(|it| it.0).map(|(_, aim, run)| (aim, run));
    ranked.dedup_by(|a, b| a.0 == b.0).collect()
}

/// The Companies that would be at work at once, and neither cost a job nor stop another, the cheapest first.
fn building(begun: Run) -> Vec<(Aim, Run)> {
    let at_work = |(answer, run)| {
        let (Answer::Company(id), run) = (answer, finish(run)) else { return None };
        let lays_off = run.facts.iter().any(|fact| matches!(fact, Fact::LaidOff { .. }));
        let at_work = |run: &Run| run.game.board().operational_companies(run.role());
        (at_work(&run) > at_work(&begun) && !lays_off).then_some((id, run))
    };
    let built = each_answer(&begun).into_iter().filter_map(at_work).sorted_by_key(|it| it.0.cost);
    built.map(|(id, run)| (Aim::Build(id), run)).collect()
}

fn events(begun: Run) -> Vec<(Aim, Run)> {
    let answered = |(answer, run)| match answer {
        Answer::Event(event) => Some((Aim::AnswerEvent(event), finish(run))),
        _ => None,
    };
    each_answer(&begun).into_iter().filter_map(answered).collect()
}
