//! A damaged game: taking it back to its last good turn or, failing that, ending it.

use super::context::GameContext;
use crate::host::failure::{Result, refuse};
use crate::host::request::Response;
use crate::present::controls::RecoveryControl;
use crate::present::refusals::{self, Denial};

pub fn press(context: GameContext, control: RecoveryControl) -> Result<Response> {
    match control {
        RecoveryControl::Rollback => roll_back(context),
        RecoveryControl::EndUnreadable => end(context),
    }
}

fn roll_back(context: GameContext) -> Result<Response> {
    let (games, game) = (context.games, context.game);
    if !context.moderates(games.snapshot(game)?.place)
        && !games.store.is_member(game, context.user())?
    {
        return refuse(Denial::NotYoursToRollBack);
    }
    games.restore_spare(game)?;
    Ok(Response::Panel(refusals::rolled_back()))
}

/// No vote can be held in such a game, so it takes a moderator or its only player.
fn end(context: GameContext) -> Result<Response> {
    let (games, game) = (context.games, context.game);
    if !games.is_beyond_repair(game)? {
        return refuse(Denial::NotBeyondRepair);
    }
    if !context.moderates(games.snapshot(game)?.place)
        && games.store.members(game)? != [context.user()]
    {
        return refuse(Denial::EndNeedsVote);
    }
    games.store.list_as_over(game)?;
    Ok(Response::Public(refusals::ended_unread()))
}
