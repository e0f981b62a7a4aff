//! The panel of a player who has something to decide.

use itertools::Itertools;

use super::asking::{self, Frame};
use super::purpose::Purpose;
use super::sheets::hand_button;
use super::{Extras, heading, planning};
use crate::engine::{Decision, Question, View};
use crate::present::controls::{LookControl, TurnControl};
use crate::present::lookup;
use crate::present::parts::{BUTTONS_IN_ROW, Button, PHONE_LINES, Row, Screen};
use crate::present::screens::{NumberedTable, board, learning, news, orders, plans, politics};

/// Back does as well as Start over in a draft of fewer presses.
const LONG_DRAFT: usize = 3;

pub fn panel(table: NumberedTable, view: &View, decision: &Decision, extras: &Extras) -> Screen {
    let (notes, first) = planning::plan_at_hand(table, view, decision);
    let mut frame = Frame {
        done: table.table.drafted(decision.role).unwrap_or_default(),
        notes,
        first,
        always: orders::always(table, view, decision),
        tools: tools(table, view, decision),
        ..Frame::new(Purpose::Play(decision.id), heading(table, view))
    };
    let Some(lesson) = learning::lesson(table, view, decision, extras.coached_move.as_ref()) else {
        return asking::panel(table, view, frame, extras.focus);
    };

    // A lesson's buttons take the row of the whole moves, which the coach's replaces, or of Always.
    let is_first_screen = decision.question == Question::Turn
        && extras.focus.part.is_none()
        && view.board().turn.is_some_and(|turn| !turn.main_taken);
    let row = Row::Buttons(lesson.buttons.clone());
    if is_first_screen && extras.coached_move.is_some() && frame.first.is_empty() {
        frame.first = lesson.buttons;
    } else {
        frame.always = Some(row.clone());
    }
    let mut screen = asking::panel(table, view, frame, extras.focus).block(lesson.block);
    screen.rows.sort_by_key(|it| *it != row);
    if screen.height() > PHONE_LINES {
        screen.blocks.pop();
        screen.blocks.push(lesson.brief);
    }
    if screen.height() > PHONE_LINES
        && table.is_coached(decision.role)
        && table.drafted(decision.role).is_none()
    {
        // With nothing to take back, the tools can go: the post has the board and the news.
        screen.rows.pop();
    }
    screen
}

fn tools(table: NumberedTable, view: &View, decision: &Decision) -> Vec<Button> {
    let (id, presses) = (decision.id, table.drafted_presses(decision.role));
    let why = if decision.barred.is_empty() {
        lookup::why_asked(view, &decision.question)
    } else {
        table.button(TurnControl::Barred(id), "Why?")
    };
    if table.is_coached(decision.role) {
        // A beginner gets one line of tools, which leaves room for the coach.
        let back = (presses > 0).then(|| table.button(TurnControl::Back(id), "Back"));
        return back
            .into_iter()
            .chain([table.button(LookControl::Board, "Board"), news::button(table), why])
            .collect();
    }
    let (hand, board) = (hand_button(table), board::button_beside(table, decision));
    let mut spares = [hand.id.clone(), board.id.clone()];
    if decision.question == Question::Turn {
        // Here Hand leads to the texts of the cards on offer.
        spares.reverse();
    }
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
