//! Word to one person about a seat or a wait.

use super::seats::{self, owner_and_role};
use super::{NumberedTable, notices, play_button};
use crate::engine::Role;
use crate::present::parts::{Screen, mention, relative_time};
use crate::present::words;
use crate::table::{Alert, Away, Proposal, SeatOffer, Stage};

/// `None` if it is no longer true.
pub fn alert(table: NumberedTable, alert: Alert, link: &str) -> Option<Screen> {
    if matches!(table.stage(), Stage::Over(_)) {
        return None;
    }
    let game = table.title();
    let tell = |role, news: String| {
        let user = table.seat(role)?.person()?;
        Some(Screen::new(format!("{}, {news}", mention(user))).ping([user]))
    };
    let with_play =
        |screen: Screen| screen.buttons([play_button(table.id), notices::link_button(link)]);
    let call = |role, more: String| {
        let call = notices::call(table, role, link, false)?;
        Some(Screen { text: format!("{} {more}", call.text), ..call })
    };
    match alert {
        Alert::Invited(guest) => seats::invitation(table, guest),
        Alert::Unseated(user) => Some(seats::unseated(table, user)),
        Alert::AbsenceEnded(role) => {
            table.seat(role)?.present()?;
            let news = format!(
                "your time away is over, and **{game}** will wait for you again. If you need \
                 longer, use `/away`."
            );
            tell(role, news).map(with_play)
        }
        Alert::SeatAtStake(role) => {
            let screen = tell(role, format!("in **{game}** {}", at_stake(table, role)?))?;
            let keep = match table.seat(role)?.away {
                Some(_) => seats::back_button(table),
                None => play_button(table.id),
            };
            Some(screen.buttons([
                keep,
                seats::keep_button(table, role),
                notices::link_button(link),
            ]))
        }
        Alert::OfferClosed(role) => Some(seats::offer(table, role)),
        Alert::Nudged(role) => {
            let by = owner_and_role(table, table.seat(role)?.nudge?.by);
            call(role, format!("{by} asked me to remind you."))
        }
        Alert::DeadlineNear(role) => {
            let due = relative_time(table.seat(role)?.countdown.as_ref()?.due()?);
            call(
                role,
                format!(
                    "The table's deadline is {due}, or later by your quiet hours. The computer then decides for you, this once."
                ),
            )
        }
        Alert::DeadlinePassed(role) => {
            let news = format!(
                "the deadline passed in **{game}**, so the computer decides for you this once. \
                 The seat is still yours."
            );
            tell(role, news).map(with_play)
        }
    }
}

fn at_stake(table: NumberedTable, role: Role) -> Option<&'static str> {
    let seat = table.seat(role)?;
    let proposed = |proposal| table.motions().iter().any(|motion| motion.proposal == proposal);
    if seat.offer == Some(SeatOffer::WhileMissing) {
        Some("your seat is on offer to anyone. Move, or say that you keep it, and the offer ends.")
    } else if proposed(Proposal::OpenSeat(role)) {
        Some("the table is voting on offering your seat to someone else. You can stop that.")
    } else if proposed(Proposal::LendSeat(role)) {
        Some("the table is voting on letting the computer play for you. You can stop that.")
    } else {
        let is_lent = matches!(seat.away, Some(Away::Missing(_)));
        is_lent.then_some("the computer is playing for you until you are back.")
    }
}

/// The answer to a nudge. Whether it waits for quiet hours to end is the other person's business.
pub fn nudged(table: NumberedTable, roles: &[Role]) -> Screen {
    let names = words::list(roles.iter().map(|&role| seats::owner(table, role)));
    Screen::new(format!("I will nudge {names}: now, or when their quiet hours end."))
}
