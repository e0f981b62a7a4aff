//! Counting waits, the real cost of a game by chat.

use derive_more::Display;
use enum_map::{Enum, EnumMap};
use serde::Serialize;

use crate::engine::{Decision, DecisionId, Fact, Game, Question, Role};

/// What a game stands still for.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Enum, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WaitCause {
    Turn,
    Side,
    Bid,
    Food,
    Market,
    Repricing,
    Other,
}

impl WaitCause {
    fn of(question: &Question) -> Self {
        match question {
            Question::Turn => Self::Turn,
            Question::Side(_) => Self::Side,
            Question::Bid(_) => Self::Bid,
            Question::Food { .. } | Question::OwnFood { .. } => Self::Food,
            Question::Market => Self::Market,
            Question::Prices { .. } | Question::Wages { .. } => Self::Repricing,
            _ => Self::Other,
        }
    }
}

/// A wait is one stretch in which the game stands still for someone other than whoever acted
/// last. Decisions that are open, or are called for, at the same time make one wait.
#[derive(Clone, Default)]
pub struct Waits {
    by_cause: EnumMap<WaitCause, u32>,
    open: Vec<DecisionId>,
    /// Those who were called along with someone before them in the line, and for what.
    called_early: Vec<(Role, WaitCause)>,
}

impl Waits {
    /// Looks at a game that has come to rest after an answer, which led to `facts`. An Automa's
    /// turns and sides count as if a person had been waited for. Those `in_line` are called now,
    /// and are taken to answer then.
    pub fn observe(
        &mut self,
        game: &Game,
        in_line: impl IntoIterator<Item = Role>,
        mut last_actor: Option<Role>,
        facts: &[Fact],
    ) {
        let has_automa = Role::ALL.into_iter().any(|it| game.board().setup.automa(it).is_some());
        for fact in if has_automa { facts } else { &[] } {
            let (role, cause) = match *fact {
                Fact::TurnBegan { role, .. } => (role, WaitCause::Turn),
                Fact::Declared { role, .. } => (role, WaitCause::Side),
                _ => continue,
            };
            if game.board().setup.automa(role).is_some() && last_actor.replace(role) != Some(role) {
                self.by_cause[cause] += 1;
            }
        }
        let pointless = |open: &Decision| {
            matches!(open.question, Question::Bid(_)) && !game.board().bid_could_matter(open.role)
        };
        let mut others = game.decisions().iter().filter(|open| Some(open.role) != last_actor);
        if let Some(fresh) = others.find(|open| !self.open.contains(&open.id) && !pointless(open)) {
            let cause = WaitCause::of(&fresh.question);
            self.by_cause[cause] += u32::from(!self.called_early.contains(&(fresh.role, cause)));
            self.called_early = in_line.into_iter().map(|role| (role, cause)).collect();
        } else if !self.called_early.is_empty() && game.next_in_line().next().is_none() {
            self.called_early.clear();
        }
        self.open.clear();
        self.open.extend(game.decisions().iter().map(|open| open.id));
    }

    pub fn by_cause(&self) -> &EnumMap<WaitCause, u32> {
        &self.by_cause
    }
}
