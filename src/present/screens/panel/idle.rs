//! The panel of a player who has nothing to decide.

use itertools::Itertools;

use super::sheets::hand_button;
use super::{heading, waiting};
use crate::engine::{Role, View};
use crate::present::controls::{
    ConsentControl, EarlyControl, Key, LookControl, OrdersControl, TurnControl,
};
use crate::present::parts::{Block, Button, Choice, Screen, Style};
use crate::present::screens::{NumberedTable, ballot, news, plans, politics};
use crate::present::words;
use crate::table::Lasts;

pub fn panel(table: NumberedTable, view: &View) -> Screen {
    let position = view.viewer().map(|role| words::position::own(view, role));
    let lines = [heading(table, view)].into_iter().chain(position.into_iter().flatten());
    let mut screen = Screen::new(lines.chain([waiting(table)]).join("\n"));

    screen.blocks.push(Block::new("", words::hand_in_brief(view)));
    let screen = with_turn_lent_out(with_sealed_bid(screen, table, view), table, view);
    let own = table.rewinds().first().is_some_and(|last| Some(last.mover) == view.viewer());
    let ahead = [
        view.viewer().and_then(|role| early_button(table, role)),
        view.viewer().and_then(|role| plans::button(table, role)),
        Some(table.button(OrdersControl::Ahead, "Answer ahead")),
    ];
    let orders = table.button(OrdersControl::Orders(Lasts::Game), "Standing orders");
    let undo = own.then(|| table.button(ConsentControl::Undo, "Undo"));
    screen
        .buttons(ahead.into_iter().flatten())
        .buttons([orders].into_iter().chain(undo).chain(politics::idle_buttons(table, view)))
        .buttons([
            table.button(TurnControl::Panel, "Refresh").style(Style::Primary),
            hand_button(table),
            table.button(LookControl::Board, "Board"),
            news::button(table),
        ])
}

/// The way back to a question that `role` has answered early, or has put off.
fn early_button(table: NumberedTable, role: Role) -> Option<Button> {
    if table.game()?.board().politics.election.is_some() {
        return ballot::button(table, role);
    }
    let is_answered = table.early_question(role)?.given.is_some_and(|it| !it.is_empty());
    let label = if is_answered { "Change my answer" } else { "Answer now" };
    Some(table.button(EarlyControl::EarlyAfresh, label))
}

/// Adds the viewer's sealed bid, while it can still be changed.
fn with_sealed_bid(mut screen: Screen, table: NumberedTable, view: &View) -> Screen {
    let (Some(bid), Some(role), Some(election)) = (view.bid(), view.viewer(), election(view))
    else {
        return screen;
    };
    screen.text += &format!("\nYour sealed bid is **{bid}**. You can change it until all are in.");
    let amounts = (0..=view.board().influence(role))
        .map(|amount| Choice::new(amount.to_string(), format!("Bid {amount} Influence")));
    screen.select(table.select(TurnControl::Bid(election), "Change my bid…", amounts))
}

/// Adds what will become of the viewer's turn, if it is waiting for another seat's decision.
fn with_turn_lent_out(mut screen: Screen, table: NumberedTable, view: &View) -> Screen {
    let role = view.viewer().filter(|&role| table.turn_is_lent_out(role));
    let Some(seat) = role.and_then(|role| table.seat(role)) else { return screen };
    let ends = seat.orders.ends_turn();
    let (plan, other) = if ends {
        ("Your turn will then end by itself.", "Call me back instead")
    } else {
        ("Your turn will then come back, if there is more you can do.", "End my turn instead")
    };
    screen.text += &format!("\n{plan}");
    screen.buttons([table.button(TurnControl::EndTurnAhead(!ends), other).style(Style::Success)])
}

/// Tells the election being held from every other of the game.
pub fn election(view: &View) -> Option<Key> {
    let board = view.board();
    let turn = board.turn.map(|turn| (turn.role, turn.number));
    board.politics.election.map(|election| Key::of(&(election.bill, board.round, turn)))
}
