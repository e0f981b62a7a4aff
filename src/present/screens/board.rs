//! The position for anyone to look at: `/status`, `/board`, and the pictures on posts.

use itertools::Itertools;

use super::post::{Awaited, waiting_for, when};
use super::{NumberedTable, block, bullets, lobby, play_button, seats};
use crate::engine::{Decision, Question, View};
use crate::present::controls::{ConsentControl, Key, LookControl, ReplayControl};
use crate::present::parts::{Block, Button, Choice, Picture, Screen, relative_time};
use crate::present::picture::{Marks, Subject};
use crate::present::{lookup, words};
use crate::table::{Pace, Seat, Stage};

pub fn score_line(view: &View) -> String {
    let scores = view.standings().into_iter();
    scores
        .map(|standing| format!("{} {}", words::short_role(standing.role), standing.vp.0))
        .join(" · ")
}

fn headlines(view: &View) -> Block {
    Block::new("", words::headlines(view.board()).join("\n"))
}

pub fn standings(view: &View, title: &str) -> Block {
    Block::new(title, words::standings(view).join("\n"))
}

pub fn status(table: NumberedTable, view: &View) -> Screen {
    let state = match table.stage() {
        Stage::Over(_) => "This game is over.".into(),
        _ if table.is_paused() => "This game is paused.".into(),
        _ if table.is_deserted() => seats::DESERTED.into(),
        _ => waiting_for(&Awaited::at(&table)),
    };
    let seat = |(role, seat): (_, &Seat)| {
        let since = seat.reminder.map(|it| format!(", called {}", relative_time(it.waiting_since)));
        let points = view.board().scores.total(role);
        format!("{}: **{points}**{}", table.player(role), since.unwrap_or_default())
    };
    let rules = words::list(
        ["the base game".into()].into_iter().chain(lobby::switched_on(table.options())),
    );
    let pace = match table.pace() {
        Pace::Every(interval) => format!("after {interval}"),
        Pace::Off => "off".into(),
    };
    let seats =
        format!("{}\n-# Rules: {rules}. Reminders: {pace}.", bullets(table.seats().map(seat)));
    let automa = |(role, _)| {
        let lines = words::automa::standing(view.board(), role);
        (!lines.is_empty()).then(|| Block::new(words::role(role), lines.join("\n")))
    };
    let mut screen = Screen::new(format!("{}\n{state}", heading(table, view)))
        .block(Block::new("Players", seats))
        .block(Block::new("", lookup::who_leads(view).unwrap_or_default()))
        .block(headlines(view))
        .buttons([
            play_button(table.id),
            table.button(LookControl::Board, "Board"),
            table.button(ConsentControl::TableRules, "Table rules"),
        ]);
    screen.blocks.extend(table.seats().filter_map(automa));
    screen
}

fn heading(table: NumberedTable, view: &View) -> String {
    format!("**{}** · {}", table.title(), when(view.board()))
}

fn blocks(view: &View) -> Vec<Block> {
    words::board_sections(view).into_iter().map(block).collect()
}

/// The picture on a turn's post. Without it, the post gives the headlines and a Board button.
pub fn overview(view: View, marks: Marks) -> Picture {
    let headlines = headlines(&view);
    Subject::Overview.picture(view, marks).instead([headlines])
}

pub fn charts(view: View, marks: Marks) -> Picture {
    Subject::Scores.picture(view, marks)
}

/// The Companies, Market or Politics, as an action that picks from them opens. Its later steps go
/// without, since a picture slows every tap.
pub fn picture_beside(table: NumberedTable, view: View, decision: &Decision) -> Option<Picture> {
    use Question as Q;
    let opens = match &decision.question {
        Q::Assign { plan, .. } => plan.is_empty(),
        Q::Strike { .. } | Q::SellCompany | Q::Poach { into: None } | Q::AccidentIndustry(_) => {
            true
        }
        Q::Nationalize { taking: None } | Q::Build { .. } | Q::Market => true,
        Q::Bill { .. } | Q::ShiftPolicy | Q::ProtectPolicy | Q::CancelBill => true,
        _ => false,
    };
    let subject = Subject::beside(&decision.question, decision.role).filter(|_| opens)?;
    Some(subject.picture(view, Marks::of(&table)).aside())
}

/// Shows the part of the board that a decision is about, or else all of it.
pub fn button_beside(table: NumberedTable, decision: &Decision) -> Button {
    let subject = Subject::beside(&decision.question, decision.role);
    let label = match subject {
        Some(Subject::Politics) => "Politics",
        Some(Subject::Companies | Subject::CompaniesOf(_)) => "Companies",
        Some(Subject::MarketOf(_)) => "Market",
        Some(Subject::Prices) => "Sellers",
        _ => "Board",
    };
    table.button(
        subject.map_or(LookControl::Board, |it| LookControl::BoardPart(Key::of(&it))),
        label,
    )
}

/// The whole board or one part of it, with a menu of the others.
pub fn board(table: NumberedTable, view: View, subject: Subject) -> Screen {
    let look_back = table.button(ReplayControl::LookBack, "Look back");
    Screen::new(heading(table, &view))
        .picture(picture(view, subject, Marks::of(&table)))
        .select(table.select(LookControl::Board, "Show a part, larger…", parts(subject)))
        .buttons([table.button(LookControl::BoardText, "As text"), look_back])
}

pub(super) fn parts(shown: Subject) -> impl Iterator<Item = Choice> {
    Subject::ALL.into_iter().map(move |it| Choice::new(it.id(), it.title()).selected(it == shown))
}

/// With words in its place, should it be left out.
pub(super) fn picture(view: View, subject: Subject, marks: Marks) -> Picture {
    let instead =
        if subject == Subject::Scores { vec![standings(&view, "Scores")] } else { blocks(&view) };
    subject.picture(view, marks).instead(instead)
}

pub fn in_words(table: NumberedTable, view: &View) -> Screen {
    Screen { blocks: blocks(view), ..Screen::new(heading(table, view)) }
}
