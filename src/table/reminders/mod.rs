//! What a table does as time passes: reminding, falling quiet, and pausing.

mod deadline;
mod nudges;
mod pace;
mod preferences;
mod quiet_hours;
mod zones;

pub use deadline::Countdown;
pub use nudges::Nudge;
pub use pace::*;
pub use preferences::*;
pub use quiet_hours::*;
pub use zones::*;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::table::{Away, Happening, Objection, Table, UserId};

/// After this long without a move a table says so once and stops reminding.
pub const DORMANT_AFTER: Interval = Interval::days(14);

/// The state of the reminders to one awaited person.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reminder {
    pub waiting_since: Timestamp,
    pub sent: u32,
    next: Option<Timestamp>,
    /// When the game was paused, if this wait had begun by then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused_at: Option<Timestamp>,
}

impl Reminder {
    fn starting(now: Timestamp, pace: Pace) -> Self {
        Self { waiting_since: now, sent: 0, next: pace.after(now), paused_at: None }
    }

    /// A pause is not time spent waiting, so at its end the wait's beginning moves up.
    fn set_paused(&mut self, paused: bool, now: Timestamp) {
        if paused {
            self.paused_at = Some(now);
        } else {
            let waited = self.paused_at.take().map(|at| at.duration_since(self.waiting_since));
            self.waiting_since = now.checked_sub(waited.unwrap_or_default()).unwrap_or(now);
        }
    }
}

impl Table {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_pace(&mut self, by: UserId, pace: Pace, now: Timestamp) -> Result<(), Objection> {
        if self.opener() != Some(by) {
            self.role_of(by).ok_or(Objection::NotSeated)?;
        }
        self.pace = pace;
        self.restart_reminders(now);
        Ok(())
    }

    /// Stops or restarts moves and reminders alike.
    pub fn set_paused(
        &mut self,
        by: UserId,
        paused: bool,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let by = self.player(by)?;
        if paused == self.paused {
            return Ok(());
        }
        self.paused = paused;
        for reminder in self.seats.values_mut().flatten().filter_map(|seat| seat.reminder.as_mut())
        {
            reminder.set_paused(paused, now);
        }
        self.record(if paused { Happening::Paused { by } } else { Happening::Resumed { by } });
        self.running_mut()?.note_activity(now);
        self.restart_reminders(now);
        self.call_again(now);
        Ok(())
    }

    /// Puts off this person's next reminder.
    pub fn snooze(&mut self, user: UserId, until: Timestamp) -> Result<(), Objection> {
        let role = self.player(user)?;
        self.seat_mut(role)?.reminder.as_mut().ok_or(Objection::Stale)?.next = Some(until);
        Ok(())
    }

    /// When [`Table::pass_time`] next has something to do.
    pub fn due(&self) -> Option<Timestamp> {
        let play = self.running().ok()?;
        let returns = self.seats().filter_map(|(_, seat)| match seat.away {
            Some(Away::Until(time)) => Some(time),
            _ => None,
        });
        let reminders = self.seats().filter_map(|(_, seat)| seat.reminder?.next);
        let reminders = reminders.chain([DORMANT_AFTER.after(play.last_move)]);
        let reminders = reminders.filter(|_| !self.paused && !play.dormant);
        let deadlines = self.seats().filter_map(|(_, seat)| seat.countdown.as_ref()?.due());
        let held = self.seats().filter_map(|(_, seat)| seat.nudge?.due);
        self.motions
            .iter()
            .map(|motion| motion.closes)
            .chain(returns)
            .chain(deadlines)
            .chain(held)
            .chain(reminders)
            .min()
    }

    /// Does all that has fallen due, once, however long ago that was. `quiet_until` says when
    /// a person's quiet hours end, if they are in them now.
    pub fn pass_time(&mut self, now: Timestamp, quiet_until: impl Fn(UserId) -> Option<Timestamp>) {
        self.close_motions(now);
        self.end_absences(now);
        let paused = self.paused;
        let Ok(play) = self.running_mut() else { return };
        if paused || play.dormant {
            return;
        }
        if DORMANT_AFTER.after(play.last_move) <= now {
            play.dormant = true;
            self.news.dormant = true;
            return;
        }
        for (role, user) in self.people().collect::<Vec<_>>() {
            self.remind(role, quiet_until(user), now);
        }
    }

    /// Starts the clock for whoever is newly awaited, and again for whoever has just acted.
    pub(in crate::table) fn schedule_reminders(&mut self, actor: Option<Role>, now: Timestamp) {
        let calls = self.calls();
        for (role, seat) in &mut self.seats {
            let Some(seat) = seat else { continue };
            let fresh = Reminder::starting(now, self.pace);
            let reminder = match seat.reminder {
                // The wait itself goes on until a move is published.
                Some(Reminder { waiting_since, .. }) if actor == Some(role) => {
                    Reminder { waiting_since, ..fresh }
                }
                running => running.unwrap_or(fresh),
            };
            seat.reminder = calls.iter().any(|call| call.0 == role).then_some(reminder);
        }
    }

    fn remind(&mut self, role: Role, quiet_until: Option<Timestamp>, now: Timestamp) {
        let reminder = self.seats[role].as_mut().and_then(|seat| seat.reminder.as_mut());
        let Some(reminder) = reminder.filter(|it| it.next.is_some_and(|next| next <= now)) else {
            return;
        };
        reminder.next = quiet_until.or(self.pace.after(now));
        if quiet_until.is_none() {
            reminder.sent += 1;
            self.news.reminders.push(role);
        }
    }

    fn restart_reminders(&mut self, now: Timestamp) {
        for reminder in self.seats.values_mut().flatten().filter_map(|seat| seat.reminder.as_mut())
        {
            reminder.next = self.pace.after(now);
        }
    }
}
