//! The button that takes a damaged game back to its last good turn.

use super::context::GameContext;
use crate::host::failure::{Result, refuse};
use crate::host::request::Response;
use crate::present::refusals::Denial;

pub fn roll_back(context: GameContext) -> Result<Response> {
    let (games, game) = (context.games, context.game);
    if !context.moderates(games.snapshot(game)?.place)
        && !games.store.is_member(game, context.user())?
    {
        return refuse(Denial::NotYoursToRollBack);
    }
    games.restore_spare(game)?;
    Ok(Response::say("The game is back at its last good turn."))
}
