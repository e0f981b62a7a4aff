//! The State's own Basic Actions, apart from Events.

use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Game, Money, Purse, Question, Reason, Resource, Role, Store,
};

pub const MEETING_COST: u32 = 2;
pub const CAMPAIGN_LIMIT: u32 = 3;
const EXTRA_TAX: Money = Money(10);
const PERSONAL: Store = Store::Goods(Role::State);

/// Meet with a Party's MPs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meet;

impl Ask for Meet {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let affordable = game.board.holds(PERSONAL, Resource::Influence, MEETING_COST);
        Offer::new(Question::Meet)
            .judged(Role::CLASSES.map(|class| (Answer::Role(class), affordable)))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Role(class) = answer else { return Err(Unexpected) };
        game.receive(class, Resource::Influence, MEETING_COST, PERSONAL, Cause::Meeting);
        game.raise_legitimacy(class, 1, Cause::Meeting);
        Ok(())
    }
}

pub fn campaign(game: &mut Game, role: Role) {
    game.then(Request::must(role, Campaign::default()));
}

/// Turns Media Influence into Personal Influence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    up_to: u32,
}

impl Default for Campaign {
    fn default() -> Campaign {
        Campaign { up_to: CAMPAIGN_LIMIT }
    }
}

impl Ask for Campaign {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let media = game.board.units(Store::PUBLIC_SERVICES, Resource::Influence);
        Offer::new(Question::Campaign).amounts(0..=self.up_to.min(media))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Amount(units) = answer else { return Err(Unexpected) };
        game.shift(Resource::Influence, units, Store::PUBLIC_SERVICES, PERSONAL, Cause::Campaign);
        Ok(())
    }
}

pub fn may_levy_extra_tax(board: &Board, _: Role) -> Result<(), Reason> {
    Reason::NoLegitimacyToLose
        .unless(Role::CLASSES.iter().all(|&class| board[class].legitimacy > 1))
}

pub fn levy_extra_tax(game: &mut Game, role: Role) {
    for class in Role::CLASSES {
        game.pay(class, Purse::TREASURY, EXTRA_TAX, Cause::ExtraTax);
    }
    // A track that is lowest by itself falls for certain. The State picks among those that tie.
    let tracks = game.board.legitimacy_ranking();
    let [(lowest, class), (second_lowest, _), _] = tracks;
    let mut left = 2;
    if lowest < second_lowest {
        game.lower_legitimacy(class, 1, Cause::ExtraTax);
        left = 1;
    }
    let tied = tracks.into_iter().filter(|&(value, _)| value == second_lowest);
    let among = tied.map(|(_, class)| class).collect();
    game.then(Request::must(role, LoseLegitimacy { among, left, cause: Cause::ExtraTax }));
}

/// The State names different tracks to fall by 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoseLegitimacy {
    pub among: Vec<Role>,
    pub left: u32,
    pub cause: Cause,
}

impl Ask for LoseLegitimacy {
    fn offer(&self, _: &Game, _: Role) -> Offer {
        let classes = self.among.iter().copied().map(Answer::Role);
        Offer::new(Question::LoseLegitimacy { left: self.left }).with(classes).exactly(self.left)
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Role(class) = answer else { return Err(Unexpected) };
        game.lower_legitimacy(class, 1, self.cause);
        self.among.retain(|&other| other != class);
        self.left -= 1;
        if self.left > 0 {
            game.ask(role, self);
        }
        Ok(())
    }
}
