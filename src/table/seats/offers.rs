//! Seats that want a new player: offering one, inviting someone to it, and taking it.

use jiff::Timestamp;

use crate::engine::Role;
use crate::table::{Alert, Happening, Holder, Objection, Seat, SeatOffer, Stage, Table, UserId};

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

    /// Lets anyone take a seat over, on the word of the table or of a moderator.
    pub fn open_seat(&mut self, role: Role) -> Result<(), Objection> {
        self.running()?;
        let seat = self.seat_mut(role)?;
        match seat.holder {
            Holder::Automa(_) => return Err(Objection::NobodyThere),
            Holder::Person(_) if seat.offer != Some(SeatOffer::Anyone) => {
                seat.offer = Some(SeatOffer::WhileMissing);
                self.news.alerts.push(Alert::SeatAtStake(role));
            }
            _ => seat.offer = Some(SeatOffer::Anyone),
        }
        self.news.open_seats.push(role);
        Ok(())
    }

    /// The seats that anyone may take.
    pub fn vacancies(&self) -> Vec<Role> {
        let is_vacant = |seat: &Seat| match self.stage() {
            Stage::Lobby => seat.holder == Holder::Nobody,
            Stage::Playing => seat.offer.is_some_and(SeatOffer::is_open),
            Stage::Over(_) => false,
        };
        self.seats().filter(|(_, seat)| is_vacant(seat)).map(|(role, _)| role).collect()
    }

    /// Whether `user` belongs to this table, and it has a seat to invite someone to.
    pub fn may_invite(&self, user: UserId) -> Result<(), Objection> {
        if self.opener() != Some(user) {
            self.role_of(user).ok_or(Objection::NotSeated)?;
        }
        if self.vacancies().is_empty() { Err(Objection::Full) } else { Ok(()) }
    }

    /// Calls on `guest` to take a vacant seat. It is not kept for them.
    pub fn invite(&mut self, by: UserId, guest: UserId) -> Result<(), Objection> {
        self.may_invite(by)?;
        if self.role_of(guest).is_some() {
            return Err(Objection::AlreadySeated);
        }
        self.news.alerts.push(Alert::Invited(guest));
        Ok(())
    }

    /// Takes an offered seat, with its hand but without its last holder's orders.
    pub fn take_over(&mut self, user: UserId, role: Role, now: Timestamp) -> Result<(), Objection> {
        self.running()?;
        if self.role_of(user).is_some() {
            return Err(Objection::AlreadySeated);
        }
        let offer = self.seat_mut(role)?.offer;
        if !offer.is_some_and(|offer| offer.is_open() || offer == SeatOffer::To(user)) {
            return Err(Objection::NotOffered);
        }
        self.reseat(role, Holder::Person(user));
        self.record(Happening::SeatTaken { role });
        self.news.alerts.push(Alert::OfferClosed(role));
        self.end_desertion();
        self.running_mut()?.note_activity(now);
        self.call_again(now);
        Ok(())
    }
}
