//! What is one tap away from a panel: the hand, why not, and a Hint.

use itertools::Itertools;

use super::heading;
use crate::engine::{Answer, Decision, Question, View};
use crate::present::parts::{BUTTONS_IN_ROW, Block, Button, ROWS, Screen};
use crate::present::screens::{NumberedTable, block, bullets};
use crate::present::{lookup, words};

/// The viewer's hand, Hidden Agenda and whatever they have peeked at.
pub fn secrets(view: &View) -> Vec<Block> {
    words::hand(view).into_iter().map(block).collect()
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

/// The steps of a hint, as in "Lobby: pay 30V".
pub fn hint_lines(plan: &[(View, Answer)]) -> Vec<String> {
    let line = |(view, answer): &(View, Answer)| {
        let decision = view.decision()?;
        let words::Caption { label, detail, .. } = words::choice(view.board(), decision, *answer);
        Some(match decision.question {
            Question::Discard => format!("Discard **{label}**"),
            _ if detail.is_empty() => format!("**{label}**"),
            _ => format!("**{label}**: {detail}"),
        })
    };
    plan.iter().filter_map(line).collect()
}

pub fn hint(plan: &[(View, Answer)]) -> Screen {
    let steps = bullets(hint_lines(plan));
    Screen::new(format!("Knowing only what you know, the computer would choose:\n{steps}"))
}
