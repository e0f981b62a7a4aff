//! A score beside the usual one.

use crate::engine::{Board, Phase, Role, Vp};
use crate::players::computer::usual_score;
use crate::present::words;

/// A score within this share of the usual one, or within the least margin, is about usual.
const MARGIN_PERCENT: i32 = 15;
const LEAST_MARGIN: i32 = 2;

/// During a round, anything between the usual scores before and after it is usual.
pub fn standing(board: &Board, you: Role) -> String {
    let usual = |round| usual_score(you, board.roles().len(), round);
    let (score, round) = (board.scores.total(you), board.round);
    let (low, high, yardstick) = match board.phase {
        Phase::Preparation => (
            usual(round - 1),
            usual(round - 1),
            format!("{} after round {}", usual(round - 1), round - 1),
        ),
        _ if round == 1 => (Vp::ZERO, usual(1), format!("{} once round 1 is scored", usual(1))),
        _ => (
            usual(round - 1),
            usual(round),
            format!(
                "{} as round {round} begins and {} once it is scored",
                usual(round - 1),
                usual(round)
            ),
        ),
    };
    let margin = |Vp(vp)| (vp * MARGIN_PERCENT / 100).max(LEAST_MARGIN);
    let verdict = match score.0 {
        vp if vp < low.0 - margin(low) => "behind",
        vp if vp > high.0 + margin(high) => "ahead",
        _ => "on track",
    };
    format!(
        "With {score} you are **{verdict}**: the computer, as the {}, usually has {yardstick}.",
        words::role(you)
    )
}
