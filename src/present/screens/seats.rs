//! Seats that change hands.

use super::NumberedTable;
use crate::engine::Role;
use crate::present::controls::SeatsControl;
use crate::present::parts::{Screen, Style, mention, relative_time};
use crate::present::words;
use crate::table::{Away, SeatOffer};

/// The public offer of a seat, or what became of it.
pub fn offer(table: NumberedTable, role: Role) -> Screen {
    let (name, holder) = (words::role(role), table.holder(role));
    let Some(offer) = table.seat(role).and_then(|seat| seat.offer) else {
        return Screen::new(format!("The **{name}** is played by {holder}."));
    };
    let screen = match offer {
        SeatOffer::To(user) => Screen::new(format!(
            "{}, {holder} offers you the **{name}**. If you accept, I send you its hand.",
            mention(user)
        ))
        .ping([user]),
        SeatOffer::Anyone => Screen::new(format!(
            "The **{name}** needs a player. Anyone who is not in this game can take over from \
             {holder}."
        )),
    };
    screen.buttons([
        table.button(SeatsControl::TakeSeat(role), "Take seat").style(Style::Primary),
        table.button(SeatsControl::KeepSeat(role), "I'm keeping my seat"),
    ])
}

/// Asks what is to be done about someone who has gone missing.
pub fn replace_menu(table: NumberedTable, role: Role, moderator: bool) -> Screen {
    let who = if moderator { "As a moderator you decide alone." } else { "The table will vote." };
    Screen::new(format!("How should the game go on without {}? {who}", table.player(role))).buttons(
        [
            table.button(SeatsControl::OpenSeat(role), "Offer the seat to anyone"),
            table.button(SeatsControl::LendSeat(role), "Let the computer play until they are back"),
        ],
    )
}

pub fn away(table: NumberedTable, away: Away) -> Screen {
    let until = match away {
        Away::Until(time) => format!("It is yours again {}", relative_time(time)),
        Away::UntilBack => "It is yours again when you say so".into(),
    };
    Screen::new(format!("The computer is playing your seat in **{}**. {until}.", table.title()))
        .buttons([table.button(SeatsControl::ComeBack, "I'm back").style(Style::Primary)])
}
