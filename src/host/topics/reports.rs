//! Copies of a game: one kept for a bug report, and one to download at the end.

use super::command::Command;
use super::context::Context;
use crate::host::failure::{Result, new_reference, refuse};
use crate::host::request::{Arguments, Response};
use crate::present::parts::{File, Screen};
use crate::present::refusals::Denial;
use crate::table::{GameId, Stage};

pub fn commands() -> Vec<Command> {
    vec![
        Command::new("game report", "Get an id for a bug report; it shows no secrets", report),
        Command::new("game download", "Download a finished game whole, as JSON", download),
    ]
}

fn report(context: Context, _: &Arguments) -> Result<Response> {
    let game = game_meant(context)?;
    if !context.request.moderator && !context.games.store.is_member(game, context.user())? {
        return refuse(Denial::NotYoursToReport);
    }

    let id = new_reference();
    context.games.store.keep_report(id.clone(), game, context.games.now())?;
    tracing::info!(report = id, game = game.0, "a player asked for a report");
    Ok(Response::Private(Screen::new(format!(
        "Your report id is `{id}` (Hegemony {}). I have kept a copy of the game as it stands. \
         Send the id to whoever hosts me, with what you did and what you expected. It gives \
         away nobody's cards.",
        env!("CARGO_PKG_VERSION")
    ))))
}

fn download(context: Context, _: &Arguments) -> Result<Response> {
    let saved = context.games.read(game_meant(context)?)?;
    if !matches!(saved.table.stage(), Stage::Over(_)) {
        return refuse(Denial::DownloadTooEarly);
    }
    let name = format!("hegemony-{}.json", saved.id);
    let archive = context.games.archive(saved)?;
    let bytes = serde_json::to_vec(&archive).map_err(anyhow::Error::from)?;
    let file = File { name, description: "The game as JSON".into(), bytes };
    Ok(Response::Private(Screen::new("The final position, and the whole history.").file(file)))
}

/// The channel's game or, in a direct conversation without one, the person's most pressing.
fn game_meant(context: Context) -> Result<GameId> {
    let mut game = context.games.store.game_in(context.request.place.channel)?;
    if game.is_none() && context.request.place.guild.is_none() {
        game = context.games.store.games_of(context.user())?.first().map(|listing| listing.id);
    }
    game.map_or_else(|| refuse(Denial::NoGameToCopy), Ok)
}
