//! Putting a plan together, press by press, on the board as it stands.

use serde::{Deserialize, Serialize};

use super::{Plan, PlanMode, PlannedTurn};
use crate::engine::{Game, Role};
use crate::script::{Run, Script};
use crate::table::{Objection, Table, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanSlot {
    First,
    Fallback,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Writing {
    pub turn: u32,
    slot: PlanSlot,
    /// On any terms, since the board moves on meanwhile. A plan's terms are those when it is saved.
    presses: Vec<Script>,
}

/// A plan in the making, as far as it still runs.
pub struct PlanDraft {
    pub turn: u32,
    pub slot: PlanSlot,
    pub presses: usize,
    /// It stands at a question of the planner's.
    pub run: Run,
    start: Game,
}

/// Whether there is nothing more that a plan could say.
fn is_complete(run: &Run) -> bool {
    run.publish || run.decision().is_none()
}

impl Table {
    /// The first of `role`'s turns that has no plan, unless that hangs on a draw or on others.
    pub fn turn_to_plan(&self, role: Role) -> Option<u32> {
        let (board, plans) = (self.running().ok()?.published().board(), self.plans(role)?);
        let turn = board.turns_to_come(role).find(|&turn| plans.for_turn(turn).is_none())?;
        let is_to_come = |plan: &&Plan| board.turns_to_come(role).contains(&plan.turn);
        let mut earlier = plans.queue.iter().filter(is_to_come).filter(|plan| plan.turn < turn);
        earlier.all(|plan| !plan.first.stops_short).then_some(turn)
    }

    /// The start of one of `role`'s turns, if only their own earlier plans were played until then.
    fn start_of_planned_turn(&self, role: Role, turn: u32) -> Option<Game> {
        let earlier = self.plans(role)?.queue.iter().filter(|plan| plan.turn < turn);
        let played = earlier.fold(self.game()?.clone(), |game, plan| {
            let start = game.with_turn_begun(role, plan.turn);
            let mut runs = plan.ways().filter_map(|(_, way)| way.script.run(&start, role).ok());
            // What a draw would bring is not to be planned on.
            runs.next().filter(|run| !run.publish).map_or(game, |run| run.game)
        });
        Some(played.with_turn_begun(role, turn))
    }

    pub fn plan_draft(&self, role: Role) -> Option<PlanDraft> {
        let Writing { turn, slot, ref presses } = *self.plans(role)?.writing.as_ref()?;
        let start = self.start_of_planned_turn(role, turn)?;
        let mut draft = PlanDraft { turn, slot, presses: 0, run: Run::start(&start, role), start };
        for press in presses {
            let mut next = draft.run.clone();
            if next.follow(press).is_err() || is_complete(&next) {
                break;
            }
            (draft.run, draft.presses) = (next, draft.presses + 1);
        }
        Some(draft)
    }

    /// Starts a plan or its fallback, or takes up the same one again. What it is to replace stands
    /// until it is complete.
    pub fn begin_plan(&mut self, user: UserId, turn: u32, slot: PlanSlot) -> Result<(), Objection> {
        let role = self.player(user)?;
        let (board, is_next) =
            (self.running()?.published().board(), self.turn_to_plan(role) == Some(turn));
        let (round, is_to_come) = (board.round, board.turns_to_come(role).contains(&turn));
        let plans = self.plans_of(user)?;
        let may_write = plans.for_turn(turn).is_some() || (is_next && slot == PlanSlot::First);
        if !(is_to_come && may_write) {
            return Err(Objection::CannotPlan);
        }
        plans.round = round;
        plans.writing.take_if(|writing| (writing.turn, writing.slot) != (turn, slot));
        plans.writing.get_or_insert(Writing { turn, slot, presses: Vec::new() });
        Ok(())
    }

    /// Adds a press to the plan in the making, and saves that if it is complete.
    pub fn extend_plan(&mut self, user: UserId, script: &Script) -> Result<(), Objection> {
        let role = self.player(user)?;
        let mut draft = self.plan_draft(role).ok_or(Objection::CannotPlan)?;
        draft.run.follow(script)?;
        if is_complete(&draft.run) {
            return self.save_plan(user, &draft);
        }
        if let Some(writing) = &mut self.plans_of(user)?.writing {
            writing.presses.truncate(draft.presses);
            writing.presses.push(script.on_any_terms());
        }
        Ok(())
    }

    /// Takes back the last press of the plan in the making.
    pub fn shorten_plan(&mut self, user: UserId) -> Result<(), Objection> {
        let draft = self.plan_draft(self.player(user)?).ok_or(Objection::CannotPlan)?;
        if let Some(writing) = &mut self.plans_of(user)?.writing {
            writing.presses.truncate(draft.presses.saturating_sub(1));
        }
        Ok(())
    }

    pub fn abandon_plan_draft(&mut self, user: UserId) -> Result<(), Objection> {
        self.plans_of(user)?.writing = None;
        Ok(())
    }

    fn save_plan(&mut self, user: UserId, draft: &PlanDraft) -> Result<(), Objection> {
        if self.plans_of(user)?.queue.is_empty() {
            self.confirm_plans(user)?;
        }
        let (plans, planned) =
            (self.plans_of(user)?, PlannedTurn::of(draft.start.board(), &draft.run));
        plans.writing = None;
        match (plans.for_turn_mut(draft.turn), draft.slot) {
            (Ok(plan), PlanSlot::First) => plan.first = planned,
            (Ok(plan), PlanSlot::Fallback) => plan.fallback = Some(planned),
            (Err(_), _) => {
                let (turn, mode) = (draft.turn, PlanMode::default());
                plans.queue.push(Plan { turn, first: planned, fallback: None, mode, hold: None });
                plans.queue.sort_by_key(|plan| plan.turn);
            }
        }
        Ok(())
    }
}
