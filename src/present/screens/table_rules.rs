//! What a running table can still settle: its pace, a deadline, and Hints.

use super::NumberedTable;
use crate::present::controls::{ConsentControl, Key};
use crate::present::parts::Screen;
use crate::table::{Interval, Pace, Stage};

/// The deadlines that the menu offers.
pub const DEADLINES: [Option<Interval>; 6] = [
    None,
    Some(Interval::hours(6)),
    Some(Interval::hours(12)),
    Some(Interval::days(1)),
    Some(Interval::days(2)),
    Some(Interval::days(3)),
];

pub fn table_rules(table: NumberedTable) -> Screen {
    let deadline = match table.deadline() {
        Some(time) => format!("**Deadline:** {}", deadline_terms(time)),
        None => "**Deadline:** none.".into(),
    };
    let hints = table.options().hints;
    let screen = Screen::new(format!(
        "{}\n{deadline}\n**Hints:** {}.\n-# `/game pace` sets the reminders. A deadline or Hints \
         take everyone's consent.",
        pace(table.pace()),
        if hints { "on" } else { "off" }
    ));
    if table.stage() != Stage::Playing {
        return screen;
    }
    let label =
        |deadline: Option<Interval>| deadline.map_or("No deadline".into(), |it| it.to_string());
    let others = DEADLINES.into_iter().filter(|&deadline| deadline != table.deadline());
    let choices = others.map(|deadline| Key::choice(&deadline, label(deadline)));
    screen
        .select(table.select(ConsentControl::ProposeDeadline, "Propose a deadline…", choices))
        .buttons((!hints).then(|| table.button(ConsentControl::ProposeHints, "Propose Hints")))
}

pub fn pace(pace: Pace) -> String {
    match pace {
        Pace::Every(time) => {
            format!("I remind whoever is awaited after {time}, and again as often.")
        }
        Pace::Off => "I send no reminders in this game.".into(),
    }
}

pub(super) fn deadline_terms(time: Interval) -> String {
    format!(
        "after {time} and a warning, the computer makes that one decision. Pauses and quiet hours \
         do not count."
    )
}
