//! `/game move`: bringing a game to another channel.

use super::command::{Command, ParameterKind, SHORT_TEXT};
use super::context::Context;
use super::{consent, lobby};
use crate::host::failure::{Result, refuse};
use crate::host::request::{Arguments, Response};
use crate::present::parts::Choice;
use crate::present::refusals::Denial;
use crate::store::ListedStage;
use crate::table::{Destination, Objection, Proposal, Stage};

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
    let caveat = lobby::check_permissions(*context, false)?;
    context.change(|change| {
        let (table, from) = (&change.table, change.mail.place);
        if !context.may_overrule(from, table) {
            context.role(table)?;
        }
        let has_others = table.people().any(|(_, user)| user != context.user());
        match (table.stage(), request.place.guild) {
            (Stage::Over(_), _) => Err(Objection::Over.into()),
            (_, to) if to == from.guild || !has_others => {
                change.move_to(request.place, Some(context.user()))?;
                Ok(Response::say(format!("The game is now played here.{caveat}")))
            }
            (_, None) => refuse(Denial::OthersCannotFollow),
            (Stage::Lobby, _) => refuse(Denial::LobbyStays),
            _ if context.games.store.is_taken(request.place.channel)? => {
                refuse(Denial::ChannelTaken)
            }
            (Stage::Playing, Some(guild)) => {
                let to = Destination { guild, channel: request.place.channel };
                consent::put(context, change, Proposal::Move(to))
            }
        }
    })
}
