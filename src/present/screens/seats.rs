//! Seats that change hands.

use super::{At, Press};
use crate::engine::Role;
use crate::present::screen::{Screen, Style, mention, relative_time};
use crate::present::words;
use crate::table::{Away, Offer};

/// The public offer of a seat, or what became of it.
pub fn offer(at: At, role: Role) -> Screen {
    let (name, holder) = (words::role(role), at.holder(role));
    let Some(offer) = at.table.seat(role).and_then(|seat| seat.offer) else {
        return Screen::new(format!("The **{name}** is played by {holder}."));
    };
    let screen = match offer {
        Offer::To(user) => Screen::new(format!(
            "{}, {holder} offers you the **{name}**. If you accept, I send you its hand.",
            mention(user)
        ))
        .ping([user]),
        Offer::Anyone => Screen::new(format!(
            "The **{name}** needs a player. Anyone who is not in this game can take over from \
             {holder}."
        )),
    };
    screen.buttons([
        at.button(Press::TakeSeat(role), "Take seat").style(Style::Primary),
        at.button(Press::KeepSeat(role), "I'm keeping my seat"),
    ])
}

/// Asks what is to be done about someone who has gone missing.
pub fn replace_menu(at: At, role: Role, moderator: bool) -> Screen {
    let who = if moderator { "As a moderator you decide alone." } else { "The table will vote." };
    Screen::new(format!("How should the game go on without {}? {who}", at.player(role))).buttons([
        at.button(Press::OpenSeat(role), "Offer the seat to anyone"),
        at.button(Press::LendSeat(role), "Let the computer play until they are back"),
    ])
}

pub fn away(at: At, away: Away) -> Screen {
    let until = match away {
        Away::Until(time) => format!("It is yours again {}", relative_time(time)),
        Away::UntilBack => "It is yours again when you say so".into(),
    };
    Screen::new(format!("The computer is playing your seat in **{}**. {until}.", at.title()))
        .buttons([at.button(Press::ComeBack, "I'm back").style(Style::Primary)])
}
