//! Going on without a person who has fallen silent, and how they put a stop to it.

use jiff::{SignedDuration, Timestamp};

use crate::engine::Role;
use crate::table::{Alert, Away, Countdown, Interval, Objection, SeatOffer, Table, UserId};

/// How long a game must have waited for a person before the table may replace them.
pub const MISSING_AFTER: Interval = Interval::days(3);

impl Table {
    /// When the table may begin to vote on replacing `role`'s person, if it is waiting for them.
    pub fn replaceable_from(&self, role: Role) -> Option<Timestamp> {
        self.silent_since(role).map(|since| MISSING_AFTER.after(since))
    }

    /// Whether the table may vote on going on without the person who holds `role`.
    pub fn check_absent(&self, role: Role, now: Timestamp) -> Result<(), Objection> {
        let seat = self.seat(role).ok_or(Objection::NoSuchSeat)?;
        seat.person().ok_or(Objection::NobodyThere)?;
        match (seat.away, self.replaceable_from(role)) {
            (Some(Away::Until(time)), _) => Err(Objection::ExpectedBack(time)),
            // Such a vote stays open for long instead.
            (Some(Away::UntilBack), _) => Ok(()),
            (_, Some(from)) if from <= now => Ok(()),
            (_, from) => Err(Objection::NotAbsent(from)),
        }
    }

    /// Has the computer play a seat, on the word of the table or of a moderator.
    pub fn lend_missing(&mut self, role: Role, now: Timestamp) -> Result<(), Objection> {
        if self.seat_mut(role)?.away.is_some() {
            return Err(Objection::AlreadyLent);
        }
        self.lend(role, Away::Missing(self.silent_since(role).unwrap_or(now)), now)?;
        self.news.alerts.push(Alert::SeatAtStake(role));
        Ok(())
    }

    /// Ends every offer of one's own seat and every vote on it, and starts the waiting afresh.
    pub fn keep_seat(&mut self, user: UserId, role: Role, now: Timestamp) -> Result<(), Objection> {
        if self.player(user)? != role {
            return Err(Objection::NotYourSeat);
        }
        self.hear_from(role);
        let seat = self.seat_mut(role)?;
        if let Some(Away::Missing(_)) = seat.away {
            seat.away = Some(Away::UntilBack);
        }
        let is_awaited = seat.reminder.is_some();
        if seat.offer.take().is_some() {
            self.news.alerts.push(Alert::OfferClosed(role));
        }
        if is_awaited {
            self.running_mut()?.note_activity(now);
        }
        Ok(())
    }

    /// Takes back whatever was begun because `role`'s person was silent.
    pub(in crate::table) fn hear_from(&mut self, role: Role) {
        self.lapse_motions(|motion| motion.proposal.absentee() == Some(role));
        let Some(seat) = &mut self.seats[role] else { return };
        seat.overdue_for = SignedDuration::ZERO;
        seat.countdown.take_if(|countdown| Countdown::has_passed(countdown));
        if seat.offer.take_if(|offer| *offer == SeatOffer::WhileMissing).is_some() {
            self.news.alerts.push(Alert::OfferClosed(role));
        }
    }

    /// Since when the game has stood still for `role`'s person. A pause starts that afresh.
    fn silent_since(&self, role: Role) -> Option<Timestamp> {
        let (seat, play) = (self.seat(role)?, self.running().ok()?);
        if let Some(Away::Missing(since)) = seat.away {
            return Some(since);
        }
        let called = seat.reminder.filter(|_| !self.is_paused())?.waiting_since;
        called.max(play.last_move).checked_sub(seat.overdue_for).ok()
    }
}
