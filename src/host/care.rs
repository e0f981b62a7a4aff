//! Looking after games and people's data: reports, downloads, rollbacks and `/forget`.

use std::sync::TryLockError;

use super::change::pack;
use super::failure::new_reference;
use super::mail::Content;
use super::{Change, Command, Control, Failure, Host, Options, Outcome, Request, Response};
use super::{Sitting, Stage, flows, refuse};
use crate::present::screen::{Button, File, Screen, Style};
use crate::store::{Lane, Placement, Snapshot, Unreadable};
use crate::table::{GameId, Table, UserId};

/// Controls whose id starts with this come here.
pub const PREFIX: &str = "care:";

pub fn commands() -> Vec<Command> {
    vec![
        Command::new("game report", "Get an id for a bug report; it shows no secrets", report),
        Command::new("game download", "Download a finished game whole, as JSON", download),
        Command::new("forget", "Remove everything the bot has stored about you", offer_to_forget),
    ]
}

pub fn control(host: &Host, request: &Request, control: &Control) -> Outcome<Response> {
    let id = &control.id[PREFIX.len()..];
    match id.strip_prefix("rollback:").map(str::parse) {
        Some(Ok(game)) => roll_back(host, request, game),
        None if id == "forget" => forget(host, request.user),
        _ => refuse("I do not know that button."),
    }
}

pub fn rollback_button(game: GameId) -> Button {
    Button::new(format!("{PREFIX}rollback:{game}"), "Go back to the last good turn")
}

/// The channel's game or, in a direct conversation without one, the person's most pressing.
fn game_meant(host: &Host, request: &Request) -> Outcome<GameId> {
    let mut game = host.store.game_in(request.place.channel)?;
    if game.is_none() && request.place.guild.is_none() {
        game = host.store.games_of(request.user)?.first().map(|listing| listing.id);
    }
    game.map_or_else(|| refuse("There is no game here. Use this command in a game's channel."), Ok)
}

fn report(host: &Host, request: &Request, _: &Options) -> Outcome<Response> {
    let game = game_meant(host, request)?;
    if !request.moderator && !host.store.is_member(game, request.user)? {
        return refuse("Only this game's players or a moderator can report on it.");
    }
    let id = new_reference();
    host.store.keep_report(id.clone(), game, host.now())?;
    tracing::info!(report = id, game = game.0, "a player asked for a report");
    Ok(Response::Private(Screen::new(format!(
        "Your report id is `{id}` (Hegemony {}). I have kept a copy of the game as it stands. \
         Send the id to whoever hosts me, with what you did and what you expected. It gives \
         away nobody's cards.",
        env!("CARGO_PKG_VERSION")
    ))))
}

fn download(host: &Host, request: &Request, _: &Options) -> Outcome<Response> {
    let sitting = host.read(game_meant(host, request)?)?;
    if flows::summary(&sitting.table).stage != Stage::Over {
        return refuse("The file holds everybody's cards, so it is offered once the game is over.");
    }
    let name = format!("hegemony-{}.json", sitting.id);
    let archive = host.archive(sitting)?;
    let bytes = serde_json::to_vec(&archive).map_err(anyhow::Error::from)?;
    let file = File { name, description: "The game as JSON".into(), bytes };
    Ok(Response::Private(Screen::new("The final position, and the whole history.").file(file)))
}

fn roll_back(host: &Host, request: &Request, id: GameId) -> Outcome<Response> {
    let moderates_it = request.moderator && request.place.guild == host.snapshot(id)?.place.guild;
    if !moderates_it && !host.store.is_member(id, request.user)? {
        return refuse("Only this game's players or a moderator can take it back.");
    }
    restore_spare(host, id)?;
    Ok(Response::Panel(Screen::new("The game is back at its last good turn.")))
}

/// Replaces a damaged snapshot with the newest spare that can be read.
fn restore_spare(host: &Host, id: GameId) -> Outcome<()> {
    let _lock = host.locks.lock(id);
    let Snapshot { place, revision, history_len, table } = host.snapshot(id)?;
    match table.open::<Table>() {
        Ok(_) => return refuse("This game can be read again, so there is nothing to take back."),
        Err(newer @ Unreadable::Newer(_)) => return Err(Failure::Unreadable(id, newer)),
        Err(_) => {}
    }
    let Some(table) = host.store.spares(id)?.iter().find_map(|spare| spare.open().ok()) else {
        return refuse(
            "I cannot read its last turns either. Whoever hosts me can restore a backup.",
        );
    };
    let mut change = Change::new(Sitting { id, place, table, revision, history_len }, host.now());
    let before = flows::summary(&change.table);
    let news = "The saved game could not be read, so it is back at its last good turn.".into();
    change.send(Lane::Channel(place.channel), Placement::New, Content::Text(news))?;
    flows::reopen(host, &mut change)?;
    let table = pack(&change.table)?;
    host.commit(change, table, Some((&before, place)))
}

fn offer_to_forget(host: &Host, request: &Request, _: &Options) -> Outcome<Response> {
    let games = host.store.games_of(request.user)?;
    let running = games.iter().filter(|game| game.stage != Stage::Over).count();
    let mut text = "This removes your settings, your notes and your name from every game, and \
                    deletes games that nobody else sits in. It cannot be undone. Messages \
                    already sent stay in Discord."
        .to_owned();
    if running > 0 {
        text += &format!("\n**You will lose your seat in your unfinished games ({running}).**");
    }
    let button = Button::new(format!("{PREFIX}forget"), "Forget me").style(Style::Danger);
    Ok(Response::Private(Screen::new(text).buttons([button])))
}

fn forget(host: &Host, user: UserId) -> Outcome<Response> {
    // It reads every stored game, to find the person wherever they appear.
    let _one_at_a_time = match host.forgetting.try_lock() {
        Err(TryLockError::WouldBlock) => return refuse("I am busy. Press again in a moment."),
        guard => guard,
    };
    let games = host.store.games_naming(user)?;
    for &game in &games {
        // Its spares name the person and must go, so a damaged game is first mended from them.
        if matches!(host.read(game), Err(Failure::Unreadable(..))) {
            restore_spare(host, game)?;
        }
        host.change(game, |change| flows::forget(host, change, user))?;
    }
    host.store.forget(user, games)?;
    Ok(Response::Panel(Screen::new("Done. I have nothing stored about you now.")))
}
