//! What a position is worth: each role's projected final score, and the viewer's lead in it.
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

use crate::engine::{Board, ROUNDS, Role, View};
pub use agenda::likeliest_agenda;
use position::Position;

/// A figure for each role, most often VP.
type PerRole = EnumMap<Role, f32>;

/// The VP by which `role` can expect to lead at the end, on a board imagined from its view.
pub fn value(board: &Board, role: Role, view: &View) -> f32 {
    let mut scores = elections::expected_scores(&Position::of(board));
    agenda::adjust(&mut scores, board, role, view);
    lead(board, &scores, role)
}

fn lead(board: &Board, scores: &PerRole, role: Role) -> f32 {
    let rivals = || board.opponents(role).map(|rival| scores[rival]);
    let mean = rivals().sum::<f32>() / (board.roles().len() - 1) as f32;
    let rival = curves::blend(mean, rivals().fold(f32::MIN, f32::max), weights::RIVALRY);
    // What holding the others back will come to is sure only near the end.
    let lateness = (board.round - 1) as f32 / (ROUNDS - 1) as f32;
    scores[role] - curves::blend(weights::SPITE, 1.0, lateness * lateness * lateness) * rival
}

pub fn final_scores(board: &Board) -> PerRole {
    elections::expected_scores(&Position::of(board))
}
