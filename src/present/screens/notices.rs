//! Messages that call on one person, or speak for a table that has gone quiet.

use super::{NumberedTable, panel, play_button, post};
use crate::engine::Role;
use crate::present::controls::RemindersControl;
use crate::present::parts::{Button, Screen, Style, date_and_time, mention, relative_time};
use crate::present::words;
use crate::table::{ChannelId, DORMANT_AFTER, Interval};

/// How long Snooze puts a reminder off.
pub const SNOOZE: Interval = Interval::hours(4);

pub(super) fn link_button(link: &str) -> Button {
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
    let has_company = table.people().count() > 1;
    if let Some(from) = table
        .replaceable_from(role)
        .filter(|_| has_company && reminder.is_some_and(|it| it.sent > 1))
    {
        text += &format!(
            "\n-# `/away` lets the computer play for you. From {} the others may replace you.",
            date_and_time(from)
        );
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

/// Tells a person why a game's channel has had no post, and what to do about it.
pub fn cannot_post(title: &str, channel: ChannelId) -> String {
    format!(
        "**{title}** waits for you, but I cannot post in <#{channel}>. The game is safe. I need \
         to see the channel and send messages there; in a private thread, mention me. Then, or in \
         another channel, `/game move` shows the game again."
    )
}
