//! Corrections to the board that the table has agreed on.

use jiff::Timestamp;

use super::{Happening, Objection, Proposal, Table};
use crate::engine::Fix;

impl Table {
    /// Makes an agreed correction, now or as soon as no action is half done.
    pub(super) fn fix(&mut self, fix: Fix, now: Timestamp) -> Result<(), Objection> {
        self.running_mut()?.fixes.push(fix);
        self.conclude(None, now);
        Ok(())
    }

    /// Makes the next correction if its moment has come, and says whether there was one.
    pub(super) fn make_fix(&mut self) -> bool {
        let Ok(play) = self.running_mut() else { return false };
        if play.fixes.is_empty() || !play.published().is_between_actions() {
            return false;
        }
        play.drop_draft();
        if let Some(mark) = play.marks.last_mut() {
            mark.fixed = true;
        }
        let fix = play.fixes.remove(0);
        let outcome = play.game_mut().fix(fix);
        self.record(outcome.map_or(Happening::FixDropped(fix), |it| Happening::Played(it.facts)));
        self.lapse_motions(|motion| matches!(motion.proposal, Proposal::Undo(_)));
        true
    }
}
