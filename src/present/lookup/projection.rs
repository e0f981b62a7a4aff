//! Who leads: the scores if the game ended after this round.

use crate::engine::{Phase, ROUNDS, View};
use crate::present::words;

/// The projected scores under a heading, with what they count. It names no Agenda.
pub fn who_leads(view: &View) -> Option<String> {
    let board = view.board();
    let heading = match board.round {
        _ if board.phase == Phase::GameEnd => return None,
        ROUNDS => "Final score as things stand".to_owned(),
        round => format!("If the game ended after round {round}"),
    };
    let agendas = match (board.setup.modules.hidden_agendas, view.hidden_agendas()) {
        (false, _) => "",
        (true, [_]) => ", and your Hidden Agenda alone",
        (true, _) => ", but no Hidden Agenda",
    };
    Some(format!(
        "**{heading}**\n{}\n-# With Scoring, final bonuses and Loans{agendas}. No more turns or votes.",
        words::projected_scores(view)
    ))
}
