//! Telling a table that play could have led to from one that an editor has.

use itertools::Itertools;

use super::{Holder, Stage, Table, UNDO_DEPTH};

impl Table {
    /// Says what is wrong with a table that came from a file.
    pub fn check(&self, entries: usize) -> Result<(), String> {
        let demand = |holds: bool, fault: &str| holds.then_some(()).ok_or(fault.to_owned());
        self.setup().check().map_err(|error| error.to_string())?;
        demand(self.people().map(|(_, user)| user).all_unique(), "one person holds two seats")?;
        demand(self.entries as usize == entries, "its history is not as long as it should be")?;
        let mut voters = self.motions.iter().flat_map(|it| it.ayes.iter().chain(&it.noes));
        demand(voters.all(|&role| self.seat(role).is_some()), "a vote names an empty seat")?;
        demand(self.deals_are_sound(), "a deal or a pitch is not one that players could make")?;
        let Some(play) = &self.play else { return Ok(()) };
        demand(play.undo_points.len() <= UNDO_DEPTH, "it keeps too many moves for undo")?;
        for game in [play.published(), &play.game] {
            game.check().map_err(|breach| breach.to_string())?;
            demand(game.board().setup == self.setup(), "its seats or rules are not the game's")?;
        }
        if self.stage() != Stage::Playing {
            return Ok(());
        }
        demand(self.seats().all(|(_, seat)| seat.holder != Holder::Nobody), "a seat is empty")?;
        demand(!play.game.is_over(), "its game is over but the table is not")?;
        let foreign = |role| play.game.decisions().iter().any(|open| open.role != role);
        demand(!play.draft.as_ref().is_some_and(|it| foreign(it.role)), "its draft is out of turn")
    }
}
