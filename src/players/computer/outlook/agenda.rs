//! Hidden Agendas, of which a role knows only its own.

use super::curves::points;
use super::{PerRole, weights};
use crate::engine::{Board, HiddenAgenda, Phase, Progress, ROUNDS, Role, Timing, View};

/// Credits the viewer's Agenda as far as it has come, and takes back what guessed ones have scored.
pub fn adjust_for_agendas(scores: &mut PerRole, board: &Board, role: Role, view: &View) {
    let revealed = &board.expansion.revealed_agendas;
    let known = view.board().expansion.revealed_agendas.len();
    for guessed in revealed.iter().skip(known).filter(|agenda| agenda.role != role) {
        scores[guessed.role] -= points(guessed.vp);
    }
    if let &[agenda] = view.hidden_agendas()
        && !revealed.contains(&agenda)
    {
        scores[role] += agenda_worth(agenda, board);
    }
}

/// Of the Agendas that the viewer was dealt, the one to keep.
pub fn likeliest_agenda(view: &View) -> Option<HiddenAgenda> {
    let worth = |agenda: &HiddenAgenda| agenda_worth(*agenda, view.board());
    view.hidden_agendas().iter().copied().max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// The VP that an Agenda can be expected to bring.
fn agenda_worth(agenda: HiddenAgenda, board: &Board) -> f32 {
    let last_round = match agenda.timing {
        Timing::Rounds(_, last) => last,
        Timing::Anytime | Timing::In(_) => ROUNDS,
    };
    let nearness: f32 = agenda.progress(board).map(nearness).product();
    let at_hand = nearness >= 1.0 && board.round == last_round;
    let chance = if agenda.is_met(board) || at_hand {
        1.0
    } else if board.round > last_round || (board.round == last_round && board.phase > Phase::Action)
    {
        0.0
    } else {
        weights::AGENDA_NEAR * nearness * nearness
    };
    chance * points(agenda.vp)
}

/// From 0 to 1, which is met.
fn nearness(Progress { now, at_least, at_most, .. }: Progress) -> f32 {
    let ratio = |low: u32, high: u32| ((low + 1) as f32 / (high + 1) as f32).min(1.0);
    at_least.map_or(1.0, |least| ratio(now, least)) * at_most.map_or(1.0, |most| ratio(most, now))
}
