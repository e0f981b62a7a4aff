//! Whole moves: the usual runs of answers, each as one script.
//!
//! They are chosen by plain rules and found by running the engine on an imagined game, so they
//! hold neither advice nor a rule of their own.

mod buying;
mod exporting;
mod routine;
#[cfg(test)]
mod tests;
mod turn;

use itertools::Itertools;

use crate::engine::{Answer, CompanyId, Event, Fact, Industry, Question, Resource, Skill};
use crate::script::Run;
use routine::finish;

pub struct WholeMove {
    pub aim: Aim,
    pub run: Run,
    /// Where among the run's facts those of this move begin.
    first_fact: usize,
}

/// What a player would say that they mean to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Buy what is missing for a Prosperity gain, and use it.
    Prosper(Resource),
    Buy(Resource),
    Staff(CompanyId),
    FoundUnion(Industry),
    Build(CompanyId),
    ExportAll,
    /// Only where the Foreign Market pays at least one's own price.
    ExportBest,
    AnswerEvent(Event),
    Train(Skill),
    /// This answer, and the usual ones to what it leads to.
    Finish(Answer),
}

impl WholeMove {
    /// What it would do, as far as that is certain.
    pub fn facts(&self) -> &[Fact] {
        self.run.certain_facts().get(self.first_fact..).unwrap_or_default()
    }
}

/// The whole moves from the question that is open in `from`, the most usual first.
pub fn whole_moves(from: &Run) -> Vec<WholeMove> {
    let Some(decision) = from.decision() else { return Vec::new() };
    let each = |answers: &[Answer]| answers.iter().filter_map(|&it| finished(from, it)).collect();
    let found: Vec<(Aim, Run)> = match decision.question {
        Question::Turn => turn::main_actions(from),
        Question::ResourceToBuy => buying::of_each_resource(from),
        Question::Seller(resource) => buying::usual_amounts(from, resource),
        Question::Food { needed } => buying::needed(from, Resource::Food, needed),
        Question::Provide { resource, needed, .. } => buying::needed(from, resource, needed),
        Question::Export { .. } => exporting::usual(from),
        Question::WorkerToTrain => courses(from),
        Question::Founder { .. } | Question::DealToStorage { .. } => {
            each(routine::usual_answer(decision).as_slice())
        }
        Question::Build { .. }
        | Question::OpeningWage(_)
        | Question::Deal
        | Question::Event
        | Question::PickRole { .. }
        | Question::Alternative { .. }
        | Question::Mix { .. } => each(&decision.answers),
        _ => Vec::new(),
    };
    let found = found.into_iter().unique_by(|(_, run)| run.script.choices().collect_vec());
    found.map(|(aim, run)| WholeMove { aim, run, first_fact: from.facts.len() }).collect()
}

/// The run in which the action under way is left as it is, if that leads back to the turn itself.
///
/// A panel then shows what comes next at once, and nobody has to press Done.
pub fn left_as_it_is(from: &Run) -> Option<Run> {
    let decision = from.decision()?;
    let is_vote = matches!(decision.question, Question::ImmediateVote { .. });
    let run = finish(from.then(if is_vote { Answer::Skip } else { Answer::Done })?);
    let is_back = matches!(run.decision()?.question, Question::Turn | Question::Discard);
    (is_back && !run.publish).then_some(run)
}

/// An answer with the usual ones after it, if there are any. Building is always offered whole.
fn finished(from: &Run, answer: Answer) -> Option<(Aim, Run)> {
    let begun = from.then(answer).filter(|_| answer != Answer::Skip)?;
    let (length, run) = (begun.script.steps().len(), finish(begun));
    match (&from.decision()?.question, answer) {
        (Question::Build { .. }, Answer::Company(company)) => Some((Aim::Build(company), run)),
        _ => (run.script.steps().len() > length).then_some((Aim::Finish(answer), run)),
    }
}

/// Each skill for an unskilled Worker, an unemployed one if there is any.
fn courses(from: &Run) -> Vec<(Aim, Run)> {
    let answers = from.decision().into_iter().flat_map(|decision| decision.answers.iter().copied());
    let mut unskilled =
        answers.filter(|it| matches!(it, Answer::Worker(who) if who.skill == Skill::Unskilled));
    let Some(pupil) = unskilled.next().and_then(|it| from.then(it)) else { return Vec::new() };
    let course = |skill| Some((Aim::Train(skill), pupil.then(Answer::Skill(skill))?));
    Skill::SKILLED.into_iter().filter_map(course).collect()
}
