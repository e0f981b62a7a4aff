//! The coach's move: one that shows the idea being explained, or else the computer's.

use std::iter::once_with;

use itertools::Itertools;

use super::advice::GUESS;
use super::{Advice, Idea};
use crate::engine::{Action, Answer, Money, Question, QuestionKind, View};
use crate::players::computer::{self, Level};
use crate::reference::{Forecast, Suggestion, opening};
use crate::script::{Run, Terms};
use crate::whole_moves::{Aim, left_as_it_is, whole_moves};

/// Actions that cost no money.
const THRIFTY: [Action; 3] = [Action::Export, Action::ProposeBill, Action::PoliticalPressure];

/// A turn comes in two halves, so that the player sees what an action did before paying for it.
pub fn coached_move(view: &View, idea: Option<Idea>) -> Option<Advice> {
    let start = Run::start(&view.imagine(GUESS), view.viewer()?);
    let completed = |run: Run| {
        let is_done = run
            .decision()
            .is_none_or(|next| matches!(next.question, Question::Turn | Question::Discard));
        if is_done { run } else { by_computer(run) }
    };
    let shown = idea.and_then(|idea| example(view, &start, idea)).map(completed);
    let thrifty =
        THRIFTY.into_iter().filter_map(|it| start.then(Answer::Action(it))).map(completed);
    let runs = shown.into_iter().chain(once_with(|| by_computer(start.clone()))).chain(thrifty);
    // The computer has no opinion on the card that pays for an Immediate Vote.
    let runs = runs.chain(view.decision()?.answers.first().and_then(|&first| start.then(first)));
    let loans_due = loans_due_in(&start);
    let moves = runs.filter_map(|run| Advice::new(view, run.script.choices()));
    let spends = |run: &Run| Terms::of(&run.facts, run.role()).money < Money::ZERO;
    moves.find_or_first(|Advice { draft, .. }| match loans_due_in(draft) {
        0 => true,
        loans => loans <= loans_due && !spends(draft),
    })
}

/// The computer may borrow on purpose, but a first round should not end in debt.
fn loans_due_in(run: &Run) -> u32 {
    let forecast = Forecast::new(&run.game.view(Some(run.role())), run.role());
    forecast.loans.iter().map(|&(_, loans)| loans).sum()
}

/// A move that shows an idea at work, or the beginning of one.
fn example(view: &View, start: &Run, idea: Idea) -> Option<Run> {
    let begun = |action| start.then(Answer::Action(action));
    let whole = |is_wanted: &dyn Fn(Aim) -> bool| {
        let run = whole_moves(start).into_iter().find(|it| is_wanted(it.aim))?.run;
        Some(left_as_it_is(&run).unwrap_or(run))
    };
    let mut opening = opening(view).into_iter();
    match idea {
        Idea::Jobs => whole(&|aim| matches!(aim, Aim::Staff(_))),
        Idea::Prosperity => whole(&|aim| matches!(aim, Aim::Prosper(_))),
        Idea::Building | Idea::Capital => opening.find_map(|it| match it {
            Suggestion::Build(company) => whole(&|aim| aim == Aim::Build(company)),
            _ => None,
        }),
        Idea::Skills => opening.find_map(|it| match it {
            Suggestion::Learn(skill) => start.then(Answer::Skill(skill)),
            _ => None,
        }),
        Idea::Bills => {
            let proposed = opening.find_map(|it| match it {
                Suggestion::Propose(stance) => {
                    begun(Action::ProposeBill)?.then(Answer::Stance(stance))
                }
                _ => None,
            });
            proposed
                .map(|run| left_as_it_is(&run).unwrap_or(run))
                .or_else(|| begun(Action::ProposeBill))
        }
        Idea::Selling => begun(Action::Export),
        Idea::Legitimacy | Idea::Events => begun(Action::EventAction),
        Idea::Campaign => begun(Action::Campaign),
        Idea::Cards => begun(Action::PlayCard),
        _ => None,
    }
}

/// Goes on as the computer would, to the end of the half of the turn that `run` is in.
fn by_computer(mut run: Run) -> Run {
    let is_second_half = |run: &Run| {
        let main_taken = run.game.board().turn.is_some_and(|turn| turn.main_taken);
        run.decision().is_some_and(|it| match it.question.kind() {
            QuestionKind::Discard => true,
            kind => kind == QuestionKind::Turn && main_taken,
        })
    };
    let is_ending = is_second_half(&run);
    for answer in computer::plan(&run.game.view(Some(run.role())), GUESS, Level::Normal).choices() {
        let Some(next) = run.then(answer) else { break };
        run = next;
        if !is_ending && is_second_half(&run) {
            break;
        }
    }
    run
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::harness::*;

    #[test]
    fn the_coach_builds_only_what_leaves_enough_for_wages() {
        let builds = |vardis| {
            let position =
                Position::new(2).market(Capitalist, &["hotel"]).money(Capitalist, vardis);
            let play = position
                .unemployed(Working, &[Skill::Luxury, Unskilled, Unskilled])
                .turn(Capitalist);
            let advice =
                coached_move(&play.game.view(Some(Capitalist)), Some(Idea::Building)).unwrap();
            advice.answers[0].1 == Answer::Action(Action::BuildCompany)
        };

        // Its Wages come to 40 before it builds.
        assert_eq!([builds(200), builds(45), builds(30)], [true, false, false]);
    }
}
