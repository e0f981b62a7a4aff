//! Corrections to the board that the table has agreed on.

use jiff::Timestamp;

use crate::engine::Fix;
use crate::table::{Happening, Objection, Proposal, Table};

impl Table {
    /// Makes an agreed correction, now or as soon as no action is half done.
    pub(in crate::table) fn fix(&mut self, fix: Fix, now: Timestamp) -> Result<(), Objection> {
        self.running_mut()?.fixes.push(fix);
        self.conclude(None, now);
        Ok(())
    }

    /// Makes the next correction if its moment has come, and says whether there was one.
    pub(in crate::table) fn make_fix(&mut self) -> bool {
        let Ok(play) = self.running_mut() else { return false };
        if play.fixes.is_empty() || !play.published().is_between_actions() {
            return false;
        }
        play.drop_draft();
        if let Some(point) = play.undo_points.last_mut() {
            point.fixed = true;
        }
        let fix = play.fixes.remove(0);
        let outcome = play.game_mut().fix(fix);
        match outcome {
            Ok(outcome) => {
                self.unconfirm_plans();
                self.record_turns(outcome.automa_turns, &outcome.facts);
                self.record_facts(outcome.facts);
            }
            Err(_) => self.record(Happening::FixDropped(fix)),
        }
        self.lapse_motions(|motion| matches!(motion.proposal, Proposal::Undo(_)));
        true
    }
}
