//! A turn in the making, which only its owner sees until it is published.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Play, format_2};
use crate::engine::{Fact, Game, Role};
use crate::script::{Misfit, Script};
use crate::table::Table;

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "format_2::StoredDraft")]
pub(in crate::table) struct Draft {
    pub role: Role,
    /// The published game.
    pub base: Arc<Game>,
    #[serde(rename = "steps")]
    pub parts: Vec<DraftPart>,
    pub facts: Vec<Fact>,
}

/// What one press or one order added to a draft.
#[derive(Clone, Serialize)]
pub(in crate::table) struct DraftPart {
    pub script: Script,
    pub source: Source,
}

/// Who gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Person,
    Order,
    Plan,
    Computer,
}

/// A draft that has just become the published game.
pub(super) struct Publication {
    pub draft: Draft,
    pub revealed: bool,
    pub automa_turns: Vec<Game>,
}

impl Play {
    pub fn published(&self) -> &Game {
        self.draft.as_ref().map_or(&self.game, |draft| &draft.base)
    }

    pub fn game_of(&self, role: Role) -> &Game {
        if self.draft_of(role).is_some() { &self.game } else { self.published() }
    }

    pub fn draft_of(&self, role: Role) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.role == role)
    }

    /// Adds a script to `role`'s draft, and publishes that if it cannot stay private.
    pub(super) fn extend_draft(
        &mut self,
        role: Role,
        script: &Script,
        source: Source,
    ) -> Result<Option<Publication>, Misfit> {
        let alone = |game: &Game| game.decisions().iter().all(|open| open.role == role);
        // An order must not open a draft, or the table would seem to wait for its answer.
        let may_draft = alone(&self.game) && (source != Source::Order || self.draft.is_some());
        let run = script.run(&self.game, role)?;
        let base = std::mem::replace(&mut self.game, Arc::new(run.game));
        let (parts, facts) = Default::default();
        let draft = self.draft.get_or_insert(Draft { role, base, parts, facts });
        draft.parts.push(DraftPart { script: run.script, source });
        draft.facts.extend(run.facts);
        let goes_on = alone(&self.game) && !self.game.decisions().is_empty();
        if may_draft && goes_on && !run.publish {
            return Ok(None);
        }
        let (revealed, automa_turns) = (run.revealed, run.automa_turns);
        Ok(self.draft.take().map(|draft| Publication { draft, revealed, automa_turns }))
    }

    /// Takes back the person's last press, and whatever their orders answered after it.
    pub(super) fn step_back(&mut self) {
        let Some(draft) = &mut self.draft else { return };
        let last = draft.parts.iter().rposition(|part| part.source == Source::Person);
        draft.parts.truncate(last.unwrap_or(0));
        // No chance falls within a draft, so its script leads to the same game again.
        match draft.script().run(&draft.base, draft.role) {
            Ok(run) if !draft.parts.is_empty() && !run.publish => {
                draft.facts = run.facts;
                self.game_mut().rewind_to(run.game, None);
            }
            // A newer release may read an old step differently; the turn then starts over.
            _ => self.drop_draft(),
        }
    }

    pub fn drop_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.game_mut().rewind_to(Arc::unwrap_or_clone(draft.base), None);
        }
    }

    pub fn drop_draft_of(&mut self, role: Role) {
        if self.draft_of(role).is_some() {
            self.drop_draft();
        }
    }
}

impl Draft {
    pub fn script(&self) -> Script {
        self.parts.iter().flat_map(|part| part.script.steps()).cloned().collect()
    }

    /// A person's if they had any hand in it, and else whoever's answer came last.
    pub fn source(&self) -> Source {
        let mut sources = self.parts.iter().map(|part| part.source);
        let by_person = sources.clone().find(|&source| source == Source::Person);
        by_person.or(sources.next_back()).unwrap_or(Source::Person)
    }
}

impl Table {
    /// How many times `role` could press Back.
    pub fn drafted_presses(&self, role: Role) -> usize {
        self.running()
            .ok()
            .and_then(|play| play.draft_of(role))
            .map_or(0, |it| it.parts.len().max(1))
    }
}
