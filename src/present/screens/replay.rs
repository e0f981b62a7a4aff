//! An earlier turn as a board, with steps back and forth.

use std::sync::Arc;

use super::{NumberedTable, board, news};
use crate::engine::{Board, View};
use crate::present::controls::ReplayControl;
use crate::present::parts::{Choice, Screen, Style};
use crate::present::picture::{Marks, Subject};
use crate::present::words::short_role;
use crate::table::{Happening, PastTurn};

/// A place at which a replay stops: the start of a turn or, after the last, the present.
pub struct Stop<'a> {
    pub turns: &'a [PastTurn],
    /// An index into `turns`, or their length.
    pub index: usize,
    /// A spectator's view here, and the board at the stop before.
    pub view: View,
    pub before: Option<Board>,
}

/// As in "Round 2, turn 3".
pub fn when(turn: &PastTurn) -> String {
    format!("Round {}, turn {}", turn.round, turn.in_round)
}

/// The board with what changed since the stop before, and the story of that.
pub fn replay(table: NumberedTable, stop: Stop, part: Subject, offers_review: bool) -> Screen {
    let Stop { turns, index, view, before } = stop;
    let moment = match turns.get(index) {
        Some(turn) => format!("{}: {} to play", when(turn), short_role(turn.role)),
        None if table.awaited().next().is_some() => "The present".into(),
        None => "The end".into(),
    };
    let present = table.lengths().turns;
    let number = |index: usize| turns.get(index).map_or(present, |turn| turn.number);
    let step = |to: usize, label| {
        let control = ReplayControl::Replay(number(to), part);
        table.button(control, label).disabled(to == index)
    };
    let previous = index.checked_sub(1).map(|it| &turns[it]);
    let steps = [
        step(index.saturating_sub(1), "◀ Earlier").style(Style::Primary),
        step(turns.len().min(index + 1), "Later ▶").style(Style::Primary),
        step(turns.len(), "Latest"),
    ];
    let others = [
        previous.and_then(|turn| news::details_button(table, &turn.entries)),
        offers_review.then(|| table.button(ReplayControl::Review, "My review")),
    ];
    let firsts = turns.chunk_by(|a, b| (a.round, a.in_round) == (b.round, b.in_round));
    let places = firsts.map(|it| Choice::new(it[0].number.to_string(), when(&it[0])));
    let text =
        format!("**{}**, looking back\n{moment}\n{}", table.title(), board::score_line(&view));
    let mut screen = Screen::new(text)
        .buttons(steps.into_iter().chain(others.into_iter().flatten()))
        .select(table.select(ReplayControl::ReplayAt(part), "Go to…", places))
        .select(table.select(
            ReplayControl::ReplayPart(number(index)),
            "Show…",
            board::parts(part),
        ));
    let history = Vec::from_iter(previous.map(|turn| Happening::Played(turn.facts.clone())));
    screen.blocks.extend(news::story(table, view.board(), &history, screen.height()));
    let mut marks = Marks::of(&table);
    marks.before = before.map(Arc::new);
    screen.picture(board::picture(view, part, marks))
}
