//! Standing orders, and answering the rest of a round ahead.

use super::command::Command;
use super::context::GameContext;
use crate::host::failure::Result;
use crate::host::request::Response;
use crate::present::controls::{Key, OrdersControl};
use crate::present::screens::orders::{self, OrderMenu};
use crate::table::Lasts;

pub fn commands() -> Vec<Command> {
    vec![
        Command::new("orders", "Have routine questions answered for you", |context, _| {
            sheet(context.likely_game()?, Lasts::Game)
        }),
        Command::new("ahead", "Answer the rest of this round in advance", |context, _| {
            ahead(context.likely_game()?)
        }),
    ]
}

pub fn press(context: GameContext, control: OrdersControl, values: &[String]) -> Result<Response> {
    match control {
        OrdersControl::Ahead => ahead(context),
        OrdersControl::Ballot => ahead(context).map(Response::apart),
        OrdersControl::Orders(lasts) => sheet(context, lasts),
        OrdersControl::Order(menu, lasts) => tick(context, menu, lasts, values),
        OrdersControl::ClearOrders => clear(context),
    }
}

fn sheet(context: GameContext, lasts: Lasts) -> Result<Response> {
    let table = context.read()?.table;
    let role = table.player(context.user())?;
    Ok(Response::Panel(orders::standing(context.numbered(&table), role, lasts)))
}

fn ahead(context: GameContext) -> Result<Response> {
    let table = context.read()?.table;
    let role = table.player(context.user())?;
    Ok(Response::Panel(orders::ahead(context.numbered(&table), role)))
}

fn tick(
    context: GameContext,
    menu: OrderMenu,
    lasts: Lasts,
    values: &[String],
) -> Result<Response> {
    let user = context.user();
    context.change(|change| {
        let role = change.table.player(user)?;
        let shown = menu.orders(&change.table, role);
        let ticked = Key::picked(shown.iter().copied(), values);
        change.table.give_orders(user, lasts, (&shown, &ticked), change.now)?;
        let table = change.numbered();
        let standing = menu.is_standing();
        Ok(Response::Panel(if standing {
            orders::standing(table, role, lasts)
        } else {
            orders::ahead(table, role)
        }))
    })
}

fn clear(context: GameContext) -> Result<Response> {
    context.change(|change| Ok(change.table.clear_orders(context.user())?))?;
    sheet(context, Lasts::Game)
}
