//! Messages that call on one person, or speak for a table that has gone quiet.

use super::{At, Press, panel, play_button, post};
use crate::engine::Role;
use crate::present::screen::{Button, Screen, Style, mention, relative_time};
use crate::present::words;
use crate::table::{DORMANT_AFTER, Interval, MISSED_REMINDERS};

/// How long Snooze puts a reminder off.
pub const SNOOZE: Interval = Interval::hours(4);

fn link_button(link: &str) -> Button {
    Button::new(link, "Go to the game").style(Style::Link)
}

/// The direct message with a seat's hand and Hidden Agenda.
pub fn hand(at: At, role: Role, link: &str) -> Option<Screen> {
    let view = at.table.game()?.view(Some(role));
    let text = format!(
        "**{}**, round {}: you are the **{}**. {link}",
        at.title(),
        view.board().round,
        words::role(role)
    );
    Some(Screen { sections: panel::secrets(&view), ..Screen::new(text) })
}

/// Tells a person that the game waits for them, unless it no longer does.
pub fn call(at: At, role: Role, link: &str, is_reminder: bool) -> Option<Screen> {
    let seat = at.table.seat(role)?;
    let (user, reminder) = (seat.present()?, seat.reminder?);
    let question = &at.table.awaited().find(|open| open.role == role)?.question;
    let mut text = format!(
        "{}, **{}** is waiting for you {}.",
        mention(user),
        at.title(),
        post::task(at.table, question)
    );
    let mut buttons = vec![play_button(at.game)];
    if is_reminder {
        text += &format!(" The wait began {}.", relative_time(reminder.waiting_since));
        buttons.push(at.button(Press::Snooze, format!("Snooze {SNOOZE}")));
    }
    if is_reminder && reminder.sent >= MISSED_REMINDERS {
        text += "\n`/away` lets the computer play for you. The others may now `/game replace` you.";
    }
    buttons.push(link_button(link));
    Some(Screen::new(text).ping([user]).buttons(buttons))
}

pub fn dormant(at: At) -> Screen {
    let text = format!(
        "Nobody has moved in **{}** for {DORMANT_AFTER}, so I will stop reminding. The game is \
         kept, and wakes with the next move. `/game replace` fills a missing player's seat.",
        at.title()
    );
    Screen::new(text).buttons([play_button(at.game)])
}

pub fn moved(at: At, link: &str) -> Screen {
    Screen::new(format!("**{}** has moved to {link}", at.title()))
}
