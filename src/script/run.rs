//! Answers being given on a copy of the game, and noted as a script as they go.

use std::collections::VecDeque;

use super::{Script, ScriptStep, Terms};
use crate::engine::{Answer, Decision, Fact, Game, Outcome, Refusal, Role};

#[derive(Clone, Debug)]
pub struct Run {
    role: Role,
    pub game: Game,
    /// What was answered, forced answers included, with the terms that each had.
    pub script: Script,
    pub facts: Vec<Fact>,
    /// It could not stay private: a turn ended, something was revealed, or another seat decides.
    pub publish: bool,
    pub revealed: bool,
    /// The game as each Automa's turn began.
    pub automa_turns: Vec<Game>,
    turn_ended: bool,
    /// How many of the facts came before anything was revealed.
    certain: usize,
}

/// Which step of a script failed, counted from 0, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    pub step: usize,
    pub cause: MisfitCause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MisfitCause {
    /// Another kind of question is open.
    NotAsked,
    Refused(Refusal),
    /// These are the terms now.
    WorseTerms(Terms),
}

impl Run {
    pub fn start(game: &Game, role: Role) -> Self {
        let (script, facts, automa_turns) = Default::default();
        let (game, [publish, revealed, turn_ended]) = (game.clone(), [false; 3]);
        Self { role, game, script, facts, publish, revealed, automa_turns, turn_ended, certain: 0 }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// What the answers themselves did, before any draw and before the game moved on.
    pub fn certain_facts(&self) -> &[Fact] {
        let facts = &self.facts[..self.certain];
        &facts[..facts.iter().position(moves_on).unwrap_or(facts.len())]
    }

    /// A copy of this run with one more answer, if that is on offer.
    pub fn then(&self, answer: Answer) -> Option<Self> {
        let decision = self.decision().filter(|it| self.game.accepts(it, answer))?;
        let mut next = self.clone();
        next.follow(&Script::answering(decision, answer)).ok().map(|()| next)
    }

    /// The question that the next step would answer; `None` where a script must stop.
    pub fn decision(&self) -> Option<&Decision> {
        self.game.decision_of(self.role).filter(|_| !self.revealed && !self.turn_ended)
    }

    /// Makes a script, by answering whatever is asked next. Stops where a script must.
    pub fn answer(&mut self, answers: impl IntoIterator<Item = Answer>) -> Result<(), Misfit> {
        for answer in answers {
            let Some(decision) = self.decision() else { break };
            self.follow(&Script::answering(decision, answer))?;
        }
        Ok(())
    }

    /// Gives a script's steps. After a misfit this run is of no further use.
    pub fn follow(&mut self, script: &Script) -> Result<(), Misfit> {
        // Answers that the game has taken and that no step has been held against yet.
        let mut taken: VecDeque<ScriptStep> = VecDeque::new();
        for (number, step) in script.0.iter().enumerate() {
            let misfit = |cause| Misfit { step: number, cause };
            if let Some(place) = taken.iter().position(|it| it.question == step.question) {
                taken.drain(..place);
            } else {
                let Some(decision) = self.decision() else { break };
                let must_go_on =
                    step.answer == Answer::Done && !decision.answers.contains(&step.answer);
                if decision.question.kind() != step.question || must_go_on {
                    if step.is_dispensable() {
                        continue;
                    }
                    return Err(misfit(MisfitCause::NotAsked));
                }
                taken = self.give(step).map_err(|why| misfit(MisfitCause::Refused(why)))?;
            }
            // Where Done is not allowed, the game's own answer stands and the next step meets it.
            if step.answer == Answer::Done
                && taken.front().is_some_and(|it| it.answer != step.answer)
            {
                continue;
            }
            taken.pop_front().map_or(Ok(()), |taken| step.accept(taken)).map_err(misfit)?;
        }
        Ok(())
    }

    /// Gives one answer. Returns it, and the forced ones that it led to, each with its terms.
    fn give(&mut self, step: &ScriptStep) -> Result<VecDeque<ScriptStep>, Refusal> {
        let id = self.decision().ok_or(Refusal::NotOpen)?.id;
        let outcome = self.game.choose(id, step.answer)?;
        let taken = self.steps_of(&outcome, step);
        self.script.0.extend(taken.iter().cloned());
        self.turn_ended |= outcome.facts.iter().any(|fact| matches!(fact, Fact::TurnEnded(_)));
        self.certain = self.facts.len() + outcome.certain;
        self.publish |= outcome.publish;
        self.revealed |= outcome.revealed;
        self.facts.extend(outcome.facts);
        self.automa_turns.extend(outcome.automa_turns);
        Ok(taken)
    }

    fn steps_of(&self, outcome: &Outcome, given: &ScriptStep) -> VecDeque<ScriptStep> {
        let certain = &outcome.facts[..outcome.certain];
        let own = certain.iter().position(moves_on);
        let terms = |from: usize| {
            let later = outcome.unasked.iter().skip(from).map(|it| it.first_fact);
            let start = from.checked_sub(1).map_or(0, |it| outcome.unasked[it].first_fact);
            let end = later.take(1).chain(own).fold(certain.len(), usize::min);
            Some(Terms::of(&certain[start.min(end)..end], self.role))
        };
        let unasked = outcome.unasked.iter().zip(1..);
        let forced = unasked.filter(|(it, _)| {
            it.role == self.role && it.first_fact <= own.unwrap_or(certain.len())
        });
        let forced = forced.map(|(it, number)| ScriptStep {
            question: it.question,
            answer: it.answer,
            forced: true,
            terms: terms(number),
        });
        let given = ScriptStep { forced: false, terms: terms(0), ..given.clone() };
        [given].into_iter().chain(forced).collect()
    }
}

impl ScriptStep {
    /// Whether what the game took for this step's question is what this step meant.
    fn accept(&self, taken: ScriptStep) -> Result<(), MisfitCause> {
        match (taken.terms, &self.terms) {
            _ if taken.answer != self.answer => Err(MisfitCause::Refused(Refusal::NotOffered)),
            (Some(now), Some(worst)) if !now.are_as_good_as(worst) => {
                Err(MisfitCause::WorseTerms(now))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the game has gone on to something that is not the answer's own doing.
fn moves_on(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::TurnEnded(_)
            | Fact::PhaseBegan { .. }
            | Fact::ElectionOpened { .. }
            | Fact::Fed { .. }
            | Fact::Taxed { .. }
            | Fact::ImfIntervened { .. }
    )
}
