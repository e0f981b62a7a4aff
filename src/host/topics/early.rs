//! Answering before one's place in the line has come: a ballot, Food, the Market or new prices.

use super::context::GameContext;
use super::turns;
use crate::engine::{Role, Stance};
use crate::host::failure::{Failure, Result};
use crate::host::request::Response;
use crate::host::saving::Change;
use crate::present::controls::{EarlyControl, Key};
use crate::present::parts::Screen;
use crate::present::screens::news::Recap;
use crate::present::screens::panel::{self, Extras, Focus, Picked, Picker};
use crate::present::screens::{NumberedTable, ballot, orders};
use crate::script::{Run, Script};
use crate::table::{Lasts, Objection, Table};

pub fn press(context: GameContext, control: EarlyControl, values: &[String]) -> Result<Response> {
    let shown = match control {
        EarlyControl::VoteOn(bill) => look(context, |table, role| vote_on(table, role, Some(bill))),
        EarlyControl::Cast(key) => cast(context, &Key::pressed(key, values)),
        EarlyControl::Later => look(context, |table, role| {
            Ok(panel::panel(
                table,
                Some(role),
                Extras { asks_nothing_early: true, ..Extras::default() },
            ))
        }),
        EarlyControl::EarlyAfresh => look(context, |table, role| {
            let early = table.early_question(role).ok_or(Objection::Stale)?;
            Ok(panel::early(table, &Run::start(&early.game, role), Extras::default()))
        }),
        EarlyControl::EarlyPage(at, part, page) => look(context, |table, role| {
            let extras = Extras { focus: Focus { part, page }, ..Extras::default() };
            Ok(panel::early(table, &run_at(&table, role, at)?, extras))
        }),
        EarlyControl::EarlyStep(at, key) => step(context, at, &Key::pressed(key, values)),
        EarlyControl::EarlyWait => context.change(|change| {
            change.table.answer_early(context.user(), &Script::default(), change.now)?;
            Ok(panel::panel(
                change.numbered(),
                change.table.role_of(context.user()),
                Extras::default(),
            ))
        }),
    };
    turns::or_present(context, shown)
}

/// The ballot for the first vote that the person has not answered, or else their panel.
pub fn open_ballot(context: GameContext) -> Result<Response> {
    match look(context, |table, role| vote_on(table, role, None)) {
        Err(_) => turns::open(context),
        Ok(screen) => Ok(Response::Panel(screen)),
    }
}

fn look(
    context: GameContext,
    show: impl FnOnce(NumberedTable, Role) -> Result<Screen, Objection>,
) -> Result<Screen> {
    let table = context.read()?.table;
    show(context.numbered(&table), table.player(context.user())?).map_err(Failure::from)
}

fn vote_on(table: NumberedTable, role: Role, bill: Option<Stance>) -> Result<Screen, Objection> {
    let votes = table
        .open_votes(role)
        .into_iter()
        .filter(|it| bill.is_none_or(|bill| it.bill.stance == bill));
    let vote = votes.min_by_key(|vote| vote.question().is_none()).ok_or(Objection::Stale)?;
    Ok(ballot::ballot(
        table,
        &table.game().ok_or(Objection::NotStarted)?.view(Some(role)),
        role,
        &vote,
    ))
}

/// Gives one side or bid, and goes on to whatever is unanswered.
fn cast(context: GameContext, keys: &[Key]) -> Result<Screen> {
    context.change(|change| {
        let role = change.table.player(context.user())?;
        let board = change.table.game().ok_or(Objection::NotStarted)?.board();
        let votes = change.table.open_votes(role).into_iter();
        let mut options = votes.flat_map(|vote| {
            ballot::options(board, role, &vote)
                .into_iter()
                .map(move |(key, order)| (key, order, vote.bill))
        });
        let (_, order, bill) =
            options.find(|(key, ..)| keys.contains(key)).ok_or(Objection::Stale)?;
        change.table.give_orders(context.user(), Lasts::Round, (&[], &[order]), change.now)?;

        let table = change.numbered();
        let unanswered =
            table.open_votes(role).into_iter().filter(|vote| vote.question().is_some());
        let next = unanswered
            .min_by_key(|vote| vote.bill != bill)
            .filter(|_| table.decision_of(role).is_none());
        let mut screen = match next {
            Some(vote) => vote_on(table, role, Some(vote.bill.stance))?,
            None => panel_after(change, role),
        };
        if next.is_none_or(|vote| vote.bill != bill) {
            screen.text = format!("-# ✓ {}\n{}", orders::label(order), screen.text);
        }
        Ok(screen)
    })
}

/// `role`'s panel, with what their answer has just led to.
fn panel_after(change: &Change, role: Role) -> Screen {
    let table = &change.table;
    let news = table.game().map(|game| Recap::just_now(role, game.board(), table.unsaved()));
    panel::panel(change.numbered(), Some(role), Extras { news, ..Extras::default() })
}

/// The early answer that a control was made for: the one so far, or a fresh start.
fn run_at(table: &Table, role: Role, at: Key) -> Result<Run, Objection> {
    let early = table.early_question(role).ok_or(Objection::Stale)?;
    let mut runs = early.so_far(role).into_iter().chain([Run::start(&early.game, role)]);
    runs.find(|run| panel::early_key(run) == at).ok_or(Objection::Stale)
}

fn step(context: GameContext, at: Key, keys: &[Key]) -> Result<Screen> {
    context.change(|change| {
        let role = change.table.player(context.user())?;
        let mut run = run_at(&change.table, role, at)?;
        match Picker::new(&run.game.view(Some(role))).ok_or(Objection::Stale)?.picked(keys) {
            Picked::Focus(focus) => {
                Ok(panel::early(change.numbered(), &run, Extras { focus, ..Extras::default() }))
            }
            Picked::Script(script) => {
                run.follow(&script).map_err(Objection::from)?;
                change.table.answer_early(context.user(), &run.script, change.now)?;
                Ok(panel_after(change, role))
            }
        }
    })
}
