//! The questions that nearly everyone answers in the same way.

use itertools::Itertools;

use super::{buying, exporting};
use crate::engine::{Answer, Decision, Post, Question, Resource, Skill};
use crate::script::Run;

/// Gives the usual answers for as long as there are any.
pub fn finish(mut run: Run) -> Run {
    while let Some(next) = usual_step(&run) {
        run = next;
    }
    run
}

/// The same, but leaves a new Company's Wage to be chosen.
pub fn finish_up_to_wage(run: Run) -> Run {
    let is_at_wage =
        run.decision().is_some_and(|it| matches!(it.question, Question::OpeningWage(_)));
    match usual_step(&run).filter(|_| !is_at_wage) {
        Some(next) => finish_up_to_wage(next),
        None => run,
    }
}

fn usual_step(run: &Run) -> Option<Run> {
    let decision = run.decision().filter(|_| !run.publish)?;
    match decision.question {
        Question::Provide { resource, needed, .. } => buying::cheapest(run, resource, needed),
        Question::Food { needed } => buying::cheapest(run, Resource::Food, needed),
        Question::Export { ref sales } if sales.is_empty() => exporting::all_that_pays(run),
        _ => run.then(usual_answer(decision)?),
    }
}

/// Nothing unless the question is whom to hire.
pub fn crew_of_each_class(run: &Run) -> Vec<Run> {
    let hiring = run.decision().filter(|it| it.question == Question::Hire);
    let crews = hiring.into_iter().flat_map(|it| &it.answers).filter_map(|&answer| match answer {
        Answer::Staff { crew, .. } => Some((crew.class, answer)),
        _ => None,
    });
    crews.unique_by(|&(class, _)| class).filter_map(|(_, answer)| run.then(answer)).collect()
}

pub fn usual_answer(decision: &Decision) -> Option<Answer> {
    let mut answers = decision.answers.iter().copied();
    match decision.question {
        // The first is the lowest Wage, or the most: into Storage, and out of the Zone.
        Question::OpeningWage(_)
        | Question::DealToStorage { .. }
        | Question::ExportFromZone { .. } => answers.next(),
        Question::Hire => {
            let company =
                |it| if let Answer::Staff { company, .. } = it { Some(company) } else { None };
            answers.clone().filter_map(company).all_equal().then(|| answers.next())?
        }
        Question::Founder { .. } => answers.min_by_key(|answer| match answer {
            Answer::Worker(it) => {
                (it.post != Post::Unemployed, it.post != Post::Supply, it.skill != Skill::Unskilled)
            }
            _ => (true, true, true),
        }),
        _ => None,
    }
}
