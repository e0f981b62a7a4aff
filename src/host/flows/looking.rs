//! Looking at a game without changing it.

use super::Visit;
use crate::engine::View;
use crate::host::{Outcome, Response, Sitting, refuse};
use crate::present::picture::Subject;
use crate::present::screen::Screen;
use crate::present::screens::{board, lobby, log, panel};
use crate::table::Objection;

/// More entries than ever fit on a page of the log.
const PAGE_ENTRIES: u32 = 30;

fn public(visit: Visit) -> Outcome<(Sitting, View)> {
    let sitting = visit.read()?;
    let view = sitting.table.public_view().ok_or(Objection::NotStarted)?;
    Ok((sitting, view))
}

pub fn hand(visit: Visit) -> Outcome<Response> {
    let table = visit.read()?.table;
    let view = table.view_of(visit.request.user).ok_or(Objection::NotStarted)?;
    if view.viewer().is_none() {
        return refuse("You are not playing in this game, so you have no hand.");
    }
    Ok(Response::Private(panel::hand(visit.at(&table), &view)))
}

pub fn status(visit: Visit) -> Outcome<Response> {
    let sitting = visit.read()?;
    let at = visit.at(&sitting.table);
    Ok(Response::Private(match sitting.table.public_view() {
        Some(view) => board::status(at, &view),
        None => Screen { rows: Vec::new(), ..lobby::lobby(at, visit.host.seed_is_fixed()) },
    }))
}

/// The whole board in a new message, or in its place the part picked in its menu.
pub fn board(visit: Visit, values: &[String]) -> Outcome<Response> {
    let (sitting, view) = public(visit)?;
    let subject = values.first().and_then(|id| Subject::find(id)).unwrap_or(Subject::Board);
    let screen = board::board(visit.at(&sitting.table), view, subject);
    Ok(if values.is_empty() { Response::Private(screen) } else { Response::Panel(screen) })
}

pub fn board_text(visit: Visit) -> Outcome<Response> {
    let (sitting, view) = public(visit)?;
    Ok(Response::Private(board::in_words(visit.at(&sitting.table), &view)))
}

pub fn log_until(visit: Visit, end: Option<u32>) -> Outcome<Response> {
    let (sitting, _) = public(visit)?;
    let total = sitting.history_len;
    let end = end.unwrap_or(total).min(total);
    let history = visit.host.history(visit.game, end.saturating_sub(PAGE_ENTRIES)..end)?;
    let length = log::page_length(history.iter().rev());
    let (page, shown) = (&history[history.len() - length..], end - length as u32..end);
    Ok(Response::Panel(log::page(visit.at(&sitting.table), page, shown, total)))
}

pub fn log_from(visit: Visit, start: u32) -> Outcome<Response> {
    let (sitting, _) = public(visit)?;
    let total = sitting.history_len;
    let start = start.min(total.saturating_sub(1));
    let history = visit.host.history(visit.game, start..start + PAGE_ENTRIES)?;
    let length = log::page_length(history.iter());
    let (page, shown) = (&history[..length], start..start + length as u32);
    Ok(Response::Panel(log::page(visit.at(&sitting.table), page, shown, total)))
}
