//! Deals between seats. Nothing changes hands and a promise binds nobody: the table only
//! remembers it, recalls it, and notes whether it was kept.
//!
//! A [`pledge`] is what can be promised, [`offers`] lead to a deal, and [`outcomes`] are read off
//! published moves. [`recalling`] looks at a move before it is made. The computer has its
//! [`judgment`] of offers, and its [`word`] to keep.

mod judgment;
mod offers;
mod outcomes;
mod pledge;
mod recalling;
#[cfg(test)]
mod tests;
mod word;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

pub use judgment::Judgment;
pub(in crate::table) use offers::remark;
pub use offers::{OfferDraft, OfferEdit};
pub(in crate::table) use outcomes::Move;
pub use pledge::Pledge;
pub use recalling::Bearing;

use crate::engine::{DecisionId, Role};
use crate::script::Script;
use crate::table::{Table, UserId};

/// Characters in a deal's line of free text, and in a pitch.
pub const REMARK_LENGTH: usize = 100;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::table) struct Deals {
    /// Oldest first.
    list: Vec<PlayerDeal>,
    made: u32,
    drafts: EnumMap<Role, Option<OfferDraft>>,
    /// A move that goes against a promise, until its maker has confirmed it or thought better.
    held: EnumMap<Role, Option<(DecisionId, Script)>>,
}

#[derive(Clone, Copy, Debug, derive_more::Display, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealId(u32);

/// An offer, and what became of it. It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone, Serialize, Deserialize)]
pub struct PlayerDeal {
    pub id: DealId,
    pub from: Role,
    pub to: Role,
    pub promises: Vec<Promise>,
    /// As `from` typed it.
    pub remark: String,
    pub private: bool,
    pub state: DealState,
    /// Why the computer answered as it did.
    pub judgment: Option<Judgment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealState {
    Offered,
    Accepted,
    Declined,
    Countered,
    Withdrawn,
    Lapsed,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Promise {
    pub by: Role,
    pub pledge: Pledge,
    /// The last round in which it holds.
    pub through: u32,
    /// The round and turn by whose end it must have been acted on.
    due: Option<(u32, u32)>,
    /// Whose record it goes on: nobody's, if the seat changed hands while it was open.
    person: Option<UserId>,
    /// With the number of the move that settled it, for undo.
    settled: Option<(PromiseOutcome, u32)>,
    /// Its maker has chosen to go against it.
    warned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PromiseOutcome {
    Kept,
    Broken,
    /// It never came up, or others made it impossible.
    Void,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromiseRecord {
    pub kept: u32,
    pub broken: u32,
}

/// What has just become of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealNews {
    /// It was offered or, with the computer, struck at once.
    New,
    Answered,
    BrokenBy(Role),
    /// Nothing that calls for anyone's attention.
    Changed,
}

impl PlayerDeal {
    pub fn involves(&self, role: Role) -> bool {
        self.from == role || self.to == role
    }

    pub fn partner_of(&self, role: Role) -> Role {
        if role == self.from { self.to } else { self.from }
    }

    /// Whether it awaits an answer, or holds a promise that is still open.
    pub fn is_live(&self) -> bool {
        self.state == DealState::Offered || self.open_promises().next().is_some()
    }

    fn is_known_to(&self, viewer: Option<Role>) -> bool {
        !self.private || viewer.is_some_and(|role| self.involves(role))
    }

    fn open_promises(&self) -> impl Iterator<Item = &Promise> {
        self.promises.iter().filter(|it| self.state == DealState::Accepted && it.settled.is_none())
    }
}

impl Promise {
    pub fn outcome(&self) -> Option<PromiseOutcome> {
        self.settled.map(|(outcome, _)| outcome)
    }
}

impl Table {
    /// The deals that a role, or a spectator, may know of, oldest first.
    pub fn deals(&self, viewer: Option<Role>) -> impl DoubleEndedIterator<Item = &PlayerDeal> {
        self.deals.list.iter().filter(move |deal| deal.is_known_to(viewer))
    }

    pub fn deal(&self, viewer: Option<Role>, id: DealId) -> Option<&PlayerDeal> {
        self.deals(viewer).find(|deal| deal.id == id)
    }

    /// The offers that await this role's answer.
    pub fn offers_made_to(&self, role: Role) -> impl Iterator<Item = &PlayerDeal> {
        self.deals(Some(role)).filter(move |it| it.state == DealState::Offered && it.to == role)
    }

    /// What `role` has promised and has yet to keep or break, each with to whom.
    pub fn promises_of(&self, role: Role) -> impl Iterator<Item = (Role, &Promise)> {
        self.deals(Some(role)).flat_map(move |deal| {
            let own = deal.open_promises().filter(move |it| it.by == role);
            own.map(move |promise| (deal.partner_of(role), promise))
        })
    }

    /// The record, in public deals, of one person in a seat or, given none, of the computer.
    pub fn promise_record(&self, role: Role, person: Option<UserId>) -> PromiseRecord {
        self.record_known_to(None, role, person)
    }

    fn record_known_to(
        &self,
        viewer: Option<Role>,
        role: Role,
        person: Option<UserId>,
    ) -> PromiseRecord {
        let count = |outcome| {
            let promises = self.deals(viewer).flat_map(|deal| &deal.promises);
            let theirs = promises.filter(|it| (it.by, it.person) == (role, person));
            theirs.map(|it| u32::from(it.outcome() == Some(outcome))).sum()
        };
        PromiseRecord { kept: count(PromiseOutcome::Kept), broken: count(PromiseOutcome::Broken) }
    }

    /// Open promises stay with a seat that changes hands. Its offers do not.
    pub(in crate::table) fn hand_deals_over(&mut self, role: Role) {
        self.lapse_offers(|deal| deal.involves(role));
        // Nothing would say whose words they were, should that person ask to be forgotten.
        self.erase_remarks_of(role);
        self.deals.held[role] = None;
        for promise in self.deals.list.iter_mut().flat_map(|deal| &mut deal.promises) {
            if promise.by == role && promise.settled.is_none() {
                (promise.person, promise.warned) = (None, false);
            }
        }
    }

    /// Takes a person's name off their promises, and with it their record.
    pub(in crate::table) fn forget_promises_of(&mut self, user: UserId) {
        for promise in self.deals.list.iter_mut().flat_map(|deal| &mut deal.promises) {
            promise.person.take_if(|person| *person == user);
        }
    }

    /// Removes the words that came from a seat whose holder leaves it or is forgotten.
    pub(in crate::table) fn erase_remarks_of(&mut self, role: Role) {
        let theirs = self.deals.list.iter_mut().filter(|deal| deal.from == role);
        theirs.for_each(|deal| deal.remark.clear());
        self.deals.drafts[role] = None;
        self.pitches.retain(|pitch| pitch.bill.proposer != role);
    }

    /// Whether play could have led to the deals and pitches of a table that came from a file.
    pub(in crate::table) fn deals_are_sound(&self) -> bool {
        let fits = |text: &str| text.chars().count() <= REMARK_LENGTH;
        let sound = |deal: &PlayerDeal| {
            deal.id.0 <= self.deals.made
                && [deal.from, deal.to].iter().all(|&role| self.seat(role).is_some())
                && deal.promises.iter().all(|it| deal.involves(it.by))
                && fits(&deal.remark)
        };
        self.deals.list.iter().all(sound) && self.pitches.iter().all(|pitch| fits(&pitch.text))
    }
}
