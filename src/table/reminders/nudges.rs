//! One player reminding another.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::table::{Alert, Interval, Objection, Preferences, Seat, Table, UserId};

/// How often one person can be nudged in one game, by anyone.
const NUDGE_EVERY: Interval = Interval::hours(6);

/// The latest nudge of a seat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Nudge {
    pub by: Role,
    at: Timestamp,
    /// When it is to be sent, unless it has been.
    pub due: Option<Timestamp>,
}

impl Table {
    /// Nudges the others who are awaited and have not been nudged lately, and names them.
    pub fn nudge(&mut self, user: UserId, now: Timestamp) -> Result<Vec<Role>, Objection> {
        let by = self.player(user)?;
        if self.paused {
            return Err(Objection::Paused);
        }
        let again = |seat: &Seat| {
            seat.nudge.map_or(now, |last| NUDGE_EVERY.after(last.due.unwrap_or(last.at)))
        };
        let awaited = self.seats().filter(|&(role, seat)| role != by && seat.reminder.is_some());
        let awaited: Vec<_> = awaited.map(|(role, seat)| (role, again(seat))).collect();
        let earliest = awaited.iter().map(|it| it.1).min().ok_or(Objection::NobodyToNudge)?;
        if earliest > now {
            return Err(Objection::NudgedLately(earliest));
        }
        let roles: Vec<Role> = awaited.iter().filter(|it| it.1 <= now).map(|it| it.0).collect();
        for &role in &roles {
            self.seat_mut(role)?.nudge = Some(Nudge { by, at: now, due: Some(now) });
        }
        Ok(roles)
    }

    /// Sends the nudges that are due, or holds them until their person's quiet hours end.
    pub fn send_nudges(&mut self, now: Timestamp, preferences: impl Fn(UserId) -> Preferences) {
        for (role, seat) in &mut self.seats {
            let Some((user, seat)) = seat.as_mut().and_then(|it| Some((it.person()?, it))) else {
                continue;
            };
            let is_due = |nudge: &&mut Nudge| nudge.due.is_some_and(|due| due <= now);
            let Some(nudge) = seat.nudge.as_mut().filter(is_due) else { continue };
            let same_wait = seat.reminder.is_some_and(|wait| wait.waiting_since <= nudge.at);
            let wanted = same_wait && !self.paused;
            nudge.due = preferences(user).quiet_until(now).filter(|_| wanted);
            if wanted && nudge.due.is_none() {
                nudge.at = now;
                self.news.alerts.push(Alert::Nudged(role));
            }
        }
    }
}
