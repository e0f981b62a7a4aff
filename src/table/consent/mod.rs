//! Votes of the people at the table, as opposed to the elections within the game.

mod fixes;
mod undo;

pub use undo::*;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{Fix, Refusal, Role};
use crate::table::{Away, Ending, Happening, Interval, Objection, Table, UserId};

/// How many reminders a person must have missed before the table may replace them.
pub const MISSED_REMINDERS: u32 = 3;

const OPEN_FOR: Interval = Interval::days(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    End,
    Undo(Rewind),
    Fix(Fix),
    /// Let anyone take an absent person's seat.
    OpenSeat(Role),
    /// Let the computer play for an absent person until they are back.
    LendSeat(Role),
}

impl Proposal {
    pub fn absentee(&self) -> Option<Role> {
        match *self {
            Self::OpenSeat(role) | Self::LendSeat(role) => Some(role),
            Self::End | Self::Undo(_) | Self::Fix(_) => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Motion {
    pub id: u32,
    pub by: Role,
    pub proposal: Proposal,
    pub ayes: Vec<Role>,
    pub noes: Vec<Role>,
    pub closes: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Open,
    Carried,
    Defeated,
    Lapsed,
}

/// What carrying a motion may need from outside the table.
#[derive(Clone, Copy)]
pub struct VoteContext<'a> {
    /// The checkpoint that an undo goes back to.
    pub checkpoint: Option<&'a Checkpoint>,
    /// A fresh seed, for an undo past something revealed.
    pub seed: u64,
    pub now: Timestamp,
}

impl Table {
    pub fn motion(&self, id: u32) -> Option<&Motion> {
        self.motions.iter().find(|motion| motion.id == id)
    }

    /// Those who have a say in `motion` and have not given it.
    pub fn undecided(&self, motion: &Motion) -> Vec<Role> {
        let voted = |role| motion.ayes.contains(&role) || motion.noes.contains(&role);
        self.electorate(motion).filter(|&role| !voted(role)).collect()
    }

    /// Puts a proposal to the table. It is carried at once if nobody else has to agree.
    pub fn propose(
        &mut self,
        user: UserId,
        proposal: Proposal,
        context: VoteContext,
    ) -> Result<(Motion, Verdict), Objection> {
        let by = self.player(user)?;
        self.admit(&proposal)?;
        // One open request each keeps the snapshot small.
        self.lapse_motions(|motion| motion.by == by);
        self.motions_made += 1;
        let motion = Motion {
            id: self.motions_made,
            by,
            proposal,
            ayes: vec![by],
            noes: Vec::new(),
            closes: OPEN_FOR.after(context.now),
        };
        self.settle(motion, context)
    }

    pub fn vote(
        &mut self,
        user: UserId,
        id: u32,
        aye: bool,
        context: VoteContext,
    ) -> Result<(Motion, Verdict), Objection> {
        let role = self.player(user)?;
        let mut motion = self.motion(id).ok_or(Objection::VoteClosed)?.clone();
        if motion.proposal.absentee() == Some(role) {
            return Err(Objection::NoVote);
        }
        motion.ayes.retain(|&voter| voter != role);
        motion.noes.retain(|&voter| voter != role);
        if aye { &mut motion.ayes } else { &mut motion.noes }.push(role);
        self.settle(motion, context)
    }

    /// Ends the game where it stands, on the word of the table or of a moderator.
    pub fn abandon(&mut self) {
        if self.ending.is_none() {
            self.close(Ending::Abandoned);
            self.record(Happening::Abandoned);
            self.announce(Vec::new());
        }
    }

    fn admit(&self, proposal: &Proposal) -> Result<(), Objection> {
        if self.motions.iter().any(|motion| motion.proposal == *proposal) {
            return Err(Objection::AlreadyProposed);
        }
        if let Proposal::Fix(fix) = proposal {
            self.running()?.published().check_fix(*fix).map_err(Refusal::Barred)?;
        }
        proposal.absentee().map_or(Ok(()), |role| self.check_absent(role))
    }

    /// Whether the table may vote on going on without the person who holds `role`.
    pub fn check_absent(&self, role: Role) -> Result<(), Objection> {
        let seat = self.seat(role).ok_or(Objection::NoSuchSeat)?;
        seat.person().ok_or(Objection::NobodyThere)?;
        // A table that no longer reminds must still be able to go on.
        let dormant = self.running()?.dormant;
        let missed = seat.reminder.is_some_and(|it| it.sent >= MISSED_REMINDERS || dormant);
        missed.then_some(()).ok_or(Objection::NotAbsent)
    }

    fn electorate(&self, motion: &Motion) -> impl Iterator<Item = Role> {
        self.present().filter(|&role| motion.proposal.absentee() != Some(role))
    }

    fn verdict(&self, motion: &Motion) -> Verdict {
        let (ayes, noes) = (motion.ayes.len(), motion.noes.len());
        let undecided = self.undecided(motion).len();
        let (carried, defeated) = match &motion.proposal {
            Proposal::Undo(rewind) if rewind.is_free_for(motion.by) => (true, false),
            Proposal::Undo(_) | Proposal::Fix(_) => (undecided == 0, noes > 0),
            _ => (ayes > noes + undecided, noes >= ayes + undecided),
        };
        match (carried, defeated) {
            (_, true) => Verdict::Defeated,
            (true, _) => Verdict::Carried,
            _ => Verdict::Open,
        }
    }

    fn settle(
        &mut self,
        motion: Motion,
        context: VoteContext,
    ) -> Result<(Motion, Verdict), Objection> {
        let verdict = self.verdict(&motion);
        self.motions.retain(|other| other.id != motion.id);
        match verdict {
            Verdict::Open => self.motions.push(motion.clone()),
            Verdict::Carried => self.carry(&motion, context)?,
            Verdict::Defeated | Verdict::Lapsed => {}
        }
        Ok((motion, verdict))
    }

    fn carry(&mut self, motion: &Motion, context: VoteContext) -> Result<(), Objection> {
        match &motion.proposal {
            Proposal::End => {
                self.abandon();
                Ok(())
            }
            Proposal::Undo(rewind) => self.undo(motion.by, rewind, context),
            Proposal::Fix(fix) => self.fix(*fix, context.now),
            Proposal::OpenSeat(role) => self.open_seat(*role),
            Proposal::LendSeat(role) => self.lend(*role, Away::UntilBack, context.now),
        }
    }

    /// Closes the votes whose time is up. On an absent person, those who responded decide.
    pub(in crate::table) fn close_motions(&mut self, now: Timestamp) {
        for motion in self.motions.extract_if(.., |it| it.closes <= now).collect::<Vec<_>>() {
            let backed =
                motion.proposal.absentee().is_some() && motion.ayes.len() > motion.noes.len();
            let context = VoteContext { checkpoint: None, seed: 0, now };
            let carried = backed && self.carry(&motion, context).is_ok();
            let verdict = if carried { Verdict::Carried } else { Verdict::Lapsed };
            self.news.closed_motions.push((motion, verdict));
        }
    }

    pub(in crate::table) fn lapse_motions(&mut self, outdated: impl Fn(&Motion) -> bool) {
        let lapsed = self.motions.extract_if(.., |motion| outdated(motion));
        self.news.closed_motions.extend(lapsed.map(|motion| (motion, Verdict::Lapsed)));
    }
}
