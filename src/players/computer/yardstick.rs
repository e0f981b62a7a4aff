//! What each role usually scores, for a player to hold a game against.

use crate::engine::{ROUNDS, Role, Vp};

/// A role's mean score once `round` is over, before final scoring, when every seat is `computer`.
/// It is 0 before round 1, and for a role that so many players do not have.
pub fn usual_score(role: Role, players: usize, round: u32) -> Vp {
    let by_round: [i32; ROUNDS as usize] = match (players, role) {
        (2, Role::Working) => [9, 23, 45, 73, 106],
        (2, Role::Capitalist) => [13, 29, 54, 77, 92],
        (3, Role::Working) => [11, 28, 52, 80, 113],
        (3, Role::Middle) => [12, 31, 53, 80, 109],
        (3, Role::Capitalist) => [14, 38, 62, 89, 106],
        (4, Role::Working) => [11, 30, 55, 85, 119],
        (4, Role::Middle) => [11, 30, 54, 81, 107],
        (4, Role::Capitalist) => [13, 36, 62, 91, 109],
        (4, Role::State) => [18, 38, 61, 86, 110],
        _ => return Vp::ZERO,
    };
    Vp(by_round.into_iter().take(round as usize).next_back().unwrap_or(0))
}
