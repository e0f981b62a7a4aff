//! The panel of a player who has something to decide.

use itertools::Itertools;

use super::entries::Entries;
use super::layout::Layout;
use super::{Extras, heading, secrets};
use crate::engine::{Answer, Decision, Question, View};
use crate::present::controls::{Control, LookControl, TurnControl};
use crate::present::parts::{BUTTONS_IN_ROW, Block, Button, ROWS, Row, Screen};
use crate::present::screens::deals::recall;
use crate::present::screens::{NumberedTable, news, orders, politics};
use crate::present::{lookup, words};
use crate::script::Run;

/// The stripe beside the question, in the blue of the buttons that answer it.
const QUESTION_STRIPE: u32 = 0x0058_65f2;
/// Back does as well as Start over in a draft of fewer presses.
const LONG_DRAFT: usize = 3;

pub fn panel(table: NumberedTable, view: &View, decision: &Decision, extras: Extras) -> Screen {
    let Some(mut entries) = Entries::of(view) else { return Screen::new(heading(table, view)) };
    let role = decision.role;
    for entry in &mut entries.all {
        if let Some(sign) = recall::sign(&table, role, &entry.script) {
            entry.caption.mark(sign);
        }
    }
    let (tools, always) = (tools(table, view, decision), orders::always(table, view, decision));
    let room = ROWS - tools.len().div_ceil(BUTTONS_IN_ROW) - usize::from(always.is_some());
    let layout = Layout::new(table, decision, &entries, room).show(extras.focus);

    // With Done taken for granted, the panel shows the position after it.
    let settled = entries.settled.as_ref().filter(|_| extras.focus.part.is_none());
    let shown = settled.unwrap_or(&entries.start);
    let then = shown.game.view(Some(role));
    let mut lines = vec![heading(table, view)];
    lines.extend(
        then.decision().into_iter().flat_map(|it| words::position::for_decision(&then, it)),
    );
    let mut screen = Screen::new(lines.join("\n"));
    screen.blocks.extend(extras.news);
    if decision.question == Question::KeepAgenda {
        screen.blocks.extend(secrets(view).into_iter().skip(1));
    }

    let done = table.drafted(role).into_iter().flatten().chain(shown.certain_facts());
    let mut lines = words::summary::own(&done.cloned().collect_vec(), role, then.board());
    if settled.is_none() || layout.continues {
        lines.push(words::prompt(view, decision));
        lines.extend(advice(view, decision));
    }
    lines.extend(
        settled.into_iter().flat_map(|run| after(&entries.start, run, &then, layout.continues)),
    );
    lines.extend(politics::lines(&table, view, decision));
    lines.extend(layout.notes.into_iter().unique());
    lines.extend(layout.has_final.then(|| words::FINAL_LEGEND.to_owned()));
    screen.blocks.push(Block::new("", lines.join("\n")).colour(QUESTION_STRIPE));
    let bills = politics::bills_menu(table, view, decision).filter(|_| layout.rows.len() < room);
    screen.rows =
        layout.rows.into_iter().chain(bills).chain(always).chain([Row::Buttons(tools)]).collect();
    screen
}

/// The end of the turn, under an action that could still go on.
fn after(start: &Run, settled: &Run, then: &View, continues: bool) -> Vec<String> {
    let Some(next) = then.decision() else { return Vec::new() };
    let mut lines =
        words::surprises(start, settled).iter().map(|it| format!("⚠️ This {it}.")).collect_vec();
    lines.push(if continues { words::leaving(next) } else { words::prompt(then, next) });
    lines.extend(advice(then, next));
    lines
}

/// Whether the player needs to see their hand to decide.
pub fn is_about_cards(view: &View, decision: &Decision) -> bool {
    let before_main = view.board().turn.is_some_and(|turn| !turn.main_taken);
    let secret = |answer: &Answer| matches!(answer, Answer::Card(_) | Answer::Agenda(_));
    decision.answers.iter().any(secret) || (decision.question == Question::Turn && before_main)
}

/// The odds and warnings that bear on a decision.
pub fn advice(view: &View, decision: &Decision) -> Vec<String> {
    let role = decision.role;
    match decision.question {
        Question::Bill { proposer } => vec![lookup::bill_odds(view, proposer)],
        Question::ImmediateVote { .. } => vec![lookup::bill_odds(view, role)],
        Question::Side(_) => lookup::declaring_odds(view, role).into_iter().collect(),
        _ if decision.question == Question::Discard
            || decision.answers.contains(&Answer::EndTurn) =>
        {
            lookup::end_turn_warnings(view, role).iter().map(|it| format!("⚠️ {it}")).collect()
        }
        _ => Vec::new(),
    }
}

fn tools(table: NumberedTable, view: &View, decision: &Decision) -> Vec<Button> {
    let (id, presses) = (decision.id, table.drafted_presses(decision.role));
    let why = if decision.barred.is_empty() {
        lookup::why_asked(view, &decision.question)
    } else {
        table.button(TurnControl::Barred(id), "Why?")
    };
    let buttons = [
        (presses > 0).then(|| table.button(TurnControl::Back(id), "Back")),
        (presses >= LONG_DRAFT).then(|| table.button(TurnControl::StartOver(id), "Start over")),
        Some(table.button(LookControl::Hand, "Hand")),
        Some(table.button(LookControl::Board, "Board")),
        (presses == 0).then(|| news::button(table)),
        Some(why),
        (table.options().hints && presses < LONG_DRAFT)
            .then(|| table.button(TurnControl::Hint(id), "Hint")),
    ];
    let mut buttons = buttons.into_iter().flatten().collect_vec();
    let politics = politics::buttons(table, view, decision);
    // The post has these too, so they give way to keep the tools on one row.
    for spare in [LookControl::Hand, LookControl::Board].map(|it| Control::from(it).id(table.id)) {
        if !politics.is_empty() && politics.len() + buttons.len() > BUTTONS_IN_ROW {
            buttons.retain(|button| button.id != spare);
        }
    }
    [politics, buttons].concat()
}
