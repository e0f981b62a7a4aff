//! Looking at a game without changing it.

use std::ops::Range;

use super::command::Command;
use super::context::GameContext;
use crate::engine::{Role, View};
use crate::host::failure::{Result, refuse};
use crate::host::request::Response;
use crate::host::saving::SavedGame;
use crate::present::controls::{Key, LookControl};
use crate::present::parts::Screen;
use crate::present::picture::Subject;
use crate::present::refusals::Denial;
use crate::present::screens::{board, lobby, log, news, orders, panel};
use crate::present::words::summary::Voice;
use crate::table::{Happening, Objection, Stage, Table};

/// More entries than ever fit on a page of the log.
const PAGE_ENTRIES: u32 = 30;
/// More entries than lie between the start of a turn or phase and its end.
const LOOK_BACK: u32 = 80;
/// The recap and News read no further back than this many entries.
const RECAP_ENTRIES: u32 = 40;

pub fn commands() -> Vec<Command> {
    vec![
        Command::new("hand", "See your cards and Hidden Agenda", |context, _| {
            hand(context.likely_game()?)
        }),
        Command::new("status", "See the scores and who is awaited", |context, _| {
            status(context.likely_game()?)
        }),
        Command::new("board", "See the board, as a picture or as text", |context, _| {
            board(context.likely_game()?, &[])
        }),
        Command::new("log", "Page through what has happened", |context, _| {
            log_until(context.likely_game()?, None)
        }),
    ]
}

pub fn press(context: GameContext, control: LookControl, values: &[String]) -> Result<Response> {
    match control {
        LookControl::Hand => hand(context),
        LookControl::Board => board(context, values),
        LookControl::BoardPart(key) => board_part(context, key),
        LookControl::BoardText => board_text(context),
        LookControl::Log(end) => log_until(context, end),
        LookControl::LogFrom(start) => log_from(context, start),
        LookControl::News => news(context),
        LookControl::Details(start, end) => details(context, start..end),
    }
}

fn public(context: GameContext) -> Result<(SavedGame, View)> {
    let saved = context.read()?;
    let view = saved.table.public_view().ok_or(Objection::NotStarted)?;
    Ok((saved, view))
}

fn hand(context: GameContext) -> Result<Response> {
    let table = context.read()?.table;
    let view = table.view_of(context.user()).ok_or(Objection::NotStarted)?;
    if view.viewer().is_none() {
        return refuse(Denial::NoHand);
    }
    Ok(Response::Private(panel::hand(context.numbered(&table), &view)))
}

fn status(context: GameContext) -> Result<Response> {
    let saved = context.read()?;
    let table = saved.numbered();
    // The published game, since a draft is not the score; but with the asker's own Hidden Agenda.
    let view = table.game().map(|game| game.view(table.role_of(context.user())));
    Ok(Response::Private(match view {
        Some(view) => board::status(table, &view),
        None => Screen {
            rows: Vec::new(),
            ..lobby::lobby(table, context.games.settings.fixed_seed.is_some())
        },
    }))
}

/// The whole board in a new message, or in its place the part picked in its menu.
fn board(context: GameContext, values: &[String]) -> Result<Response> {
    let (saved, view) = public(context)?;
    let subject = values.first().and_then(|id| Subject::find(id)).unwrap_or(Subject::Board);
    let screen = board::board(saved.numbered(), view, subject);
    Ok(if values.is_empty() { Response::Private(screen) } else { Response::Panel(screen) })
}

fn board_part(context: GameContext, key: Key) -> Result<Response> {
    let (saved, view) = public(context)?;
    let subject = Subject::every().find(|it| Key::of(it) == key).unwrap_or(Subject::Board);
    Ok(Response::Private(board::board(saved.numbered(), view, subject)))
}

fn board_text(context: GameContext) -> Result<Response> {
    let (saved, view) = public(context)?;
    Ok(Response::Private(board::in_words(saved.numbered(), &view)))
}

/// The numbers of the history's entries since `role` last moved, and what their orders did since.
pub fn since_last_move(table: &Table, role: Role) -> (Range<u32>, Vec<String>) {
    let end = table.lengths().entries;
    let Some(seat) = table.seat(role) else { return (end..end, Vec::new()) };
    let followed = seat.orders.followed().iter().map(orders::followed_order).collect();
    (seat.recap_from.max(end.saturating_sub(RECAP_ENTRIES))..end, followed)
}

fn news(context: GameContext) -> Result<Response> {
    let (saved, view) = public(context)?;
    let (table, role) = (saved.numbered(), context.role(&saved.table)?);
    let (numbers, followed) = since_last_move(&table, role);
    let (history, voice) =
        (context.games.history(table, numbers.clone())?, Voice::to(role, view.board()));
    Ok(Response::Private(news::news(table, &voice, &followed, &history, numbers)))
}

fn details(context: GameContext, numbers: Range<u32>) -> Result<Response> {
    let saved = context.read()?;
    let (table, earlier) = (saved.numbered(), before(context, &saved, numbers.start)?);
    let is_last = table.stage() != Stage::Playing && numbers.end == table.lengths().entries;
    let history = context.games.history(table, numbers)?;
    if history.is_empty() {
        return refuse(Denial::HistoryGone);
    }
    Ok(Response::Private(log::details(table, &earlier, &history, is_last)))
}

/// The entries in which to find the heading that entry `number` stands under.
fn before(context: GameContext, saved: &SavedGame, number: u32) -> Result<Vec<Happening>> {
    context.games.history(saved.numbered(), number.saturating_sub(LOOK_BACK)..number)
}

fn log_until(context: GameContext, end: Option<u32>) -> Result<Response> {
    let (saved, _) = public(context)?;
    let total = saved.table.lengths().entries;
    let end = end.unwrap_or(total).min(total);
    let history = context.games.history(saved.numbered(), end.saturating_sub(PAGE_ENTRIES)..end)?;
    let length = log::page_length(history.iter().rev());
    let (page, shown) = (&history[history.len() - length..], end - length as u32..end);
    Ok(Response::Panel(log::page(
        saved.numbered(),
        &before(context, &saved, shown.start)?,
        page,
        shown,
        total,
    )))
}

fn log_from(context: GameContext, start: u32) -> Result<Response> {
    let (saved, _) = public(context)?;
    let total = saved.table.lengths().entries;
    let start = start.min(total.saturating_sub(1));
    let history = context.games.history(saved.numbered(), start..start + PAGE_ENTRIES)?;
    let length = log::page_length(history.iter());
    let (page, shown) = (&history[..length], start..start + length as u32);
    Ok(Response::Panel(log::page(
        saved.numbered(),
        &before(context, &saved, shown.start)?,
        page,
        shown,
        total,
    )))
}
