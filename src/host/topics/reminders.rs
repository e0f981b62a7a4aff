//! Setting a game's pace, pausing it, and putting off a reminder.

use super::command::{Command, ParameterKind, SHORT_TEXT};
use super::context::{Context, GameContext};
use crate::host::failure::Result;
use crate::host::outbox::preferences;
use crate::host::request::{Arguments, Response};
use crate::present::controls::RemindersControl;
use crate::present::parts::{Screen, relative_time};
use crate::present::refusals::Denial;
use crate::present::screens::notices::SNOOZE;
use crate::present::screens::{alerts, table_rules};
use crate::table::Pace;

pub fn commands() -> Vec<Command> {
    let every = "Such as 12h, 1 day or 90 minutes; or off";
    vec![
        Command::new("game pace", "Set how often I remind, or see the deadline and Hints", pace)
            .optional("every", every, ParameterKind::Text(SHORT_TEXT)),
        Command::new("game pause", "Stop moves and reminders for now", |context, _| {
            set_paused(context.only_game()?, true)
        }),
        Command::new("game resume", "Go on with a paused game", |context, _| {
            set_paused(context.only_game()?, false)
        }),
    ]
}

pub fn press(context: GameContext, control: RemindersControl) -> Result<Response> {
    match control {
        RemindersControl::Resume => set_paused(context, false).map(Response::apart),
        RemindersControl::Snooze => snooze(context),
        RemindersControl::Nudge => nudge(context),
    }
}

fn pace(context: Context, arguments: &Arguments) -> Result<Response> {
    let context = context.only_game()?;

    let Some(text) = arguments.text("every") else {
        return Ok(Response::Panel(table_rules::table_rules(context.read()?.numbered())));
    };
    let pace = text.parse::<Pace>().map_err(Denial::from)?;
    context.change(|change| Ok(change.table.set_pace(context.user(), pace, change.now)?))?;
    Ok(Response::Public(Screen::new(table_rules::pace(pace))))
}

fn set_paused(context: GameContext, paused: bool) -> Result<Response> {
    context.change(|change| Ok(change.table.set_paused(context.user(), paused, change.now)?))?;
    Ok(Response::say(if paused { "The game is paused." } else { "The game goes on." }))
}

fn snooze(context: GameContext) -> Result<Response> {
    let until = SNOOZE.after(context.games.now());
    context.change(|change| Ok(change.table.snooze(context.user(), until)?))?;
    let text = format!("I will remind you again {}.", relative_time(until));
    Ok(Response::Private(Screen::new(text)))
}

fn nudge(context: GameContext) -> Result<Response> {
    context.change(|change| {
        let roles = change.table.nudge(context.user(), change.now)?;
        change.table.send_nudges(change.now, |user| preferences(&context.games.store, user));
        Ok(Response::Private(alerts::nudged(change.numbered(), &roles)))
    })
}
