//! Standing orders, and answering the rest of a round ahead.

use super::command::Command;
use super::context::GameContext;
use crate::host::failure::Result;
use crate::host::request::Response;
use crate::present::controls::{Key, OrdersControl};
use crate::present::screens::orders::{self, OrderMenu};
use crate::table::{Lasts, round_of_orders};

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
        OrdersControl::Ballot => super::early::open_ballot(context).map(Response::apart),
        OrdersControl::Orders(lasts) => sheet(context, lasts),
        OrdersControl::Order(menu, lasts) => tick(context, menu, lasts, None, values),
        OrdersControl::RoundOrder(menu, round) => {
            tick(context, menu, Lasts::Round, Some(round), values)
        }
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

/// `round` is the one that the sheet was made for, where its control says.
fn tick(
    context: GameContext,
    menu: OrderMenu,
    lasts: Lasts,
    round: Option<u32>,
    values: &[String],
) -> Result<Response> {
    let user = context.user();
    context.change(|change| {
        let role = change.table.player(user)?;
        let present = change.table.game().map(|game| round_of_orders(game.board()));
        let other_round = round.filter(|_| round != present);
        if other_round.is_none() {
            let shown = menu.orders(&change.table, role);
            let ticked = Key::picked(shown.iter().copied(), values);
            change.table.give_orders(user, lasts, (&shown, &ticked), change.now)?;
        }
        let table = change.numbered();
        let sheet = if menu.is_standing() {
            orders::standing(table, role, lasts)
        } else {
            orders::ahead(table, role)
        };
        Ok(Response::Panel(other_round.into_iter().fold(sheet, orders::in_place_of)))
    })
}

fn clear(context: GameContext) -> Result<Response> {
    context.change(|change| Ok(change.table.clear_orders(context.user())?))?;
    sheet(context, Lasts::Game)
}
