//! `/help`, `/learn`, first-time tips, the coach's moves and Hints.

use super::command::{Command, ParameterKind};
use super::context::{Context, GameContext};
use super::{lobby, turns};
use crate::engine::{DecisionId, Role};
use crate::host::failure::{Result, refuse};
use crate::host::request::{Arguments, Response};
use crate::host::slow_work::Urgency;
use crate::present::controls::{Key, LearningControl, NO_GAME};
use crate::present::refusals::Denial;
use crate::present::screens::help::{HelpPage, help};
use crate::present::screens::learning;
use crate::present::screens::panel::Picked;
use crate::store::Place;
use crate::table::{Holder, Options, Stage, Table};
use crate::teaching::{self, Advice, Tips};

/// The role with the fewest rules to learn.
pub const FIRST_ROLE: Role = Role::Working;

pub fn commands() -> Vec<Command> {
    let learn = Command::new("learn", "Learn the game by playing a round with a coach", learn);
    vec![
        learn.optional(
            "role",
            "The role to learn (default: the Working Class)",
            ParameterKind::roles(),
        ),
        Command::new("help", "How to play with this bot", |_, _| {
            Ok(Response::Private(help(HelpPage::Overview)))
        }),
    ]
}

pub fn press(context: GameContext, control: LearningControl) -> Result<Response> {
    match control {
        LearningControl::Help(page) => Ok(Response::Panel(help(page))),
        LearningControl::Learn => start_or_offer(*context, FIRST_ROLE),
        LearningControl::LearnInstead(role) => learn_instead(context, role),
        LearningControl::Tips(on) => set_tips(context, on),
        LearningControl::FollowCoach(decision, key) => follow_coach(context, decision, key),
        LearningControl::TryHint(decision, key) => try_hint(context, decision, key),
    }
}

/// The fewest players at whose table a role is played.
pub fn smallest_table(role: Role) -> usize {
    (2..Role::ALL.len()).find(|&it| Role::at_table(it).contains(&role)).unwrap_or(Role::ALL.len())
}

fn learn(context: Context, arguments: &Arguments) -> Result<Response> {
    start_or_offer(context, arguments.role("role").unwrap_or(FIRST_ROLE))
}

/// Starts here or, where others are playing, in a thread. Someone with a seat here is asked first.
fn start_or_offer(context: Context, wanted: Role) -> Result<Response> {
    let request = context.request;
    let here = context.games.store.game_in(request.place.channel)?;
    let here = here.map(|game| context.games.read(game)).transpose()?;
    let Some(saved) = here.filter(|it| !matches!(it.table.stage(), Stage::Over(_))) else {
        lobby::check_permissions(context, false)?;
        return start(context, request.place, wanted);
    };
    match saved.table.role_of(context.user()) {
        Some(role) => {
            Ok(Response::Private(learning::at_this_table(saved.numbered(), role, wanted)))
        }
        None if request.place.guild.is_none() || !request.kind.has_threads() => {
            refuse(Denial::ChannelTaken)
        }
        None => {
            lobby::check_permissions(context, true)?;
            context.games.check_room(context.user(), NO_GAME)?;
            start(context, lobby::open_thread(context, "Learning Hegemony")?, wanted)
        }
    }
}

fn start(context: Context, place: Place, role: Role) -> Result<Response> {
    let (user, options) = (context.user(), Options { hints: true, ..Options::default() });
    let mut table = Table::new(user, None, Role::at_table(smallest_table(role)), options)?;
    table.sit(user, role)?;
    table.set_tips(user, Some(Tips::with_coach()))?;
    context.note_name(&mut table);
    for other in table.free_roles().collect::<Vec<_>>() {
        table.fill(user, other, Holder::EasyComputer)?;
    }
    let elsewhere = (place != context.request.place).then(|| place.link());
    context.games.create(place, table, |change| {
        change.table.start(user, context.games.seed(), change.now)?;
        Ok(Response::Private(learning::welcome(change.numbered(), role, elsewhere.as_deref())))
    })
}

/// Ends a game in which the person plays alone, and starts a coached one in its place.
fn learn_instead(context: GameContext, role: Role) -> Result<Response> {
    let place = context.change(|change| {
        context.role(&change.table)?;
        if change.table.people().count() > 1 {
            return refuse(Denial::EndNeedsVote);
        }
        change.table.abandon();
        Ok(change.mail.place)
    })?;
    start(*context, place, role)
}

fn set_tips(context: GameContext, on: bool) -> Result<Response> {
    context.change(|change| {
        change.table.set_tips(context.user(), on.then(Tips::default))?;
        Ok(Response::Panel(learning::tips_switched(change.numbered(), on)))
    })
}

/// What the coach suggests to the person now. A busy bot shows the panel without it.
pub fn coached_move(context: GameContext, table: &Table) -> Option<Advice> {
    let role = table.role_of(context.user()).filter(|&role| table.is_coached(role))?;
    let (view, idea) = (table.view_of(context.user())?, table.idea_for(role));
    view.decision()?;
    context
        .slow_work
        .run(Urgency::AskedFor(context.user()), move || teaching::coached_move(&view, idea))
        .ok()?
}

fn follow_coach(context: GameContext, id: DecisionId, key: Key) -> Result<Response> {
    let advice =
        coached_move(context, &context.read()?.table).filter(|it| learning::key(it) == key);
    turns::follow(context, id, |_, _| advice.map(|it| Picked::Script(it.whole.script)))
}

pub fn hint(context: GameContext, id: DecisionId) -> Result<Response> {
    let saved = context.read()?;
    if !saved.table.options().hints {
        return Ok(Response::Private(learning::no_hints(saved.numbered())));
    }
    let hints = hints(context, &saved.table, id);
    turns::or_present(context, hints.map(|hints| learning::hints(saved.numbered(), id, &hints)))
}

fn try_hint(context: GameContext, id: DecisionId, key: Key) -> Result<Response> {
    let table = context.read()?.table;
    let is_open = table.options().hints && table.decider(context.user(), id).is_ok();
    let hints = if is_open { hints(context, &table, id)? } else { Vec::new() };
    let advice = hints.iter().find(|it| learning::key(it) == key);
    turns::follow(context, id, |_, _| advice.map(|it| Picked::Script(it.to_try().clone())))
}

fn hints(context: GameContext, table: &Table, id: DecisionId) -> Result<Vec<Advice>> {
    let (view, _) = turns::facing(context, table, id)?;
    context.slow_work.run(Urgency::AskedFor(context.user()), move || teaching::hints(&view))
}
