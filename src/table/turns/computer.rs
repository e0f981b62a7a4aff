//! The computer at a table: playing a seat.

use jiff::Timestamp;

use super::Source;
use crate::engine::{Role, View};
use crate::players::computer::{self, Level};
use crate::script::Script;
use crate::table::{Objection, Seat, Table};

/// All that the computer may know about one decision, to be thought over anywhere.
pub struct ComputerTask {
    pub view: View,
    seed: u64,
    level: Level,
}

impl ComputerTask {
    /// The computer's next answers, up to the end of the turn or the first draw.
    pub fn plan(&self) -> Script {
        computer::plan(&self.view, self.seed, self.level)
    }
}

impl Table {
    /// A seat of the computer's that has something to decide.
    pub fn computer_to_move(&self) -> Option<Role> {
        let mut roles = self.awaited().map(|decision| decision.role);
        let stands_still = self.paused || self.is_deserted();
        roles.find(|&role| !stands_still && self.seat(role).is_some_and(Seat::played_by_computer))
    }

    pub fn computer_task(&self, role: Role) -> Option<ComputerTask> {
        let play = self.running().ok().filter(|_| self.decision_of(role).is_some())?;
        let seed = play.computer_seed.wrapping_add(self.entries.into());
        let level = self.seat(role)?.holder.level().unwrap_or(Level::Normal);
        Some(ComputerTask { view: play.game.view(Some(role)), seed, level })
    }

    /// Lets the computer make its next move: a turn at the most.
    pub fn play_computer(&mut self, now: Timestamp) -> Result<(), Objection> {
        let Some(role) = self.computer_to_move() else { return Ok(()) };
        let task = self.computer_task(role).ok_or(Objection::Stale)?;
        let plan =
            self.keeping_word(role, task.plan(), |view| ComputerTask { view, ..task }.plan());
        self.play_script(role, &plan, Source::Computer, now)?;
        self.running_mut()?.note_activity(now);
        self.conclude(None, now);
        Ok(())
    }
}
