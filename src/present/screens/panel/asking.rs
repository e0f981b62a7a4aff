//! A question with its answers: the same whether it is played, planned or answered early.

use itertools::Itertools;

use super::entries::Entries;
use super::layout::Layout;
use super::purpose::Purpose;
use super::sheets::hand_button;
use super::{Focus, secrets};
use crate::engine::{Decision, Fact, Question, View};
use crate::present::parts::{BUTTONS_IN_ROW, Block, Button, ROWS, Row, Screen};
use crate::present::screens::deals::recall;
use crate::present::screens::{NumberedTable, board, politics};
use crate::present::{lookup, words};
use crate::script::Run;

/// The stripe beside the question, in the blue of the buttons that answer it.
const QUESTION_STRIPE: u32 = 0x0058_65f2;

/// What stands around a question.
pub struct Frame<'a> {
    pub purpose: Purpose,
    pub heading: String,
    /// What the answers so far have done.
    pub done: &'a [Fact],
    /// Lines above the question.
    pub notes: Vec<String>,
    /// Buttons that take the place of whole moves on a turn's first screen.
    pub first: Vec<Button>,
    pub always: Option<Row>,
    pub tools: Vec<Button>,
}

impl Frame<'_> {
    pub fn new(purpose: Purpose, heading: String) -> Self {
        let (done, notes, first, always, tools) = Default::default();
        Self { purpose, heading, done, notes, first, always, tools }
    }
}

pub fn panel(table: NumberedTable, view: &View, frame: Frame, focus: Focus) -> Screen {
    let Some((decision, mut entries)) = view.decision().zip(Entries::of(view)) else {
        return Screen::new(frame.heading);
    };
    let (role, is_plan) = (decision.role, matches!(frame.purpose, Purpose::Plan(_)));
    for entry in entries.all.iter_mut().filter(|_| !is_plan) {
        if let Some(sign) = recall::sign(&table, role, &entry.script) {
            entry.caption.mark(sign);
        }
    }
    let room =
        ROWS - frame.tools.len().div_ceil(BUTTONS_IN_ROW) - usize::from(frame.always.is_some());
    let layout = Layout::new(table, &frame, decision, &entries, room).show(focus);

    // With Done taken for granted, the panel shows the position after it.
    let settled = entries.settled.as_ref().filter(|_| focus.part.is_none());
    let shown = settled.unwrap_or(&entries.start);
    let then = shown.game.view(Some(role));
    let position =
        then.decision().into_iter().flat_map(|it| words::position::for_decision(&then, it));
    let mut screen = Screen::new([frame.heading].into_iter().chain(position).join("\n"));
    if layout.shows_hand {
        screen.blocks.extend(secrets(view));
    }
    if matches!(frame.purpose, Purpose::Play(_)) && settled.is_none() {
        screen.picture = board::picture_beside(table, entries.start.game.view(None), decision);
    }

    if decision.question == Question::KeepAgenda {
        screen.blocks.extend(secrets(view).into_iter().skip(1));
    }

    let mut lines = frame.notes;
    lines.extend(words::summary::own(
        &[frame.done, shown.certain_facts()].concat(),
        role,
        then.board(),
    ));
    if settled.is_none() || layout.continues {
        lines.push(prompt(view, decision, &entries.start));
        lines.extend(advice(view, decision));
    }
    lines.extend(
        settled.into_iter().flat_map(|run| after(&entries.start, run, &then, layout.continues)),
    );
    lines.extend(politics::lines(&table, view, decision));
    lines.extend(layout.notes.into_iter().unique());
    let legend = if is_plan { words::plans::FINAL_LEGEND } else { words::FINAL_LEGEND };
    lines.extend(layout.has_final.then(|| legend.to_owned()));
    lines.extend(layout.has_ending.then(|| words::ENDING_LEGEND.to_owned()));
    screen.blocks.push(Block::new("", lines.join("\n")).colour(QUESTION_STRIPE));
    let used = layout.rows.iter().filter(|&row| *row != Row::Buttons(Vec::new())).count();
    let bills = politics::bills_menu(table, view, decision).filter(|_| used < room);
    let tools = frame.tools.into_iter().map(|tool| match &layout.read_cards {
        Some(read_cards) if tool.id == hand_button(table).id => read_cards.clone(),
        _ => tool,
    });
    let tools = Row::Buttons(tools.collect());
    screen.rows = layout.rows.into_iter().chain(bills).chain(frame.always).chain([tools]).collect();
    screen
}

fn prompt(view: &View, decision: &Decision, start: &Run) -> String {
    let opens_vote =
        |&card| start.then(card).is_some_and(|run| run.game.board().politics.election.is_some());
    if decision.question == Question::Discard && decision.answers.first().is_some_and(opens_vote) {
        return words::DISCARD_FOR_VOTE.into();
    }
    words::prompt(view, decision)
}

/// The end of the turn, under an action that could still go on.
fn after(start: &Run, settled: &Run, then: &View, continues: bool) -> Vec<String> {
    let Some((open, next)) = start.decision().zip(then.decision()) else { return Vec::new() };
    let mut lines =
        words::surprises(start, settled).iter().map(|it| format!("⚠️ This {it}.")).collect_vec();
    lines.push(if continues {
        words::leaving(&open.question, next)
    } else {
        words::prompt(then, next)
    });
    lines.extend(advice(then, next));
    lines
}

/// The odds and warnings that bear on a decision.
fn advice(view: &View, decision: &Decision) -> Vec<String> {
    let role = decision.role;
    match decision.question {
        Question::Bill { proposer } => vec![lookup::bill_odds(view, proposer)],
        Question::ImmediateVote { .. } => vec![lookup::bill_odds(view, role)],
        Question::Side(_) => lookup::declaring_odds(view, role).into_iter().collect(),
        Question::Turn | Question::Discard => {
            lookup::end_turn_warnings(view, role).iter().map(|it| format!("⚠️ {it}")).collect()
        }
        _ => Vec::new(),
    }
}
