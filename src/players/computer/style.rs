//! What a computer seat wants, and how carefully it goes after that.

use super::value::{Judge, Network, Temper};
use super::{Effort, PerRole};
use crate::engine::{Board, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub effort: Effort,
    /// How it expects the table to play.
    pub temper: Temper,
    /// How many guessed games its best turns are followed in, as far as its next.
    pub foresight: u32,
    /// How much a VP kept from the average opponent counts, against one scored.
    pub spite: f32,
    /// The VP that it would give to be 1 less behind. It gives half that when level with the leader,
    /// and nothing with a safe lead.
    pub ambition: f32,
    /// The VP that it would give, as the Capitalist Class, to own one more working Company.
    pub enterprise: f32,

    /// The same for one more step of Prosperity.
    pub comfort: f32,
    /// It may take a turn that is worse than the best by up to this many VP.
    pub carelessness: f32,
}

/// The lead in VP that an ambitious seat is content with.
const SAFE_LEAD: f32 = 20.0;

impl Style {
    /// A seat that is well ahead goes back to building, and so no longer expects a rivals' game.
    pub fn at_ease_if_ahead(self, board: &Board, role: Role, network: &Network) -> Style {
        let scores = Judge::near(board, self.temper, network).final_scores(board);
        let is_ahead = lead(board, &scores, role) > SAFE_LEAD / 2.0;
        Style { temper: if is_ahead { Temper::Builders } else { self.temper }, ..self }
    }

    /// What a board with these expected final scores is worth to `role`, in VP.
    pub fn worth(&self, board: &Board, scores: &PerRole, role: Role) -> f32 {
        let rivals = board.opponents(role).map(|rival| scores[rival]);
        let average = rivals.sum::<f32>() / (board.roles().len() - 1) as f32;
        let lead = lead(board, scores, role);
        let at_risk = (SAFE_LEAD - lead).clamp(0.0, 2.0 * SAFE_LEAD);
        let behind = at_risk * at_risk / (4.0 * SAFE_LEAD) + (-lead - SAFE_LEAD).max(0.0);
        let companies =
            if role == Role::Capitalist { board.operational_companies(role) } else { 0 };
        scores[role] - self.spite * average - self.ambition * behind
            + self.enterprise * companies as f32
            + self.comfort * board[role].prosperity as f32
    }
}

fn lead(board: &Board, scores: &PerRole, role: Role) -> f32 {
    scores[role] - board.opponents(role).map(|rival| scores[rival]).fold(f32::MIN, f32::max)
}
