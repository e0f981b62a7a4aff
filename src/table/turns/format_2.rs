//! Reading the drafts of formats 1 and 2, whose answers did not name their questions.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;

use super::draft::{Draft, DraftPart, Source};
use crate::engine::{AlternativeId, Answer, Decision, DecisionId, Fact, Game, Question, Role};
use crate::script::Script;
use crate::table::Table;

/// A draft in any format.
#[derive(Deserialize)]
pub struct StoredDraft {
    role: Role,
    base: Arc<Game>,
    steps: Vec<StoredPart>,
    facts: Vec<Fact>,
}

#[derive(Deserialize)]
struct StoredPart {
    source: Source,
    script: Option<Script>,
    #[serde(default)]
    answers: Vec<Answer>,
}

impl From<StoredDraft> for Draft {
    fn from(StoredDraft { role, base, steps, facts }: StoredDraft) -> Self {
        let mut game = Arc::clone(&base);
        let part = |StoredPart { source, script, answers }| {
            let script = script.or_else(|| {
                let decision = game.decision_of(role)?;
                let run = Script::picking(decision, &meant(decision, &answers)?);
                let run = run.run(&game, role).ok()?;
                game = Arc::new(run.game);
                Some(run.script)
            });
            Some(DraftPart { script: script?, source })
        };
        // The draft's game is stored too, so without its parts only Back is lost: it starts over.
        let parts = steps.into_iter().map(part).collect::<Option<_>>().unwrap_or_default();
        Draft { role, base, parts, facts }
    }
}

/// An answer as format 2 wrote it, in its rows and in its buttons.
pub fn written(decision: &Decision, answer: Answer) -> Answer {
    let Question::Alternative { ids, .. } = &decision.question else { return answer };
    let place = (0..).zip(ids).find(|&(_, &id)| answer == Answer::Alternative(id));
    place.map_or(answer, |(place, _)| Answer::Alternative(AlternativeId::Numbered(place)))
}

fn meant(decision: &Decision, answers: &[Answer]) -> Option<Vec<Answer>> {
    let offered = || decision.answers.iter().copied();
    answers.iter().map(|&old| offered().find(|&it| written(decision, it) == old)).collect()
}

/// A press that format 2 kept apart from the snapshot.
#[derive(Deserialize)]
pub struct DraftedAnswer {
    role: Role,
    decision: DecisionId,
    answers: Vec<Answer>,
    at: Timestamp,
}

impl DraftedAnswer {
    /// The table with this press in its draft, unless that is refused or would now be published.
    pub fn added_to(&self, table: &Table) -> Option<Table> {
        let answers = meant(table.decision_of(self.role)?, &self.answers)?;
        let (mut next, user) = (table.clone(), table.seat(self.role)?.person()?);
        next.answer(user, self.decision, &answers, self.at).ok()?;
        next.drafted(self.role).is_some().then_some(next)
    }
}
