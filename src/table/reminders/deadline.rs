//! A deadline that a table has agreed on, after which the computer makes one decision.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::table::{Alert, Happening, Interval, Preferences, Table, UserId};

/// The warning comes with this part of the time left.
const WARNING_SHARE: i32 = 4;
/// How finely quiet hours are told from waking ones.
const TICK: SignedDuration = SignedDuration::from_mins(5);

/// The time that a person has left for the decision that is awaited.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Countdown {
    allowed: SignedDuration,
    used: SignedDuration,
    /// `None` during a pause.
    running_since: Option<Timestamp>,
    /// Stretches before a pause, of which the quiet hours have yet to be taken off.
    uncounted: Vec<Range<Timestamp>>,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Progress {
    Running,
    Warned,
    Passed,
}

impl Countdown {
    fn new(deadline: Interval, now: Timestamp) -> Self {
        Self {
            allowed: deadline.after(now).duration_since(now),
            used: SignedDuration::ZERO,
            running_since: Some(now),
            uncounted: Vec::new(),
            progress: Progress::Running,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.progress == Progress::Passed
    }

    /// The earliest time at which it could next warn or pass. Quiet hours may put that off.
    pub fn due(&self) -> Option<Timestamp> {
        if let Some(stretch) = self.uncounted.first() {
            return Some(stretch.end);
        }
        let left = self.next_mark().saturating_sub(self.used);
        self.running_since.filter(|_| !self.has_passed())?.checked_add(left).ok()
    }

    fn next_mark(&self) -> SignedDuration {
        match self.progress {
            Progress::Running => self.allowed - self.allowed / WARNING_SHARE,
            Progress::Warned | Progress::Passed => self.allowed,
        }
    }

    fn stop(&mut self, now: Timestamp) {
        self.uncounted.extend(self.running_since.take().map(|since| since..now));
    }

    /// Counts the waking time up to `now`, and says what that has brought about.
    fn count(&mut self, now: Timestamp, person: &Preferences) -> Option<Progress> {
        let (runs, mark) = (self.running_since.is_some(), self.next_mark());
        self.stop(now);
        for Range { start: mut at, end } in std::mem::take(&mut self.uncounted) {
            while at < end && self.used < mark {
                let morning = person.quiet_until(at).filter(|&morning| morning > at);
                let step = TICK.min(end.duration_since(at));
                self.used += if morning.is_some() { SignedDuration::ZERO } else { step };
                at = morning.or(at.checked_add(step).ok()).unwrap_or(end);
            }
        }
        // However late a warning comes, all of the last part follows it.
        self.used = self.used.min(mark);
        let morning = person.quiet_until(now);
        self.running_since = runs.then(|| morning.unwrap_or(now));
        if !runs || morning.is_some() || self.used < mark || self.has_passed() {
            return None;
        }
        self.progress =
            if self.progress == Progress::Running { Progress::Warned } else { Progress::Passed };
        Some(self.progress)
    }
}

impl Table {
    pub fn deadline(&self) -> Option<Interval> {
        self.play.as_ref()?.agreed.deadline
    }

    /// Warns those whose time is running out, and hands overdue decisions to the computer.
    pub fn keep_deadlines(&mut self, now: Timestamp, preferences: impl Fn(UserId) -> Preferences) {
        for (role, user) in self.people().collect::<Vec<_>>() {
            let Some(seat) = &mut self.seats[role] else { continue };
            let Some(countdown) = &mut seat.countdown else { continue };
            match countdown.count(now, &preferences(user)) {
                Some(Progress::Warned) => self.news.alerts.push(Alert::DeadlineNear(role)),
                Some(Progress::Passed) => {
                    seat.overdue_for = seat.overdue_for.saturating_add(countdown.allowed);
                    self.play.iter_mut().for_each(|play| play.drop_draft_of(role));
                    self.record(Happening::DeadlinePassed { role });
                    self.news.alerts.push(Alert::DeadlinePassed(role));
                }
                Some(Progress::Running) | None => {}
            }
        }
    }

    /// Starts, stops and drops each seat's countdown, as the table now stands.
    pub(in crate::table) fn schedule_deadlines(&mut self, now: Timestamp) {
        // Once everyone has missed one, deadlines would have the computer play a game alone.
        let attended =
            self.seats().any(|(_, it)| it.present().is_some() && it.overdue_for.is_zero());
        let (deadline, calls) = (self.deadline().filter(|_| attended), self.calls());
        for (role, seat) in &mut self.seats {
            let Some(seat) = seat else { continue };
            let running = seat.countdown.take().filter(|it| deadline.is_some() || it.has_passed());
            let countdown = running.or_else(|| Some(Countdown::new(deadline?, now)));
            seat.countdown = countdown.filter(|_| calls.iter().any(|call| call.0 == role));
            match &mut seat.countdown {
                Some(countdown) if self.paused => countdown.stop(now),
                Some(countdown) => countdown.running_since = countdown.running_since.or(Some(now)),
                None => {}
            }
        }
    }

    /// A published move ends its countdown, but the computer finishes a turn that it has begun.
    pub(in crate::table) fn end_countdown(&mut self, role: Role) {
        let turn = self.game().and_then(|game| game.board().turn);
        let goes_on = turn.is_some_and(|turn| turn.role == role && turn.main_taken);
        if let Some(seat) = &mut self.seats[role] {
            seat.countdown.take_if(|countdown| !(goes_on && countdown.has_passed()));
        }
    }
}
