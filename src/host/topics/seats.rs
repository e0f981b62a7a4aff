//! Handing a seat over, lending it to the computer, and replacing someone who is missing.

use super::command::{Command, ParameterKind, SHORT_TEXT};
use super::context::{Context, GameContext};
use super::{consent, turns};
use crate::engine::Role;
use crate::host::failure::{Result, refuse};
use crate::host::outbox::{Notice, Slot};
use crate::host::request::{Arguments, Response};
use crate::present::controls::SeatsControl;
use crate::present::lookup::role_guide;
use crate::present::refusals::Denial;
use crate::present::screens::seats;
use crate::table::{Away, Interval, Objection, Proposal, SeatOffer};

pub fn commands() -> Vec<Command> {
    let how_long = "Such as 3 days; or back, to return (default: until you are back)";
    vec![
        Command::new("away", "Let the computer play your seat for a while", away).optional(
            "for",
            how_long,
            ParameterKind::Text(SHORT_TEXT),
        ),
        Command::new("game handover", "Give your seat to someone else", handover).optional(
            "to",
            "Who should take it (default: anyone)",
            ParameterKind::Person,
        ),
        Command::new("game replace", "Go on without a player who is missing", replace).required(
            "role",
            "The missing player's role",
            ParameterKind::roles(),
        ),
    ]
}

pub fn press(context: GameContext, control: SeatsControl) -> Result<Response> {
    match control {
        SeatsControl::OpenSeat(role) => open(context, role),
        SeatsControl::LendSeat(role) => lend(context, role),
        SeatsControl::TakeSeat(role) => take(context, role),
        SeatsControl::KeepSeat(role) => keep(context, role),
        SeatsControl::ComeBack => come_back(context),
    }
}

fn handover(context: Context, arguments: &Arguments) -> Result<Response> {
    let offer = match arguments.person("to") {
        Some(person) if person.is_bot => {
            return refuse(Denial::BotInSeat);
        }
        Some(person) => SeatOffer::To(person.id),
        None => SeatOffer::Anyone,
    };
    let context = context.only_game()?;
    context.change(|change| Ok(change.table.offer_seat(context.user(), offer)?))?;
    Ok(Response::say("Your seat is on offer. It stays yours until someone takes it."))
}

fn take(context: GameContext, role: Role) -> Result<Response> {
    context.change(|change| {
        change.table.take_over(context.user(), role, change.now)?;
        change.mail.edit(Slot::Seat(role), Notice::Seat(role))
    })?;
    Ok(Response::Private(role_guide(role, None)))
}

fn keep(context: GameContext, role: Role) -> Result<Response> {
    context.change(|change| {
        change.table.withdraw_offer(context.user(), role)?;
        change.mail.edit(Slot::Seat(role), Notice::Seat(role))
    })?;
    Ok(Response::Nothing)
}

fn replace(context: Context, arguments: &Arguments) -> Result<Response> {
    let context = context.only_game()?;
    let saved = context.read()?;
    let role = arguments.role("role").ok_or(Objection::NoSuchSeat)?;
    let moderator = context.moderates(saved.place);
    saved.table.seat(role).ok_or(Objection::NoSuchSeat)?;
    if !moderator {
        saved.table.player(context.user())?;
        saved.table.check_absent(role)?;
    }
    Ok(Response::Private(seats::replace_menu(saved.numbered(), role, moderator)))
}

fn open(context: GameContext, role: Role) -> Result<Response> {
    if !context.moderates(context.read()?.place) {
        return consent::propose(context, Proposal::OpenSeat(role));
    }
    context.change(|change| Ok(change.table.open_seat(role)?))?;
    Ok(Response::say("The seat is on offer."))
}

fn lend(context: GameContext, role: Role) -> Result<Response> {
    if !context.moderates(context.read()?.place) {
        return consent::propose(context, Proposal::LendSeat(role));
    }
    context.change(|change| Ok(change.table.lend(role, Away::UntilBack, change.now)?))?;
    Ok(Response::say("The computer is playing that seat until its player is back."))
}

fn away(context: Context, arguments: &Arguments) -> Result<Response> {
    let context = context.only_game()?;
    let away = match arguments.text("for").map(|text| text.trim().to_lowercase()).as_deref() {
        Some("back" | "off") => return come_back(context),
        Some(text) => {
            let time = text.parse::<Interval>().map_err(Denial::from)?;
            Away::Until(time.after(context.games.now()))
        }
        None => Away::UntilBack,
    };
    context.change(|change| {
        let role = change.table.player(context.user())?;
        change.table.lend(role, away, change.now)?;
        Ok(Response::Private(seats::away(change.numbered(), away)))
    })
}

fn come_back(context: GameContext) -> Result<Response> {
    context.change(|change| Ok(change.table.come_back(context.user(), change.now)?))?;
    turns::open(context)
}
