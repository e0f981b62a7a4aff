//! The panel of a player who has something to decide.

use itertools::Itertools;

use super::asking::{self, Frame};
use super::purpose::Purpose;
use super::{Extras, heading, planning};
use crate::engine::{Decision, View};
use crate::present::controls::{LookControl, TurnControl};
use crate::present::lookup;
use crate::present::parts::{BUTTONS_IN_ROW, Button, Screen};
use crate::present::screens::{NumberedTable, board, news, orders, plans, politics};

/// Back does as well as Start over in a draft of fewer presses.
const LONG_DRAFT: usize = 3;

pub fn panel(table: NumberedTable, view: &View, decision: &Decision, extras: Extras) -> Screen {
    let (notes, first) = planning::plan_at_hand(table, view, decision);
    let frame = Frame {
        done: table.table.drafted(decision.role).unwrap_or_default(),
        notes,
        first,
        always: orders::always(table, view, decision),
        tools: tools(table, view, decision),
        ..Frame::new(Purpose::Play(decision.id), heading(table, view))
    };
    asking::panel(table, view, frame, extras)
}

fn tools(table: NumberedTable, view: &View, decision: &Decision) -> Vec<Button> {
    let (id, presses) = (decision.id, table.drafted_presses(decision.role));
    let why = if decision.barred.is_empty() {
        lookup::why_asked(view, &decision.question)
    } else {
        table.button(TurnControl::Barred(id), "Why?")
    };
    let (hand, board) =
        (table.button(LookControl::Hand, "Hand"), board::button_beside(table, decision));
    let spares = [hand.id.clone(), board.id.clone()];
    let buttons = [
        (presses > 0).then(|| table.button(TurnControl::Back(id), "Back")),
        (presses >= LONG_DRAFT).then(|| table.button(TurnControl::StartOver(id), "Start over")),
        Some(hand),
        Some(board),
        (presses == 0).then(|| news::button(table)),
        Some(why),
        (table.options().hints && presses < LONG_DRAFT)
            .then(|| table.button(TurnControl::Hint(id), "Hint")),
    ];
    let mut buttons = buttons.into_iter().flatten().collect_vec();
    let mut extra = politics::buttons(table, view, decision);
    extra.extend(
        plans::list_button(table, decision.role)
            .filter(|_| presses == 0 && extra.len() < spares.len()),
    );
    // The post has these too, so they give way to keep the tools on one row.
    for spare in spares {
        if !extra.is_empty() && extra.len() + buttons.len() > BUTTONS_IN_ROW {
            buttons.retain(|button| button.id != spare);
        }
    }
    [extra, buttons].concat()
}
