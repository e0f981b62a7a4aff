//! Handing a seat over, lending it to the computer, and replacing someone who is missing.

use super::{Notice, Visit, commands, motions, notice, playing, say};
use crate::engine::Role;
use crate::host::{Failure, Host, Options, Outcome, Request, Response, refuse};
use crate::present::lookup::role_guide;
use crate::present::screens::seats;
use crate::table::{Away, Interval, Objection, Offer, Proposal};

pub fn handover(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let offer = match options.person("to") {
        Some(person) if person.is_bot => {
            return refuse("A bot cannot take a seat, but `/away` lets the computer play yours.");
        }
        Some(person) => Offer::To(person.id),
        None => Offer::Anyone,
    };
    let visit = Visit::surely_here(host, request)?;
    visit.change(|change| Ok(change.table.offer_seat(request.user, offer)?))?;
    Ok(say("Your seat is on offer. It stays yours until someone takes it."))
}

pub fn take(visit: Visit, role: Role) -> Outcome<Response> {
    visit.change(|change| {
        change.table.take_over(visit.request.user, role, change.now)?;
        change.edit(&notice::seat_slot(role), Notice::Seat(role))
    })?;
    Ok(Response::Private(role_guide(role)))
}

pub fn keep(visit: Visit, role: Role) -> Outcome<Response> {
    visit.change(|change| {
        change.table.withdraw_offer(visit.request.user, role)?;
        change.edit(&notice::seat_slot(role), Notice::Seat(role))
    })?;
    Ok(Response::Nothing)
}

pub fn replace(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let visit = Visit::surely_here(host, request)?;
    let sitting = visit.read()?;
    let role = commands::role(options).ok_or(Objection::NoSuchSeat)?;
    let moderator = visit.moderates(sitting.place);
    sitting.table.seat(role).ok_or(Objection::NoSuchSeat)?;
    if !moderator {
        sitting.table.player(request.user)?;
        sitting.table.check_absent(role)?;
    }
    Ok(Response::Private(seats::replace_menu(visit.at(&sitting.table), role, moderator)))
}

pub fn open(visit: Visit, role: Role) -> Outcome<Response> {
    if !visit.moderates(visit.read()?.place) {
        return motions::propose(visit, Proposal::OpenSeat(role));
    }
    visit.change(|change| Ok(change.table.open_seat(role)?))?;
    Ok(say("The seat is on offer."))
}

pub fn lend(visit: Visit, role: Role) -> Outcome<Response> {
    if !visit.moderates(visit.read()?.place) {
        return motions::propose(visit, Proposal::LendSeat(role));
    }
    visit.change(|change| Ok(change.table.lend(role, Away::UntilBack, change.now)?))?;
    Ok(say("The computer is playing that seat until its player is back."))
}

pub fn away(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let visit = Visit::surely_here(host, request)?;
    let away = match options.text("for").map(|text| text.trim().to_lowercase()).as_deref() {
        Some("back" | "off") => return come_back(visit),
        Some(text) => {
            let time = text.parse::<Interval>().map_err(|why| Failure::Refused(why.to_string()))?;
            Away::Until(time.after(host.now()))
        }
        None => Away::UntilBack,
    };
    visit.change(|change| {
        let role = change.table.player(request.user)?;
        change.table.lend(role, away, change.now)?;
        Ok(Response::Private(seats::away(visit.at(&change.table), away)))
    })
}

pub fn come_back(visit: Visit) -> Outcome<Response> {
    visit.change(|change| Ok(change.table.come_back(visit.request.user, change.now)?))?;
    playing::open(visit)
}
