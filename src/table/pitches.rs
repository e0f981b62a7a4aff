//! The sentence that a proposer attaches to a Bill.

use serde::{Deserialize, Serialize};

use super::{Objection, Table, UserId, remark};
use crate::engine::{Bill, Stance};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pitch {
    pub bill: Bill,
    /// No Bill outlasts its round.
    round: u32,
    pub text: String,
}

impl Table {
    /// As its proposer typed it. Ask only about a Bill that the reader can see.
    pub fn pitch(&self, bill: Bill) -> Option<&str> {
        let round = self.game()?.board().round;
        let pitch = self.pitches.iter().find(|it| (it.bill, it.round) == (bill, round))?;
        Some(&pitch.text)
    }

    /// Gives one's own Bill a pitch, be it only in a draft. An empty one removes it.
    pub fn set_pitch(
        &mut self,
        user: UserId,
        stance: Stance,
        typed: &str,
    ) -> Result<(), Objection> {
        let bill = Bill { stance, proposer: self.player(user)? };
        let board = self.running()?.game_of(bill.proposer).board();
        let round = board.politics.bills.contains(&bill).then_some(board.round);
        let (round, text) = (round.ok_or(Objection::NotYourBill)?, remark(typed)?);
        self.pitches.retain(|it| (it.bill, it.round) != (bill, round));
        self.pitches.extend((!text.is_empty()).then_some(Pitch { bill, round, text }));
        Ok(())
    }
}
