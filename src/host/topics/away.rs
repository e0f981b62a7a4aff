//! `/away`: lending one's seat to the computer, in one game or in all.

use super::command::{Command, ParameterKind, SHORT_TEXT};
use super::context::{Context, GameContext};
use super::turns;
use crate::host::failure::{Failure, Result, refuse};
use crate::host::outbox::preferences;
use crate::host::request::{Arguments, Response};
use crate::host::saving::Change;
use crate::present::refusals::Denial;
use crate::present::screens::seats;
use crate::store::{ListedStage, Listing};
use crate::table::{Away, Interval, IntervalError, Objection, morning_named};

pub fn commands() -> Vec<Command> {
    let what = "Let the computer play your seat for a while; in a DM, in all your games";
    let how_long =
        "Such as 3 days or until Monday; or back, to return (default: until you are back)";
    vec![Command::new("away", what, away).optional(
        "for",
        how_long,
        ParameterKind::Text(SHORT_TEXT),
    )]
}

fn away(context: Context, arguments: &Arguments) -> Result<Response> {
    let away = absence(context, arguments.text("for"))?;
    let game = match (context.request.place.guild, &running_games(context)?[..]) {
        (None, [_, _, ..]) => return everywhere(context, away),
        (None, [only]) => context.about(only.id),
        _ => context.only_game()?,
    };
    let Some(away) = away else { return come_back(game) };
    game.change(|change| {
        change.table.go_away(context.user(), away, change.now)?;
        Ok(Response::Private(seats::away(change.numbered(), away)))
    })
}

/// The absence that was typed, or `None` for its end.
fn absence(context: Context, typed: Option<&str>) -> Result<Option<Away>> {
    let Some(text) = typed.map(|text| text.trim().to_lowercase()) else {
        return Ok(Some(Away::UntilBack));
    };
    if ["back", "off"].contains(&text.as_str()) {
        return Ok(None);
    }
    let now = context.games.now();
    let zone = preferences(&context.games.store, context.user()).zone();
    let end = match (morning_named(&text, now, &zone), text.parse::<Interval>()) {
        (Some(morning), _) if morning <= Interval::days(60).after(now) => morning,
        (Some(_), _) => return refuse(IntervalError::OutOfRange),
        (None, Ok(length)) => length.after(now),
        (None, Err(IntervalError::Unreadable)) => return refuse(Denial::UnreadableAbsence),
        (None, Err(why)) => return refuse(why),
    };
    Ok(Some(Away::Until(end)))
}

pub fn come_back(context: GameContext) -> Result<Response> {
    context.change(|change| Ok(change.table.come_back(context.user(), change.now)?))?;
    turns::open(context)
}

/// Begins an absence in each of the person's running games or, with `None`, ends it.
pub fn everywhere(context: Context, away: Option<Away>) -> Result<Response> {
    let set = |change: &mut Change| {
        match away {
            Some(away) => change.table.go_away(context.user(), away, change.now)?,
            None => change.table.come_back(context.user(), change.now)?,
        }
        Ok((change.id, change.table.name().map(str::to_owned)))
    };
    let mut games = Vec::new();
    for listing in running_games(context)? {
        match context.about(listing.id).change(set) {
            // One game that is damaged or has just ended must not stand in the way of the others.
            Err(Failure::Unreadable(..) | Failure::Refused(Denial::Table(Objection::Over))) => {}
            game => games.push(game?),
        }
    }
    if games.is_empty() {
        return refuse(Denial::NoRunningGame);
    }
    Ok(Response::Panel(seats::away_everywhere(&games, away)))
}

fn running_games(context: Context) -> Result<Vec<Listing>> {
    let mut games = context.games.store.games_of(context.user())?;
    games.retain(|game| game.stage == ListedStage::Playing);
    Ok(games)
}
