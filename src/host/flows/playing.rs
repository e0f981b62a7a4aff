//! The Play panel: opening it, answering, and going back.

use super::{Visit, explained};
use crate::engine::{Decision, DecisionId, Fact, TURNS_PER_ROUND, View};
use crate::host::{Change, Failure, Outcome, Response, refuse};
use crate::present::screen::Screen;
use crate::present::screens::choices::{Choices, Focus};
use crate::present::screens::panel::{self, Context};
use crate::present::screens::{Key, log, orders};
use crate::table::{Happening, Lasts, Objection, Stage, Table, UserId};

/// A recap reads no further back than this many entries.
const RECAP_ENTRIES: u32 = 40;

fn show(visit: Visit, table: &Table, context: Context) -> Screen {
    panel::panel(visit.at(table), table.role_of(visit.request.user), context)
}

/// Answers an objection with the panel as it is now, so that a stale one leads to the present.
fn or_present(visit: Visit, outcome: Outcome<Screen>) -> Outcome<Response> {
    let screen = match outcome {
        Err(Failure::Refused(objection)) => {
            let context = Context { objection: Some(objection), ..Context::default() };
            show(visit, &visit.read()?.table, context)
        }
        other => other?,
    };
    Ok(Response::Panel(screen))
}

pub fn open(visit: Visit) -> Outcome<Response> {
    let sitting = visit.read()?;
    let table = &sitting.table;
    let role = table.role_of(visit.request.user).filter(|&role| table.drafted(role).is_none());
    let mut news = None;
    if let Some((role, seat)) = role.and_then(|role| Some((role, table.seat(role)?))) {
        let from = seat.recap_from.max(sitting.history_len.saturating_sub(RECAP_ENTRIES));
        let history = visit.host.history(visit.game, from..sitting.history_len)?;
        let deeds: Vec<String> = seat.orders.deeds().iter().map(orders::deed).collect();
        news = table.game().and_then(|game| log::recap(role, game.board(), &deeds, &history));
    }
    Ok(Response::Panel(show(visit, table, Context { news, ..Context::default() })))
}

/// The person's view and their decision `id`, if it is still open.
fn facing(visit: Visit, table: &Table, id: DecisionId) -> Result<(View, Decision), Objection> {
    let puzzle = table.puzzle(table.decider(visit.request.user, id)?).ok_or(Objection::Stale)?;
    Ok((puzzle.view, puzzle.decision))
}

pub fn answer(
    visit: Visit,
    id: DecisionId,
    key: Option<Key>,
    values: &[String],
) -> Outcome<Response> {
    let values = key.map_or_else(|| values.to_vec(), |key| vec![key.to_string()]);
    let outcome = visit.change(|change| {
        let (view, decision) = facing(visit, &change.table, id)?;
        let answers = Key::picked(decision.answers.iter().copied(), &values);
        if !answers.is_empty() && answers.len() == values.len() {
            let taken = change.answer(visit.request.user, id, answers);
            taken.map_err(|objection| explained(&view, objection))?;
            return Ok(after_move(visit, change, &view));
        }
        let choices = Choices::new(visit.at(&change.table), &view, &decision);
        let group = values.first().and_then(|value| value.parse().ok());
        let group = group.filter(|&group| choices.has_group(group)).ok_or(Objection::Stale)?;
        let focus = Focus { group: Some(group), page: 0 };
        Ok(show(visit, &change.table, Context { focus, ..Context::default() }))
    });
    or_present(visit, outcome)
}

/// The next question with what led to it; or, after a player's fifth turn, the round's sheet.
fn after_move(visit: Visit, change: &Change, before: &View) -> Screen {
    let table = &change.table;
    let Some(role) = before.viewer().filter(|_| table.stage() == Stage::Playing) else {
        return show(visit, table, Context::default());
    };
    if table.decision_of(role).is_some() {
        let news = log::digest("Just now", table.unsaved());
        return show(visit, table, Context { news, ..Context::default() });
    }
    let last_turn = before.board().turn.is_some_and(|turn| turn.number == TURNS_PER_ROUND);
    let mut facts = table.unsaved().iter().flat_map(Happening::public_facts);
    let done_for_the_round = last_turn && facts.any(|fact| *fact == Fact::TurnEnded(role));
    if done_for_the_round && orders::can_answer_ahead(visit.at(table), role) {
        let sheet = orders::ahead(visit.at(table), role);
        return Screen {
            text: format!("That was your last turn this round.\n{}", sheet.text),
            ..sheet
        };
    }
    show(visit, table, Context::default())
}

pub fn turn_page(
    visit: Visit,
    id: DecisionId,
    group: Option<Key>,
    page: usize,
) -> Outcome<Response> {
    let table = visit.read()?.table;
    let context = Context { focus: Focus { group, page }, ..Context::default() };
    let open = table.decider(visit.request.user, id).map_err(Failure::from);
    or_present(visit, open.map(|_| show(visit, &table, context)))
}

/// Back, or Start over.
pub fn retreat(
    visit: Visit,
    id: DecisionId,
    how: fn(&mut Table, UserId, DecisionId) -> Result<(), Objection>,
) -> Outcome<Response> {
    let outcome = visit.change(|change| {
        how(&mut change.table, visit.request.user, id)?;
        Ok(show(visit, &change.table, Context::default()))
    });
    or_present(visit, outcome)
}

pub fn barred(visit: Visit, id: DecisionId) -> Outcome<Response> {
    let (view, decision) = facing(visit, &visit.read()?.table, id)?;
    Ok(Response::Private(panel::barred(&view, &decision)))
}

pub fn hint(visit: Visit, id: DecisionId) -> Outcome<Response> {
    let table = visit.read()?.table;
    if !table.options().hints {
        return refuse("This table plays without hints.");
    }
    let puzzle = table.puzzle(table.decider(visit.request.user, id)?).ok_or(Objection::Stale)?;
    Ok(Response::Private(visit.host.costly(move || panel::hint(&puzzle.hint()))?))
}

/// Gives the standing order that answers this question, now and from now on.
pub fn always(visit: Visit, id: DecisionId, values: &[String]) -> Outcome<Response> {
    let outcome = visit.change(|change| {
        let (view, decision) = facing(visit, &change.table, id)?;
        let ticked = Key::picked(orders::for_decision(view.board(), &decision), values);
        change.table.give_orders(visit.request.user, Lasts::Game, (&[], &ticked), change.now)?;
        let mut screen = after_move(visit, change, &view);
        let unanswered = change.table.decider(visit.request.user, id).is_ok();
        let rest =
            if unanswered { " This time it does not apply, so the choice is yours." } else { "" };
        screen.text = format!("Your order stands.{rest}\n{}", screen.text);
        Ok(screen)
    });
    or_present(visit, outcome)
}

pub fn change_bid(visit: Visit, election: Key, values: &[String]) -> Outcome<Response> {
    let outcome = visit.change(|change| {
        let held = change.table.public_view().and_then(|view| panel::election(&view));
        let amount = values.first().and_then(|value| value.parse().ok());
        let amount = amount.filter(|_| held == Some(election)).ok_or(Objection::Stale)?;
        change.table.change_bid(visit.request.user, amount)?;
        Ok(show(visit, &change.table, Context::default()))
    });
    or_present(visit, outcome)
}

pub fn plan_turn_end(visit: Visit, end: bool) -> Outcome<Response> {
    let outcome = visit.change(|change| {
        change.table.plan_turn_end(visit.request.user, end)?;
        Ok(show(visit, &change.table, Context::default()))
    });
    or_present(visit, outcome)
}
