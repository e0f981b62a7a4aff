//! Keeping a game going: its pace, its place, and the work that nobody asks for.

use jiff::Timestamp;

use super::{Entry, Notice, Visit, change, lobby, notice, say};
use crate::host::{Change, Failure, Host, Member, Options, Outcome, Request, Response, Stage};
use crate::host::{Summary, refuse};
use crate::present::screen::{Choice, Screen, relative_time};
use crate::present::screens::notices::SNOOZE;
use crate::table::{self, GameId, Objection, Pace, Preferences, Table, UserId};

/// What the database indexes. It is taken at every save.
pub fn summary(table: &Table) -> Summary {
    let awaited =
        |role| !table.is_paused() && table.seat(role).is_some_and(|seat| seat.reminder.is_some());
    let member = |(role, user)| Member { user, awaited: awaited(role) };
    let opener = table.opener().filter(|&user| table.role_of(user).is_none());
    let opener = opener.map(|user| Member { user, awaited: false });
    Summary {
        name: table.name().unwrap_or_default().to_owned(),
        stage: match table.stage() {
            table::Stage::Lobby => Stage::Lobby,
            table::Stage::Playing => Stage::Playing,
            table::Stage::Over(_) => Stage::Over,
        },
        members: table.people().map(member).chain(opener).collect(),
        due: table.computer_to_move().map(|_| Timestamp::UNIX_EPOCH).or(table.due()),
    }
}

/// Does the work that [`summary`] said was due: a reminder, a lapse or an automatic turn.
pub fn due(host: &Host, game: GameId) -> Outcome<()> {
    change(host, game, |change| {
        let now = change.now;
        change.table.pass_time(now, |user| preferences(host, user).quiet_until(now));
        Ok(change.table.play_computer(now)?)
    })
}

/// Being called in the usual way is better than not being called, so this cannot fail.
pub(super) fn preferences(host: &Host, user: UserId) -> Preferences {
    host.store().preferences(user).unwrap_or_default()
}

/// Shows the table where it stands, after a rollback or an import. Older controls go stale.
pub fn reopen(host: &Host, change: &mut Change) -> Outcome<()> {
    change.table.restore();
    show_afresh(change)?;
    notice::deliver(host, change)
}

fn show_afresh(change: &mut Change) -> Outcome<()> {
    change.table.reopen(change.history_len, change.now);
    match change.table.stage() {
        table::Stage::Lobby => change.post_as(lobby::SLOT, Notice::Lobby),
        table::Stage::Playing | table::Stage::Over(_) => Ok(()),
    }
}

/// Takes every trace of a person out of a table, and offers their seat if the game is running.
pub fn forget(host: &Host, change: &mut Change, user: UserId) -> Outcome<()> {
    change.table.forget(user, change.now);
    if change.table.stage() == table::Stage::Lobby {
        change.edit(lobby::SLOT, Notice::Lobby)?;
    }
    notice::deliver(host, change)
}

/// Checks that a table from a file is one that play could have led to.
pub fn validate(table: &Table, history: &[Entry]) -> anyhow::Result<()> {
    table.check(history.len()).map_err(anyhow::Error::msg)
}

pub fn pace(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let visit = Visit::surely_here(host, request)?;
    let describe = |pace| match pace {
        Pace::Every(time) => {
            format!("I remind whoever is awaited after {time}, and again as often.")
        }
        Pace::Off => "I send no reminders in this game.".into(),
    };
    let Some(text) = options.text("every") else {
        return Ok(say(describe(visit.read()?.table.pace())));
    };
    let pace = text.parse::<Pace>().map_err(|why| Failure::Refused(why.to_string()))?;
    visit.change(|change| Ok(change.table.set_pace(request.user, pace, change.now)?))?;
    Ok(Response::Public(Screen::new(describe(pace))))
}

pub fn set_paused(visit: Visit, paused: bool) -> Outcome<Response> {
    visit
        .change(|change| Ok(change.table.set_paused(visit.request.user, paused, change.now)?))?;
    Ok(say(if paused { "The game is paused." } else { "The game goes on." }))
}

pub fn snooze(visit: Visit) -> Outcome<Response> {
    let until = SNOOZE.after(visit.host.now());
    visit.change(|change| Ok(change.table.snooze(visit.request.user, until)?))?;
    let text = format!("I will remind you again {}.", relative_time(until));
    Ok(Response::Private(Screen::new(text)))
}

pub fn suggest_games(host: &Host, request: &Request, typed: &str) -> Outcome<Vec<Choice>> {
    let games = host.store().games_of(request.user)?.into_iter();
    let choices = (games.filter(|game| game.stage != Stage::Over)).map(|game| {
        Choice::new(game.id.to_string(), format!("Game {} {}", game.id, game.name).trim())
    });
    let typed = typed.trim().to_lowercase();
    Ok(choices.filter(|choice| choice.label.to_lowercase().contains(&typed)).take(25).collect())
}

pub fn move_here(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let Some(game) = options.text("game").and_then(|text| text.trim().parse().ok()) else {
        return refuse("Pick one of the suggested games, or give its number.");
    };
    let visit = Visit { host, request, game };
    let caveat = lobby::check_permissions(request, false)?;
    visit.change(|change| {
        if !visit.moderates(change.place) {
            visit.role(&change.table)?;
        }
        if matches!(change.table.stage(), table::Stage::Over(_)) {
            return Err(Objection::Over.into());
        }
        let others: Vec<_> = change.table.people().filter(|it| it.1 != request.user).collect();
        if request.place.guild.is_none() && !others.is_empty() {
            return refuse("The other players could not follow the game into your DMs.");
        }
        change.place = request.place;
        others.into_iter().try_for_each(|(_, user)| change.dm(user, Notice::Moved))?;
        show_afresh(change)
    })?;
    Ok(say(format!("The game is now played here.{caveat}")))
}
