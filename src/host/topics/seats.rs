//! Handing a seat over, inviting someone to one, and replacing someone who is missing.

use super::command::{Command, ParameterKind};
use super::context::{Context, GameContext};
use super::{away, consent};
use crate::engine::Role;
use crate::host::failure::{Result, refuse};
use crate::host::request::{Account, Arguments, Response};
use crate::host::saving::Change;
use crate::present::controls::SeatsControl;
use crate::present::parts::Screen;
use crate::present::refusals::Denial;
use crate::present::screens::learning;
use crate::present::screens::seats;
use crate::table::{Objection, Proposal, SeatOffer, UserId};

pub fn commands() -> Vec<Command> {
    vec![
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

pub fn press(context: GameContext, control: SeatsControl, values: &[String]) -> Result<Response> {
    match control {
        SeatsControl::OpenSeat(role) => {
            overrule_or_propose(context, Proposal::OpenSeat(role), |change| {
                change.table.open_seat(role).map(|()| seats::opened())
            })
        }
        SeatsControl::LendSeat(role) => {
            overrule_or_propose(context, Proposal::LendSeat(role), |change| {
                change.table.lend_missing(role, change.now).map(|()| seats::lent())
            })
        }
        SeatsControl::TakeSeat(role) => take(context, role),
        SeatsControl::KeepSeat(role) => keep(context, role),
        SeatsControl::ComeBack => away::come_back(context),
        SeatsControl::ComeBackEverywhere => away::everywhere(*context, None),
        SeatsControl::Invite => match values.first().and_then(|id| id.parse().ok()) {
            Some(guest) => invite(context, guest).map(Response::Panel),
            None => {
                context.read()?.table.may_invite(context.user())?;
                Ok(Response::Private(seats::invite_whom(context.game)))
            }
        },
    }
}

/// The person whom an option names for a seat, if it names one.
pub fn guest(arguments: &Arguments, option: &str) -> Result<Option<UserId>> {
    match arguments.person(option) {
        Some(Account { is_bot: true, .. }) => refuse(Denial::BotInSeat),
        account => Ok(account.map(|account| account.id)),
    }
}

pub fn invite(context: GameContext, guest: UserId) -> Result<Screen> {
    context.change(|change| Ok(change.table.invite(context.user(), guest)?))?;
    Ok(seats::invited(guest))
}

fn handover(context: Context, arguments: &Arguments) -> Result<Response> {
    let offer = guest(arguments, "to")?.map_or(SeatOffer::Anyone, SeatOffer::To);
    let context = context.only_game()?;
    context.change(|change| Ok(change.table.offer_seat(context.user(), offer)?))?;
    Ok(Response::Panel(seats::offered()))
}

fn take(context: GameContext, role: Role) -> Result<Response> {
    context.change(|change| {
        context.check_here(change.mail.place)?;
        change.table.take_over(context.user(), role, change.now)?;
        Ok(Response::Private(learning::guide(change.numbered(), role)))
    })
}

fn keep(context: GameContext, role: Role) -> Result<Response> {
    context.change(|change| Ok(change.table.keep_seat(context.user(), role, change.now)?))?;
    Ok(Response::Panel(seats::kept()))
}

fn replace(context: Context, arguments: &Arguments) -> Result<Response> {
    let context = context.only_game()?;
    let saved = context.read()?;
    let role = arguments.role("role").ok_or(Objection::NoSuchSeat)?;
    let moderator = context.may_overrule(saved.place, &saved.table);
    saved.table.seat(role).ok_or(Objection::NoSuchSeat)?;
    if !moderator {
        if saved.table.player(context.user())? == role {
            return Err(Objection::OwnSeat.into());
        }
        saved.table.check_absent(role, context.games.now())?;
    }
    Ok(Response::Private(seats::replace_menu(saved.numbered(), role, moderator)))
}

/// A moderator does at once what anyone else puts to the table.
fn overrule_or_propose(
    context: GameContext,
    proposal: Proposal,
    overrule: impl FnOnce(&mut Change) -> Result<Screen, Objection>,
) -> Result<Response> {
    context.change(|change| {
        if context.may_overrule(change.mail.place, &change.table) {
            Ok(Response::Panel(overrule(change)?))
        } else {
            consent::put(context, change, proposal)
        }
    })
}
