//! What a computer seat wants, and how carefully it goes after that.

use super::value::Temper;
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
    /// The VP that it would give to turn a sure loss into a sure win.
    pub ambition: f32,
    /// The VP that it would give, as the Capitalist Class, to own one more working Company.
    pub enterprise: f32,
    /// The same for one more step of Prosperity.
    pub comfort: f32,
    /// It may take a turn that is worse than the best by up to this many VP.
    pub carelessness: f32,
}

/// The lead in VP at which a win is three times as likely as not.
const CLEAR_LEAD: f32 = 15.0;

impl Style {
    /// What a board with these expected final scores is worth to `role`, in VP.
    pub fn worth(&self, board: &Board, scores: &PerRole, role: Role) -> f32 {
        let rivals = || board.opponents(role).map(|rival| scores[rival]);
        let average = rivals().sum::<f32>() / (board.roles().len() - 1) as f32;
        let lead = scores[role] - rivals().fold(f32::MIN, f32::max);
        let winning = lead / (lead.abs() + CLEAR_LEAD) / 2.0;
        let companies =
            if role == Role::Capitalist { board.operational_companies(role) } else { 0 };
        scores[role] - self.spite * average
            + self.ambition * winning
            + self.enterprise * companies as f32
            + self.comfort * board[role].prosperity as f32
    }
}
