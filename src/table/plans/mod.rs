//! Turns that a player has planned while others play. They are that player's secret.
//!
//! [`writing`] puts a plan together and [`playing`] tries it when its turn comes, unless one of the
//! [`alarms`] has gone off.

mod alarms;
mod playing;
#[cfg(test)]
mod tests;
mod writing;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::alarms::Alarm;
pub use self::playing::{Hold, PlanLeft, PlayedPlan};
pub use self::writing::{PlanDraft, PlanSlot};
use super::{DealId, Objection, Table, UserId};
use crate::engine::{Board, Fact, Money, Move, Post, Role};
use crate::script::{Run, Script};

/// One seat's plans. It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Plans {
    /// The round that the plans are for.
    round: u32,
    /// In the order of their turns.
    queue: Vec<Plan>,
    writing: Option<writing::Writing>,
    /// What has happened since their owner last looked.
    alarms: Vec<Alarm>,
    offers_seen: Vec<DealId>,
    /// The alarms that their owner does not want to be called for.
    ignored: Vec<Alarm>,
    /// An undo or a fix has changed the board that they were made on.
    unconfirmed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    /// Which of the round's five turns it is for.
    pub turn: u32,
    pub first: PlannedTurn,
    pub fallback: Option<PlannedTurn>,
    pub mode: PlanMode,
    /// Why it was not played, once its turn has come.
    pub hold: Option<Hold>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PlannedTurn {
    script: Script,
    /// What it did on the board that it was planned on.
    pub facts: Vec<Fact>,
    /// The Wages of the jobs that it takes. They are part of its terms, though none is paid yet.
    new_wages: Money,
    /// It goes no further than a draw or another seat's decision.
    pub stops_short: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanMode {
    #[default]
    AskFirst,
    PlayIt,
}

impl PlannedTurn {
    fn of(before: &Board, run: &Run) -> Self {
        Self {
            script: run.script.clone(),
            facts: run.certain_facts().to_vec(),
            new_wages: new_wages(before, run),
            stops_short: run.publish,
        }
    }
}

/// The Wages of the jobs that a run takes. Its own board may be that of a later phase.
fn new_wages(before: &Board, run: &Run) -> Money {
    let moves = run.certain_facts().iter().flat_map(|fact| match fact {
        Fact::Assigned { class, moves } if *class == run.role() => &moves[..],
        _ => &[],
    });
    let employer =
        |it: &Move| if let Post::Slot(id, _) = it.to { before.company(id) } else { None };
    let employers = moves.filter_map(employer).filter(|it| it.owner != run.role());
    employers.unique_by(|it| it.id).filter_map(|it| it.wage_at(it.wage)).sum()
}

impl Plan {
    fn ways(&self) -> impl Iterator<Item = (PlanSlot, &PlannedTurn)> {
        let fallback = self.fallback.iter().map(|way| (PlanSlot::Fallback, way));
        [(PlanSlot::First, &self.first)].into_iter().chain(fallback)
    }
}

impl Plans {
    pub fn all(&self) -> &[Plan] {
        &self.queue
    }

    pub fn for_turn(&self, turn: u32) -> Option<&Plan> {
        self.queue.iter().find(|plan| plan.turn == turn)
    }

    fn for_turn_mut(&mut self, turn: u32) -> Result<&mut Plan, Objection> {
        self.queue.iter_mut().find(|plan| plan.turn == turn).ok_or(Objection::NoPlan)
    }

    pub fn heeds(&self, alarm: Alarm) -> bool {
        !self.ignored.contains(&alarm)
    }

    /// Drops what is planned for turns whose Main Action has been taken.
    fn expire(&mut self, board: &Board, role: Role) {
        let is_this_round = self.round == board.round;
        let under_way = board.turn.filter(|turn| turn.role == role && !turn.main_taken);
        let is_to_come = |number| is_this_round && board.turns_to_come(role).contains(&number);
        let is_under_way =
            |number| is_this_round && under_way.is_some_and(|it| it.number == number);
        self.queue.retain(|plan| is_to_come(plan.turn) || is_under_way(plan.turn));
        self.writing.take_if(|writing| !is_to_come(writing.turn));
    }
}

impl Table {
    pub fn plans(&self, role: Role) -> Option<&Plans> {
        self.seat(role).map(|seat| &seat.plans)
    }

    fn plans_of(&mut self, user: UserId) -> Result<&mut Plans, Objection> {
        let role = self.player(user)?;
        Ok(&mut self.seat_mut(role)?.plans)
    }

    pub fn set_plan_mode(
        &mut self,
        user: UserId,
        turn: u32,
        mode: PlanMode,
    ) -> Result<(), Objection> {
        self.plans_of(user)?.for_turn_mut(turn)?.mode = mode;
        Ok(())
    }

    /// Drops a plan's fallback, or the whole of it.
    pub fn drop_plan(&mut self, user: UserId, turn: u32, slot: PlanSlot) -> Result<(), Objection> {
        let plans = self.plans_of(user)?;
        plans.for_turn_mut(turn)?.fallback = None;
        plans.queue.retain(|plan| (plan.turn, slot) != (turn, PlanSlot::First));
        Ok(())
    }

    pub fn drop_plans(&mut self, user: UserId) -> Result<(), Objection> {
        let plans = self.plans_of(user)?;
        (plans.queue, plans.writing) = Default::default();
        Ok(())
    }

    /// Says that the plans stand, whatever has happened so far.
    pub fn confirm_plans(&mut self, user: UserId) -> Result<(), Objection> {
        self.plans_of(user)?.unconfirmed = false;
        self.silence_alarms(self.player(user)?);
        Ok(())
    }

    /// After an undo or a fix.
    pub(super) fn unconfirm_plans(&mut self) {
        for Plans { queue, unconfirmed, .. } in
            self.seats.values_mut().flatten().map(|it| &mut it.plans)
        {
            *unconfirmed = !queue.is_empty();
            queue.iter_mut().for_each(|plan| plan.hold = None);
        }
    }
}
