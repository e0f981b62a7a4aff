//! Asking the table: to undo, to end the game, or for anything else that needs a vote.

use super::{Notice, Visit, explained, lobby, notice, say};
use crate::host::{Change, Outcome, Response, refuse};
use crate::present::screens::Key;
use crate::present::screens::motions::{Ballot, end_menu, undo_menu};
use crate::table::{Checkpoint, Means, Objection, Proposal, Stage, Verdict};

pub fn undo(visit: Visit, values: &[String]) -> Outcome<Response> {
    if values.is_empty() {
        let table = visit.read()?.table;
        let role = table.player(visit.request.user)?;
        return Ok(Response::Private(undo_menu(visit.at(&table), role)));
    }
    visit.change(|change| {
        let mut rewinds = change.table.rewinds().into_iter();
        let rewind = rewinds.find(|it| !Key::picked([it.checkpoint], values).is_empty());
        put(visit, change, Proposal::Undo(rewind.ok_or(Objection::OutOfReach)?))
    })
}

pub fn propose(visit: Visit, proposal: Proposal) -> Outcome<Response> {
    visit.change(|change| put(visit, change, proposal))
}

fn put(visit: Visit, change: &mut Change, proposal: Proposal) -> Outcome<Response> {
    let checkpoint = checkpoint_for(visit, &proposal)?;
    let means = Means { checkpoint: checkpoint.as_ref(), seed: visit.host.seed(), now: change.now };
    let view = change.table.public_view().ok_or(Objection::NotStarted)?;
    let proposed = change.table.propose(visit.request.user, proposal, means);
    let (motion, verdict) = proposed.map_err(|objection| explained(&view, objection))?;
    if verdict == Verdict::Carried {
        return Ok(say("Done."));
    }
    change.post_as(&notice::motion_slot(&motion), Notice::Ballot(Ballot { motion, verdict }))?;
    Ok(say("I have asked the table."))
}

pub fn vote(visit: Visit, id: u32, aye: bool) -> Outcome<Response> {
    visit.change(|change| {
        let motion = change.table.motion(id).ok_or(Objection::VoteClosed)?;
        let checkpoint = checkpoint_for(visit, &motion.proposal)?;
        let (seed, now) = (visit.host.seed(), change.now);
        let means = Means { checkpoint: checkpoint.as_ref(), seed, now };
        let (motion, verdict) = change.table.vote(visit.request.user, id, aye, means)?;
        change.edit(&notice::motion_slot(&motion), Notice::Ballot(Ballot { motion, verdict }))?;
        Ok(Response::Nothing)
    })
}

fn checkpoint_for(visit: Visit, proposal: &Proposal) -> Outcome<Option<Checkpoint>> {
    match proposal {
        Proposal::Undo(rewind) => visit.host.checkpoint(visit.game, rewind.checkpoint),
        _ => Ok(None),
    }
}

pub fn end(visit: Visit) -> Outcome<Response> {
    let sitting = visit.read()?;
    let seated = sitting.table.role_of(visit.request.user).is_some();
    let moderator = visit.moderates(sitting.place);
    match sitting.table.stage() {
        Stage::Lobby => lobby::close(visit),
        Stage::Over(_) => Err(Objection::Over.into()),
        Stage::Playing if seated || moderator => {
            Ok(Response::Private(end_menu(visit.at(&sitting.table), seated, moderator)))
        }
        Stage::Playing => refuse("Only its players or a moderator can end a game."),
    }
}

pub fn end_now(visit: Visit) -> Outcome<Response> {
    visit.change(|change| {
        if !visit.moderates(change.place) {
            return refuse("Only a moderator can end a game without a vote.");
        }
        change.table.abandon();
        Ok(say("The game is over."))
    })
}
