//! The panel in which a turn is planned, and what a turn's own panel says of its plan.

use itertools::Itertools;

use super::Extras;
use super::asking::{self, Frame};
use super::purpose::Purpose;
use super::sheets::hand_button;
use crate::engine::{Decision, Phase, View};
use crate::present::controls::{Key, PlanControl};
use crate::present::parts::{Button, Screen, Style};
use crate::present::screens::{NumberedTable, board};
use crate::present::words;
use crate::table::{PlanDraft, PlanLeft, PlanSlot};

/// Tells one step of a plan in the making from every other.
pub fn plan_key(draft: &PlanDraft) -> Key {
    let round = draft.run.game.board().round;
    Key::of(&(round, draft.turn, draft.slot, draft.run.script.choices().collect_vec()))
}

pub fn planning(table: NumberedTable, draft: &PlanDraft, extras: Extras) -> Screen {
    let (role, key) = (draft.run.role(), plan_key(draft));
    let what = match draft.slot {
        PlanSlot::First => "Planning",
        PlanSlot::Fallback => "A fallback for",
    };
    let is_chained =
        table.plans(role).is_some_and(|it| it.all().iter().any(|plan| plan.turn < draft.turn));
    let basis =
        if is_chained { "As things stand after your earlier plans" } else { "As things stand" };
    let tools = [
        (draft.presses > 0).then(|| table.button(PlanControl::PlanBack(key), "Back")),
        Some(table.button(PlanControl::CancelPlan, "Cancel")),
        Some(hand_button(table)),
        draft.run.decision().map(|decision| board::button_beside(table, decision)),
    ];
    let is_preparing = table.game().is_some_and(|game| game.board().phase < Phase::Action);
    let frame = Frame {
        notes: Vec::from_iter(
            is_preparing.then(|| "-# New Workers, cards and offers may yet arrive.".into()),
        ),
        done: &draft.run.facts,
        tools: tools.into_iter().flatten().collect(),
        ..Frame::new(
            Purpose::Plan(key),
            format!(
                "📋 **{what} turn {}** · {}\n-# {basis}. Only you see this.",
                draft.turn,
                words::role(role)
            ),
        )
    };
    asking::panel(table, &draft.run.game.view(Some(role)), frame, extras.focus)
}

/// Why the plan for this turn has waited and what is left of it, with a button to use that.
pub(super) fn plan_at_hand(
    table: NumberedTable,
    view: &View,
    decision: &Decision,
) -> (Vec<String>, Vec<Button>) {
    let Some(plan) = table.plan_at_hand(decision.role) else { return Default::default() };
    let left = table.plan_left(decision.role);
    let lines = left.iter().map(|left| words::plans::left(view, plan, left));
    let lines = plan.hold.map(words::plans::held).into_iter().chain(lines).collect();
    let button = |PlanLeft { slot, run, .. }: &PlanLeft| {
        let label = match (slot, run.publish) {
            (PlanSlot::First, true) => "Play my plan",
            (PlanSlot::First, false) => "Start my plan",
            (PlanSlot::Fallback, true) => "Play the fallback",
            (PlanSlot::Fallback, false) => "Start the fallback",
        };
        table.button(PlanControl::UsePlan(decision.id, *slot), label).style(Style::Success)
    };
    (lines, left.iter().filter(|it| !it.run.script.is_empty()).map(button).collect())
}
