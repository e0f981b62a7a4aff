//! Each role's final score by arithmetic alone, which the learned value starts from.
//!
//! The rest of the game is played through in averages and fractions, so that every Vardi and
//! Worker moves the result a little. Rates and tables come from the engine.

mod account;
mod agenda;
mod business;
mod curves;
mod elections;
mod government;
mod position;
mod projection;
mod trade;
mod weights;

use enum_map::EnumMap;

use super::PerRole;
use crate::engine::{Board, Policy, ROUNDS};
pub use agenda::{adjust_for_agendas, likeliest_agenda};
pub use business::can_staff;
pub use elections::BillEffects;
pub use position::{Position, usable};
use projection::Projection;
pub use trade::export_price;

pub struct Outlook<'a> {
    pub position: Position<'a>,
    pub scores: PerRole,
    /// The chance that the Bill on each Policy passes.
    pub passing: EnumMap<Policy, f32>,
    /// Each role's money once it has traded, paid Wages and eaten in this round.
    pub after_production: PerRole,
    /// The chance that the IMF intervenes in this round.
    pub imf_risk: f32,
}

impl<'a> Outlook<'a> {
    pub fn of(board: &'a Board, effects: &BillEffects) -> Outlook<'a> {
        let position = Position::of(board);
        let start = Projection::new(&position);
        let (scores, passing) = elections::expected_scores(start, effects);
        let (after_production, imf_risk) = start.production_ahead();
        Outlook { position, scores, passing, after_production, imf_risk }
    }

    /// The share of the game's turns that is still to be played.
    pub fn time_left(&self) -> f32 {
        let roles = self.position.board.roles();
        let rounds: f32 = roles.iter().map(|&role| self.position.rounds_left(role)).sum();
        rounds / (roles.len() as f32 * ROUNDS as f32)
    }
}
