//! The two choices that shape a card: one of its alternatives, or a role.

use serde::{Deserialize, Serialize};

use super::prospect::cost_of;
use super::{Effect, Prospect, Scope, prospect_of, queue};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{AlternativeId, Answer, Game, Question, Reason, Role};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Either(Vec<Alternative>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Alternative {
    id: Option<AlternativeId>,
    label: String,
    does: Vec<Effect>,
}

/// A choice must do something, unless all that hangs on it is a cost or a test.
fn worth_choosing(effects: &[Effect], game: &Game, scope: Scope) -> Result<(), Reason> {
    match prospect_of(effects, game, scope) {
        Prospect::Neutral => Ok(()),
        prospect => prospect.acts(),
    }
}

impl Either {
    fn by_id(&self) -> impl Iterator<Item = (AlternativeId, &Alternative)> {
        (0..).zip(&self.0).map(|(place, it)| (it.id.unwrap_or(AlternativeId::Numbered(place)), it))
    }
}

impl Ask for Either {
    fn has_answer(&self, game: &Game, role: Role) -> bool {
        self.0.iter().any(|it| worth_choosing(&it.does, game, role.into()).is_ok())
    }

    fn offer(&self, game: &Game, role: Role) -> Offer {
        let (ids, labels) = self.by_id().map(|(id, it)| (id, it.label.clone())).unzip();
        let judge = |(id, it): (_, &Alternative)| {
            (Answer::Alternative(id), worth_choosing(&it.does, game, role.into()))
        };
        Offer::new(Question::Alternative { labels, ids }).judged(self.by_id().map(judge))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let chosen = self.by_id().find(|&(id, _)| answer == Answer::Alternative(id));
        queue(game, role.into(), &chosen.ok_or(Unexpected)?.1.does);
        Ok(())
    }
}

/// Picks one role or two different ones, and resolves the effects for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// Any opponent, unless given.
    among: Option<Vec<Role>>,
    #[serde(default)]
    two: bool,
    #[serde(default)]
    then: Vec<Effect>,
    first: Option<Role>,
}

impl Pick {
    pub fn lists(&self, role: Role) -> bool {
        self.among.as_ref().is_none_or(|among| among.contains(&role))
    }

    fn picks(&self) -> u32 {
        1 + u32::from(self.two)
    }

    fn left(&self) -> u32 {
        self.picks() - u32::from(self.first.is_some())
    }

    fn judged(
        &self,
        game: &Game,
        role: Role,
    ) -> impl Iterator<Item = (Answer, Result<(), Reason>)> {
        let listed = |it: &Role| self.first != Some(*it) && self.lists(*it);
        game.board.opponents(role).filter(listed).map(move |other| {
            let scope = Scope::from(role).picking(other);
            let cost = cost_of(&self.then, &game.board, scope) * self.picks();
            let affordable = game.board.afford(role, cost);
            (Answer::Role(other), affordable.and_then(|()| worth_choosing(&self.then, game, scope)))
        })
    }
}

impl Ask for Pick {
    fn has_answer(&self, game: &Game, role: Role) -> bool {
        let mut allowed = self.judged(game, role).filter(|(_, verdict)| verdict.is_ok());
        allowed.nth((self.left() as usize).saturating_sub(1)).is_some()
    }

    fn offer(&self, game: &Game, role: Role) -> Offer {
        let left = self.left();
        let mut offer = Offer::new(Question::PickRole { left }).judged(self.judged(game, role));
        if offer.answers.len() < left as usize {
            offer.answers.clear();
        }
        offer.exactly(left)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Role(picked) = answer else { return Err(Unexpected) };
        if self.two && self.first.is_none() {
            game.ask(role, Pick { first: Some(picked), ..self });
            return Ok(());
        }
        for picked in self.first.into_iter().chain([picked]) {
            game.board.resolving.picked[picked] = true;
            queue(game, Scope::from(role).picking(picked), &self.then);
        }
        Ok(())
    }
}
