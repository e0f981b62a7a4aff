//! The Play panel: opening it, answering, and going back.

use std::time::{Duration, Instant};

use super::command::Command;
use super::context::GameContext;
use super::learning;
use crate::engine::{Decision, DecisionId, Fact, TURNS_PER_ROUND, View};
use crate::host::failure::{Failure, Result, explained};
use crate::host::request::Response;
use crate::host::saving::Change;
use crate::present::controls::{Key, TurnControl};
use crate::present::parts::Screen;
use crate::present::screens::news::Recap;
use crate::present::screens::orders;
use crate::present::screens::panel::{self, Extras, Focus, Picked, Picker};
use crate::table::{Happening, Lasts, Objection, Stage, Table, UserId};

const COMPUTER_PATIENCE: Duration = Duration::from_secs(15);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub fn commands() -> Vec<Command> {
    vec![Command::new("play", "Open your private panel", |context, _| open(context.likely_game()?))]
}

pub fn press(context: GameContext, control: TurnControl, values: &[String]) -> Result<Response> {
    match control {
        TurnControl::Act => open(context).map(Response::apart),
        TurnControl::Panel => open(context),
        TurnControl::Move(decision, key) => answer(context, decision, &Key::pressed(key, values)),
        TurnControl::Page(decision, part, page) => turn_page(context, decision, part, page),
        TurnControl::Back(decision) => retreat(context, decision, Table::back),
        TurnControl::StartOver(decision) => retreat(context, decision, Table::start_over),
        TurnControl::Barred(decision) => barred(context, decision),
        TurnControl::Hint(decision) => learning::hint(context, decision),
        TurnControl::Always(decision) => always(context, decision, values),
        TurnControl::Bid(election) => change_bid(context, election, values),
        TurnControl::EndTurnAhead(end) => plan_turn_end(context, end),
    }
}

fn show(context: GameContext, table: &Table, extras: Extras) -> Screen {
    let extras = Extras { coached_move: learning::coached_move(context, table), ..extras };
    panel::panel(context.numbered(table), table.role_of(context.user()), extras)
}

/// Answers an objection with the panel as it is now, so that a stale one leads to the present.
pub fn or_present(context: GameContext, outcome: Result<Screen>) -> Result<Response> {
    let screen = match outcome {
        Err(Failure::Refused(objection)) => {
            let extras = Extras { objection: Some(objection.to_string()), ..Extras::default() };
            show(context, &context.read()?.table, extras)
        }
        other => other?,
    };
    Ok(Response::Panel(screen))
}

pub fn open(context: GameContext) -> Result<Response> {
    let saved = context.read()?;
    let table = &saved.table;
    let role = table.role_of(context.user()).filter(|&role| table.drafted(role).is_none());
    let mut news = None;
    if let Some(role) = role {
        let (numbers, followed) = super::looking::since_last_move(table, role);
        let history = context.games.history(saved.numbered(), numbers)?;
        news = table.game().map(|game| Recap::since(role, game.board(), followed.len(), &history));
    }
    Ok(Response::Panel(show(context, table, Extras { news, ..Extras::default() })))
}

/// The person's view and their decision `id`, if it is still open.
pub fn facing(
    context: GameContext,
    table: &Table,
    id: DecisionId,
) -> Result<(View, Decision), Objection> {
    let view = table.decider(context.user(), id).map(|_| table.view_of(context.user()))?;
    let decision = view.as_ref().and_then(View::decision).cloned();
    view.zip(decision).ok_or(Objection::Stale)
}

fn answer(context: GameContext, id: DecisionId, keys: &[Key]) -> Result<Response> {
    follow(context, id, |_, view| Some(Picker::new(view)?.picked(keys)))
}

/// Plays the script that `pick` finds for the open decision `id`, and shows what comes next.
pub fn follow(
    context: GameContext,
    id: DecisionId,
    pick: impl FnOnce(&Table, &View) -> Option<Picked>,
) -> Result<Response> {
    let mut comes_back = false;
    let outcome = context.change(|change| {
        let (view, _) = facing(context, &change.table, id)?;
        match pick(&change.table, &view).ok_or(Objection::Stale)? {
            Picked::Focus(focus) => {
                Ok(show(context, &change.table, Extras { focus, ..Extras::default() }))
            }
            Picked::Script(script) => {
                let taken = change.table.follow(context.user(), id, &script, change.now);
                taken.map_err(|objection| explained(&view, objection))?;
                comes_back = change.table.computer_to_move().is_some()
                    && change.table.present().count() == 1;
                Ok(after_move(context, change, &view))
            }
        }
    });
    if outcome.is_ok() && comes_back && context.games.chat.keeps_schedule() {
        await_computer(context)?;
        return open(context);
    }
    or_present(context, outcome)
}

/// Gives the schedule time to play the computer's seats, so that the next turn needs no press.
fn await_computer(context: GameContext) -> Result<()> {
    let began = Instant::now();
    while began.elapsed() < COMPUTER_PATIENCE && context.read()?.table.computer_to_move().is_some()
    {
        std::thread::sleep(BETWEEN_LOOKS);
    }
    Ok(())
}

/// The next question with what led to it; or, after a player's fifth turn, the round's sheet.
fn after_move(context: GameContext, change: &Change, before: &View) -> Screen {
    let table = &change.table;
    let Some(role) = before.viewer().filter(|_| table.stage() == Stage::Playing) else {
        return show(context, table, Extras::default());
    };
    if table.decision_of(role).is_some() {
        let news = table.game().map(|game| Recap::just_now(role, game.board(), table.unsaved()));
        return show(context, table, Extras { news, ..Extras::default() });
    }
    let last_turn = before.board().turn.is_some_and(|turn| turn.number == TURNS_PER_ROUND);
    let mut facts = table.unsaved().iter().flat_map(Happening::public_facts);
    let done_for_the_round = last_turn && facts.any(|fact| *fact == Fact::TurnEnded(role));
    if done_for_the_round && orders::can_answer_ahead(context.numbered(table), role) {
        let sheet = orders::ahead(context.numbered(table), role);
        return Screen {
            text: format!("That was your last turn this round.\n{}", sheet.text),
            ..sheet
        };
    }
    show(context, table, Extras::default())
}

/// Makes the move that was held because it goes against a promise, or drops it.
pub fn answer_warning(context: GameContext, id: DecisionId, go_on: bool) -> Result<Response> {
    let outcome = context.change(|change| {
        let (view, _) = facing(context, &change.table, id)?;
        change.table.answer_warning(context.user(), id, go_on, change.now)?;
        Ok(after_move(context, change, &view))
    });
    or_present(context, outcome)
}

fn turn_page(
    context: GameContext,
    id: DecisionId,
    part: Option<Key>,
    page: usize,
) -> Result<Response> {
    let table = context.read()?.table;
    let extras = Extras { focus: Focus { part, page }, ..Extras::default() };
    let open = table.decider(context.user(), id).map_err(Failure::from);
    or_present(context, open.map(|_| show(context, &table, extras)))
}

/// Back, or Start over.
fn retreat(
    context: GameContext,
    id: DecisionId,
    how: fn(&mut Table, UserId, DecisionId) -> Result<(), Objection>,
) -> Result<Response> {
    let outcome = context.change(|change| {
        how(&mut change.table, context.user(), id)?;
        Ok(show(context, &change.table, Extras::default()))
    });
    or_present(context, outcome)
}

fn barred(context: GameContext, id: DecisionId) -> Result<Response> {
    let (view, decision) = facing(context, &context.read()?.table, id)?;
    Ok(Response::Private(panel::barred(&view, &decision)))
}

/// Gives the standing order that answers this question, now and from now on.
fn always(context: GameContext, id: DecisionId, values: &[String]) -> Result<Response> {
    let outcome = context.change(|change| {
        let (view, decision) = facing(context, &change.table, id)?;
        let offered = orders::for_decision(view.board(), &decision);
        // A lone order is a button, which has no values.
        let ticked = if values.is_empty() && offered.len() == 1 {
            offered
        } else {
            Key::picked(offered, values)
        };
        change.table.give_orders(context.user(), Lasts::Game, (&[], &ticked), change.now)?;
        let mut screen = after_move(context, change, &view);
        let unanswered = change.table.decider(context.user(), id).is_ok();
        let rest =
            if unanswered { " This time it does not apply, so the choice is yours." } else { "" };
        screen.text = format!("Your order stands.{rest}\n{}", screen.text);
        Ok(screen)
    });
    or_present(context, outcome)
}

fn change_bid(context: GameContext, election: Key, values: &[String]) -> Result<Response> {
    let outcome = context.change(|change| {
        let held = change.table.public_view().and_then(|view| panel::election(&view));
        let amount = values.first().and_then(|value| value.parse().ok());
        let amount = amount.filter(|_| held == Some(election)).ok_or(Objection::Stale)?;
        change.table.change_bid(context.user(), amount)?;
        Ok(show(context, &change.table, Extras::default()))
    });
    or_present(context, outcome)
}

fn plan_turn_end(context: GameContext, end: bool) -> Result<Response> {
    let outcome = context.change(|change| {
        change.table.plan_turn_end(context.user(), end)?;
        Ok(show(context, &change.table, Extras::default()))
    });
    or_present(context, outcome)
}
