//! A turn in the making, which only its owner sees until it is published.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Objection, Play};
use crate::engine::{Answer, Decision, DecisionId, Fact, Game, Outcome, Refusal, Role};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Draft {
    pub role: Role,
    /// The published game.
    pub base: Arc<Game>,
    pub steps: Vec<Step>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Step {
    answers: Vec<Answer>,
    pub source: Source,
}

/// Who gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Person,
    Order,
    Computer,
}

/// A draft that has just become the published game.
pub(super) struct Publication {
    pub draft: Draft,
    pub revealed: bool,
}

impl Step {
    /// Gives one answer, or the ticks of a decision that takes several.
    fn take(&self, game: &mut Game, id: DecisionId) -> Result<Outcome, Refusal> {
        let several = game.decisions().iter().any(|open| open.id == id && open.several.is_some());
        match self.answers[..] {
            // The computer makes its ticks one by one, and says itself when it is done.
            [answer] if !several || self.source == Source::Computer => game.choose(id, answer),
            _ => game.choose_several(id, &self.answers),
        }
    }
}

impl Play {
    pub(super) fn published(&self) -> &Game {
        self.draft.as_ref().map_or(&self.game, |draft| &draft.base)
    }

    pub(super) fn game_of(&self, role: Role) -> &Game {
        if self.draft_of(role).is_some() { &self.game } else { self.published() }
    }

    pub(super) fn draft_of(&self, role: Role) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.role == role)
    }

    pub(super) fn decision_of(&self, role: Role) -> Option<&Decision> {
        self.game.decisions().iter().find(|decision| decision.role == role)
    }

    /// Answers a decision of `role`'s, and publishes if the answer cannot stay private.
    pub(super) fn step(
        &mut self,
        role: Role,
        id: DecisionId,
        answers: &[Answer],
        source: Source,
    ) -> Result<Option<Publication>, Objection> {
        let alone = |game: &Game| game.decisions().iter().all(|open| open.role == role);
        // An order must not open a draft, or the table would seem to wait for its answer.
        let may_draft = alone(&self.game) && (source != Source::Order || self.draft.is_some());
        let mut next = Game::clone(&self.game);
        let step = Step { answers: answers.to_vec(), source };
        let outcome = step.take(&mut next, id)?;
        let base = std::mem::replace(&mut self.game, Arc::new(next));
        let draft = self.draft.get_or_insert(Draft::on(base, role));
        draft.steps.push(step);
        draft.facts.extend(outcome.facts);
        let goes_on = alone(&self.game) && !self.game.decisions().is_empty();
        if may_draft && goes_on && !outcome.publish {
            return Ok(None);
        }
        Ok(self.draft.take().map(|draft| Publication { draft, revealed: outcome.revealed }))
    }

    /// Takes back the person's last step, and whatever their orders answered after it.
    pub(super) fn step_back(&mut self) {
        let Some(draft) = &mut self.draft else { return };
        let last = draft.steps.iter().rposition(|step| step.source == Source::Person);
        draft.steps.truncate(last.unwrap_or(0));
        match draft.replay() {
            Some(game) if !draft.steps.is_empty() => self.game_mut().rewind_to(game, None),
            // A newer release may read an old step differently; the turn then starts over.
            _ => self.drop_draft(),
        }
    }

    pub(super) fn drop_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.game_mut().rewind_to(Arc::unwrap_or_clone(draft.base), None);
        }
    }

    pub(super) fn drop_draft_of(&mut self, role: Role) {
        if self.draft_of(role).is_some() {
            self.drop_draft();
        }
    }
}

impl Draft {
    fn on(base: Arc<Game>, role: Role) -> Self {
        Self { role, base, steps: Vec::new(), facts: Vec::new() }
    }

    /// No chance falls within a draft, so its steps lead to the same game again.
    fn replay(&mut self) -> Option<Game> {
        let mut game = Game::clone(&self.base);
        self.facts.clear();
        for step in &self.steps {
            let id = game.decisions().first()?.id;
            let outcome = step.take(&mut game, id).ok().filter(|it| !it.publish)?;
            self.facts.extend(outcome.facts);
        }
        Some(game)
    }
}
