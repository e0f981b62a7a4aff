//! Standing orders, and answering the rest of a round ahead.

use super::Visit;
use crate::host::{Outcome, Response};
use crate::present::screens::Key;
use crate::present::screens::orders::{self, Menu};
use crate::table::{Lasts, Objection};

pub fn sheet(visit: Visit, lasts: Lasts) -> Outcome<Response> {
    let table = visit.read()?.table;
    let role = table.player(visit.request.user)?;
    Ok(Response::Panel(orders::standing(visit.at(&table), role, lasts)))
}

pub fn ahead(visit: Visit) -> Outcome<Response> {
    let table = visit.read()?.table;
    let role = table.player(visit.request.user)?;
    Ok(Response::Panel(orders::ahead(visit.at(&table), role)))
}

pub fn tick(visit: Visit, menu: Menu, lasts: Lasts, values: &[String]) -> Outcome<Response> {
    let user = visit.request.user;
    visit.change(|change| {
        let role = change.table.player(user)?;
        let shown = menu.orders(change.table.game().ok_or(Objection::NotStarted)?.board(), role);
        let ticked = Key::picked(shown.iter().copied(), values);
        change.table.give_orders(user, lasts, (&shown, &ticked), change.now)?;
        let at = visit.at(&change.table);
        let standing = menu.is_standing();
        Ok(Response::Panel(if standing {
            orders::standing(at, role, lasts)
        } else {
            orders::ahead(at, role)
        }))
    })
}

pub fn clear(visit: Visit) -> Outcome<Response> {
    visit.change(|change| Ok(change.table.clear_orders(visit.request.user)?))?;
    sheet(visit, Lasts::Game)
}
