//! A script: one seat's answers, each with the question it is for and the worst terms it accepts.
//!
//! A draft, Back, a whole move, ticks in a menu, a Hint and the computer's turn are all scripts, and
//! [`Script::run`] tries each on a copy of the game.

mod run;
mod terms;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use run::{Misfit, MisfitCause, Run};
pub use terms::Terms;

use crate::engine::{Answer, Decision, Game, QuestionKind, Role};

/// Its `Debug` shows no answer, since they may name cards in a hand.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Script(Vec<ScriptStep>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ScriptStep {
    pub question: QuestionKind,
    pub answer: Answer,
    /// There was no other answer when the script was made, so nobody was asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forced: bool,
    /// Without them, any terms will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
}

impl Script {
    /// One answer to a decision, on whatever terms it has now.
    pub fn answering(decision: &Decision, answer: Answer) -> Self {
        Self(vec![ScriptStep::on_any_terms(decision, answer)])
    }

    /// What a person picked: one answer or, where several may be ticked, those and then Done.
    pub fn picking(decision: &Decision, picks: &[Answer]) -> Self {
        let done = decision.several.map(|_| Answer::Done).filter(|done| !picks.contains(done));
        let answers = picks.iter().copied().chain(done);
        Self(answers.map(|answer| ScriptStep::on_any_terms(decision, answer)).collect())
    }

    /// Gives the steps in order on a copy of `game`. It stops short, without failing, at a draw,
    /// at the end of the turn and where another seat must decide.
    pub fn run(&self, game: &Game, role: Role) -> Result<Run, Misfit> {
        let mut run = Run::start(game, role);
        run.follow(self)?;
        Ok(run)
    }

    /// The same answers, whatever they cost or bring.
    pub fn on_any_terms(&self) -> Self {
        self.0.iter().map(|step| ScriptStep { terms: None, ..step.clone() }).collect()
    }

    pub fn steps(&self) -> &[ScriptStep] {
        &self.0
    }

    /// The answers that were somebody's choice.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = Answer> {
        self.0.iter().filter(|step| !step.forced).map(|step| step.answer)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<ScriptStep> for Script {
    fn from_iter<Steps: IntoIterator<Item = ScriptStep>>(steps: Steps) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl std::fmt::Debug for Script {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Script({} steps)", self.0.len())
    }
}

impl ScriptStep {
    fn on_any_terms(decision: &Decision, answer: Answer) -> Self {
        Self { question: decision.question.kind(), answer, forced: false, terms: None }
    }

    /// Whether nothing that its author wanted is lost if its question does not come up.
    fn is_dispensable(&self) -> bool {
        matches!(self.answer, Answer::Done | Answer::Skip)
            || (self.forced && self.terms.as_ref().is_none_or(Terms::gains_nothing))
    }
}
