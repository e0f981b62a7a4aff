//! Opening a game, and the lobby's controls.

use super::{Notice, Visit, commands, notice, say};
use crate::engine::{AutomaMode, Role, SetupError};
use crate::host::{
    Change, Host, Kind, Options, Outcome, Permission, Place, Request, Response, refuse,
};
use crate::present::lookup::role_guide;
use crate::present::screen::Choice;
use crate::present::screens::Key;
use crate::present::screens::lobby::{SWITCHES, Switch, fillings};
use crate::table::{self, Holder, Objection, Table};

pub(super) const SLOT: &str = "lobby";

const OPPONENTS: [(&str, &str, Holder); 3] = [
    ("computer", "The computer", Holder::Computer),
    ("automa", "Automas, Advanced Mode", Holder::Automa(AutomaMode::Advanced)),
    ("automa-simple", "Automas, Simple Mode", Holder::Automa(AutomaMode::Simple)),
];

pub fn opponents() -> Kind {
    Kind::OneOf(OPPONENTS.map(|(value, label, _)| Choice::new(value, label)).into())
}

pub fn new(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    if request.place.guild.is_none() {
        return refuse(
            "Others cannot join a game in a DM. Use `/game solo`, or a server's channel.",
        );
    }
    let (table, refused) = empty_table(request, options)?;
    let (place, caveat) = venue(host, request, options, &table)?;
    host.create(place, table, |change| change.post_as(SLOT, Notice::Lobby))?;
    Ok(say(format!("The lobby is open in {}. Take a role there.{refused}{caveat}", place.link())))
}

pub fn solo(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let (user, (mut table, refused)) = (request.user, empty_table(request, options)?);
    let role = match commands::role(options) {
        Some(role) => table.sit(user, role).map(|()| role)?,
        None => table.sit_anywhere(user, host.seed())?,
    };
    let wanted = OPPONENTS.into_iter().find(|it| options.text("opponents") == Some(it.0));
    for other in table.free_roles().collect::<Vec<_>>() {
        table.fill_somehow(user, other, wanted.map_or(Holder::Computer, |it| it.2))?;
    }
    let (place, caveat) = venue(host, request, options, &table)?;
    host.create(place, table, |change| {
        change.table.start(user, host.seed(), change.now)?;
        change.post_as(SLOT, Notice::Lobby)?;
        notice::deliver(host, change)
    })?;
    let mut guide = role_guide(role);
    guide.text =
        format!("Your game has begun in {}.{refused}{caveat}\n{}", place.link(), guide.text);
    Ok(Response::Private(guide))
}

pub fn rematch(visit: Visit) -> Outcome<Response> {
    let sitting = visit.read()?;
    let table = sitting.table.rematch(visit.request.user)?;
    visit.host.create(sitting.place, table, |change| change.post_as(SLOT, Notice::Lobby))?;
    Ok(say("The lobby is open, with everyone moved on by one role. Any player can press Start."))
}

/// The table that a command asks for, and a word on any module that it had to do without.
fn empty_table(request: &Request, options: &Options) -> Outcome<(Table, String)> {
    let name = options.text("name").map(str::trim).filter(|name| !name.is_empty());
    let roles = Role::at_table(options.integer("players").unwrap_or(4));
    let open = |rules| Table::new(request.user, name.map(str::to_owned), roles, rules);
    let mut rules = rules(|switch| options.flag(switch.name) == Some(true));
    match open(rules) {
        Err(Objection::Setup(why @ SetupError::AlternativeEvents)) => {
            rules.modules.alternative_events = false;
            Ok((open(rules)?, format!("\n**{why}.** I have left them out.")))
        }
        table => Ok((table?, String::new())),
    }
}

fn rules(is_on: impl Fn(&Switch) -> bool) -> table::Options {
    let mut rules = table::Options::default();
    for switch in &SWITCHES {
        *(switch.flag)(&mut rules) = is_on(switch);
    }
    rules
}

/// Where a new game is to be played, and a word on what will not work there.
fn venue(
    host: &Host,
    request: &Request,
    options: &Options,
    table: &Table,
) -> Outcome<(Place, String)> {
    let may_thread = request.place.guild.is_some() && !request.in_thread;
    let thread = may_thread && options.flag("thread") == Some(true);
    let caveat = check_permissions(request, thread)?;
    let name = table.name().unwrap_or("Hegemony");
    Ok((if thread { host.open_thread(request.place, name)? } else { request.place }, caveat))
}

/// Refuses a channel in which no game could be played, and names what else the bot lacks.
pub(super) fn check_permissions(request: &Request, new_thread: bool) -> Outcome<String> {
    let lacking = request.lacks(new_thread);
    let names = lacking.iter().map(|it| format!("**{it}**")).collect::<Vec<_>>().join(", ");
    let dispensable = [Permission::AttachFiles, Permission::ReadMessageHistory];
    if !lacking.iter().all(|permission| dispensable.contains(permission)) {
        return refuse(format!("I cannot run a game here until a moderator grants me {names}."));
    }
    let caveat =
        format!("\nI lack {names} here. The game will work, but better with that granted.");
    Ok(if lacking.is_empty() { String::new() } else { caveat })
}

/// Changes the lobby and brings its post up to date.
fn rearrange<T>(
    visit: Visit,
    edit: impl FnOnce(&mut Change) -> Result<T, Objection>,
) -> Outcome<T> {
    visit.change(|change| {
        let value = edit(change)?;
        change.edit(SLOT, Notice::Lobby).map(|()| value)
    })
}

pub fn sit(visit: Visit, role: Option<Role>) -> Outcome<Response> {
    let user = visit.request.user;
    let role = rearrange(visit, |change| match role {
        Some(role) => change.table.sit(user, role).map(|()| role),
        None => change.table.sit_anywhere(user, visit.host.seed()),
    })?;
    Ok(Response::Private(role_guide(role)))
}

pub fn leave(visit: Visit) -> Outcome<Response> {
    rearrange(visit, |change| change.table.stand(visit.request.user)).map(|()| Response::Nothing)
}

pub fn set_rules(visit: Visit, values: &[String]) -> Outcome<Response> {
    let rules = rules(|switch| !Key::picked([switch], values).is_empty());
    rearrange(visit, |change| change.table.set_options(visit.request.user, rules))?;
    Ok(Response::Nothing)
}

pub fn fill(visit: Visit, values: &[String]) -> Outcome<Response> {
    rearrange(visit, |change| {
        let filling = Key::picked(fillings(&change.table), values).pop();
        let (role, holder) = filling.ok_or(Objection::SeatTaken)?;
        change.table.fill(visit.request.user, role, holder)
    })?;
    Ok(Response::Nothing)
}

pub fn confirm(visit: Visit) -> Outcome<Response> {
    rearrange(visit, |change| change.table.confirm(visit.request.user)).map(|()| Response::Nothing)
}

pub fn start(visit: Visit) -> Outcome<Response> {
    let (user, seed) = (visit.request.user, visit.host.seed());
    rearrange(visit, |change| change.table.start(user, seed, change.now))
        .map(|()| Response::Nothing)
}

pub fn close(visit: Visit) -> Outcome<Response> {
    rearrange(visit, |change| {
        if visit.moderates(change.place) {
            change.table.abandon();
            return Ok(());
        }
        change.table.disband(visit.request.user)
    })?;
    Ok(say("The lobby is closed."))
}
