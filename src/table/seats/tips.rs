//! First-time tips and the coach, which each player has or not as they please.

use crate::engine::Role;
use crate::table::{Objection, Table, UserId};
use crate::teaching::{Idea, Tips};

impl Table {
    /// `None` switches tips off, and the coach with them.
    pub fn set_tips(&mut self, user: UserId, tips: Option<Tips>) -> Result<(), Objection> {
        let role = self.role_of(user).ok_or(Objection::NotSeated)?;
        self.seat_mut(role)?.tips = tips;
        Ok(())
    }

    pub fn has_tips(&self, role: Role) -> bool {
        self.tips(role).is_some()
    }

    pub fn is_coached(&self, role: Role) -> bool {
        self.tips(role)
            .zip(self.game_of(role))
            .is_some_and(|(tips, game)| tips.is_coached(game.board()))
    }

    /// What to explain with the decision that `role` faces.
    pub fn idea_for(&self, role: Role) -> Option<Idea> {
        self.tips(role)?.idea(self.game_of(role)?.board(), self.decision_of(role)?)
    }

    /// The tips of `role` as they will be once the open decision is answered.
    pub(in crate::table) fn tips_after_answer(&self, role: Role) -> Option<Tips> {
        let mut tips = self.tips(role)?.clone();
        if let Some((game, decision)) = self.game_of(role).zip(self.decision_of(role)) {
            tips.move_on(game.board(), decision);
        }
        Some(tips)
    }

    fn tips(&self, role: Role) -> Option<&Tips> {
        self.seat(role)?.tips.as_ref()
    }
}
