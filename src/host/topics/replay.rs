//! Looking back: any turn as a board, and the computer's review of a person's own.

use super::context::{Context, GameContext};
use crate::engine::Game;
use crate::host::failure::{Result, refuse};
use crate::host::request::Response;
use crate::host::slow_work::Urgency;
use crate::players::review::opinion;
use crate::present::controls::ReplayControl;
use crate::present::parts::Screen;
use crate::present::picture::Subject;
use crate::present::refusals::Denial;
use crate::present::screens::replay::{self, Stop};
use crate::present::screens::review::{self, ReviewedTurn};
use crate::table::{Objection, OwnTurn, PastTurn, Stage, Table};

pub fn press(context: GameContext, control: ReplayControl, values: &[String]) -> Result<Response> {
    let picked = values.first().map_or("", String::as_str);
    let number = || picked.parse::<u32>().map_err(|_| Denial::UnknownControl);
    match control {
        ReplayControl::LookBack => open(context).map(Response::Private),
        ReplayControl::LookBackAt => open_own(*context, picked).map(Response::Private),
        ReplayControl::Replay(turn, part) => show(context, turn, part).map(Response::Panel),
        ReplayControl::ReplayAt(part) => show(context, number()?, part).map(Response::Panel),
        ReplayControl::ReplayPart(turn) => {
            let part = Subject::find(picked).ok_or(Denial::UnknownControl)?;
            show(context, turn, part).map(Response::Panel)
        }
        ReplayControl::Review => review(context).map(Response::Private),
        ReplayControl::ReviewTurn => review_turn(context, number()?).map(Response::Private),
    }
}

/// A finished game opens at its first turn, and a running one at its latest.
fn open(context: GameContext) -> Result<Screen> {
    let table = context.read()?.table;
    let latest = table.lengths().turns.saturating_sub(1);
    show(context, if table.stage() == Stage::Playing { latest } else { 0 }, Subject::Overview)
}

/// Opens a game that was picked from the person's own list.
fn open_own(context: Context, picked: &str) -> Result<Screen> {
    match picked.parse() {
        Ok(game) if context.games.store.is_member(game, context.user())? => {
            open(context.about(game))
        }
        _ => refuse(Denial::GameGone),
    }
}

fn past_turns(context: GameContext, table: &Table) -> Result<Vec<PastTurn>> {
    let history = context.games.history(context.numbered(table), 0..table.lengths().entries)?;
    Ok(table.past_turns(&history))
}

fn game_at(context: GameContext, turn: &PastTurn) -> Result<Game> {
    Ok(context.games.turn(context.game, turn.number)?.ok_or(Denial::HistoryGone)?)
}

/// A number beyond the last turn, as an undo can leave on a button, shows the present.
fn show(context: GameContext, number: u32, part: Subject) -> Result<Screen> {
    let table = context.read()?.table;
    let present = table.public_view().ok_or(Objection::NotStarted)?;
    let turns = past_turns(context, &table)?;
    if turns.is_empty() {
        return refuse(Denial::NoTurnsOnRecord);
    }
    let index = turns.partition_point(|turn| turn.number < number);
    let game = |index: usize| turns.get(index).map(|turn| game_at(context, turn)).transpose();
    let view = game(index)?.map_or(present, |game| game.view(None));
    let before = index.checked_sub(1).map(game).transpose()?.flatten();
    let stop = Stop { turns: &turns, index, view, before: before.map(|it| it.board().clone()) };
    let user = context.user();
    let offers_review = table.role_of(user).is_some() && table.allows_review_by(user);
    Ok(replay::replay(context.numbered(&table), stop, part, offers_review))
}

/// The turns that the person played, if they may have them reviewed.
fn own_turns(context: GameContext, table: &Table) -> Result<Vec<OwnTurn>> {
    if !table.allows_review_by(context.user()) {
        return refuse(Denial::ReviewTooEarly);
    }
    let moves = context.games.moves(context.game, table.lengths().moves)?;
    Ok(table.turns_of(context.user(), past_turns(context, table)?, &moves))
}

/// Each turn is a job of its own, so that other people's pictures get in between.
fn reviewed(context: GameContext, own: OwnTurn) -> Result<Option<ReviewedTurn>> {
    let OwnTurn { turn, scripts } = own;
    let view = game_at(context, &turn)?.view(Some(turn.role));
    context.slow_work.run(Urgency::AskedFor(context.user()), move || {
        Some(ReviewedTurn { opinion: opinion(&view, &scripts)?, turn, view })
    })
}

fn review(context: GameContext) -> Result<Screen> {
    let table = context.read()?.table;
    let turns = own_turns(context, &table)?.into_iter();
    let turns = turns.filter_map(|turn| reviewed(context, turn).transpose());
    match &turns.collect::<Result<Vec<_>>>()?[..] {
        [] => refuse(Denial::NothingToReview),
        turns => Ok(review::review(context.numbered(&table), turns)),
    }
}

fn review_turn(context: GameContext, number: u32) -> Result<Screen> {
    let table = context.read()?.table;
    let own = own_turns(context, &table)?.into_iter().find(|it| it.turn.number == number);
    let turn = reviewed(context, own.ok_or(Denial::NothingToReview)?)?;
    let turn = turn.ok_or(Denial::NothingToReview)?;
    let public = game_at(context, &turn.turn)?.view(None);
    Ok(review::turn(context.numbered(&table), &turn, public))
}
