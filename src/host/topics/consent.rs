//! Asking the table: to undo, to end the game, or for anything else that needs a vote.

use super::command::Command;
use super::context::GameContext;
use super::lobby;
use crate::host::failure::{Result, explained, refuse};
use crate::host::request::Response;
use crate::host::saving::Change;
use crate::present::controls::{ConsentControl, Key};
use crate::present::refusals::Denial;
use crate::present::screens::motions::{MotionPost, ballot, end_menu, receipt, undo_menu};
use crate::present::screens::table_rules::{DEADLINES, table_rules};
use crate::table::{Checkpoint, Objection, Proposal, Stage, Verdict, VoteContext};

pub fn commands() -> Vec<Command> {
    vec![
        Command::new("undo", "Take back a finished move", |context, _| {
            undo(context.only_game()?, &[])
        }),
        Command::new("game end", "End this game before its time", |context, _| {
            end(context.only_game()?)
        }),
    ]
}

pub fn press(context: GameContext, control: ConsentControl, values: &[String]) -> Result<Response> {
    match control {
        ConsentControl::Undo => undo(context, values),
        ConsentControl::Vote(motion, aye) => vote(context, motion, aye),
        ConsentControl::ProposeEnd => propose(context, Proposal::End),
        ConsentControl::EndNow => end_now(context),
        ConsentControl::ProposeFinish => propose(context, Proposal::Finish).map(Response::apart),
        ConsentControl::ProposeHints => propose(context, Proposal::Hints),
        ConsentControl::ProposeDeadline => {
            let deadline = Key::picked(DEADLINES, values).pop().ok_or(Objection::Stale)?;
            propose(context, Proposal::Deadline(deadline))
        }
        ConsentControl::TableRules => {
            Ok(Response::Private(table_rules(context.read()?.numbered())))
        }
    }
}

fn undo(context: GameContext, values: &[String]) -> Result<Response> {
    if values.is_empty() {
        let table = context.read()?.table;
        let role = table.player(context.user())?;
        return Ok(Response::Private(undo_menu(context.numbered(&table), role)));
    }
    context.change(|change| {
        let mut rewinds = change.table.rewinds().into_iter();
        let rewind = rewinds.find(|it| !Key::picked([it.checkpoint], values).is_empty());
        put(context, change, Proposal::Undo(rewind.ok_or(Objection::OutOfReach)?))
    })
}

pub fn propose(context: GameContext, proposal: Proposal) -> Result<Response> {
    context.change(|change| put(context, change, proposal))
}

pub fn put(context: GameContext, change: &mut Change, proposal: Proposal) -> Result<Response> {
    let checkpoint = checkpoint_for(context, &proposal)?;
    let inputs = VoteContext {
        checkpoint: checkpoint.as_ref(),
        seed: context.games.seed(),
        now: change.now,
    };
    let view = change.table.public_view().ok_or(Objection::NotStarted)?;
    let proposed = change.table.propose(context.user(), proposal, inputs);
    // Its post may be lost or far up the channel, so the vote is shown again.
    if let Err(Objection::AlreadyProposed(id)) = proposed
        && let Some(motion) = change.table.motion(id).cloned()
    {
        let open = MotionPost { motion, verdict: Verdict::Open };
        return Ok(Response::Private(ballot(change.numbered(), &open)));
    }
    let (_, verdict) = proposed.map_err(|objection| explained(&view, objection))?;
    Ok(Response::Panel(receipt(verdict, false)))
}

fn vote(context: GameContext, id: u32, aye: bool) -> Result<Response> {
    context.change(|change| {
        let motion = change.table.motion(id).ok_or(Objection::VoteClosed)?;
        let checkpoint = checkpoint_for(context, &motion.proposal)?;
        let (seed, now) = (context.games.seed(), change.now);
        let inputs = VoteContext { checkpoint: checkpoint.as_ref(), seed, now };
        let (motion, verdict) = change.table.vote(context.user(), id, aye, inputs)?;
        change.mail.edit_motion(motion, verdict)?;
        Ok(Response::Panel(receipt(verdict, true)))
    })
}

fn checkpoint_for(context: GameContext, proposal: &Proposal) -> Result<Option<Checkpoint>> {
    match proposal {
        Proposal::Undo(rewind) => context.games.checkpoint(context.game, rewind.checkpoint),
        _ => Ok(None),
    }
}

fn end(context: GameContext) -> Result<Response> {
    if context.games.is_beyond_repair(context.game)? {
        return refuse(Denial::NoSpare(context.game));
    }
    let saved = context.read()?;
    let seated = saved.table.role_of(context.user()).is_some();
    let moderator = context.may_overrule(saved.place, &saved.table);
    match saved.table.stage() {
        Stage::Lobby => lobby::close(context),
        Stage::Over(_) => Err(Objection::Over.into()),
        Stage::Playing if seated || moderator => {
            Ok(Response::Private(end_menu(saved.numbered(), seated, moderator)))
        }
        Stage::Playing => refuse(Denial::NotYoursToEnd),
    }
}

fn end_now(context: GameContext) -> Result<Response> {
    context.change(|change| {
        if !context.may_overrule(change.mail.place, &change.table) {
            return refuse(Denial::EndNeedsVote);
        }
        change.table.abandon();
        Ok(Response::say("The game is over."))
    })
}
