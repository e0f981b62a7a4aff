//! What a computer seat wants, and how carefully it goes after that.

use super::value::{Judge, Network, Temper};
use super::{Effort, PerRole};
use crate::engine::{Board, Role, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub effort: Effort,
    /// How it expects the table to play.
    pub temper: Temper,
    /// In how many guessed games of two its best turns are followed, as far as its next.
    pub foresight: u32,
    /// How much a VP kept from the average opponent counts, against one scored.
    pub spite: f32,
    /// The same for the best-placed opponent, when the two are level.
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
/// Ambition counts this many times in a vote, where a rival is held back and nothing is wrecked.
const ZEAL_IN_VOTES: f32 = 5.0;
/// However far behind, a seat would rather score a VP than keep one from a rival.
const MOST_RIVALRY: f32 = 0.9;

impl Style {
    /// The style for one plan. It is more ambitious when behind, and not at all with a safe lead.
    /// Well ahead, it goes back to building, and so no longer expects a rivals' game.
    pub fn for_plan(self, view: &View, role: Role, network: &Network) -> Style {
        let scores = Judge::expects(view, self.temper, network);
        let lead = scores[role] - best_rival(view.board(), &scores, role);
        let zeal = if view.board().politics.election.is_some() { ZEAL_IN_VOTES } else { 1.0 };
        let ambition = zeal * self.ambition * (1.0 - lead / SAFE_LEAD);
        Style {
            ambition: ambition.min(MOST_RIVALRY - self.spite).max(0.0),
            temper: if lead > SAFE_LEAD / 2.0 { Temper::Builders } else { self.temper },
            ..self
        }
    }

    /// What a board with these expected final scores is worth to `role`, in VP.
    pub fn worth(&self, board: &Board, scores: &PerRole, role: Role) -> f32 {
        let rivals = board.opponents(role).map(|rival| scores[rival]);
        let average = rivals.sum::<f32>() / (board.roles().len() - 1) as f32;
        let companies =
            if role == Role::Capitalist { board.operational_companies(role) } else { 0 };
        scores[role] - self.spite * average - self.ambition * best_rival(board, scores, role)
            + self.enterprise * companies as f32
            + self.comfort * board[role].prosperity as f32
    }
}

fn best_rival(board: &Board, scores: &PerRole, role: Role) -> f32 {
    board.opponents(role).map(|rival| scores[rival]).fold(f32::MIN, f32::max)
}
