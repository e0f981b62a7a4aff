//! Seats that change hands in a running game, for a while or for good.

use jiff::Timestamp;

use crate::engine::Role;
use crate::table::{Away, Happening, Holder, Objection, Seat, SeatOffer, Stage, Table, UserId};

impl Table {
    /// Offers one's own seat, which stays one's own until it is taken.
    pub fn offer_seat(&mut self, user: UserId, offer: SeatOffer) -> Result<(), Objection> {
        let role = self.player(user)?;
        if matches!(offer, SeatOffer::To(other) if self.role_of(other).is_some()) {
            return Err(Objection::AlreadySeated);
        }
        self.seat_mut(role)?.offer = Some(offer);
        self.news.open_seats.push(role);
        Ok(())
    }

    pub fn withdraw_offer(&mut self, user: UserId, role: Role) -> Result<(), Objection> {
        if self.player(user)? != role {
            return Err(Objection::NotYours);
        }
        self.seat_mut(role)?.offer = None;
        Ok(())
    }

    /// Lets anyone take a seat over, on the word of the table or of a moderator.
    pub fn open_seat(&mut self, role: Role) -> Result<(), Objection> {
        self.running()?;
        let seat = self.seat_mut(role)?;
        if matches!(seat.holder, Holder::Automa(_)) {
            return Err(Objection::NobodyThere);
        }
        seat.offer = Some(SeatOffer::Anyone);
        self.news.open_seats.push(role);
        Ok(())
    }

    /// Takes an offered seat, with its hand but without its last holder's orders.
    pub fn take_over(&mut self, user: UserId, role: Role, now: Timestamp) -> Result<(), Objection> {
        self.running()?;
        if self.role_of(user).is_some() {
            return Err(Objection::AlreadySeated);
        }
        let offer = self.seat_mut(role)?.offer;
        if offer != Some(SeatOffer::Anyone) && offer != Some(SeatOffer::To(user)) {
            return Err(Objection::NotOffered);
        }
        self.reseat(role, Holder::Person(user));
        self.record(Happening::SeatTaken { role });
        self.running_mut()?.note_activity(now);
        self.call_again(now);
        Ok(())
    }

    /// Has the computer play a person's seat.
    pub fn lend(&mut self, role: Role, away: Away, now: Timestamp) -> Result<(), Objection> {
        self.running()?;
        let seat = self.seat_mut(role)?;
        seat.person().ok_or(Objection::NobodyThere)?;
        if seat.away.replace(away).is_none() {
            self.running_mut()?.drop_draft_of(role);
            self.record(Happening::Lent { role });
            self.conclude(None, now);
        }
        Ok(())
    }

    pub fn come_back(&mut self, user: UserId, now: Timestamp) -> Result<(), Objection> {
        let role = self.player(user)?;
        if self.seat_mut(role)?.away.take().is_some() {
            self.running_mut()?.drop_draft_of(role);
            self.record(Happening::Returned { role });
            self.conclude(None, now);
        }
        Ok(())
    }

    /// Removes every trace of a person. The computer keeps their seat warm for a newcomer.
    pub fn forget(&mut self, user: UserId, now: Timestamp) {
        if self.creator == Some(user) {
            self.creator = None;
            self.name = None;
        }
        for seat in self.seats.values_mut().flatten() {
            seat.offer.take_if(|offer| *offer == SeatOffer::To(user));
        }
        self.forget_promises_of(user);
        let Some(role) = self.role_of(user) else { return };
        self.erase_remarks_of(role);
        if self.stage() != Stage::Playing {
            self.seats[role] = Some(Seat::default());
            return;
        }
        self.reseat(role, Holder::Computer);
        if self.people().next().is_none() {
            return self.abandon();
        }
        self.record(Happening::Lent { role });
        if self.open_seat(role).is_ok() {
            self.conclude(None, now);
        }
    }

    pub(in crate::table) fn end_absences(&mut self, now: Timestamp) {
        let over = |seat: &Seat| matches!(seat.away, Some(Away::Until(time)) if time <= now);
        let seats = self.seats().filter(|(_, seat)| over(seat));
        for user in seats.filter_map(|(_, seat)| seat.person()).collect::<Vec<_>>() {
            if self.come_back(user, now).is_err() {
                return;
            }
        }
    }

    fn reseat(&mut self, role: Role, holder: Holder) {
        self.hand_deals_over(role);
        let recap_from = self.seat(role).map_or(0, |seat| seat.recap_from);
        self.seats[role] = Some(Seat { recap_from, ..Seat::of(holder) });
        self.lapse_motions(|motion| motion.by == role || motion.proposal.absentee() == Some(role));
        if let Some(play) = &mut self.play {
            play.drop_draft_of(role);
        }
    }
}
