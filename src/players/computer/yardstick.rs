//! What each role usually scores, for a player to hold a game against.

use crate::engine::{ROUNDS, Role, Vp};

/// A role's mean score once `round` is over, before final scoring, when every seat is `computer`.
/// It is 0 before round 1, and for a role that so many players do not have.
pub fn usual_score(role: Role, players: usize, round: u32) -> Vp {
    let by_round: [i32; ROUNDS as usize] = match (players, role) {
        (2, Role::Working) => [9, 20, 41, 69, 106],
        (2, Role::Capitalist) => [13, 31, 55, 78, 96],
        (3, Role::Working) => [10, 28, 55, 88, 125],
        (3, Role::Middle) => [12, 28, 48, 72, 99],
        (3, Role::Capitalist) => [16, 39, 62, 86, 103],
        (4, Role::Working) => [12, 31, 56, 85, 120],
        (4, Role::Middle) => [14, 31, 53, 79, 105],
        (4, Role::Capitalist) => [15, 35, 61, 89, 111],
        (4, Role::State) => [18, 38, 60, 86, 111],
        _ => return Vp::ZERO,
    };
    Vp(by_round.into_iter().take(round as usize).next_back().unwrap_or(0))
}
