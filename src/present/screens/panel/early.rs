//! The panel of a player who is asked along with those before them in the line.

use itertools::Itertools;

use super::asking::{self, Frame};
use super::purpose::Purpose;
use super::{Extras, heading};
use crate::present::controls::{EarlyControl, Key};
use crate::present::parts::Screen;
use crate::present::screens::{NumberedTable, board};
use crate::script::Run;

/// Tells one step of an early answer from every other.
pub fn early_key(run: &Run) -> Key {
    let (board, question) = (run.game.board(), run.decision().map(|it| &it.question));
    let turn = board.turn.map(|turn| (turn.role, turn.number));
    Key::of(&(board.round, board.phase, turn, question, run.script.choices().collect_vec()))
}

/// `run` holds what they have answered so far.
pub fn early(table: NumberedTable, run: &Run, extras: Extras) -> Screen {
    let view = run.game.view(Some(run.role()));
    let tools = [
        (!run.script.is_empty()).then(|| table.button(EarlyControl::EarlyAfresh, "Start over")),
        Some(table.button(EarlyControl::EarlyWait, "Wait for the others")),
        run.decision().map(|decision| board::button_beside(table, decision)),
    ];
    let frame = Frame {
        done: &run.facts,
        notes: vec!["-# Others go first, so I may ask again.".into()],
        tools: tools.into_iter().flatten().collect(),
        ..Frame::new(Purpose::Early(early_key(run)), heading(table, &view))
    };
    asking::panel(table, &view, frame, extras.focus)
}
