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

use crate::engine::{
    Answer, CompanyId, Event, Fact, Industry, Question, Resource, Skill, WageLevel,
};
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
    /// All that pays of one resource. The action stays open for the others.
    Export(Resource),
    /// Hand exported goods over from Storage, and keep those in the Free Trade Zone.
    StorageFirst,
    AnswerEvent(Event),
    Train(Skill),
    /// Put unemployed unskilled Workers in the place of as many skilled ones as possible.
    SwapAll,
    /// Raise the Wage to L3 wherever there is a Strike.
    AnswerStrikes,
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
        Question::Export { ref sales } => {
            let whole = if sales.is_empty() { exporting::usual(from) } else { Vec::new() };
            [whole, exporting::of_each_resource(from, sales)].concat()
        }
        Question::ExportFromZone { .. } => {
            Vec::from_iter(exporting::storage_first(from).map(|run| (Aim::StorageFirst, run)))
        }
        Question::OpeningWage(_) => wages_with_crews(from, &decision.answers),
        Question::Wages { commits: true } => {
            Vec::from_iter(answering_strikes(from).map(|run| (Aim::AnswerStrikes, run)))
        }
        Question::WorkerToTrain => courses(from),
        Question::Swap => Vec::from_iter(swapping_all(from).map(|run| (Aim::SwapAll, run))),
        Question::Founder { .. } | Question::DealToStorage { .. } => {
            each(routine::usual_answer(decision).as_slice())
        }
        Question::Build { .. }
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
    let run = match decision.question {
        Question::ImmediateVote { .. } => from.then(Answer::Skip)?,
        Question::Export { .. } => exporting::zone_first(from.then(Answer::Done)?),
        Question::ExportFromZone { .. } => exporting::zone_first(from.clone()),
        _ => from.then(Answer::Done)?,
    };
    let is_back = matches!(run.decision()?.question, Question::Turn | Question::Discard);
    (is_back && !run.publish).then_some(run)
}

/// An answer with the usual ones after it, if there are any. Building is always offered, and stops
/// at a Wage that somebody would be paid.
fn finished(from: &Run, answer: Answer) -> Option<(Aim, Run)> {
    let begun = from.then(answer).filter(|_| answer != Answer::Skip)?;
    let (length, run) = (begun.script.steps().len(), finish(begun.clone()));
    match (&from.decision()?.question, answer) {
        (Question::Build { .. }, Answer::Company(company)) => {
            let pays_wages =
                run.game.board().company(company).is_some_and(|it| it.wage_due().is_some());
            Some((
                Aim::Build(company),
                if pays_wages { routine::finish_up_to_wage(begun) } else { run },
            ))
        }
        _ => (run.script.steps().len() > length).then_some((Aim::Finish(answer), run)),
    }
}

/// Each Wage, with the usual crew of each Class that could be hired at it.
fn wages_with_crews(from: &Run, wages: &[Answer]) -> Vec<(Aim, Run)> {
    let with_crews = |wage: Answer| {
        let hired = from.then(wage).map(|run| routine::crew_of_each_class(&run));
        hired.into_iter().flatten().map(move |run| (Aim::Finish(wage), finish(run)))
    };
    wages.iter().copied().flat_map(with_crews).collect()
}

/// `None` unless that is more than one raise.
fn answering_strikes(from: &Run) -> Option<Run> {
    let raise = |run: &Run| {
        let is_struck = |id| run.game.board().company(id).is_some_and(|it| it.strike);
        let answers = |it: &&Answer| matches!(**it, Answer::Wage { company, level: WageLevel::L3 } if is_struck(company));
        run.then(*run.decision()?.answers.iter().find(answers)?)
    };
    repeated(from, raise)
}

/// `None` unless that is more than one swap.
fn swapping_all(from: &Run) -> Option<Run> {
    let swap = |run: &Run| {
        let frees = |it: &&Answer| matches!(it, Answer::Swap { with: Skill::Unskilled, .. });
        run.then(*run.decision()?.answers.iter().find(frees)?)
    };
    repeated(from, swap)
}

/// A step for as long as it can be taken, and then Done. `None` unless it is taken twice.
fn repeated(from: &Run, step: impl Fn(&Run) -> Option<Run>) -> Option<Run> {
    let run = std::iter::successors(step(from), &step).skip(1).last()?;
    Some(run.then(Answer::Done).unwrap_or(run))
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
