//! `/game move`: bringing a game to another channel.

use super::command::{Command, ParameterKind, SHORT_TEXT};
use super::context::Context;
use super::lobby;
use crate::host::failure::{Result, refuse};
use crate::host::outbox::Notice;
use crate::host::request::{Arguments, Response};
use crate::present::parts::Choice;
use crate::present::refusals::Denial;
use crate::store::ListedStage;
use crate::table::{self, Objection};

pub fn commands() -> Vec<Command> {
    let command = Command::new("game move", "Bring one of your games to this channel", move_here);
    vec![command.required(
        "game",
        "Which game",
        ParameterKind::Suggested(SHORT_TEXT, suggest_games),
    )]
}

fn suggest_games(context: Context, typed: &str) -> Result<Vec<Choice>> {
    let games = context.games.store.games_of(context.user())?.into_iter();
    let choices = (games.filter(|game| game.stage != ListedStage::Over)).map(|game| {
        Choice::new(game.id.to_string(), format!("Game {} {}", game.id, game.name).trim())
    });
    let typed = typed.trim().to_lowercase();
    Ok(choices.filter(|choice| choice.label.to_lowercase().contains(&typed)).take(25).collect())
}

fn move_here(context: Context, arguments: &Arguments) -> Result<Response> {
    let Some(game) = arguments.text("game").and_then(|text| text.trim().parse().ok()) else {
        return refuse(Denial::WhichGame);
    };
    let (context, request) = (context.about(game), context.request);
    let caveat = lobby::check_permissions(request, false)?;
    context.change(|change| {
        if !context.moderates(change.mail.place) {
            context.role(&change.table)?;
        }
        if matches!(change.table.stage(), table::Stage::Over(_)) {
            return Err(Objection::Over.into());
        }
        let others: Vec<_> = change.table.people().filter(|it| it.1 != context.user()).collect();
        if request.place.guild.is_none() && !others.is_empty() {
            return refuse(Denial::OthersCannotFollow);
        }
        change.mail.place = request.place;
        others.into_iter().try_for_each(|(_, user)| change.mail.dm(user, Notice::Moved))?;
        change.show_afresh()
    })?;
    Ok(Response::say(format!("The game is now played here.{caveat}")))
}
