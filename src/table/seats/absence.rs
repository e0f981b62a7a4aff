//! People who leave a running game, for a while or for good.

use jiff::Timestamp;

use crate::engine::Role;
use crate::table::{
    Alert, Away, Happening, Holder, Objection, Proposal, Seat, SeatOffer, Stage, Table, UserId,
};

impl Table {
    /// Whether the game stands still because every person in it is away.
    pub fn is_deserted(&self) -> bool {
        self.running().is_ok_and(|play| !play.agreed.computer_finishes)
            && self.present().next().is_none()
    }

    /// Has the computer play one's own seat, for as long as anyone else is at the table.
    pub fn go_away(&mut self, user: UserId, away: Away, now: Timestamp) -> Result<(), Objection> {
        let role = self.player(user)?;
        self.hear_from(role);
        self.lend(role, away, now)
    }

    pub(super) fn lend(&mut self, role: Role, away: Away, now: Timestamp) -> Result<(), Objection> {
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
        if self.seat_mut(role)?.away.is_some() {
            self.end_absence(role, Happening::Returned { role }, now);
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
        for role in seats.map(|(role, _)| role).collect::<Vec<_>>() {
            self.end_absence(role, Happening::AbsenceEnded { role }, now);
            self.news.alerts.push(Alert::AbsenceEnded(role));
        }
    }

    fn end_absence(&mut self, role: Role, how: Happening, now: Timestamp) {
        let Ok(play) = self.running_mut() else { return };
        play.drop_draft_of(role);
        play.note_activity(now);
        self.seats[role].iter_mut().for_each(|seat| seat.away = None);
        self.hear_from(role);
        self.end_desertion();
        self.record(how);
        self.conclude(None, now);
    }

    /// Leave for the computer to finish lasts only until somebody is at the table again.
    pub(super) fn end_desertion(&mut self) {
        self.lapse_motions(|motion| motion.proposal == Proposal::Finish);
        self.play.iter_mut().for_each(|play| play.agreed.computer_finishes = false);
    }

    pub(super) fn reseat(&mut self, role: Role, holder: Holder) {
        self.hand_deals_over(role);
        let recap_from = self.seat(role).map_or(0, |seat| seat.recap_from);
        self.seats[role] = Some(Seat { recap_from, ..Seat::of(holder) });
        self.lapse_motions(|motion| motion.involves(role));
        if let Some(play) = &mut self.play {
            play.drop_draft_of(role);
        }
    }
}
