//! `/stats`: what finished games add up to. A server sees only its own.

use itertools::Itertools;

use super::command::{Command, ParameterKind};
use super::context::Context;
use crate::host::failure::{Failure, Result, refuse};
use crate::host::request::{Arguments, Response};
use crate::present::controls::StatsControl;
use crate::present::parts::Screen;
use crate::present::refusals::Denial;
use crate::present::screens::stats::{self, Asked};
use crate::table::{Habits, Preferences, RECENT_GAMES, Stats, UserId};

pub fn commands() -> Vec<Command> {
    let stats = Command::new("stats", "See a person's or this server's record and ratings", stats);
    vec![stats.optional("person", "Whose record, if not your own", ParameterKind::Person)]
}

pub fn press(context: Context, control: StatsControl) -> Result<Response> {
    match control {
        StatsControl::OwnStats => person(context, context.user()).map(Response::Panel),
        StatsControl::ServerStats => server(context, stats::server_in_private).map(Response::Panel),
        StatsControl::ShareStats => server(context, stats::server).map(Response::Public),
        StatsControl::CountMe(counted) => {
            let (store, user) = (&context.games.store, context.user());
            let preferences = Preferences { no_stats: !counted, ..store.preferences(user)? };
            store.set_preferences(user, &preferences)?;
            person(context, user).map(Response::Panel)
        }
    }
}

fn stats(context: Context, arguments: &Arguments) -> Result<Response> {
    let about = arguments.person("person").map_or(context.user(), |account| account.id);
    person(context, about).map(Response::Private)
}

/// To others, someone who is left out looks like someone who has not played.
fn person(context: Context, about: UserId) -> Result<Screen> {
    let (by, on_server) = (context.user(), context.request.place.guild.is_some());
    if about != by && !on_server {
        return refuse(Denial::StatsNeedServer);
    } else if about == by && is_left_out(context, by)? {
        return Ok(stats::left_out());
    }
    let all = visible(context)?;
    Ok(stats::person(Asked { about, by, on_server }, &all, &habits(context, &all.of(about))?))
}

fn server(context: Context, show: fn(&Stats, &Habits) -> Screen) -> Result<Screen> {
    context.request.place.guild.ok_or(Denial::StatsNeedServer)?;
    let all = visible(context)?;
    Ok(show(&all, &habits(context, &all)?))
}

fn is_left_out(context: Context, user: UserId) -> Result<bool> {
    Ok(context.games.store.preferences::<Preferences>(user)?.no_stats)
}

/// This server's results or, in a DM, all of the asker's own.
fn visible(context: Context) -> Result<Stats> {
    let mut results = match context.request.place.guild {
        Some(guild) => context.games.store.results_on(guild)?,
        None => context.games.store.results_of(context.user())?,
    };
    for user in results.iter().map(|(_, result)| result.user).unique().collect_vec() {
        if is_left_out(context, user)? {
            results.retain(|(_, result)| result.user != user);
        }
    }
    Ok(Stats::new(results))
}

fn habits(context: Context, stats: &Stats) -> Result<Habits> {
    let mut habits = Habits::default();
    for (game, results) in stats.games().rev().take(RECENT_GAMES) {
        let table = match context.games.read(game) {
            // One damaged game must not cost a server its statistics.
            Err(Failure::Unreadable(..)) => continue,
            saved => saved?.table,
        };
        let moves = context.games.moves(game, table.lengths().moves)?;
        results.into_iter().for_each(|it| habits.note(&table, &moves, it.user, it.role));
    }
    Ok(habits)
}
