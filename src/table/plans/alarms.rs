//! What a player would want to see before a plan of theirs is played.

use serde::{Deserialize, Serialize};

use super::Hold;
use crate::engine::{Board, Cause, CubePlace, Fact, Role, Vp};
use crate::table::{Objection, Table, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    /// A Strike or a Demonstration against them.
    Unrest,
    /// A card that was played on them.
    Card,
    Policy,
    Offer,
}

impl Alarm {
    pub const ALL: [Alarm; 4] = [Self::Unrest, Self::Card, Self::Policy, Self::Offer];

    /// Those that a run of facts sets off for `role`. `before` is the board that it began on.
    fn raised_by(facts: &[Fact], before: &Board, role: Role) -> impl Iterator<Item = Alarm> {
        let mut card = before.resolving.card;
        facts.iter().filter_map(move |fact| {
            match *fact {
                Fact::CardPlayed(played) => card = Some(played),
                Fact::Acted { .. } | Fact::TurnEnded(_) => card = None,
                _ => {}
            }
            let by_a_rival = card.is_some_and(|card| card.role != role);
            match fact {
                Fact::StrikeCalled(_) if fact.concerns(role, before) => Some(Alarm::Unrest),
                Fact::DemonstrationCalled if role != Role::Working => Some(Alarm::Unrest),
                Fact::PolicyMoved { .. } => Some(Alarm::Policy),
                _ => (by_a_rival && befalls(fact, role, before)).then_some(Alarm::Card),
            }
        })
    }
}

/// Whether it takes something from `role` or changes their people. A sale or a gift does neither.
fn befalls(fact: &Fact, role: Role, board: &Board) -> bool {
    match *fact {
        Fact::Paid { from, .. } => from.holder() == Some(role),
        Fact::Moved { from, cause, .. } => from.holder() == Some(role) && cause != Cause::Purchase,
        Fact::Cubes { class, to, .. } => class == role && to == CubePlace::Supply,
        Fact::Scored { role: loser, vp, .. } => loser == role && vp < Vp(0),
        Fact::Legitimacy { from, to, .. } => role == Role::State && to < from,
        Fact::Prosperity { class, from, to, .. } => class == role && to < from,
        Fact::LaidOff { .. }
        | Fact::ChangedHands { .. }
        | Fact::BillDiscarded(_)
        | Fact::WorkerArrived { .. }
        | Fact::WorkerLeft { .. } => fact.concerns(role, board),
        _ => false,
    }
}

impl Table {
    /// Sets which alarms hold `user`'s plans back, for the rest of the game.
    pub fn heed_alarms(&mut self, user: UserId, heeded: &[Alarm]) -> Result<(), Objection> {
        self.plans_of(user)?.ignored =
            Alarm::ALL.into_iter().filter(|it| !heeded.contains(it)).collect();
        Ok(())
    }

    /// What has happened that will hold `role`'s next plan back, unless they confirm it.
    pub fn hold_in_store(&self, role: Role) -> Option<Hold> {
        let plans = self.plans(role).filter(|plans| !plans.queue.is_empty())?;
        let is_offered = self.offers_made_to(role).any(|it| !plans.offers_seen.contains(&it.id));
        let mut alarms = plans.alarms.iter().copied().chain(is_offered.then_some(Alarm::Offer));
        let alarm = alarms.find(|&alarm| plans.heeds(alarm)).map(Hold::Alarm);
        plans.unconfirmed.then_some(Hold::Unconfirmed).or(alarm)
    }

    /// Takes note of facts that are news to `role`.
    pub(in crate::table) fn raise_alarms(&mut self, role: Role, facts: &[Fact], before: &Board) {
        let plans = self.seats[role].as_mut().map(|seat| &mut seat.plans);
        let Some(plans) = plans.filter(|plans| !plans.queue.is_empty()) else { return };
        for alarm in Alarm::raised_by(facts, before, role) {
            if !plans.alarms.contains(&alarm) {
                plans.alarms.push(alarm);
            }
        }
    }

    /// `role` has seen all that has happened so far.
    pub(in crate::table) fn silence_alarms(&mut self, role: Role) {
        let offers = self.offers_made_to(role).map(|offer| offer.id).collect();
        if let Some(seat) = &mut self.seats[role] {
            (seat.plans.alarms, seat.plans.offers_seen) = (Vec::new(), offers);
        }
    }
}
