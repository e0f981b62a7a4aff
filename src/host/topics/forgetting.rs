//! `/forget`: removing all that is stored about a person.

use std::sync::TryLockError;

use super::command::Command;
use super::context::Context;
use crate::host::failure::{Failure, Result, refuse};
use crate::host::outbox::{Notice, Slot};
use crate::host::request::{Arguments, Response};
use crate::present::controls::{ForgetControl, NO_GAME, button};
use crate::present::parts::{Screen, Style};
use crate::present::refusals::Denial;
use crate::store::ListedStage;
use crate::table::Stage;

pub fn commands() -> Vec<Command> {
    vec![Command::new("forget", "Remove everything the bot has stored about you", offer)]
}

fn offer(context: Context, _: &Arguments) -> Result<Response> {
    let games = context.games.store.games_of(context.user())?;
    let running = games.iter().filter(|game| game.stage != ListedStage::Over).count();
    let mut text = "This removes your settings, notes, results and your name from every game, and \
                    deletes games that nobody else sits in. It cannot be undone. Messages \
                    already sent stay in Discord."
        .to_owned();
    if running > 0 {
        text += &format!("\n**You will lose your seat in your unfinished games ({running}).**");
    }
    let button = button(NO_GAME, ForgetControl::Forget, "Forget me").style(Style::Danger);
    Ok(Response::Private(Screen::new(text).buttons([button])))
}

pub fn forget(context: Context) -> Result<Response> {
    let user = context.user();
    // It reads every stored game, to find the person wherever they appear.
    let _one_at_a_time = match context.games.forgetting.try_lock() {
        Err(TryLockError::WouldBlock) => return refuse(Denial::Busy),
        guard => guard,
    };
    let games = context.games.store.games_naming(user)?;
    for &game in &games {
        // The person cannot be taken out of what cannot be read.
        if context.games.is_beyond_repair(game)? {
            context.games.store.delete_game(game)?;
            continue;
        }
        // Its spares name the person and must go, so a damaged game is first mended from them.
        if matches!(context.games.read(game), Err(Failure::Unreadable(..))) {
            context.games.restore_spare(game)?;
        }
        context.games.change(game, |change| {
            change.table.forget(user, change.now);
            match change.table.stage() {
                Stage::Lobby => change.mail.edit(Slot::Lobby, Notice::Lobby),
                _ => Ok(()),
            }
        })?;
    }
    context.games.store.forget(user, games)?;
    Ok(Response::Panel(Screen::new("Done. I have nothing stored about you now.")))
}
