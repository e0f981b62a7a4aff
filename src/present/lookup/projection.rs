//! Who leads: the scores if the game ended after this round.

use itertools::Itertools;

use crate::engine::{Phase, Projection, ROUNDS, View};
use crate::present::words;

/// As in "Middle 107 · Working 100", leader first.
fn scores(projection: &Projection) -> String {
    let about = if projection.is_sure { "" } else { "about " };
    let standings = projection.standings.iter();
    let mut scores = standings.map(|it| format!("{} {}", words::short_role(it.role), it.vp.0));
    format!("{about}{}", scores.join(" · "))
}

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
        scores(&view.projection())
    ))
}
