//! What each role usually scores, for a player to hold a game against.

use crate::engine::{ROUNDS, Role, Vp};

/// A role's mean score once `round` is over, before final scoring, when every seat is `computer`.
/// It is 0 before round 1, and for a role that so many players do not have.
pub fn usual_score(role: Role, players: usize, round: u32) -> Vp {
    let by_round: [i32; ROUNDS as usize] = match (players, role) {
        (2, Role::Working) => [9, 19, 30, 42, 52],
        (2, Role::Capitalist) => [23, 39, 52, 60, 64],
        (3, Role::Working) => [12, 26, 40, 56, 71],
        (3, Role::Middle) => [9, 18, 31, 47, 65],
        (3, Role::Capitalist) => [19, 40, 57, 71, 78],
        (4, Role::Working) => [13, 28, 43, 60, 75],
        (4, Role::Middle) => [9, 19, 34, 50, 68],
        (4, Role::Capitalist) => [21, 38, 57, 74, 81],
        (4, Role::State) => [16, 32, 46, 62, 74],
        _ => return Vp::ZERO,
    };
    Vp(by_round.into_iter().take(round as usize).next_back().unwrap_or(0))
}
