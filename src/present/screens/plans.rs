//! A player's planned turns: all of them, one of them, and word that one was played.

use itertools::Itertools;

use super::NumberedTable;
use super::notices::link_button;
use crate::engine::{Board, Role};
use crate::present::controls::{ConsentControl, Key, PlanControl, TurnControl};
use crate::present::parts::{Block, Button, Screen, Style};
use crate::present::words::{self, plans};
use crate::table::{Alarm, Plan, PlanMode, PlanSlot, PlayedPlan};

/// The way to `role`'s plans or, if they have none, to making one.
pub fn button(table: NumberedTable, role: Role) -> Option<Button> {
    list_button(table, role).or_else(|| {
        let control = PlanControl::Plan(table.turn_to_plan(role)?, PlanSlot::First);
        Some(table.button(control, "Plan my turn").style(Style::Success))
    })
}

/// `None` unless a turn that is still to come has a plan.
pub fn list_button(table: NumberedTable, role: Role) -> Option<Button> {
    let count = to_come(&table, role).len();
    let mark = if table.hold_in_store(role).is_some() { "⚠ " } else { "" };
    (count > 0).then(|| table.button(PlanControl::Plans, format!("{mark}My plans ({count})")))
}

fn to_come<'a>(table: &NumberedTable<'a>, role: Role) -> Vec<&'a Plan> {
    let turns = table.game().map(|game| game.board().turns_to_come(role));
    let plans = table.table.plans(role).into_iter().flat_map(|plans| plans.all());
    plans.filter(|plan| turns.as_ref().is_some_and(|turns| turns.contains(&plan.turn))).collect()
}

fn next_button(table: NumberedTable, role: Role) -> Option<Button> {
    let turn = table.turn_to_plan(role)?;
    Some(
        table
            .button(PlanControl::Plan(turn, PlanSlot::First), format!("Plan turn {turn}"))
            .style(Style::Primary),
    )
}

pub fn list(table: NumberedTable, role: Role, board: &Board) -> Screen {
    let (all, hold) = (to_come(&table, role), table.hold_in_store(role));
    let line = |plan: &&Plan| {
        let fallback = if plan.fallback.is_some() { ", with a fallback" } else { "" };
        let what = plans::planned(&plan.first, role, board);
        format!("**Turn {}** · {}{fallback}\n{what}", plan.turn, plans::mode(plan.mode))
    };
    let body =
        if all.is_empty() { "Nothing is planned.".into() } else { all.iter().map(line).join("\n") };
    let mut lines = vec![format!(
        "📋 **Your plans** for round {}\n-# {} · Only you see them.",
        board.round,
        table.title()
    )];
    lines.extend(hold.map(|it| format!("⚠️ They will wait for you, since {}.", plans::cause(it))));
    let alarm = |alarm: Alarm| {
        let heeded = table.plans(role).is_some_and(|plans| plans.heeds(alarm));
        Key::choice(&alarm, format!("Wait for me after {}", plans::alarm(alarm))).selected(heeded)
    };
    let alarms = table.select(
        PlanControl::PlanAlarms,
        "Nothing holds my plans back…",
        Alarm::ALL.map(alarm),
    );
    let last = [
        hold.map(|_| {
            table.button(PlanControl::ConfirmPlans, "They still stand").style(Style::Success)
        }),
        next_button(table, role),
        Some(table.button(TurnControl::Panel, "Done")),
        (all.len() > 1)
            .then(|| table.button(PlanControl::DropPlans, "Drop all").style(Style::Danger)),
    ];
    Screen::new(lines.join("\n"))
        .block(Block::new("", body))
        .buttons(
            all.iter().map(|it| {
                table.button(PlanControl::OpenPlan(it.turn), format!("Turn {}", it.turn))
            }),
        )
        .select(alarms.picks(0, Alarm::ALL.len()))
        .buttons(last.into_iter().flatten())
}

pub fn one(table: NumberedTable, role: Role, board: &Board, plan: &Plan) -> Screen {
    let turn = plan.turn;
    let lines = [
        Some(plans::planned(&plan.first, role, board)),
        plan.first.stops_short.then(|| "-# It stops at a draw or another player's decision, so no later turn can be planned.".into()),
        plan.fallback.as_ref().map(|it| format!("**Or else:** {}", plans::planned(it, role, board))),
    ];
    let what_next = match plan.mode {
        PlanMode::AskFirst => {
            "I will call you as usual, and one tap plays it. Or shall I play it for you?"
        }
        PlanMode::PlayIt => {
            "I will play it if it is still legal, on terms no worse, and nothing has happened that you would want to see first."
        }
    };
    let mode = |mode| {
        let (mark, style) =
            if mode == plan.mode { ("✓ ", Style::Success) } else { ("", Style::Primary) };
        table
            .button(PlanControl::PlanMode(turn, mode), format!("{mark}{}", plans::mode(mode)))
            .style(style)
    };
    let fallback = match plan.fallback {
        Some(_) => {
            table.button(PlanControl::DropPlan(turn, PlanSlot::Fallback), "Drop the fallback")
        }
        None => table.button(PlanControl::Plan(turn, PlanSlot::Fallback), "Add a fallback"),
    };
    Screen::new(format!(
        "📋 **Your plan for turn {turn}**\n-# {} · Only you see it.",
        table.title()
    ))
    .block(Block::new("", lines.into_iter().flatten().join("\n")))
    .block(Block::new("", what_next))
    .buttons([PlanMode::PlayIt, PlanMode::AskFirst].map(mode))
    .buttons([
        fallback,
        table.button(PlanControl::Plan(turn, PlanSlot::First), "Change"),
        table.button(PlanControl::DropPlan(turn, PlanSlot::First), "Drop").style(Style::Danger),
    ])
    .buttons(next_button(table, role).into_iter().chain([
        table.button(PlanControl::Plans, "All plans"),
        table.button(TurnControl::Panel, "Done"),
    ]))
}

/// The silent word to a player whose plan was played.
pub fn played(table: NumberedTable, played: &PlayedPlan, link: &str) -> Option<Screen> {
    let story = words::summary::own(&played.facts, played.role, table.game()?.board()).join("\n");
    let turn = played.turn;
    let what = match played.passed_over {
        None => format!("I played your plan for turn {turn}"),
        Some(hold) => format!(
            "I played the fallback of your plan for turn {turn}, since {}",
            plans::cause(hold)
        ),
    };
    let text = format!("**{}**: {what}.\n{story}", table.title());
    Some(
        Screen::new(text)
            .silent(true)
            .buttons([table.button(ConsentControl::Undo, "Undo"), link_button(link)]),
    )
}
