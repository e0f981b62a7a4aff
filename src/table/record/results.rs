//! How a game came out for each person who played in it.

use itertools::Itertools;

use super::PublishedMove;
use crate::engine::{Role, Vp};
use crate::table::{Ending, Source, Table, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonalResult {
    pub user: UserId,
    pub role: Role,
    pub vp: Vp,
    /// Nobody wins a game that was ended early.
    pub won: bool,
    pub played_out: bool,
    /// The seat's moves that this person or their orders made, and all of its moves. Moves from
    /// before format 3 are on no record, and count for neither.
    pub own_moves: u32,
    pub seat_moves: u32,
}

impl Table {
    /// One for each person and seat, once a game that began is over.
    pub fn results(&self, moves: &[PublishedMove]) -> Vec<PersonalResult> {
        let (Some(game), Some(ending)) = (self.game(), self.ending) else { return Vec::new() };
        let (standings, moves) = (game.standings(), self.standing_moves(moves));
        let earlier = moves.clone().filter_map(|it| Some((it.role, it.person?)));
        let result = |(role, user)| {
            let standing = standings.iter().find(|standing| standing.role == role)?;
            let seat = moves.clone().filter(|it| it.role == role);
            let own =
                seat.clone().filter(|it| it.person == Some(user) && it.source != Source::Computer);
            let played_out = ending == Ending::PlayedOut;
            Some(PersonalResult {
                user,
                role,
                vp: standing.vp,
                won: standing.winner && played_out,
                played_out,
                own_moves: own.count() as u32,
                seat_moves: seat.count() as u32,
            })
        };
        self.people().chain(earlier).unique().filter_map(result).collect()
    }
}
