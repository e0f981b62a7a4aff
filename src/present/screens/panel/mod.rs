//! The private panel in which a player makes their moves.

mod asking;
mod deciding;
mod early;
mod entries;
mod idle;
mod layout;
mod planning;
mod purpose;
mod sheets;
#[cfg(test)]
mod tests;

pub use early::{early, early_key};
pub use entries::{Picked, Picker};
pub use idle::election;
pub use layout::Focus;
pub use planning::{plan_key, planning};
pub use sheets::{barred, hand, secrets};

use super::deals::recall;
use super::news::Recap;
use super::post::{Awaited, waiting_for};
use super::{NumberedTable, ballot, seats};
use crate::engine::{Role, TURNS_PER_ROUND, View};
use crate::present::controls::RemindersControl;
use crate::present::parts::{PHONE_LINES, Screen, Style};
use crate::present::words;
use crate::script::Run;
use crate::table::Stage;
use crate::teaching::Advice;

/// What a panel says beyond the position and the question.
#[derive(Default)]
pub struct Extras {
    /// Why the last press changed nothing.
    pub objection: Option<String>,
    pub news: Option<Recap>,
    pub focus: Focus,
    pub coached_move: Option<Advice>,
    /// The player has put off what they could answer before their place comes.
    pub asks_nothing_early: bool,
}

/// The panel of the person who holds `role`, or of a spectator.
pub fn panel(table: NumberedTable, role: Option<Role>, mut extras: Extras) -> Screen {
    let (objection, news) = (extras.objection.take(), extras.news.take());
    let with_news = |screen: Screen| {
        let Some((news, role)) = news.as_ref().zip(role) else { return screen };
        let with_news = news.above(screen.clone(), table.decision_of(role).map(|it| &it.question));
        // A lesson fills the screen, and the post tells the news too.
        if table.has_tips(role) && with_news.height() > PHONE_LINES { screen } else { with_news }
    };
    let view = role.and_then(|role| Some(table.game_of(role)?.view(Some(role))));
    let away = role.and_then(|role| table.seat(role)?.away);
    let mut screen = match (table.stage(), view, away) {
        (Stage::Lobby, ..) => Screen::new("This game has not started yet."),
        (Stage::Over(_), ..) => Screen::new("This game is over. `/status` shows the scores."),
        (_, None, _) => {
            Screen::new(format!("You are not playing in this game.\n{}", waiting(table)))
        }
        _ if table.is_paused() => Screen::new("This game is paused.")
            .buttons([table.button(RemindersControl::Resume, "Resume").style(Style::Primary)]),
        (_, _, Some(away)) => seats::away(table, away),
        (_, Some(view), None) => match view.decision() {
            Some(decision) => recall::warning(table, decision.role)
                .unwrap_or_else(|| with_news(deciding::panel(table, &view, decision, &extras))),
            None => with_news(off_turn(table, &view, extras)),
        },
    };
    if let Some(objection) = objection {
        screen.text = format!("⚠️ **{objection}**\n{}", screen.text);
    }
    screen
}

/// What the player could answer now to spare the table a wait, or else their position.
fn off_turn(table: NumberedTable, view: &View, extras: Extras) -> Screen {
    let Some(role) = view.viewer().filter(|_| !extras.asks_nothing_early) else {
        return idle::panel(table, view);
    };
    if let Some(vote) = table.vote_due(role) {
        return ballot::ballot(table, view, role, &vote);
    }
    let is_called = table.called_early().iter().any(|&(called, _)| called == role);
    let run = table.early_question(role).and_then(|early| {
        early.so_far(role).or_else(|| is_called.then(|| Run::start(&early.game, role)))
    });
    match run {
        Some(run) => early(table, &run, extras),
        None => idle::panel(table, view),
    }
}

fn waiting(table: NumberedTable) -> String {
    waiting_for(&Awaited::at(&table))
}

/// One line, as in "Working · round 2, turn 3/5 · game 7".
fn heading(table: NumberedTable, view: &View) -> String {
    let (role, board) = (view.viewer().map_or("Spectator", words::short_role), view.board());
    let within = match board.turn {
        Some(turn) => format!("turn {}/{TURNS_PER_ROUND}", turn.number),
        None => words::phase(board.phase).to_string(),
    };
    format!("**{role}** · round {}, {within} · {}", board.round, table.short_title())
}
