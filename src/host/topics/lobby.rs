//! Opening a game, and the lobby's controls.

use super::command::{Command, ParameterKind};
use super::context::{Context, GameContext};
use super::learning::{FIRST_ROLE, smallest_table};
use super::seats;
use crate::engine::{AutomaMode, Role, SetupError};
use crate::host::failure::{Result, refuse};
use crate::host::limits::NAME_LENGTH;
use crate::host::outbox::{Notice, Slot};
use crate::host::request::{Arguments, ChannelKind, Permission, Response};
use crate::host::saving::Change;
use crate::present::controls::{Key, LobbyControl, NO_GAME};
use crate::present::parts::Choice;
use crate::present::screens::learning::guide;
use crate::store::Place;

use crate::present::parts::Screen;
use crate::present::refusals::Denial;
use crate::present::screens::lobby::{SWITCHES, Switch, fillings, what_to_expect};
use crate::store::ListedStage;
use crate::table::{self, Holder, Objection, Table};
use crate::teaching::Tips;

const OPPONENTS: [(&str, &str, Holder); 5] = [
    ("computer-easy", "Easy computer", Holder::EasyComputer),
    ("computer", "The computer", Holder::Computer),
    ("computer-hard", "Hard computer", Holder::HardComputer),
    ("automa", "Automas, Advanced Mode", Holder::Automa(AutomaMode::Advanced)),
    ("automa-simple", "Automas, Simple Mode", Holder::Automa(AutomaMode::Simple)),
];

pub fn commands() -> Vec<Command> {
    let with_rules = |command: Command| {
        let command = command
            .optional(
                "players",
                "How many roles are played (default 4, but fewer in a first solo game)",
                ParameterKind::Integer(2..=4),
            )
            .optional("name", "What to call the game", ParameterKind::Text(NAME_LENGTH))
            .optional("thread", "Play in a new thread of its own", ParameterKind::Flag);
        SWITCHES
            .iter()
            .fold(command, |it, on| it.optional(on.name, on.description, ParameterKind::Flag))
    };
    let solo = Command::new("game solo", "Start at once against automatic opponents", solo)
        .optional(
            "role",
            "Your role (default: at first the Working Class, later a random one)",
            ParameterKind::roles(),
        )
        .optional(
            "opponents",
            "Who plays the others (default: the computer, at first the easy one)",
            opponents(),
        );
    vec![
        with_rules(Command::new("game new", "Open a lobby for a new game", new)).optional(
            "invite",
            "Someone to call to the lobby",
            ParameterKind::Person,
        ),
        with_rules(solo),
        Command::new("game rematch", "Play again with the roles rotated", |context, _| {
            rematch(context.only_game()?)
        }),
    ]
}

pub fn press(context: GameContext, control: LobbyControl, values: &[String]) -> Result<Response> {
    match control {
        LobbyControl::Seat(role) => sit(context, Some(role)),
        LobbyControl::RandomSeat => sit(context, None),
        LobbyControl::Leave => leave(context),
        LobbyControl::Rules => set_rules(context, values),
        LobbyControl::Fill => fill(context, values),
        LobbyControl::Confirm => confirm(context),
        LobbyControl::Start => start(context),
        LobbyControl::Rematch => rematch(context).map(Response::apart),
    }
}

fn opponents() -> ParameterKind {
    let choice =
        |(value, label, holder)| Choice::new(value, format!("{label}: {}", what_to_expect(holder)));
    ParameterKind::OneOf(OPPONENTS.map(choice).into())
}

fn new(context: Context, arguments: &Arguments) -> Result<Response> {
    if context.request.place.guild.is_none() {
        return refuse(Denial::LobbyInDm);
    }
    let (table, refused) = empty_table(context, arguments, Role::ALL.len(), false)?;
    let guest = seats::guest(arguments, "invite")?;
    let (place, mut caveat) = place_for(context, arguments, &table)?;
    let game = context.games.create(place, table, |change| {
        change.mail.post_as(Slot::Lobby, Notice::Lobby).map(|()| change.id)
    })?;
    // The lobby stands by now, whatever becomes of the invitation.
    if let Some(Err(failure)) = guest.map(|guest| seats::invite(context.about(game), guest)) {
        caveat += &format!("\nI have not invited them. {}", failure.explain().text);
    }
    Ok(Response::say(format!(
        "The lobby is open in {}. Take a role there.{refused}{caveat}",
        place.link()
    )))
}

fn solo(context: Context, arguments: &Arguments) -> Result<Response> {
    let user = context.user();
    let is_new = context.games.store.games_of(user)?.iter().all(|it| it.stage != ListedStage::Over);
    let role = arguments.role("role").or(is_new.then_some(FIRST_ROLE));
    let may_be_small = is_new && arguments.flag("alternative_events") != Some(true);
    let players = role.filter(|_| may_be_small).map_or(Role::ALL.len(), smallest_table);
    let (mut table, refused) = empty_table(context, arguments, players, true)?;
    let role = match role {
        Some(role) => table.sit(user, role).map(|()| role)?,
        None => table.sit_anywhere(user, context.games.seed())?,
    };
    table.set_tips(user, is_new.then(Tips::default))?;
    context.note_name(&mut table);
    let wanted = OPPONENTS.into_iter().find(|it| arguments.text("opponents") == Some(it.0));
    let usual = if is_new { Holder::EasyComputer } else { Holder::Computer };
    for other in table.free_roles().collect::<Vec<_>>() {
        table.fill_somehow(user, other, wanted.map_or(usual, |it| it.2))?;
    }
    let (place, caveat) = place_for(context, arguments, &table)?;
    let guide = context.games.create(place, table, |change| {
        change.table.start(user, context.games.seed(), change.now)?;
        change.mail.post_as(Slot::Lobby, Notice::Lobby).map(|()| guide(change.numbered(), role))
    })?;
    let coach = if is_new { " New to the game? `/learn` adds a coach." } else { "" };
    let text = format!("Your game has begun in {}.{coach}{refused}{caveat}", place.link());
    Ok(Response::Private(Screen { text, ..guide }))
}

fn rematch(context: GameContext) -> Result<Response> {
    let saved = context.read()?;
    let table = saved.table.rematch(context.user())?;
    context.games.create(saved.place, table, |change| {
        change.mail.post_rematch(&change.table, &context.games.store)
    })?;
    Ok(Response::say(
        "The lobby is open, with everyone moved on by one role. It can start once they agree.",
    ))
}

/// The table that a command asks for, and a word on any module that it had to do without.
/// `players` and `hints` hold unless it says otherwise.
fn empty_table(
    context: Context,
    arguments: &Arguments,
    players: usize,
    hints: bool,
) -> Result<(Table, String)> {
    let name = arguments.text("name").map(str::trim).filter(|name| !name.is_empty());
    let roles = Role::at_table(arguments.integer("players").unwrap_or(players));
    let open = |rules| Table::new(context.user(), name.map(str::to_owned), roles, rules);
    let mut rules = rules(|switch| arguments.flag(switch.name) == Some(true));
    rules.hints = arguments.flag("hints").unwrap_or(hints);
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
fn place_for(context: Context, arguments: &Arguments, table: &Table) -> Result<(Place, String)> {
    let request = context.request;
    let may_thread = request.place.guild.is_some() && request.kind.has_threads();
    let thread = may_thread && arguments.flag("thread") == Some(true);
    let caveat = check_permissions(context, thread)?;
    // Before the thread is opened, or a refusal would leave it behind.
    context.games.check_room(context.user(), NO_GAME)?;
    let name = table.name().unwrap_or("Hegemony");
    Ok((if thread { open_thread(context, name)? } else { request.place }, caveat))
}

pub fn open_thread(context: Context, name: &str) -> Result<Place> {
    let parent = context.request.place;
    match context.games.chat.open_thread(parent.channel, context.request.kind, name) {
        Ok(channel) => Ok(Place { channel, ..parent }),
        Err(error) => {
            tracing::warn!(%error, "cannot open a thread");
            refuse(Denial::NoThread)
        }
    }
}

/// Refuses a channel in which no game could be played, and names what else the bot lacks.
pub fn check_permissions(context: Context, new_thread: bool) -> Result<String> {
    let request = context.request;
    if request.kind == ChannelKind::PrivateThread
        && context.games.chat.is_shut_out(request.place.channel)
    {
        return refuse(Denial::OutsideThread);
    }
    let lacking = request.lacks(new_thread);
    let names = lacking.iter().map(|it| format!("**{it}**")).collect::<Vec<_>>().join(", ");
    let dispensable = [Permission::AttachFiles, Permission::ReadMessageHistory];
    if !lacking.iter().all(|permission| dispensable.contains(permission)) {
        return refuse(Denial::LacksPermissions(
            lacking.iter().map(Permission::to_string).collect(),
        ));
    }
    let caveat =
        format!("\nI lack {names} here. The game will work, but better with that granted.");
    Ok(if lacking.is_empty() { String::new() } else { caveat })
}

/// Changes the lobby and brings its post up to date.
fn rearrange<T>(
    context: GameContext,
    edit: impl FnOnce(&mut Change) -> Result<T, Objection>,
) -> Result<T> {
    context.change(|change| {
        let value = edit(change)?;
        change.mail.edit(Slot::Lobby, Notice::Lobby).map(|()| value)
    })
}

fn sit(context: GameContext, role: Option<Role>) -> Result<Response> {
    context.check_here(context.games.snapshot(context.game)?.place)?;
    let user = context.user();
    rearrange(context, |change| {
        let role = match role {
            Some(role) => change.table.sit(user, role).map(|()| role),
            None => change.table.sit_anywhere(user, context.games.seed()),
        }?;
        Ok(Response::Private(guide(change.numbered(), role)))
    })
}

fn leave(context: GameContext) -> Result<Response> {
    rearrange(context, |change| change.table.stand(context.user())).map(|()| Response::Nothing)
}

fn set_rules(context: GameContext, values: &[String]) -> Result<Response> {
    let rules = rules(|switch| !Key::picked([switch], values).is_empty());
    rearrange(context, |change| change.table.set_options(context.user(), rules))?;
    Ok(Response::Nothing)
}

fn fill(context: GameContext, values: &[String]) -> Result<Response> {
    rearrange(context, |change| {
        let filling = Key::picked(fillings(&change.table), values).pop();
        let (role, holder) = filling.ok_or(Objection::SeatTaken)?;
        change.table.fill(context.user(), role, holder)
    })?;
    Ok(Response::Nothing)
}

fn confirm(context: GameContext) -> Result<Response> {
    rearrange(context, |change| change.table.confirm(context.user())).map(|()| Response::Nothing)
}

fn start(context: GameContext) -> Result<Response> {
    let (user, seed) = (context.user(), context.games.seed());
    rearrange(context, |change| change.table.start(user, seed, change.now))
        .map(|()| Response::Nothing)
}

pub fn close(context: GameContext) -> Result<Response> {
    rearrange(context, |change| {
        if context.moderates(change.mail.place) {
            change.table.abandon();
            return Ok(());
        }
        change.table.disband(context.user())
    })?;
    Ok(Response::say("The lobby is closed."))
}
