//! Letters about the table itself: its votes, its seats and a rematch.

use super::failure::Result;
use super::outbox::{Mail, Notice, Slot, people, preferences};
use crate::engine::Role;
use crate::present::screens::lobby;
use crate::present::screens::motions::MotionPost;
use crate::store::Store;
use crate::table::{Alert, Contact, Motion, Proposal, Table, UserId, Verdict};

impl Mail {
    pub(super) fn post_motion(
        &mut self,
        motion: &Motion,
        table: &Table,
        store: &Store,
    ) -> Result<()> {
        let post = || MotionPost { motion: motion.clone(), verdict: Verdict::Open };
        let mut pinged = Vec::new();
        for (role, user) in people(table, &table.undecided(motion)) {
            // Neither someone who is away nor a table that wants to move may be reading the channel.
            let elsewhere = matches!(motion.proposal, Proposal::Move(_))
                || table.seat(role).is_some_and(|seat| seat.away.is_some());
            if elsewhere || self.is_called_apart(user, store) {
                self.dm_or_post(user, Notice::Ask(motion.id, role))?;
            } else {
                pinged.push(role);
            }
        }
        self.post_as(
            Slot::Motion(motion.id),
            Notice::Pinging(pinged, Box::new(Notice::Motion(post()))),
        )
    }

    pub fn post_rematch(&mut self, table: &Table, store: &Store) -> Result<()> {
        let mut pinged = Vec::new();
        for (role, user) in people(table, &lobby::unconfirmed(table)) {
            if self.is_called_apart(user, store) {
                self.dm_or_post(user, Notice::Rematch(role))?;
            } else {
                pinged.push(role);
            }
        }
        self.post_as(Slot::Lobby, Notice::Pinging(pinged, Box::new(Notice::Lobby)))
    }

    pub(super) fn tell_alert(&mut self, alert: Alert, table: &Table, store: &Store) -> Result<()> {
        let person = |role: Role| table.seat(role).and_then(|seat| seat.person());
        let by_dm = match alert {
            Alert::OfferClosed(role) => return self.edit(Slot::Seat(role), Notice::Seat(role)),
            Alert::Invited(_) | Alert::Unseated(_) => None,
            Alert::SeatAtStake(role) => person(role),
            Alert::AbsenceEnded(role)
            | Alert::Nudged(role)
            | Alert::DeadlineNear(role)
            | Alert::DeadlinePassed(role) => {
                person(role).filter(|&user| preferences(store, user).contact == Contact::Dm)
            }
        };
        match by_dm {
            Some(user) => self.dm_or_post(user, Notice::Alert(alert)),
            None => self.post(Notice::Alert(alert)),
        }
    }

    /// Whether a post that pings several is no way to call this person: it is silent for all or
    /// for none.
    fn is_called_apart(&self, user: UserId, store: &Store) -> bool {
        let preferences = preferences(store, user);
        preferences.contact == Contact::Dm || preferences.quiet_until(self.now).is_some()
    }
}
