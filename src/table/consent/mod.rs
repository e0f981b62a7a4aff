//! Votes of the people at the table, as opposed to the elections within the game.

mod agreements;
mod fixes;
mod undo;

pub(in crate::table) use agreements::Agreements;
pub use agreements::Destination;
pub use undo::*;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{Fix, Refusal, Role};
use crate::table::{
    Alert, Away, DORMANT_AFTER, Ending, Happening, Interval, Objection, Table, UserId,
};

/// How long a person must have been silent before anything is decided over their head.
const LONG_GONE: Interval = DORMANT_AFTER;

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
    /// Let the computer play on while everyone is away.
    Finish,
    Move(Destination),
    Hints,
    Deadline(Option<Interval>),
}

impl Proposal {
    pub fn absentee(&self) -> Option<Role> {
        match *self {
            Self::OpenSeat(role) | Self::LendSeat(role) => Some(role),
            _ => None,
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

impl Motion {
    /// Whether it is about `role`, or has their vote.
    pub(in crate::table) fn involves(&self, role: Role) -> bool {
        self.has_vote_of(role) || self.by == role || self.proposal.absentee() == Some(role)
    }

    fn has_vote_of(&self, role: Role) -> bool {
        self.ayes.contains(&role) || self.noes.contains(&role)
    }

    /// How it stands while this many have yet to answer.
    fn tally(&self, undecided: usize) -> Verdict {
        let (ayes, noes) = (self.ayes.len(), self.noes.len());
        let (carried, defeated) = match &self.proposal {
            Proposal::Undo(rewind) if rewind.is_free_for(self.by) => (true, false),
            Proposal::End | Proposal::OpenSeat(_) | Proposal::LendSeat(_) => {
                (ayes > noes + undecided, noes >= ayes + undecided)
            }
            _ => (undecided == 0, noes > 0),
        };
        match (carried, defeated) {
            (_, true) => Verdict::Defeated,
            (true, _) => Verdict::Carried,
            _ => Verdict::Open,
        }
    }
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

    /// The votes that are open.
    pub fn motions(&self) -> &[Motion] {
        &self.motions
    }

    /// Those who have a say in `motion` and have not given it. Being away costs nobody their say.
    pub fn undecided(&self, motion: &Motion) -> Vec<Role> {
        let voters = self.people().map(|(role, _)| role);
        let voters = voters.filter(|&role| motion.proposal.absentee() != Some(role));
        voters.filter(|&role| !motion.has_vote_of(role)).collect()
    }

    /// Whether `proposal` is about someone who said that they would be away. It then stays open
    /// for long, and to its end, since they have not been keeping anyone waiting.
    pub fn needs_long_notice(&self, proposal: &Proposal) -> bool {
        let seat = proposal.absentee().and_then(|role| self.seat(role));
        seat.is_some_and(|seat| seat.away == Some(Away::UntilBack))
    }

    /// Puts a proposal to the table. It is carried at once if nobody else has to agree.
    pub fn propose(
        &mut self,
        user: UserId,
        proposal: Proposal,
        context: VoteContext,
    ) -> Result<(Motion, Verdict), Objection> {
        let by = self.player(user)?;
        self.admit(by, &proposal, context.now)?;
        let open_for = if self.needs_long_notice(&proposal) { LONG_GONE } else { OPEN_FOR };
        // One open request each keeps the snapshot small.
        self.lapse_motions(|motion| motion.by == by);
        self.motions_made += 1;
        let motion = Motion {
            id: self.motions_made,
            by,
            proposal,
            ayes: vec![by],
            noes: Vec::new(),
            closes: open_for.after(context.now),
        };
        let (motion, verdict) = self.settle(motion, context)?;
        if verdict == Verdict::Open {
            self.news.open_motions.push(motion.clone());
            self.news.alerts.extend(motion.proposal.absentee().map(Alert::SeatAtStake));
        }
        Ok((motion, verdict))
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

    /// Puts each open vote before those who have yet to answer it, as if it were new.
    pub fn ask_again(&mut self) {
        self.news.open_motions.clone_from(&self.motions);
    }

    /// Ends the game where it stands, on the word of the table or of a moderator.
    pub fn abandon(&mut self) {
        if self.ending.is_none() {
            self.close(Ending::Abandoned);
            self.record(Happening::Abandoned);
            self.announce(Vec::new());
        }
    }

    fn admit(&self, by: Role, proposal: &Proposal, now: Timestamp) -> Result<(), Objection> {
        if let Some(open) = self.motions.iter().find(|motion| motion.proposal == *proposal) {
            return Err(Objection::AlreadyProposed(open.id));
        }
        let is_away = |role| self.seat(role).is_some_and(|seat| seat.away.is_some());
        match *proposal {
            Proposal::Fix(fix) => {
                Ok(self.running()?.published().check_fix(fix).map_err(Refusal::Barred)?)
            }
            Proposal::OpenSeat(role) | Proposal::LendSeat(role) if role == by => {
                Err(Objection::OwnSeat)
            }
            Proposal::LendSeat(role) if is_away(role) => Err(Objection::AlreadyLent),
            Proposal::OpenSeat(role) | Proposal::LendSeat(role) => self.check_absent(role, now),
            Proposal::Finish if !self.is_deserted() => Err(Objection::NotDeserted),
            Proposal::Hints if self.options.hints => Err(Objection::AlreadySo),
            Proposal::Deadline(deadline) if deadline == self.deadline() => {
                Err(Objection::AlreadySo)
            }
            _ => Ok(()),
        }
    }

    fn verdict(&self, motion: &Motion) -> Verdict {
        match motion.tally(self.undecided(motion).len()) {
            Verdict::Carried if self.needs_long_notice(&motion.proposal) => Verdict::Open,
            verdict => verdict,
        }
    }

    /// Whether a vote whose time is up is carried without those who have not answered.
    fn carries_at_close(&self, motion: &Motion, now: Timestamp) -> bool {
        let still_counts = |role: &Role| {
            let away = self.seat(*role).and_then(|seat| seat.away);
            !matches!(away, Some(Away::Missing(since)) if LONG_GONE.after(since) <= now)
        };
        let undecided = match motion.proposal {
            Proposal::OpenSeat(_) | Proposal::LendSeat(_) => 0,
            // Or one person who never returns would tie the others to a game and a server.
            Proposal::End | Proposal::Move(_) => {
                self.undecided(motion).into_iter().filter(still_counts).count()
            }
            _ => return false,
        };
        motion.tally(undecided) == Verdict::Carried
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
            Proposal::LendSeat(role) => self.lend_missing(*role, context.now),
            Proposal::Finish => {
                self.running_mut()?.agreed.computer_finishes = true;
                Ok(())
            }
            Proposal::Move(destination) => {
                self.news.destination = Some(*destination);
                Ok(())
            }
            Proposal::Hints => {
                self.options.hints = true;
                Ok(())
            }
            Proposal::Deadline(deadline) => {
                self.running_mut()?.agreed.deadline = *deadline;
                self.seats.values_mut().flatten().for_each(|seat| seat.countdown = None);
                self.schedule_deadlines(context.now);
                Ok(())
            }
        }
    }

    /// Closes the votes whose time is up.
    pub(in crate::table) fn close_motions(&mut self, now: Timestamp) {
        for motion in self.motions.extract_if(.., |it| it.closes <= now).collect::<Vec<_>>() {
            let backed = self.carries_at_close(&motion, now);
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
