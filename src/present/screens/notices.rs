//! Messages that call on one person, or speak for a table that has gone quiet.

use super::{NumberedTable, panel, play_button, post};
use crate::engine::Role;
use crate::present::controls::RemindersControl;
use crate::present::parts::{Button, Screen, Style, mention, relative_time};
use crate::present::words;
use crate::table::{DORMANT_AFTER, Interval, MISSED_REMINDERS};

/// How long Snooze puts a reminder off.
pub const SNOOZE: Interval = Interval::hours(4);

fn link_button(link: &str) -> Button {
    Button::new(link, "Go to the game").style(Style::Link)
}

/// The direct message with a seat's hand and Hidden Agenda.
pub fn hand(table: NumberedTable, role: Role, link: &str) -> Option<Screen> {
    let view = table.game()?.view(Some(role));
    let text = format!(
        "**{}**, round {}: you are the **{}**. {link}",
        table.title(),
        view.board().round,
        words::role(role)
    );
    Some(Screen { blocks: panel::secrets(&view), ..Screen::new(text) })
}

/// Tells a person that the game waits for them, unless it no longer does.
pub fn call(table: NumberedTable, role: Role, link: &str, is_reminder: bool) -> Option<Screen> {
    let seat = table.seat(role)?;
    let (user, question) = (seat.present()?, &table.question_for(role)?);
    let reminder = if is_reminder { Some(seat.reminder?) } else { None };
    let mut text = format!(
        "{}, **{}** is waiting for you {}.",
        mention(user),
        table.title(),
        post::task(&table, question)
    );
    let mut buttons = vec![play_button(table.id)];
    if let Some(reminder) = reminder {
        text += &format!(" The wait began {}.", relative_time(reminder.waiting_since));
        buttons.push(table.button(RemindersControl::Snooze, format!("Snooze {SNOOZE}")));
    }
    if reminder.is_some_and(|reminder| reminder.sent >= MISSED_REMINDERS) {
        text += "\n`/away` lets the computer play for you. The others may now `/game replace` you.";
    }
    buttons.push(link_button(link));
    Some(Screen::new(text).ping([user]).buttons(buttons))
}

pub fn dormant(table: NumberedTable) -> Screen {
    let text = format!(
        "Nobody has moved in **{}** for {DORMANT_AFTER}, so I will stop reminding. The game is \
         kept, and wakes with the next move. `/game replace` fills a missing player's seat.",
        table.title()
    );
    Screen::new(text).buttons([play_button(table.id)])
}

pub fn moved(table: NumberedTable, link: &str) -> Screen {
    Screen::new(format!("**{}** has moved to {link}", table.title()))
}
