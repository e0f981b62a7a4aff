//! What each role usually scores, for a player to hold a game against.

use crate::engine::{ROUNDS, Role, Vp};

/// A role's mean score once `round` is over, before final scoring, when every seat is `computer`.
/// It is 0 before round 1, and for a role that so many players do not have.
pub fn usual_score(role: Role, players: usize, round: u32) -> Vp {
    let by_round: [i32; ROUNDS as usize] = match (players, role) {
        (2, Role::Working) => [8, 22, 45, 76, 109],
        (2, Role::Capitalist) => [13, 29, 52, 75, 90],
        (3, Role::Working) => [10, 27, 49, 74, 104],
        (3, Role::Middle) => [11, 26, 45, 69, 93],
        (3, Role::Capitalist) => [12, 32, 57, 82, 100],
        (4, Role::Working) => [11, 29, 55, 83, 115],
        (4, Role::Middle) => [11, 28, 48, 71, 95],
        (4, Role::Capitalist) => [11, 32, 58, 83, 102],
        (4, Role::State) => [18, 37, 59, 84, 110],
        _ => return Vp::ZERO,
    };
    Vp(by_round.into_iter().take(round as usize).next_back().unwrap_or(0))
}
