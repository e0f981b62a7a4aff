//! What is one tap away from a panel: the hand, and why not.

use itertools::Itertools;

use super::heading;
use crate::engine::{Decision, View};
use crate::present::controls::LookControl;
use crate::present::parts::{BUTTONS_IN_ROW, Block, Button, ROWS, Screen};
use crate::present::screens::{NumberedTable, block, bullets};
use crate::present::{lookup, words};

/// The viewer's hand, Hidden Agenda and whatever they have peeked at.
pub fn secrets(view: &View) -> Vec<Block> {
    words::hand(view).into_iter().map(block).collect()
}

pub fn hand_button(table: NumberedTable) -> Button {
    table.button(LookControl::Hand, "Hand")
}

pub fn hand(table: NumberedTable, view: &View) -> Screen {
    Screen { blocks: secrets(view), ..Screen::new(heading(table, view)) }
}

/// What is not on offer and why, with the rules behind it.
pub fn barred(view: &View, decision: &Decision) -> Screen {
    let line = |&(answer, reason)| {
        let label = words::choice(view.board(), decision, answer).label;
        format!("**{label}**: {}", words::reason(view, reason))
    };
    let lines = bullets(decision.barred.iter().map(line).unique());
    let rule = Button { label: "The rule".into(), ..lookup::why_asked(view, &decision.question) };
    let reasons = decision.barred.iter().map(|&(answer, reason)| Button {
        label: format!("Rule: {}", words::choice(view.board(), decision, answer).label),
        ..lookup::why_barred(answer, reason)
    });
    let buttons = [rule].into_iter().chain(reasons).unique_by(|button| button.id.clone());
    Screen::default()
        .block(Block::new("Not on offer now", lines))
        .buttons(buttons.take(ROWS * BUTTONS_IN_ROW))
}
