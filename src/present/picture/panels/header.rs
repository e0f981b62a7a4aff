//! Where the game stands, and whom it waits for.

use crate::engine::{Board, Phase, ROUNDS, Role, TURNS_PER_ROUND};
use crate::present::picture::canvas::{Drawing, Paint, Pen, apart, column, row};
use crate::present::picture::pieces::badge;
use crate::present::picture::scene::Scene;
use crate::present::picture::theme::*;
use crate::present::words;

pub fn round(board: &Board) -> String {
    format!("Round {} of {ROUNDS}", board.round)
}

pub fn phase(board: &Board) -> String {
    let phase = words::phase(board.phase);
    match board.turn.filter(|_| board.phase == Phase::Action) {
        Some(turn) => format!("{phase}, turn {} of {TURNS_PER_ROUND}", turn.number),
        None => phase.to_string(),
    }
}

pub fn header(scene: &Scene, width: f32) -> Drawing {
    let round = Pen::bold(54.0, PAPER).write(round(scene.board));
    let when = column(0.0, [round, Pen::plain(36.0, MUTED).write(phase(scene.board))]);
    let whom = match scene.winners() {
        winners if winners.is_empty() => call_out("Waiting for", &scene.awaited),
        winners => call_out("Won by", &winners),
    };
    let whom = whom.within(width - when.width - 4.0 * GAP);
    apart(width, when.padded(4.0, 0.0), whom)
}

fn call_out(lead: &str, roles: &[Role]) -> Drawing {
    let who = match *roles {
        [] => return Drawing::default(),
        [role] => row(14.0, [badge(role, 56.0), Pen::bold(44.0, NIGHT).write(words::role(role))]),
        _ => row(GAP, roles.iter().map(|&role| badge(role, 56.0))),
    };
    let words = row(16.0, [Pen::plain(36.0, NIGHT).write(lead), who]);
    words.padded(22.0, 16.0).on(Paint::Fill(PAPER), RADIUS)
}
