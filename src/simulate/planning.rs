//! A program that plans its turns as a person could: from its view, while it is at the table anyway.

use crate::engine::{Role, View};
use crate::script::Script;
use crate::table::{Objection, PlanMode, PlanSlot, Table, local_user};

/// Further ahead, a plan misses too much of what the others open up.
const TURNS_PLANNED: usize = 2;

/// Plans `role`'s next turns anew. `think` gives the ways to go on, best first.
pub fn plan_ahead(
    table: &mut Table,
    role: Role,
    mut think: impl FnMut(&View) -> Vec<Script>,
) -> Result<(), Objection> {
    let user = local_user(role);
    let view = |table: &Table| table.plan_draft(role).map(|draft| draft.run.game.view(Some(role)));
    table.drop_plans(user)?;
    for _ in 0..TURNS_PLANNED {
        let Some(turn) = table.turn_to_plan(role) else { break };
        table.begin_plan(user, turn, PlanSlot::First)?;
        let ways = think(&view(table).ok_or(Objection::CannotPlan)?);
        for (slot, opening) in [PlanSlot::First, PlanSlot::Fallback].into_iter().zip(ways) {
            table.begin_plan(user, turn, slot)?;
            table.extend_plan(user, &opening)?;
            while let Some(view) = view(table) {
                table.extend_plan(user, think(&view).first().ok_or(Objection::CannotPlan)?)?;
            }
        }
        table.set_plan_mode(user, turn, PlanMode::PlayIt)?;
    }
    Ok(())
}
