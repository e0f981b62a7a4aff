//! Planning turns ahead, and looking after the plans.

use super::context::GameContext;
use super::turns;
use crate::engine::{DecisionId, Role};
use crate::host::failure::{Failure, Result};
use crate::host::request::Response;
use crate::present::controls::{Key, PlanControl};
use crate::present::parts::Screen;
use crate::present::screens::panel::{self, Extras, Focus, Picked, Picker};
use crate::present::screens::{NumberedTable, plans};
use crate::table::{Alarm, Objection, PlanDraft, PlanSlot, Table};

/// Which screen answers a press.
#[derive(Clone, Copy)]
enum Then {
    List,
    Plan(u32),
    /// The plan in the making or, once that is complete, the plan for this turn.
    Draft(u32, Focus),
}

pub fn press(context: GameContext, control: PlanControl, values: &[String]) -> Result<Response> {
    let user = context.user();
    match control {
        PlanControl::Plans => look(context, |_, _| Ok(Then::List)),
        PlanControl::OpenPlan(turn) => look(context, |_, _| Ok(Then::Plan(turn))),
        PlanControl::PlanPage(at, part, page) => look(context, |table, role| {
            Ok(Then::Draft(draft_at(table, role, at)?.turn, Focus { part, page }))
        }),
        PlanControl::Plan(turn, slot) => edit(context, |table, _| {
            table.begin_plan(user, turn, slot).map(|()| Then::Draft(turn, Focus::default()))
        }),
        PlanControl::PlanStep(at, key) => edit(context, |table, role| {
            let draft = draft_at(table, role, at)?;
            let picker = Picker::new(&draft.run.game.view(Some(role))).ok_or(Objection::Stale)?;
            let focus = match picker.picked(&Key::pressed(key, values)) {
                Picked::Focus(focus) => focus,
                Picked::Script(script) => {
                    table.extend_plan(user, &script).map(|()| Focus::default())?
                }
            };
            Ok(Then::Draft(draft.turn, focus))
        }),
        PlanControl::PlanBack(at) => edit(context, |table, role| {
            let turn = draft_at(table, role, at)?.turn;
            table.shorten_plan(user).map(|()| Then::Draft(turn, Focus::default()))
        }),
        PlanControl::CancelPlan => {
            context.change(|change| Ok(change.table.abandon_plan_draft(user)?))?;
            turns::open(context)
        }
        PlanControl::PlanMode(turn, mode) => edit(context, |table, _| {
            table.set_plan_mode(user, turn, mode).map(|()| Then::Plan(turn))
        }),
        PlanControl::DropPlan(turn, slot) => {
            edit(context, |table, _| table.drop_plan(user, turn, slot).map(|()| Then::Plan(turn)))
        }
        PlanControl::DropPlans => {
            edit(context, |table, _| table.drop_plans(user).map(|()| Then::List))
        }
        PlanControl::ConfirmPlans => {
            edit(context, |table, _| table.confirm_plans(user).map(|()| Then::List))
        }
        PlanControl::PlanAlarms => edit(context, |table, _| {
            table.heed_alarms(user, &Key::picked(Alarm::ALL, values)).map(|()| Then::List)
        }),
        PlanControl::UsePlan(id, slot) => use_plan(context, id, slot),
    }
}

fn draft_at(table: &Table, role: Role, at: Key) -> Result<PlanDraft, Objection> {
    table
        .plan_draft(role)
        .filter(|draft| panel::plan_key(draft) == at)
        .ok_or(Objection::PlanOvertaken)
}

fn look(
    context: GameContext,
    pick: impl FnOnce(&Table, Role) -> Result<Then, Objection>,
) -> Result<Response> {
    let table = context.read()?.table;
    let shown = table
        .player(context.user())
        .and_then(|role| show(context.numbered(&table), role, pick(&table, role)?));
    turns::or_present(context, shown.map_err(Failure::from))
}

fn edit(
    context: GameContext,
    act: impl FnOnce(&mut Table, Role) -> Result<Then, Objection>,
) -> Result<Response> {
    let shown = context.change(|change| {
        let role = change.table.player(context.user())?;
        let then = act(&mut change.table, role)?;
        Ok(show(change.numbered(), role, then)?)
    });
    turns::or_present(context, shown)
}

fn show(table: NumberedTable, role: Role, then: Then) -> Result<Screen, Objection> {
    let board = table.game().ok_or(Objection::NotStarted)?.board();
    let turn = match (then, table.plan_draft(role)) {
        (Then::Draft(_, focus), Some(draft)) => {
            return Ok(panel::planning(table, &draft, Extras { focus, ..Extras::default() }));
        }
        (Then::Draft(turn, _) | Then::Plan(turn), _) => Some(turn),
        (Then::List, _) => None,
    };
    Ok(match turn.and_then(|turn| table.plans(role)?.for_turn(turn)) {
        Some(plan) => plans::one(table, role, board, plan),
        None => plans::list(table, role, board),
    })
}

/// Plays what is left of a plan that has waited, as the person's own move.
fn use_plan(context: GameContext, id: DecisionId, slot: PlanSlot) -> Result<Response> {
    turns::follow(context, id, |table, view| {
        let left = table.plan_left(view.viewer()?).into_iter().find(|left| left.slot == slot)?;
        Some(Picked::Script(left.run.script))
    })
}
